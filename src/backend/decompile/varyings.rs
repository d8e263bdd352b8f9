//! Gives integer types to the inputs and outputs that hold integers.
//!
//! The guest's attributes are plain words, so text for its compilers may declare them as it likes.

use crate::ir::{Attribute, Instruction, LOCATIONS, Node, Program, Slot, Type, Value};
use crate::{Guess, Interpolation, Reflection, ScalarType, Stage};

/// A bit for each location whose type is yet to be decided.
#[derive(Clone, Copy, Default)]
pub(super) struct Varyings {
    inputs: u32,
    outputs: u32,
}

fn location(node: &Node) -> Option<u8> {
    match node.detail() {
        Attribute { slot: Slot::Generic(location), .. } => Some(location),
        _ => None,
    }
}

/// Out of line, so that nodes which have no location do not pay for working it out.
#[inline(never)]
fn location_among(node: &Node, open: u32) -> Option<usize> {
    location(node).filter(|location| open >> location & 1 != 0).map(usize::from)
}

fn scalar_type(ty: Type) -> ScalarType {
    match ty {
        Type::F32 => ScalarType::Float,
        Type::I32 => ScalarType::Sint,
        _ => ScalarType::Uint,
    }
}

impl Varyings {
    /// Those that nothing interpolates, and that neither the caller nor a source has typed.
    pub fn untyped(program: &Program, guesses: &[Guess]) -> Self {
        use Instruction::{InputAtCentroid, InputAtOffset, InputAtSample, ReadOutput};
        let interface = &program.interface;
        let mask = |is_untyped: &dyn Fn(u8) -> bool| {
            let locations =
                (0..LOCATIONS as u8).filter(|&it| !interface.from_source && is_untyped(it));
            locations.fold(0, |mask, location| mask | 1 << location)
        };
        let mut varyings = Self {
            inputs: mask(&|location| match interface.stage {
                Stage::Vertex => guesses.contains(&Guess::VertexInput { location }),
                Stage::Fragment => {
                    interface.interpolation[usize::from(location)] == Interpolation::Flat
                }
                _ => true,
            }),
            outputs: mask(&|location| {
                interface.stage != Stage::Fragment
                    || guesses.contains(&Guess::ColorOutput { location })
            }),
        };
        let fixing = [InputAtCentroid, InputAtOffset, InputAtSample, ReadOutput];
        if !fixing.into_iter().any(|it| program.may_contain(it)) {
            return varyings;
        }
        for node in program.nodes() {
            let open = match node.instruction {
                InputAtCentroid | InputAtOffset | InputAtSample => &mut varyings.inputs,
                ReadOutput => &mut varyings.outputs,
                _ => continue,
            };
            *open &= !location(node).map_or(0, |location| 1 << location);
        }
        varyings
    }

    /// The location that `node` reads, if that is open.
    pub fn read_by(self, node: &Node) -> Option<usize> {
        let is_read = matches!(node.instruction, Instruction::Input | Instruction::VertexInput);
        if is_read { location_among(node, self.inputs) } else { None }
    }

    /// The location that `node` writes, if that is open.
    pub fn written_by(self, node: &Node) -> Option<usize> {
        let is_write = node.instruction == Instruction::Output;
        if is_write { location_among(node, self.outputs) } else { None }
    }

    /// Gives each open input among `values` its location's type.
    pub fn type_inputs(self, program: &mut Program, values: &[Value], types: [Type; LOCATIONS]) {
        for &value in values {
            if let Some(location) = self.read_by(&program[value]) {
                program[value].ty = types[location];
                program.interface.input_types[location] = scalar_type(types[location]);
            }
        }
    }

    /// Makes an integer of each open output that is given nothing else.
    pub fn type_outputs(self, program: &mut Program) {
        let mut types = [None; LOCATIONS];
        for node in program.nodes() {
            let Some(location) = self.written_by(node) else { continue };
            let written = &program[node.inline[0]];
            let ty = match program.constant(node.inline[0]).map(f32::from_bits) {
                Some(float) if float.is_normal() => Type::F32,
                Some(_) => continue,
                None => written.ty,
            };
            if types[location].is_none() || ty == Type::F32 {
                types[location] = Some(ty);
            }
        }
        for (declared, ty) in program.interface.output_types.iter_mut().zip(types) {
            *declared = ty.map_or(*declared, scalar_type);
        }
    }
}

/// Makes `reflection` say the types that the text of `program` declares.
pub(super) fn reflect(program: &Program, reflection: &mut Reflection) {
    let interface = &program.interface;
    for (varyings, types) in [
        (&mut reflection.inputs, &interface.input_types),
        (&mut reflection.outputs, &interface.output_types),
    ] {
        for varying in varyings.iter_mut().filter(|varying| !varying.per_patch) {
            varying.scalar_type =
                types.get(varying.location as usize).copied().unwrap_or(varying.scalar_type);
        }
    }
}
