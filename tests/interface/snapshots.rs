//! The text targets, against their snapshots. `tests/validation.rs` has other tools judge those.

#[path = "../snapshots/mod.rs"]
mod files;

use sasslift::{Code, Options, Target};

/// What a target cannot express has the error as its snapshot.
fn check(extension: &str, options: Options) {
    files::check(extension, |shader| match files::translate(shader, &options) {
        Ok(Code::Text(text)) => text,
        Ok(_) => panic!("{extension} is not text"),
        Err(error) => format!("error: {error}\n"),
    });
}

#[test]
fn ir() {
    check("ir", Options::new(Target::Ir));
}

#[test]
fn glsl() {
    check("glsl", Options::new(Target::Glsl));
}

#[test]
fn hlsl() {
    check("hlsl", Options::new(Target::Hlsl));
}

#[test]
fn msl() {
    check("metal", Options::new(Target::Msl));
}

#[test]
fn decompiled() {
    check("decompiled", Options::decompile());
}
