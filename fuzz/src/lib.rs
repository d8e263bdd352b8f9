//! What the fuzz targets share.

use std::cell::RefCell;

use sasslift::source::{IncludeRequest, IncludedFile, Language, Source};
use sasslift::{Compiler, ErrorKind, Options, Result, Stage, Target, Translation};

/// Options from the bits of one byte. Zero gives the defaults.
pub fn options(byte: u8) -> Options {
    let mut options: Options = match byte & 7 {
        1 => Options::new(Target::Glsl),
        2 => Options::new(Target::Hlsl),
        3 => Options::new(Target::Msl),
        4 => Options::new(Target::Ir),
        5 => Options::decompile(),
        _ => Options::default(),
    };
    options.optimize = byte & 8 == 0;
    options.inline = byte & 16 == 0;
    options.exact_floats = byte & 32 != 0;
    options.host.subgroup_size = [32, 64, 8, 4][usize::from(byte >> 6)];
    options
}

/// The oracle: an error about the input, or a program that passed the verifier. `cargo fuzz` builds
/// with debug assertions, under which the verifier runs after every pass.
pub fn check(result: Result<Translation>) {
    const { assert!(cfg!(debug_assertions), "the verifier is off: build without --release") };
    if let Err(error) = result {
        assert_ne!(error.kind(), ErrorKind::Internal, "{error}");
    }
}

/// Checks a source's translation, with options that its length chooses.
pub fn check_source(text: &str, language: Language, stage: Stage) {
    thread_local! {
        // Reused: what a refused source leaves behind must not harm the next.
        static COMPILER: RefCell<Compiler> = RefCell::default();
    }
    let mut source = Source::new("input", text, stage);
    source.language = language;
    // A file's text is its own name, so that includes need no second input.
    let include = &mut |request: IncludeRequest<'_>| {
        Ok(IncludedFile { name: request.path.to_owned(), text: request.path.replace('|', "\n") })
    };
    let options = options(text.len() as u8);
    check(
        COMPILER
            .with_borrow_mut(|compiler| compiler.translate_source(&source, include, &(), &options)),
    );
}
