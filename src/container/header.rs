//! The shader program header, which precedes the code of every stage but compute.

/// The shader program header: a stage's inputs, outputs and sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header([u8; Header::SIZE]);

impl Header {
    /// The header's size in bytes.
    pub const SIZE: usize = 0x50;

    /// A header with these bytes.
    pub fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
        Self(bytes)
    }

    /// The header as it is stored.
    pub fn as_bytes(&self) -> &[u8; Self::SIZE] {
        &self.0
    }
}
