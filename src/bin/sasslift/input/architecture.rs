//! Which generation of GPU an input is for.

use anyhow::{Result, bail};
use clap::ValueEnum;
use sasslift::{Architecture, ampere, maxwell};

/// Two of Maxwell's groups, each of a scheduling word and three instructions.
const SAMPLE_BYTES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum ArchitectureName {
    /// Maxwell, as in the Switch
    #[value(aliases = ["sm_53", "maxwell"])]
    Sm53,
    /// Ampere
    #[value(aliases = ["sm_86", "ampere"])]
    Sm86,
}

impl From<ArchitectureName> for Architecture {
    fn from(name: ArchitectureName) -> Self {
        match name {
            ArchitectureName::Sm53 => Self::Maxwell,
            ArchitectureName::Sm86 => Self::Ampere,
        }
    }
}

/// Whether assembly is Ampere's, by `--arch` or else by its own `.arch`.
pub(crate) fn is_ampere_assembly(named: Option<ArchitectureName>, text: &str) -> bool {
    named.map_or_else(|| ampere::is_assembly(text), |name| name == ArchitectureName::Sm86)
}

/// Whether `bytes` start with nothing but Maxwell's instructions.
pub(super) fn starts_as_maxwell(bytes: &[u8]) -> bool {
    let is_code =
        |start| maxwell::instructions(start).all(|found| maxwell::decode(found.word).is_some());
    bytes.get(..SAMPLE_BYTES).is_some_and(is_code)
}

/// The architecture of bare code, which is refused if it is plainly not the one that was named.
pub(super) fn of_bare_code(named: Option<ArchitectureName>, code: &[u8]) -> Result<Architecture> {
    let architecture = named.map_or(Architecture::Maxwell, Architecture::from);
    let is_wide = Architecture::of_code(code).is_some();
    match architecture {
        Architecture::Maxwell if is_wide && !starts_as_maxwell(code) => bail!(
            "this is not Maxwell code: it has the 128-bit instructions of Volta and later. For Ampere, give --arch sm86"
        ),
        Architecture::Ampere if !is_wide && starts_as_maxwell(code) => {
            bail!("this is Maxwell code, not Ampere's: leave out --arch sm86")
        }
        _ => Ok(architecture),
    }
}
