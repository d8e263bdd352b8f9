//! Puts a program in the place of another, and checks the result by reading it.

use std::collections::HashSet;

use super::bytes::{damaged, range_in};
use super::{Architecture, Container, Format, HeaderField, Program, Shader};
use super::{bfsha, bnsh, dksh, extent, glslc, nvn, scan};
use crate::{AttributeSet, Error, ErrorKind, Result};

/// Programs that overlap may together be this many times the size of their file.
const MAX_OVERLAP: usize = 64;

/// A container after [`Compiler::replace`](crate::Compiler::replace).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replaced {
    /// The whole file, or the code section of an NVN pair.
    pub bytes: Vec<u8>,
    /// The control section of an NVN pair.
    pub control: Option<Vec<u8>>,
}

/// Judges a replacement by the old program, and the outputs of the stage before it if that is known.
pub(crate) type Judge<'j> = &'j mut dyn FnMut(&Program<'_>, Option<AttributeSet>) -> Result<()>;

impl<'a> Container<'a> {
    /// This container with `new` as program `number`, unless `judge` refuses that.
    pub(crate) fn replace(
        &self,
        number: usize,
        new: &Shader<'_>,
        judge: Judge<'_>,
    ) -> Result<Replaced> {
        let refusal = |message: String| Error::new(ErrorKind::Environment, message);
        let missing = || refusal(format!("there is no program {number}"));
        let old = self.programs.get(number).ok_or_else(missing)?.as_ref().map_err(Clone::clone)?;
        old.shader.require(Architecture::Maxwell)?;
        let (stage, driver) = (old.shader.stage, old.shader.driver);
        if new.stage != stage {
            return Err(refusal(format!("a {} program cannot replace a {stage} one", new.stage)));
        }
        // Its container may know more of it than a `Shader` does, such as hashes and a listing.
        if essence(new) == essence(&old.shader) {
            let control = (self.format == Format::NvnPair).then(|| self.control.to_vec());
            return Ok(Replaced { bytes: self.bytes.to_vec(), control });
        }
        if self.format == Format::Archive {
            let (object, format, number) = scan::locate(self.bytes, number)?.ok_or_else(missing)?;
            let replaced = Container::open(format, object)?.replace(number, new, judge)?;
            return self.with_object(object, format, &replaced.bytes);
        }
        new.require_loadable()?;
        judge(old, self.outputs_before(old))?;

        let new = Shader { driver, code: extent::trimmed(new.code), ..new.clone() };
        let replaced = self.write(number, old, &new)?;
        if u32::try_from(replaced.bytes.len()).is_err() {
            return Err(Error::new(ErrorKind::Limit, "the file would be larger than 4 GiB"));
        }
        self.verify(&replaced, number, &new)?;
        Ok(replaced)
    }

    fn write(&self, number: usize, old: &Program<'a>, new: &Shader<'_>) -> Result<Replaced> {
        let bytes = match (self.format, old.bnsh_entry()) {
            (Format::NvnPair, _) => {
                let sections = nvn::replace_sections(self.control, self.bytes, new)?;
                return Ok(Replaced { bytes: sections.code, control: Some(sections.control) });
            }
            (Format::Dksh, _) => dksh::replace(self, number, new)?,
            (Format::OverlayBundle, _) => nvn::replace_in_bundle(self.bytes, number, new)?,
            (Format::Epicsh, _) => nvn::replace_in_epicsh(self.bytes, new)?,
            (Format::Glslc, _) => glslc::replace(self.bytes, number, new)?,
            (Format::Bnsh, Some(entry)) => bnsh::replace(entry, new)?,
            (Format::Bfsha, Some(entry)) => bfsha::replace(self.bytes, entry, new)?,
            (format, _) => {
                return Err(Error::unsupported(format!(
                    "this is only the {format}: the sizes and the register count are in a control \
                     section, which has to change too"
                )));
            }
        };
        Ok(Replaced { bytes, control: None })
    }

    /// This archive with `changed` where `object` was. Its own tables are unknown, so nothing moves.
    fn with_object(&self, object: &[u8], format: Format, changed: &[u8]) -> Result<Replaced> {
        if changed.len() > object.len() {
            return Err(Error::unsupported(format!(
                "the {format} would grow by {} bytes, and the archive around it is of no known \
                 format: take it out, replace the program there, and pack it again",
                changed.len() - object.len()
            )));
        }
        let mut bytes = self.bytes.to_vec();
        let place = &mut bytes[range_in(self.bytes, object)];
        place.fill(0);
        place[..changed.len()].copy_from_slice(changed);
        Ok(Replaced { bytes, control: None })
    }

    /// What the stage before `program` writes, if the container says that the two run together.
    fn outputs_before(&self, program: &Program<'a>) -> Option<AttributeSet> {
        let variation = |program: &Program<'a>| program.bnsh_entry().map(|it| it.variation_key());
        let is_before = |other: &&Program<'a>| {
            let passes_through =
                other.shader.header.is_some_and(|it| it.has(HeaderField::PASSTHROUGH));
            (other.shader.stage as u8) < program.shader.stage as u8
                && !passes_through
                && variation(other) == variation(program)
        };
        let others = self.programs.iter().flatten().filter(|_| self.format != Format::Dksh);
        Some(others.filter(is_before).max_by_key(|it| it.shader.stage as u8)?.shader.outputs())
    }

    /// Parts of a file may overlap in ways that no writer foresees, so every program is read again.
    fn verify(&self, replaced: &Replaced, number: usize, new: &Shader<'_>) -> Result<()> {
        let harm = |what: String| {
            damaged(format!(
                "the {}'s layout is unusual, and the change would harm {what}",
                self.format
            ))
        };
        let result = match &replaced.control {
            Some(control) => Container::nvn_pair(control, &replaced.bytes),
            None => Container::open(self.format, &replaced.bytes),
        };
        let result = result.ok().filter(|it| it.programs.len() == self.programs.len());
        let result = result.ok_or_else(|| harm("its tables".to_owned()))?;

        let mut budget = self.bytes.len().max(replaced.bytes.len()).saturating_mul(MAX_OVERLAP);
        let mut compared = HashSet::new();
        for (index, pair) in self.programs.iter().zip(&result.programs).enumerate() {
            let (before, after) = match pair {
                (Err(_), _) => continue,
                (Ok(before), Ok(after)) if before.name() == after.name() => (before, after),
                _ => return Err(harm(format!("program {index}"))),
            };
            let expected = if index == number { new } else { &before.shader };
            let facts = |it: &Shader<'_>| (it.header, it.register_count, it.constants.len());
            let mut is_intact = facts(expected) == facts(&after.shader)
                && (index != number || before.symbols() == after.symbols());
            for (expected, found) in parts(expected).into_iter().zip(parts(&after.shader)) {
                if compared.insert((expected.as_ptr_range(), found.as_ptr_range())) {
                    budget = budget.checked_sub(found.len()).ok_or_else(too_much_overlap)?;
                    is_intact &= found.starts_with(extent::trimmed(expected));
                }
            }
            if !is_intact {
                return Err(harm(format!("program {index}")));
            }
        }
        Ok(())
    }
}

#[cold]
fn too_much_overlap() -> Error {
    let message = format!("the file's programs overlap to more than {MAX_OVERLAP} times its size");
    Error::new(ErrorKind::Limit, message)
}

/// The code, the code of part A, and the constants.
fn parts<'a>(shader: &Shader<'a>) -> [&'a [u8]; 3] {
    [shader.code, shader.vertex_part_a.as_ref().map_or(&[], |part| part.code), shader.constants]
}

/// A program without the padding that its container gave it.
fn essence<'a>(shader: &Shader<'a>) -> Shader<'a> {
    let mut essence = shader.clone();
    essence.code = extent::without_zeros(essence.code);
    if let Some(part) = &mut essence.vertex_part_a {
        part.code = extent::without_zeros(part.code);
    }
    essence
}
