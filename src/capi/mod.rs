//! The C API. `include/sasslift.h` is generated from this module.
//!
//! Every function here is sound if its caller keeps the rules at the top of that header
//! (`cbindgen.toml` holds them), and relies on nothing else. Pointers to single objects are taken as
//! `Option`s of references and boxes, so only buffers, strings and sized structs need `unsafe`.

#![allow(unsafe_code, reason = "C passes raw pointers")]

mod boundary;
mod cache;
mod compiler;
mod emulation;
mod enums;
mod environment;
mod options;
mod reflection;
mod shader;
mod source;

use std::ffi::c_char;

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
