//! The storage buffers, textures and images that a program names.

use std::fmt;

use super::immediates::Immediate;
use super::{Node, Program, Traits};
use crate::{Error, ErrorKind, Resource, Result};

/// An entry of [`Program::resources`], or none.
///
/// An operation with the trait `Resource` has one as the last field of its immediate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ResourceId(u16);

impl ResourceId {
    pub const NONE: Self = Self(0);
    /// The most resources that a program can name.
    pub const LIMIT: usize = (1 << Self::BITS) - 1;

    pub fn from_index(index: usize) -> Self {
        Self(index as u16 + 1)
    }

    pub fn index(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }
}

impl Immediate for ResourceId {
    const BITS: u32 = 10;

    fn pack(self) -> u32 {
        self.0.into()
    }

    fn unpack(bits: u32) -> Self {
        Self(bits as u16 & Self::LIMIT as u16)
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{}", self.0)
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|&number| usize::from(number) <= Self::LIMIT).map(Self)
    }
}

impl Node {
    /// The resource that it accesses, if any.
    pub(crate) fn resource(&self) -> ResourceId {
        let has_one = self.instruction.description().traits.contains(Traits::RESOURCE);
        if has_one { self.detail() } else { ResourceId::NONE }
    }
}

impl Program {
    /// Names a resource, which has no binding and no accesses yet. Equal resources share a name.
    #[inline]
    pub(crate) fn declare_resource(&mut self, resource: Resource) -> Result<ResourceId> {
        let is_same =
            |known: &Resource| known.offset == resource.offset && are_equal(known, &resource);
        match self.resources.iter().position(is_same) {
            Some(index) => Ok(ResourceId::from_index(index)),
            None => self.add_resource(resource),
        }
    }

    #[inline]
    fn add_resource(&mut self, resource: Resource) -> Result<ResourceId> {
        if self.resources.len() == ResourceId::LIMIT {
            let message = format!("more than {} resources", ResourceId::LIMIT);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.resources.push(resource);
        Ok(ResourceId::from_index(self.resources.len() - 1))
    }

    pub(crate) fn resource(&self, id: ResourceId) -> Option<&Resource> {
        self.resources.get(id.index()?)
    }
}

/// Out of line, or the search would load every field of the resource before it compared an offset.
#[inline(never)]
fn are_equal(first: &Resource, second: &Resource) -> bool {
    first == second
}
