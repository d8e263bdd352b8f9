//! The outputs that transform feedback writes to buffers.

use super::{Program, Slot};
use crate::model::guest::STREAMS;

const BUFFERS: u8 = 4;
/// No host takes a longer record.
const LONGEST_STRIDE: u32 = 0x1_0000;

/// A generic output that is captured, whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Capture {
    pub location: u8,
    /// The components that it is declared with.
    pub words: u8,
    pub buffer: u8,
    pub stream: u8,
    /// Bytes from the start of a vertex's record, and bytes in one.
    pub offset: u32,
    pub stride: u32,
}

impl Capture {
    /// Checks that captures, in order of buffer and offset, make up records that a host can write.
    pub fn check_layout(all: impl Iterator<Item = Self>, has_streams: bool) -> Result<(), String> {
        let mut previous: Option<Self> = None;
        for capture in all {
            let Self { buffer, stream, offset, stride, .. } = capture;
            let before = previous.replace(capture).filter(|at| at.buffer >= buffer);
            let fault = if buffer >= BUFFERS {
                "there are only four buffers"
            } else if u32::from(stream) >= STREAMS || stream > 0 && !has_streams {
                "this stage has no such stream"
            } else if offset % 4 != 0 || stride % 4 != 0 || stride > LONGEST_STRIDE {
                "offsets and strides are multiples of 4, up to 65536"
            } else if capture.end() > stride {
                "it lies past the stride"
            } else if before.is_some_and(|other| other.buffer > buffer || other.end() > offset) {
                "it does not follow the capture before it"
            } else if before.is_some_and(|other| (other.stride, other.stream) != (stride, stream)) {
                "a buffer has one stride and one stream"
            } else {
                continue;
            };
            return Err(format!("buffer {buffer}, offset {offset}: {fault}"));
        }
        Ok(())
    }

    fn end(&self) -> u32 {
        self.offset.saturating_add(4 * u32::from(self.words))
    }
}

impl Program {
    /// How the generic output at `location` is captured, if it is.
    #[inline]
    pub(crate) fn capture(&self, location: u8) -> Option<&Capture> {
        self.captures.iter().find(|capture| capture.location == location)
    }

    /// The components that an output is declared with.
    #[inline]
    pub(crate) fn output_width(&self, slot: Slot) -> u8 {
        match slot {
            Slot::Generic(location) => self.capture(location).map(|capture| capture.words),
            _ => None,
        }
        .unwrap_or(slot.components())
    }
}
