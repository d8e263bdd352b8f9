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

#[test]
fn translations_of_source_compile() {
    let folder = tempfile::tempdir().unwrap();
    let [output, module] = ["output", "module.spv"].map(|name| folder.path().join(name));
    let [output_name, module_name] = [&output, &module].map(|path| path.to_str().unwrap());
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/interface/sources");
    let sources: Vec<_> =
        fs::read_dir(sources).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(sources.len() >= 4);
    for source in sources {
        let stage = sasslift::source::stage_of(&source).unwrap().abbreviation();
        for (command, compile) in [
            ("translate", ""),
            ("translate --set 1 --no-optimize", ""),
            ("translate -t glsl", "--target-env vulkan1.1"),
            ("translate -t glsl --readable", "--target-env vulkan1.1"),
            ("translate -t hlsl --hlsl-flavor vulkan", "-D -e main --target-env vulkan1.1"),
            ("translate -t glsl --glsl-flavor opengl", "-l"),
            ("decompile", "-l"),
        ] {
            let arguments: Vec<_> = command.split(' ').chain(["-o", output_name]).collect();
            run(env!("CARGO_BIN_EXE_sasslift"), &arguments, &source);
            let arguments: Vec<_> =
                compile.split(' ').chain(["-S", stage, "-o", module_name]).collect();
            match compile {
                "" => run("spirv-val", &["--target-env", "vulkan1.1"], &output),
                "-l" => run("glslang", &arguments[..3], &output),
                _ => {
                    run("glslang", &arguments, &output)
                        + &run("spirv-val", &["--target-env", "vulkan1.1"], &module)
                }
            };
        }
    }
}
