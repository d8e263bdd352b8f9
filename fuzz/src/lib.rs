//! What the fuzz targets share.

use sasslift::{ErrorKind, Options, Result, Target, Translation};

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
