//! The assembler, with its scheduler and the check.

#![no_main]

use sasslift::Shader;
use sasslift::maxwell::{self, FindingKind};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Ok(file) = maxwell::assemble(&text) else { return };
    let findings = maxwell::check(&Shader::parse(&file).unwrap());
    maxwell::check_assembly(&text).unwrap();

    // The oracle: what was scheduled or mended has no hazard left.
    if !text.to_ascii_lowercase().contains("unchecked") {
        for finding in findings.iter().filter(|finding| !finding.is_warning) {
            let is_hazard =
                matches!(finding.kind, FindingKind::EarlyRead | FindingKind::EarlyOverwrite);
            assert!(!is_hazard, "{finding}");
        }
    }
});
