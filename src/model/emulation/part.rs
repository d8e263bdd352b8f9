//! The programs that one shader can become.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, Result};

/// Which of a shader's programs to write. Take it from an [`Emulation`](super::Emulation).
///
/// Its text, which JSON has too, is its name in lower case. What it holds follows a colon.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
#[non_exhaustive]
pub enum Part {
    /// The guest's code, in its own stage if the host can run it there.
    #[default]
    Main,
    /// The code of a vertex, tessellation control or geometry shader, as a compute shader.
    Kernel,
    /// Finds the strips of a draw that restarts them.
    Strips,
    /// Finds each primitive's place in the feedback buffers.
    Count,
    /// Writes the primitives there.
    Capture,
    /// Makes the tessellator's factors from the control shader's levels.
    Factors,
    /// The vertex shader that draws what a kernel wrote.
    Draw,
    /// A fragment shader that reads its primitive's id and layer from the varying at this location.
    Relay(u8),
    /// A vertex or evaluation shader that also does the geometry shader's work, which this describes.
    Fold(String),
}

const NAMES: [(Part, &str); 7] = [
    (Part::Main, "main"),
    (Part::Kernel, "kernel"),
    (Part::Strips, "strips"),
    (Part::Count, "count"),
    (Part::Capture, "capture"),
    (Part::Factors, "factors"),
    (Part::Draw, "draw"),
];

impl Part {
    /// Its text, without what it holds.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Relay(_) => "relay",
            Self::Fold(_) => "fold",
            _ => NAMES.iter().find(|(part, _)| part == self).map_or("", |(_, name)| name),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())?;
        match self {
            Self::Relay(location) => write!(formatter, ":{location}"),
            Self::Fold(work) => write!(formatter, ":{work}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Part {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let part = match text.split_once(':') {
            Some(("relay", location)) => location.parse().ok().map(Self::Relay),
            Some(("fold", work)) => Some(Self::Fold(work.to_owned())),
            _ => NAMES.into_iter().find_map(|(part, name)| (name == text).then_some(part)),
        };
        part.ok_or_else(|| {
            let names = NAMES.map(|(_, name)| name).join(", ");
            let message = format!("expected {names}, or another part that a reflection names");
            Error::new(ErrorKind::Syntax, message)
        })
    }
}

#[cfg(feature = "serde")]
impl From<Part> for String {
    fn from(part: Part) -> Self {
        part.to_string()
    }
}

#[cfg(feature = "serde")]
impl TryFrom<String> for Part {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
