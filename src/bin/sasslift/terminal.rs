//! Messages for the person at the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a message to standard error. If that is closed, there is nobody to tell.
pub(crate) fn note(message: impl Display) {
    let _: io::Result<()> = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// `text` with control characters spelt out, so that names from files cannot drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown: String = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
