//! GLSL's front end, and every pass and back end on what it accepts.

#![no_main]

use sasslift::Stage;
use sasslift::source::{Language, stage_of};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An input ends in a comment that names its stage, so that it is plain GLSL.
    let text = String::from_utf8_lossy(bytes);
    let stage = text.split_whitespace().next_back().and_then(|word| stage_of(word.as_ref()));
    sasslift_fuzz::check_source(&text, Language::Glsl, stage.unwrap_or(Stage::Fragment));
});
