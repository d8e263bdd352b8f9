//! Runs the files of `tests/programs/` on the interpreter.

use super::Kernel;
use super::program_file::ProgramFile;

#[test]
fn every_program_file_gives_its_output() {
    let mut failures = Vec::new();
    for file in ProgramFile::all() {
        let kernel = Kernel::assembly(&file.assembly)
            .input(&file.input)
            .constants(2, &file.uniforms)
            .workgroups(file.workgroups);
        for (optimize, inline, subgroup_size, width) in
            [(true, true, 32, 32), (false, true, 64, 64), (true, false, 8, 8), (true, true, 0, 4)]
        {
            let kernel = kernel.clone().width(width).options(|options| {
                (options.optimize, options.inline) = (optimize, inline);
                options.host.subgroup_size = subgroup_size;
            });
            let actual = kernel.try_run(file.output.len());
            if actual.as_ref() != Ok(&file.output) {
                failures.push(format!(
                    "{} (optimize {optimize}, inline {inline}, subgroups of {subgroup_size})\n  expected {:x?}\n  got {actual:x?}",
                    file.name, file.output
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[cfg(all(feature = "source", feature = "compile"))]
fn program_files_give_their_output_once_decompiled_and_compiled() {
    use crate::maxwell::{Listing, disassemble};
    use crate::{Code, Compiler, Options, Shader, Stage, Target};

    let round_trip = |file: &ProgramFile| {
        let original = Kernel::assembly(&file.assembly).options(|it| *it = Options::decompile());
        let Code::Text(text) = original.translate()?.code else { unreachable!() };
        let source = crate::source::Source::new("a", &text, Stage::Compute);
        let (include, options) = (
            &mut |_: crate::source::IncludeRequest| Err(String::new()),
            Options::new(Target::Maxwell),
        );
        let compiled = Compiler::new().translate_source(&source, include, &(), &options)?;
        let Code::Binary(bytes) = compiled.code else { unreachable!() };
        Kernel::assembly(&disassemble(&Shader::parse(&bytes)?, &Listing::default()))
            .input(&file.input)
            .constants(2, &file.uniforms)
            .workgroups(file.workgroups)
            .options(|it| it.host.subgroup_size = 32)
            .try_run(file.output.len())
    };
    let differs = |file: ProgramFile| {
        let found = round_trip(&file);
        (found.as_ref() != Ok(&file.output))
            .then(|| format!("{}: {found:x?}\nnot {:x?}", file.name, file.output))
    };
    // Decompiled text leaves NaN to the compiler, and says so.
    let files = ProgramFile::all().into_iter().filter(|file| file.name != "nan-and-infinity");
    let failures: Vec<String> = files.filter_map(differs).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
