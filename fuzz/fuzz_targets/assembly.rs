//! The assembler.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = sasslift::maxwell::assemble(&String::from_utf8_lossy(bytes)) {
        sasslift::Shader::parse(&file).unwrap();
    }
});
