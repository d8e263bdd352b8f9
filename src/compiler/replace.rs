//! Puts a program into a container, if what surrounds it there gives it all that it needs.

use std::collections::BTreeMap;

use super::Compiler;
use crate::container::{Container, Driver, Program, Replaced, Symbol, Symbols};
use crate::ir::Slot;
use crate::ir::attribute_map::vertex_attribute;
use crate::model::driver::COMPILER_CBUF;
use crate::{
    AttributeSet, Error, ErrorKind, Features, Options, Resource, ResourceKind, Result, Shader,
    Stage, Target,
};

impl Compiler {
    /// The bytes of `container` with `new` in the place of program `number`, and all else kept.
    ///
    /// `new` may be larger than the old program. It is refused if it needs an input or a resource
    /// that neither the old program uses nor the container records, or if its bindings are those
    /// of another driver.
    ///
    /// ```
    /// use sasslift::container::Container;
    /// use sasslift::{Compiler, Shader, maxwell};
    ///
    /// let file = maxwell::assemble(".workgroup_size 1 1 1\nEXIT;")?;
    /// let wider = maxwell::assemble(".workgroup_size 64 1 1\nEXIT;")?;
    /// let (container, new) = (Container::parse(&file)?, Shader::parse(&wider)?);
    /// let replaced = Compiler::new().replace(&container, 0, &new)?;
    /// assert_eq!(Shader::parse(&replaced.bytes)?.workgroup_size, [64, 1, 1]);
    /// # Ok::<(), sasslift::Error>(())
    /// ```
    pub fn replace(
        &mut self,
        container: &Container<'_>,
        number: usize,
        new: &Shader<'_>,
    ) -> Result<Replaced> {
        container.replace(number, new, &mut |old, outputs_before| {
            let records = old.has_records().then(|| old.symbols());
            check_inputs(&old.shader, new, records.as_ref(), outputs_before)?;
            self.check_resources(old, new, records.as_ref())
        })
    }

    fn check_resources(
        &mut self,
        old: &Program<'_>,
        new: &Shader<'_>,
        records: Option<&Symbols>,
    ) -> Result<()> {
        let (stage, driver) = (old.shader.stage, old.shader.driver);
        if records.is_none() && new.driver == driver {
            return Ok(());
        }
        let needed = self.resources(new).map_err(|error| {
            Error::new(error.kind(), format!("cannot tell what the new program needs: {error}"))
        })?;
        if let Some(resource) = needed.first().filter(|_| new.driver != driver) {
            return Err(refusal(format!(
                "the new program has {} where {} keeps it, and the container is for {}",
                describe(resource, new.driver, stage),
                driver_name(new.driver),
                driver_name(driver)
            )));
        }
        let Some(records) = records else { return Ok(()) };
        let overrun = self.read_past_block(old);
        let given = self.resources(&old.shader).unwrap_or_default();
        // Where the old program reads past a block too, the recorded sizes mean something else.
        if let Some((binding, offset, size)) =
            overrun.filter(|_| self.read_past_block(old).is_none())
        {
            return Err(refusal(format!(
                "the new program reads uniform block {binding} at byte {offset}, and the container records only {size} bytes"
            )));
        }
        let place = |it: &Resource| (it.kind, it.cbuf, it.offset, it.sampler);
        let lacking = needed.iter().filter(|resource| {
            !is_recorded(resource, driver, stage, records)
                && !given.iter().any(|given| place(given) == place(resource))
        });
        let lacking: Vec<String> = lacking.map(|it| describe(it, driver, stage)).collect();
        match lacking.as_slice() {
            [] => Ok(()),
            _ => Err(refusal(format!(
                "the new program needs {}, which the container does not record for this program",
                lacking.join(" and ")
            ))),
        }
    }

