//! Messages for the person at the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a message to standard error. If that is closed, there is nobody to tell.
///
/// The message may have several lines, so names in it must be [`escaped`] already.
pub(crate) fn note(message: impl Display) {
    let lines: Vec<String> = message.to_string().lines().map(escaped).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Whether a character drives the terminal, breaks a line or reorders the text around it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with its control characters spelt out.
pub(crate) fn escaped(text: impl Display) -> String {
    let text = text.to_string();
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
