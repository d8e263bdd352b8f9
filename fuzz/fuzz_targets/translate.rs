//! The whole translation. An input is a shader file, whose last byte also chooses the options.

#![no_main]

use std::cell::RefCell;

use sasslift::{Compiler, Shader};
use sasslift_fuzz::{check, options};

thread_local! {
    // Reused, as an emulator's is: what a refused shader leaves behind must not harm the next.
    static COMPILER: RefCell<Compiler> = RefCell::default();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let (Ok(shader), Some(&choice)) = (Shader::parse(bytes), bytes.last()) {
        check(COMPILER.with_borrow_mut(|compiler: &mut Compiler| {
            compiler.translate(&shader, &(), &options(choice))
        }));
    }
});