    /// A fixed read of the latest translation beyond a block of `old`: the binding, the offset and
    /// the block's size.
    fn read_past_block(&self, old: &Program<'_>) -> Option<(u8, u16, u16)> {
        let (program, first_block) = (self.program()?, old.shader.driver.conventions().first_block);
        let mut last_reads = BTreeMap::new();
        for read in program.values().filter_map(|value| program.constant_address(value)) {
            let last: &mut u16 = last_reads.entry(read.cbuf).or_default();
            *last = read.offset.max(*last);
        }
        last_reads.into_iter().find_map(|(cbuf, offset)| {
            let binding = cbuf.checked_sub(first_block)?;
            let size = old.block_size(binding.into())?;
            (offset >= size).then_some((binding, offset, size))
        })
    }

    /// What a driver has to bind for `shader`, apart from the shader's own constants.
    fn resources(&mut self, shader: &Shader<'_>) -> Result<Vec<Resource>> {
        let mut options = Options::new(Target::Ir);
        options.host.features = Features::all();
        let mut resources = self.translate(shader, &(), &options)?.reflection.resources;
        resources.retain(|it| match it.kind {
            ResourceKind::ConstantBuffer => it.cbuf != COMPILER_CBUF,
            kind => !matches!(kind, ResourceKind::TexturePool | ResourceKind::ImagePool),
        });
        Ok(resources)
    }
}

#[cold]
fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Environment, message)
}

fn driver_name(driver: Driver) -> &'static str {
    match driver {
        Driver::Deko3d => "deko3d",
        Driver::Nvn => "NVN",
    }
}

fn has_number(symbols: &[Symbol], number: u32) -> bool {
    symbols.iter().any(|symbol| symbol.number == number)
}

fn is_recorded(resource: &Resource, driver: Driver, stage: Stage, records: &Symbols) -> bool {
    let block = resource.cbuf.checked_sub(driver.conventions().first_block);
    match (driver.source_binding(stage, resource), block) {
        (Some(binding), _) => has_number(records.of_kind(resource.kind), binding),
        // The game fills a handle or a pointer that lies in one of its own blocks.
        (None, Some(block)) => has_number(&records.uniform_blocks, block.into()),
        // The driver's own words are always there.
        (None, None) => resource.kind == ResourceKind::ConstantBuffer,
    }
}

fn describe(resource: &Resource, driver: Driver, stage: Stage) -> String {
    let Resource { kind, cbuf, offset, .. } = *resource;
    let (name, place) = match kind {
        ResourceKind::ConstantBuffer => ("uniform block", format!("c[{cbuf}]")),
        ResourceKind::StorageBuffer => ("storage block", format!("c[{cbuf}][{offset:#x}]")),
        ResourceKind::Image => ("image", format!("c[{cbuf}][{offset:#x}]")),
        _ => ("sampler", format!("c[{cbuf}][{offset:#x}]")),
    };
    match driver.source_binding(stage, resource) {
        Some(binding) => format!("{name} {binding} ({place})"),
        None if kind == ResourceKind::ConstantBuffer => format!("the driver's words ({place})"),
        None => format!("the {name} at {place}"),
    }
}

/// Refuses a generic input that neither the records nor the stage before gives, if either is known.
fn check_inputs(
    old: &Shader<'_>,
    new: &Shader<'_>,
    records: Option<&Symbols>,
    outputs_before: Option<AttributeSet>,
) -> Result<()> {
    let given = old.inputs();
    for address in new.inputs().iter() {
        let Some(Slot::Generic(location)) = vertex_attribute(address).map(|it| it.slot) else {
            continue;
        };
        // A vector is given whole: the hardware fills in the components that nothing writes.
        let has_it = |set: AttributeSet| set.components(address - address % 16) != 0;
        let is_given = has_it(given)
            || outputs_before.is_some_and(has_it)
            || records.is_some_and(|records| has_number(&records.inputs, location.into()));
        let cause = match (outputs_before, records) {
            _ if is_given => continue,
            (Some(_), _) => "the stage before it does not write: replace that stage first",
            (None, Some(_)) => "the container does not record for this program",
            (None, None) => continue,
        };
        return Err(refusal(format!(
            "the new program needs the input at location {location}, which {cause}"
        )));
    }
    Ok(())
}
