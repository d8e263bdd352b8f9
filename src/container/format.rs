//! Tells containers apart.

use std::fmt;

use super::bytes::damaged;
use super::{Header, Visitor, Walk, bfsha, bnsh, dksh, glslc, nvn, scan};
use crate::container::{Program, Shader};
use crate::model::driver::Driver;
use crate::{Error, Result};

/// A kind of file that holds shaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Format {
    /// A deko3d module.
    Dksh,
    /// A program header and then code, as in guest memory and in Ryujinx's dumps.
    HeaderAndCode,
    /// An NVN code section without its control section.
    NvnCode,
    /// An NVN control section. It holds no code: see [`Container::nvn_pair`](super::Container::nvn_pair).
    NvnControl,
    /// An NVN control section and its code section. Never detected.
    NvnPair,
    /// Two NVN pairs behind four offsets, as overlay mods ship them.
    OverlayBundle,
    /// An NVN pair, each section after its size.
    Epicsh,
    /// The output of NVN's compiler, glslc.
    Glslc,
    /// Variations of NVN programs, with names.
    Bnsh,
    /// Shading models, each with a BNSH.
    Bfsha,
    /// Ryujinx's shader cache, which is recognized but not read.
    RyujinxCache,
    /// yuzu's shader cache, which is recognized but not read.
    YuzuCache,
    /// An archive of unknown layout. Never detected: see [`Container::scan`](super::Container::scan).
    Archive,
    /// Anything compressed with Zstandard, which is recognized but not read.
    Zstd,
    /// Anything compressed with Yaz0, which is recognized but not read.
    Yaz0,
    /// Anything compressed with gzip, which is recognized but not read.
    Gzip,
}

const MAGICS: [(&[u8], Format); 12] = [
    (&dksh::MAGIC, Format::Dksh),
    (&nvn::GRAPHICS_MAGIC, Format::NvnCode),
    (&nvn::COMPUTE_MAGIC, Format::NvnCode),
    (&nvn::CONTROL_MAGIC, Format::NvnControl),
    (&glslc::MAGIC, Format::Glslc),
    (&bnsh::MAGIC, Format::Bnsh),
    (&bfsha::MAGIC, Format::Bfsha),
    (b"TOCG", Format::RyujinxCache),
    (b"yuzucach", Format::YuzuCache),
    (b"\x28\xB5\x2F\xFD", Format::Zstd),
    (b"Yaz0", Format::Yaz0),
    (b"\x1F\x8B\x08", Format::Gzip),
];

impl Format {
    /// The format of a file, by its content. Bare code has none.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        if let Some(format) = Self::from_magic(bytes) {
            Some(format)
        } else if nvn::is_overlay_bundle(bytes) {
            Some(Self::OverlayBundle)
        } else if nvn::is_epicsh(bytes) {
            Some(Self::Epicsh)
        } else {
            let header = Header::from_bytes(*bytes.first_chunk()?);
            header.stage().map(|_| Self::HeaderAndCode)
        }
    }

    /// Whether this is a compression, around whatever the file holds.
    pub fn is_compressed(self) -> bool {
        matches!(self, Self::Zstd | Self::Yaz0 | Self::Gzip)
    }

    #[inline]
    pub(super) fn from_magic(bytes: &[u8]) -> Option<Self> {
        let found = MAGICS.iter().find(|(magic, _)| bytes.starts_with(magic));
        found.map(|&(_, format)| format)
    }

    pub(super) fn of(bytes: &[u8]) -> Result<Self> {
        let message =
            if bytes.is_empty() { "the file is empty" } else { "not a known shader container" };
        Self::detect(bytes).ok_or_else(|| damaged(message))
    }

    /// Visits each program of a file in this format. An error here means that the file as a whole
    /// is unreadable; a damaged program goes to the visitor.
    pub(super) fn walk<'a>(self, bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
        match self {
            Self::Dksh => dksh::walk(bytes, visit),
            Self::HeaderAndCode => {
                // Dumps come from games, and most games use NVN.
                let shader = Shader::from_header_and_code(bytes)?;
                Ok(visit(Ok(Program::new(Shader { driver: Driver::Nvn, ..shader }))))
            }
            Self::NvnCode => Ok(visit(Ok(nvn::read_code_alone(bytes)?))),
            Self::NvnControl => {
                nvn::check_control(bytes)?;
                Err(damaged("an NVN control section holds no code: its code section is needed too"))
            }
            Self::OverlayBundle => nvn::walk_overlay_bundle(bytes, visit),
            Self::Epicsh => Ok(visit(Ok(nvn::read_epicsh(bytes)?))),
            Self::Glslc => glslc::walk(bytes, visit),
            Self::Bnsh => bnsh::walk(bytes, visit),
            Self::Bfsha => bfsha::walk(bytes, visit),
            Self::Archive => match Self::from_magic(bytes).filter(|it| it.is_compressed()) {
                Some(compression) => compression.walk(bytes, visit),
                None => scan::walk(bytes, visit),
            },
            Self::Zstd | Self::Yaz0 | Self::Gzip => {
                Err(Error::unsupported(format!("this is a {self}: decompress it first")))
            }
            Self::RyujinxCache | Self::YuzuCache | Self::NvnPair => {
                let message =
                    format!("this is a {self}: have the emulator dump its shaders instead");
                Err(Error::unsupported(message))
            }
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Dksh => "DKSH module",
            Self::HeaderAndCode => "header and code",
            Self::NvnCode => "NVN code section",
            Self::NvnControl => "NVN control section",
            Self::NvnPair => "NVN control and code sections",
            Self::OverlayBundle => "NVN overlay bundle",
            Self::Epicsh => "epicsh file",
            Self::Glslc => "glslc output",
            Self::Bnsh => "BNSH file",
            Self::Bfsha => "BFSHA file",
            Self::RyujinxCache => "Ryujinx shader cache",
            Self::YuzuCache => "yuzu shader cache",
            Self::Archive => "scanned archive",
            Self::Zstd => "file compressed with zstd",
            Self::Yaz0 => "file compressed with Yaz0",
            Self::Gzip => "file compressed with gzip",
        })
    }
}
