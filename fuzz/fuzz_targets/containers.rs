//! Every container's reader and writer, and the names that they give.

#![no_main]

use sasslift::container::{Container, Format, join_dksh};
use sasslift::{Architecture, Compiler, Shader};

/// More than most programs have room for, so that containers grow.
const CONSTANTS: [u8; 0x500] = [7; 0x500];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (control, code) = bytes.split_at(bytes.len() / 2);
    std::hint::black_box(join_dksh(control, code).ok());
    let containers =
        [Container::parse(bytes), Container::scan(bytes), Container::nvn_pair(control, code)];
    for container in containers.iter().flatten() {
        let models = container.shading_models().unwrap_or_default();
        let programs = container.programs.iter().enumerate();
        for (number, program) in
            programs.filter_map(|(at, it)| Some((at, it.as_ref().ok()?))).take(8)
        {
            std::hint::black_box((program.name(), program.listing(), program.symbols()));
            for (option, choice) in
                models.iter().flat_map(|it| it.choices(number)).flatten().take(1)
            {
                std::hint::black_box(container.programs_with(&[(&option.name, choice)]).ok());
            }
            // The writers take only Maxwell programs.
            if program.shader.architecture == Architecture::Maxwell {
                check_writers(&program.shader);
                check_replacement(container, number, &program.shader, bytes);
            }
        }
    }
});

/// Whatever was read can be written, and reads back as the same program.
fn check_writers(original: &Shader<'_>) {
    let file = original.to_dksh();
    let copy = Shader::parse(&file).unwrap();
    assert_eq!(
        (copy.stage, copy.header, copy.constants),
        (original.stage, original.header, original.constants)
    );
    assert!(copy.code.starts_with(original.code));
    assert!(copy.instruction_count() <= copy.code.len() / 8);

    // Part A of a vertex shader is no program by itself.
    let Ok(sections) = original.to_nvn() else { return };
    let Ok(pair) = Container::nvn_pair(&sections.control, &sections.code) else { return };
    let copy = &pair.programs[0].as_ref().unwrap().shader;
    assert_eq!((copy.header, copy.constants), (original.header, original.constants));
}

/// A program in its own place changes nothing, and a larger one changes only that program.
fn check_replacement(container: &Container<'_>, number: usize, old: &Shader<'_>, bytes: &[u8]) {
    let mut compiler = Compiler::new();
    let same = compiler.replace(container, number, old).unwrap();
    assert_eq!([same.control.unwrap_or_default(), same.bytes].concat(), bytes);

    let mut new = old.clone();
    new.constants = &CONSTANTS;
    let Ok(replaced) = compiler.replace(container, number, &new) else { return };
    let changed = match (&replaced.control, container.format) {
        (Some(control), _) => Container::nvn_pair(control, &replaced.bytes),
        // The objects in an archive may overlap, so a scan need not find the same ones again.
        (None, Format::Archive) => return,
        (None, _) => Container::parse(&replaced.bytes),
    };
    let changed = changed.unwrap().programs;
    assert_eq!(changed.len(), container.programs.len());
    for (index, (before, after)) in container.programs.iter().zip(&changed).enumerate().take(64) {
        let Ok(before) = before else { continue };
        let expected = if index == number { &new } else { &before.shader };
        assert_eq!(after.as_ref().unwrap().shader.constants, expected.constants);
    }
}
