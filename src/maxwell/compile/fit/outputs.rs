//! Holds outputs in variables, and writes each once: as the thread ends, or as it emits a vertex.
//!
//! A fragment's outputs are registers, and other stages store a whole vector at a time. Only the
//! threads of a patch see each other's outputs, so theirs stay where they are.

use super::inputs;
use crate::ir::{Attribute, Builder, Builtin, Instruction, Node, Slot, Value, Variable};
use crate::{Result, Stage};

/// The most components that a slot has.
const COMPONENTS: u8 = 8;

/// A slot that is written.
#[derive(Clone, Copy)]
struct Output {
    slot: Slot,
    /// A bit for each component that is.
    mask: u8,
    /// The variable of the first of those. The others' follow it.
    first: u32,
    last_write: Value,
}

impl Output {
    fn variable(self, component: u8) -> Option<Variable> {
        let before = (self.mask & ((1 << component) - 1)).count_ones();
        (self.mask >> component & 1 != 0).then_some(Variable(self.first + before))
    }
}

#[derive(Default)]
pub(super) struct Outputs(Vec<Output>);

impl Outputs {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn note(&mut self, Attribute { slot, component }: Attribute, write: Value) {
        match self.0.iter_mut().rfind(|output| output.slot == slot) {
            Some(known) => (known.mask, known.last_write) = (known.mask | 1 << component, write),
            None => self.0.push(Output { slot, mask: 1 << component, first: 0, last_write: write }),
        }
    }

    /// Declares the variables, at the start of the entry point.
    pub fn declare(&mut self, ir: &mut Builder) {
        if ir.program.stage() == Stage::TessellationControl {
            self.0.clear();
        }
        // Stores keep their order, so a vector that is ready early should not wait for a late one.
        self.0.sort_unstable_by_key(|output| output.last_write);
        for output in &mut self.0 {
            output.first = ir.next_variable().0;
            for component in (0..COMPONENTS).filter(|it| output.mask >> it & 1 != 0) {
                // What the next stage reads where a vertex has nothing.
                let is_w = component == 3
                    && !ir.program.interface.from_source
                    && ir.program.stage() != Stage::Fragment;
                let initial =
                    if is_w && output.slot.components() == 4 { ir.float(1.0) } else { Value::ZERO };
                ir.declare(initial);
            }
        }
    }

    /// What stands for an `output`, a `read_output` or an `emit_vertex`, unless that is itself.
    pub fn access(
        &self,
        ir: &mut Builder,
        node: &Node,
        operands: &[Value],
    ) -> Result<Option<Value>> {
        if node.instruction == Instruction::EmitVertex {
            self.write(ir);
            return Ok(None);
        }
        let attribute @ Attribute { slot, component } = node.detail();
        inputs::check(attribute)?;
        if ir.program.stage() == Stage::TessellationControl {
            return Ok(None);
        }
        let variable =
            self.0.iter().find(|it| it.slot == slot).and_then(|it| it.variable(component));
        if let (Instruction::Output, Some(variable)) = (node.instruction, variable) {
            ir.set(variable, operands[0]);
        }
        Ok(Some(variable.map_or(Value::ZERO, |variable| ir.get(variable))))
    }

    pub fn write_at_exit(&self, ir: &mut Builder) {
        if ir.program.stage() != Stage::Geometry && ir.is_reachable() {
            self.write(ir);
        }
    }

    fn write(&self, ir: &mut Builder) {
        for output in &self.0 {
            for component in 0..COMPONENTS {
                let Some(mut value) = output.variable(component).map(|it| ir.get(it)) else {
                    continue;
                };
                if output.slot == Slot::Builtin(Builtin::FragDepth)
                    && ir.program.interface.from_source
                {
                    value = ir.saturate(value);
                }
                ir.output(output.slot.component(component), value);
            }
        }
    }
}
