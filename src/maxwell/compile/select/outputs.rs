//! A stage's outputs: attributes, a geometry shader's vertices, and a fragment's last registers.

use super::super::header::address_of;
use super::super::machine::{Source, encode};
use super::inputs::attribute_size;
use super::vectors::{Destination, Quad, Widths, pieces};
use super::{Held, Selector, unknown};
use crate::ir::{Instruction, Value};
use crate::{Result, Stage};

impl Selector<'_> {
    pub(super) fn output(&mut self, value: Value) -> Result<()> {
        let (node, data) = (&self.program[value], self.program.operands(value)[0]);
        if self.program.stage() == Stage::Fragment {
            let register =
                self.needs.result_register(node.detail()).ok_or_else(|| unknown(node))?;
            let source = self.operand(data).source;
            self.own.results.push((register, source));
            return Ok(());
        }
        let (address, patch) = address_of(&self.program.interface, node.detail(), true)
            .ok_or_else(|| unknown(node))?;
        self.needs.write(address, patch);
        let destination = Destination::Attribute { address: address / 16 * 16, patch };
        self.defer_store(destination, usize::from(address / 4 % 4), data)
    }

    pub(super) fn store_attributes(&mut self, address: u16, patch: bool, values: Quad) {
        let most = if patch { 1 } else { 4 };
        for lanes in pieces(values, Widths { most, has_three: true, may_skip: false }) {
            let offset = i32::from(address) + 4 * lanes.start as i32;
            let (attribute_size, vertex) = (attribute_size(lanes.len()), self.emitter);
            let data = self.vector(&values[lanes]);
            self.guarded(encode::Ast {
                data,
                offset,
                vertex,
                patch,
                attribute_size,
                ..Default::default()
            });
        }
    }

    /// An `emit_vertex`, an `end_primitive`, or the one and then the other.
    pub(super) fn emit_vertex(&mut self, value: Value) {
        let (node, next) = (&self.program[value], &self.program[value.next()]);
        let emit = node.instruction == Instruction::EmitVertex;
        let takes_next = emit
            && next.instruction == Instruction::EndPrimitive
            && next.immediate == node.immediate;
        let (a, b) = (self.emitter, self.moved(Source::Immediate(node.immediate)).into());
        self.emitter =
            self.define(|dest| encode::Out { dest, a, b, emit, cut: !emit || takes_next });
        if takes_next {
            self.own.held[value.next().index()] = Held::Word(self.emitter);
        }
    }
}
