//! The library's one error type.

use std::fmt;

/// The result of anything in this library that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file is not a shader container, or is damaged.
    Container,
    /// Assembly or IR text does not parse, or a source has errors.
    Syntax,
    /// The machine code is not a valid program.
    InvalidProgram,
    /// The program is valid, but sasslift, the target or the host cannot express it.
    Unsupported,
    /// The environment or the options lack something that the program needs, or contradict it.
    Environment,
    /// The program is past one of the documented limits.
    Limit,
    /// A fault in sasslift itself.
    Internal,
}

/// Why a shader could not be read or translated.
// Boxed, so that a `Result` travels in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    address: Option<u32>,
    instruction: Option<String>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), address: None, instruction: None }))
    }

    #[cold]
    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    #[cold]
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidProgram, message)
    }

    /// Blames the guest instruction at `address`, unless one is blamed already.
    #[cold]
    pub(crate) fn at(mut self, address: u32) -> Self {
        self.0.address.get_or_insert(address);
        self
    }

    /// Adds the text of the instruction that is blamed.
    #[cold]
    pub(crate) fn showing(mut self, instruction: String) -> Self {
        self.0.instruction.get_or_insert(instruction);
        self
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the address and the instruction.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The instruction at fault, in bytes from the start of the code.
    pub fn address(&self) -> Option<u32> {
        self.0.address
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.address, &self.0.instruction) {
            (Some(address), Some(text)) => write!(formatter, "at {address:#06x}, `{text}`: ")?,
            (Some(address), None) => write!(formatter, "at {address:#06x}: ")?,
            (None, _) => {}
        }
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
