//! Files in, programs out, and back again.
//!
//! [`Shader::parse`] gives a file's first program. [`Container`] gives all of them, with names.

mod bfsha;
mod bnsh;
mod bytes;
mod dksh;
mod extent;
mod format;
mod glslc;
mod header;
mod names;
mod nvn;
mod program;
mod relocation;
mod replace;
mod resource_file;
mod scan;
mod shader;
mod stage_data;
mod switch_2;
mod write;

use std::ops::ControlFlow;

pub use self::bfsha::{ModelOption, ShadingModel};
pub use self::dksh::join_dksh;
pub use self::format::Format;
pub use self::header::Header;
pub(crate) use self::header::HeaderField;
pub use self::nvn::NvnSections;
pub use self::program::Program;
pub use self::replace::Replaced;
pub use self::shader::{Architecture, Shader, VertexPartA};
pub use crate::model::driver::Driver;
pub use crate::model::symbols::{Member, Symbol, Symbols};

use crate::{Error, ErrorKind, Result};
use bytes::damaged;

/// The most programs in one file.
const MAX_PROGRAMS: usize = 1 << 18;

/// Whether a walk over a file's programs goes on.
type Walk = ControlFlow<()>;
/// Receives each program of a file, or the reason why it cannot be read.
type Visitor<'v, 'a> = &'v mut dyn FnMut(Result<Program<'a>>) -> Walk;

#[cold]
fn no_programs(format: Format) -> Error {
    damaged(format!("the {format} holds no Maxwell programs"))
}

impl<'a> Shader<'a> {
    /// The first program in a file of any [`Format`]. For DKSH, it allocates nothing.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let format = Format::of(bytes)?;
        let mut first = None;
        let _ = format.walk(bytes, &mut |program| {
            first = Some(program);
            Walk::Break(())
        })?;
        match first {
            Some(Ok(program)) => Ok(program.shader),
            Some(Err(error)) => Err(error),
            None => Err(no_programs(format)),
        }
    }
}

/// All the programs in a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Container<'a> {
    /// What the file is.
    pub format: Format,
    /// Its programs, of which there is at least one. A damaged one does not hide the others.
    pub programs: Vec<Result<Program<'a>>>,
    /// The whole file, or the code section of an NVN pair.
    bytes: &'a [u8],
    /// The control section of an NVN pair.
    control: &'a [u8],
}

impl<'a> Container<'a> {
    /// Opens a file of any [`Format`] that can be detected.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        Self::open(Format::of(bytes)?, bytes)
    }

    /// Opens an NVN control section and its code section.
    pub fn nvn_pair(control: &'a [u8], code: &'a [u8]) -> Result<Self> {
        let programs = vec![Ok(nvn::read_pair(control, code)?)];
        Ok(Self { format: Format::NvnPair, programs, bytes: code, control })
    }

    /// Finds the DKSH, NVN, glslc, BNSH and BFSHA objects in an uncompressed archive.
    pub fn scan(bytes: &'a [u8]) -> Result<Self> {
        Self::open(Format::Archive, bytes)
    }

    fn open(format: Format, bytes: &'a [u8]) -> Result<Self> {
        let mut programs = Vec::new();
        let walked = format.walk(bytes, &mut |program| {
            programs.push(program);
            if programs.len() > MAX_PROGRAMS { Walk::Break(()) } else { Walk::Continue(()) }
        })?;
        match walked {
            Walk::Break(()) => {
                let message = format!("the file holds more than {MAX_PROGRAMS} programs");
                Err(Error::new(ErrorKind::Limit, message))
            }
            Walk::Continue(()) if programs.is_empty() => Err(no_programs(format)),
            Walk::Continue(()) => Ok(Self { format, programs, bytes, control: &[] }),
        }
    }
}
