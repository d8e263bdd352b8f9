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
