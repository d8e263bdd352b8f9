//! Constant buffers, by the conventions of the driver that will load the program.

use super::Fitter;
use crate::ir::memory::{Access, Space};
use crate::ir::{Program, ResourceId, Value};
use crate::model::driver::{COMPILER_CBUF, Driver, DriverWord};
use crate::model::guest::{COMPUTE_BUFFERS, GRAPHICS_BUFFERS};
use crate::{ConstantAddress, Error, Resource, ResourceKind, Result, Stage};

/// Past this, the driver's own buffer has nothing. Source puts there what no table has room for.
const DRIVER_BYTES: u16 = 0x1000;

fn moved(
    from: Driver,
    to: Driver,
    stage: Stage,
    address: ConstantAddress,
) -> Result<ConstantAddress> {
    from.moved_to(to, stage, address).ok_or_else(|| {
        let ConstantAddress { cbuf, offset } = address;
        Error::unsupported(format!(
            "the other driver has no place for what is at c[{cbuf}][{offset:#x}]"
        ))
    })
}

/// The offset in bytes of the word at `index`, if that is a constant that a buffer can reach.
pub(super) fn fixed_offset(program: &Program, index: Value) -> Option<u16> {
    u16::try_from(program.constant(index)?.checked_mul(4)?).ok()
}

/// Gives the handles and the pointers of resources their places under `to`.
pub(super) fn move_resources(program: &mut Program, from: Driver, to: Driver) -> Result<()> {
    let stage = program.stage();
    for resource in program.resources.iter_mut().filter(|it| it.count != 0) {
        let address = moved(from, to, stage, resource.address())?;
        if address.cbuf == 0 && address.offset >= DRIVER_BYTES && program.interface.from_source {
            return Err(Error::unsupported(
                "the shader has more textures, images or storage buffers than the driver has slots",
            ));
        }
        (resource.cbuf, resource.offset) = (address.cbuf, address.offset);
        resource.sampler = resource.sampler.map(|it| moved(from, to, stage, it)).transpose()?;
    }
    Ok(())
}

impl Fitter<'_> {
    pub(super) fn constant_word(&mut self, address: ConstantAddress) -> Result<Value> {
        let assumed = self.origin.assumptions.iter().rfind(|it| it.address == address);
        let bytes =
            self.origin.constants.get(address.offset.into()..).and_then(<[u8]>::first_chunk);
        let own =
            bytes.filter(|_| address.cbuf == COMPILER_CBUF).map(|bytes| u32::from_le_bytes(*bytes));
        if let Some(bits) = assumed.map(|it| it.bits).or(own) {
            return Ok(self.ir.constant(bits));
        }
        let address = moved(self.origin.driver, self.driver, self.old.stage(), address)?;
        if address.cbuf < self.buffers() {
            return Ok(self.ir.constant_word(address));
        }
        let index = self.ir.constant(u32::from(address.offset / 4));
        self.through_pointer(address.cbuf, index)
    }

    pub(super) fn indexed_constant_word(&mut self, cbuf: u32, index: Value) -> Result<Value> {
        let (from, mut cbuf) = (self.origin.driver, u8::try_from(cbuf).unwrap_or(u8::MAX));
        if let Some(offset) = fixed_offset(&self.ir.program, index) {
            return self.constant_word(ConstantAddress { cbuf, offset });
        }
        if from != self.driver && cbuf != COMPILER_CBUF && cbuf < from.conventions().first_block {
            return Err(Error::unsupported(
                "a table of the driver's is indexed, and the other driver lays it out otherwise",
            ));
        }
        cbuf =
            moved(from, self.driver, self.old.stage(), ConstantAddress { cbuf, offset: 0 })?.cbuf;
        match cbuf < self.buffers() {
            true => Ok(self.ir.indexed_constant_word(cbuf.into(), index)),
            false => self.through_pointer(cbuf, index),
        }
    }

    fn buffers(&self) -> u8 {
        if self.old.stage() == Stage::Compute { COMPUTE_BUFFERS } else { GRAPHICS_BUFFERS }
    }

    /// A word of a uniform block that gets no constant buffer, and so is plain memory.
    fn through_pointer(&mut self, cbuf: u8, index: Value) -> Result<Value> {
        let conventions = self.driver.conventions();
        let block = u32::from(cbuf - conventions.first_block);
        let table = conventions
            .block_pointers
            .filter(|it| self.old.stage() == Stage::Compute && block < it.slots);
        let table = table.ok_or_else(|| {
            let count = self.buffers() - conventions.first_block;
            Error::unsupported(format!("this stage has {count} uniform blocks under this driver, and the shader reads block {block}"))
        })?;
        let pointer = Resource::new(ResourceKind::StorageBuffer, table.address(block));
        let access = Access {
            resource: self.ir.program.declare_resource(pointer)?,
            ..Access::word(Space::Storage)
        };
        Ok(self.ir.load(access, index, Value::NONE))
    }

    pub(super) fn driver_word(&mut self, word: DriverWord) -> Result<Value> {
        let address = self
            .driver
            .address_of(word)
            .ok_or_else(|| Error::unsupported("the driver does not supply this"))?;
        Ok(self.ir.constant_word(address))
    }

    pub(super) fn storage_length(&mut self, buffer: ResourceId) -> Result<Value> {
        let &Resource { cbuf, offset, .. } = self
            .ir
            .program
            .resource(buffer)
            .ok_or_else(|| Error::invalid("there is no such buffer"))?;
        let bytes = self.driver_word(DriverWord::StorageSize(ConstantAddress { cbuf, offset }))?;
        Ok(self.ir.ushr_by(bytes, 2))
    }
}
