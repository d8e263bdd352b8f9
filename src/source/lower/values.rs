//! Values: runs of scalars in the workspace, and the expressions that only move them about.

use super::Lowerer;
use super::arithmetic::{convert, ir_type, scalar_of};
use crate::ir::{Builder, Value};
use crate::source::tree::{Kind, Node, NodeId, Scalar, Span, Type};
use crate::{Error, ErrorKind, Result};

impl Lowerer<'_> {
    /// The components of a node that is a value. A constant's are made now.
    #[inline]
    pub(super) fn value(&mut self, id: NodeId) -> Result<Span> {
        let node = self.node(id);
        if let Kind::Constant(bits) = node.kind {
            return self.constant(bits, node.ty);
        }
        let start = self.result(id);
        Ok(Span(start, start + self.tree.types.components(node.ty)))
    }

    pub(super) fn scalar(&mut self, id: NodeId) -> Result<Value> {
        let value = self.value(id)?;
        Ok(self.component(value, 0))
    }

    /// One component of a value. A scalar stands for all.
    #[inline]
    pub(super) fn component(&self, value: Span, index: u32) -> Value {
        self.own.values[(if value.len() == 1 { value.0 } else { value.0 + index }) as usize]
    }

    /// Where the next value starts.
    #[inline]
    pub(super) fn mark(&self) -> u32 {
        self.own.values.len() as u32
    }

    /// Adds a value of these components.
    pub(super) fn add_value(&mut self, components: &[Value]) -> Span {
        let start = self.mark();
        self.own.values.extend_from_slice(components);
        Span(start, self.mark())
    }

    pub(super) fn constant(&mut self, bits: Span, ty: Type) -> Result<Span> {
        let (start, bits) = (self.mark(), &self.frame.code.constants[bits.range()]);
        if !matches!(ty, Type::Numeric(_)) {
            self.charge(bits.len())?;
        }
        let mut bits = bits.iter();
        self.for_each_run(ty, &mut |this, scalar, count| {
            for &bits in bits.by_ref().take(count as usize) {
                this.own.values.push(this.ir.typed_constant(ir_type(scalar), bits));
            }
        });
        Ok(Span(start, self.mark()))
    }

    /// Visits the components of a type in order, as runs of one scalar type.
    #[inline]
    pub(super) fn for_each_run(
        &mut self,
        ty: Type,
        visit: &mut impl FnMut(&mut Self, Scalar, u32),
    ) {
        match ty {
            Type::Numeric(numeric) => visit(self, numeric.scalar, numeric.components()),
            _ => self.for_each_inner_run(ty, visit),
        }
    }

    fn for_each_inner_run(&mut self, ty: Type, visit: &mut dyn FnMut(&mut Self, Scalar, u32)) {
        let types = &self.tree.types;
        match types.innermost(ty) {
            (Type::Struct(id), count) => {
                for member in (0..count).flat_map(|_| types.members(id)) {
                    self.for_each_inner_run(member.ty, visit);
                }
            }
            (element, _) => visit(self, scalar_of(element), types.components(ty)),
        }
    }

    /// Lowers a node that is a value, and gives where that starts.
    #[inline]
    pub(super) fn expression(&mut self, node: &Node) -> Result<u32> {
        match node.kind {
            Kind::Load(place) => Ok(self.load(self.place_id(place))?.0),
            Kind::Extract(whole, first) => Ok(self.value(whole)?.0 + first),
            Kind::Element(whole, index) => self.element(whole, index, node.ty),
            Kind::Swizzle(whole, swizzle) => {
                let whole = self.value(whole)?;
                Ok(self.map(node.ty, |this, index| {
                    this.component(whole, swizzle[index as usize].into())
                }))
            }
            Kind::Splat(scalar) => {
                let scalar = self.scalar(scalar)?;
                Ok(self.map(node.ty, |_, _| scalar))
            }
            Kind::Convert(operand) => {
                let (from, to) = (scalar_of(self.node(operand).ty), scalar_of(node.ty));
                let operand = self.value(operand)?;
                Ok(self.map(node.ty, |this, index| {
                    let component = this.component(operand, index);
                    convert(this.ir, component, from, to)
                }))
            }
            Kind::Reinterpret(operand) => self.reinterpret(operand, node.ty),
            Kind::Construct(parts) => self.construct(parts),
            Kind::Unary(operation, operand) => self.unary(operation, operand),
            Kind::Binary(operation, left, right) => self.binary(operation, left, right, node.ty),
            Kind::Product(left, right) => self.product(left, right),
            Kind::AllEqual(left, right) => self.all_equal(left, right),
            Kind::Select(condition, chosen, other) => {
                let condition = self.scalar(condition)?;
                let (chosen, other) = (self.value(chosen)?, self.value(other)?);
                Ok(self.map(node.ty, |this, index| {
                    let [a, b] = [chosen, other].map(|side| this.component(side, index));
                    this.ir.select(condition, a, b)
                }))
            }
            Kind::Length(array) => {
                let length = self.open_length(self.place_id(array))?;
                Ok(self.add_value(&[length]).0)
            }
            Kind::CallBuiltIn(overload, arguments) => self.call_built_in(overload, arguments),
            kind => Err(Error::new(ErrorKind::Internal, format!("{kind:?} is out of place"))),
        }
    }

    /// Adds a value of type `ty`, a component at a time.
    #[inline]
    pub(super) fn map(
        &mut self,
        ty: Type,
        mut component: impl FnMut(&mut Self, u32) -> Value,
    ) -> u32 {
        let start = self.mark();
        for index in 0..self.tree.types.components(ty) {
            let value = component(self, index);
            self.own.values.push(value);
        }
        start
    }

    fn construct(&mut self, parts: Span) -> Result<u32> {
        let start = self.mark();
        for &part in &self.frame.code.lists[parts.range()] {
            let end = self.mark();
            let part = self.value(part)?;
            // A constant was made just where it belongs.
            if self.mark() == end {
                self.charge(part.len())?;
                self.own.values.extend_from_within(part.range());
            }
        }
        Ok(start)
    }

    fn element(&mut self, whole: NodeId, index: NodeId, ty: Type) -> Result<u32> {
        let index = self.scalar(index)?;
        if let Some(table) = self.table_of(whole) {
            let element = self.subscript(*self.at(table), index);
            let element = self.add_place(element);
            return Ok(self.load(element)?.0);
        }
        let (whole, size) = (self.value(whole)?, self.tree.types.components(ty));
        self.charge(whole.len())?;
        Ok(self.map(ty, |this, component| {
            let options = this.own.values[whole.range()].iter().skip(component as usize);
            pick(this.ir, index, options.step_by(size as usize).copied())
        }))
    }

    fn reinterpret(&mut self, operand: NodeId, ty: Type) -> Result<u32> {
        let operand = self.value(operand)?;
        let [first, second] = [0, 1].map(|index| self.component(operand, index));
        Ok(match (operand.len(), self.tree.types.components(ty)) {
            (2, _) => {
                let address = self.ir.pack_u64(first, second);
                self.add_value(&[address]).0
            }
            (_, 2) => {
                let words = [self.ir.u64_low(first), self.ir.u64_high(first)];
                self.add_value(&words).0
            }
            _ => operand.0,
        })
    }
}

/// The option at `index`, or the first if there is no such one.
pub(super) fn pick(ir: &mut Builder, index: Value, options: impl Iterator<Item = Value>) -> Value {
    let later = |(_, earlier), (number, option)| {
        let is_this = is_number(ir, index, number);
        (number, ir.select(is_this, option, earlier))
    };
    (0..).zip(options).reduce(later).map_or(Value::ZERO, |(_, picked)| picked)
}

pub(super) fn is_number(ir: &mut Builder, value: Value, number: u32) -> Value {
    let number = ir.constant(number);
    ir.ieq(value, number)
}
