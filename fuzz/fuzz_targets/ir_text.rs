//! The IR's parser, and every pass and back end on what it accepts.

#![no_main]

use sasslift::Compiler;
use sasslift_fuzz::{check, options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the options, so that a seed is plain IR text.
    check(Compiler::new().translate_ir(
        &String::from_utf8_lossy(bytes),
        &(),
        &options(bytes.len() as u8),
    ));
});
