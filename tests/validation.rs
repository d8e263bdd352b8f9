//! Has glslang and SPIRV-Tools judge the snapshots, which by themselves prove only that nothing changed.

#[path = "snapshots/mod.rs"]
mod files;

use std::fs;
use std::path::Path;
use std::process::Command;

use sasslift::{Code, Options};

/// What a tool on the PATH prints about a file that it accepts.
#[track_caller]
fn run(tool: &str, arguments: &[&str], file: &Path) -> String {
    let output = Command::new(tool).args(arguments).arg(file).output();
    let output = output.unwrap_or_else(|error| panic!("{tool}: {error}"));
    let [printed, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{tool} refuses {}:\n{printed}{errors}", file.display());
    printed
}

fn stage(shader: &Path) -> &str {
    Path::new(shader.file_stem().unwrap()).extension().unwrap().to_str().unwrap()
}

#[test]
fn spirv_is_valid_and_as_listed() {
    let folder = tempfile::tempdir().unwrap();
    files::check("spvasm", |shader| {
        let Ok(Code::Spirv(words)) = files::translate(shader, &Options::default()) else {
            panic!("{} gives no SPIR-V", shader.display());
        };
        let module = folder.path().join(shader.with_extension("spv").file_name().unwrap());
        fs::write(&module, words.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
            .unwrap();
        run("spirv-val", &["--target-env", "vulkan1.1"], &module);
        run("spirv-dis", &["--no-header", "--no-indent"], &module)
    });
}

#[test]
fn glsl_compiles_for_vulkan() {
    let folder = tempfile::tempdir().unwrap();
    let module = folder.path().join("module.spv");
    for shader in files::shaders() {
        let arguments =
            ["--target-env", "vulkan1.1", "-S", stage(&shader), "-o", module.to_str().unwrap()];
        run("glslang", &arguments, &shader.with_extension("glsl"));
        run("spirv-val", &["--target-env", "vulkan1.1"], &module);
    }
}

#[test]
fn hlsl_compiles() {
    let folder = tempfile::tempdir().unwrap();
    let module = folder.path().join("module.spv");
    for shader in files::shaders() {
        let arguments = [
            "-D",
            "-e",
            "main",
            "--target-env",
            "vulkan1.3",
            "-S",
            stage(&shader),
            "-o",
            module.to_str().unwrap(),
        ];
        run("glslang", &arguments, &shader.with_extension("hlsl"));
    }
}

#[test]
fn decompiled_code_compiles_for_opengl() {
    for shader in files::shaders() {
        run("glslang", &["-l", "-S", stage(&shader)], &shader.with_extension("decompiled"));
    }
}
