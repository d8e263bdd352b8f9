//! Every container reader, and the names that they give.

#![no_main]

use sasslift::Shader;
use sasslift::container::Container;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (control, code) = bytes.split_at(bytes.len() / 2);
    let containers =
        [Container::parse(bytes), Container::scan(bytes), Container::nvn_pair(control, code)];
    for container in containers.iter().flatten() {
        for program in container.programs.iter().flatten().take(8) {
            std::hint::black_box((program.name(), program.listing(), program.symbols()));

            // Whatever was read can be written as DKSH, and reads back as the same program.
            let original: &Shader<'_> = &program.shader;
            let file: Vec<u8> = original.to_dksh();
            let copy: Shader<'_> = Shader::parse(&file).unwrap();
            assert_eq!(
                (copy.stage, copy.header, copy.constants),
                (original.stage, original.header, original.constants)
            );
            assert!(copy.code.starts_with(original.code));
            assert!(copy.instruction_count() <= copy.code.len() / 8);
        }
    }
});
