//! Runs the files of `tests/programs/` on Vulkan, as a corpus for the conformance runner.

#[path = "../../src/testing/program_file.rs"]
mod program_file;

use std::fs;
use std::path::Path;
use std::process::Command;

use program_file::ProgramFile;
use serde_json::json;

use super::blob;

fn write_case(folder: &Path, file: &ProgramFile) {
    // Vulkan has no empty buffers.
    let input = if file.input.is_empty() { &[0][..] } else { &file.input };
    let case = json!({
        "stages": {"comp": {"env": {}}},
        "buffers": {"in": blob(input), "out": blob(&vec![0; file.output.len()])},
        "pointers": [
            {"stage": "comp", "cbuf": 0, "offset": 0x140, "buffer": "in"},
            {"stage": "comp", "cbuf": 0, "offset": 0x150, "buffer": "out"},
        ],
        "steps": [{
            "cbufs": {"comp": {"2": blob(&file.uniforms)}},
            "dispatch": file.workgroups,
            "expect": [{"buffer": "out", "as": "u32", "data": blob(&file.output)}],
        }],
    });
    let binary = sasslift::maxwell::assemble(&file.assembly)
        .unwrap_or_else(|error| panic!("{}: {error}", file.name));
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("case.json"), case.to_string()).unwrap();
    fs::write(folder.join("comp.dksh"), binary).unwrap();
}

fn run_all(options: &[&str]) {
    let (corpus, files) = (tempfile::tempdir().unwrap(), ProgramFile::all());
    for file in &files {
        write_case(&corpus.path().join("programs").join(&file.name), file);
    }
    let run = Command::new(super::conformance().join("run"))
        .args(["--translator", env!("CARGO_BIN_EXE_sasslift"), "--corpus"])
        .arg(corpus.path())
        .args(options)
        .output()
        .expect("the conformance runner starts");
    let [report, errors] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let skipped = options.iter().filter(|&&option| option == "--skip").count();
    let all_passed = format!("{} passed, 0 failed", files.len() - skipped);
    assert!(run.status.success() && report.contains(&all_passed), "{report}{errors}");
}

#[test]
fn every_program_file_gives_its_output_as_spirv() {
    run_all(&["--target", "spirv"]);
}

#[test]
fn every_program_file_gives_its_output_when_the_subgroup_size_is_unknown() {
    run_all(&["--subgroup-size", "4", "--extra=--host-option subgroup_size=0"]);
}

#[test]
fn every_program_file_gives_its_output_as_glsl() {
    run_all(&["--target", "glsl"]);
}

#[test]
fn every_program_file_gives_its_output_as_readable_glsl() {
    // Readable code leaves NaN and conversions out of range to the host.
    let exact_only = ["--skip", "nan-and-infinity", "--skip", "conversions"];
    run_all(&[&["--target", "glsl", "--extra=--readable"][..], &exact_only].concat());
}
