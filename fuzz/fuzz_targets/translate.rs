//! The whole translation. An input is a shader file or bare Ampere code, whose last byte also chooses
//! the options.

#![no_main]

use std::cell::RefCell;

use sasslift::{Architecture, Compiler, Shader, Stage};
use sasslift_fuzz::{check, options};

thread_local! {
    // Reused, as an emulator's is: what a refused shader leaves behind must not harm the next.
    static COMPILER: RefCell<Compiler> = RefCell::default();
}

fn open(bytes: &[u8]) -> Option<Shader<'_>> {
    Shader::parse(bytes).ok().or_else(|| {
        let mut shader = Shader::from_code(Stage::Compute, bytes);
        shader.architecture = Architecture::of_code(bytes)?;
        Some(shader)
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let (Some(shader), Some(&choice)) = (open(bytes), bytes.last()) {
        check(COMPILER.with_borrow_mut(|compiler: &mut Compiler| {
            compiler.translate(&shader, &(), &options(choice))
        }));
    }
});
