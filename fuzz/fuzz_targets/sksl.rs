//! SkSL's front end, and every pass and back end on what it accepts.

#![no_main]

use sasslift::Stage;
use sasslift::source::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sasslift_fuzz::check_source(&String::from_utf8_lossy(bytes), Language::Sksl, Stage::Fragment);
});
