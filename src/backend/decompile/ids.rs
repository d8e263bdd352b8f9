//! Finds the built-in numbers that the hardware lacks, and that compilers work out from others.

use super::graph::Graph;
use super::sums::Sum;
use crate::Stage;
use crate::backend::text::idiom::Idiom;
use crate::ir::{Attribute, Builtin, Instruction, Node, Program, Type, Value};

#[derive(Clone, Copy, Default)]
pub(super) struct Ids {
    /// The lanes of `gl_GlobalInvocationID`, in a compute shader.
    global: [Value; 3],
    /// Vulkan has no `gl_InstanceID`.
    is_for_opengl: bool,
}

/// Whether `value` is one of these numbers, or a vector of them.
pub(super) fn is_id(program: &Program, value: Value) -> bool {
    matches!(Idiom::of(&program[value]), Some(Idiom::GlobalId | Idiom::InstanceId))
}

fn is_input(program: &Program, value: Value, attribute: Attribute) -> bool {
    program[value].detail_if(Instruction::Input) == Some(attribute)
}

impl Ids {
    /// Adds what must be visible everywhere, so the graph may have no function yet.
    pub fn declare(graph: &mut Graph, is_for_opengl: bool) -> Self {
        let mut global = [Value::NONE; 3];
        if graph.program.stage() == Stage::Compute {
            let vector = graph.push_scalar(Idiom::GlobalId.node(Type::Tuple), &[]);
            global = [0, 1, 2].map(|axis| {
                graph.push_scalar(Node::new(Instruction::Extract, Type::U32, axis), &[vector])
            });
        }
        Self { global, is_for_opengl }
    }

    /// `value` in terms of one of these numbers, as a new node.
    pub fn recover(&self, graph: &mut Graph, value: Value) -> Option<Value> {
        let Node { instruction, inline: [first, second, _], .. } = graph.program[value];
        match instruction {
            Instruction::Iadd if graph.program.stage() == Stage::Compute => {
                let sum = Sum::of(graph, value)?;
                (0..3)
                    .find_map(|axis| self.with_global(&graph.program, sum, axis))
                    .map(|sum| sum.build(graph))
            }
            Instruction::Isub
                if self.is_for_opengl
                    && is_input(&graph.program, first, Builtin::InstanceIndex.component(0))
                    && is_input(&graph.program, second, Builtin::BaseInstance.component(0)) =>
            {
                Some(graph.push_scalar(Idiom::InstanceId.node(Type::I32), &[]))
            }
            _ => None,
        }
    }

    /// `sum`, with the global number in place of `workgroup * size + local`.
    fn with_global(&self, program: &Program, mut sum: Sum, axis: u8) -> Option<Sum> {
        let place = |builtin: Builtin| {
            sum.terms.iter().position(|&(term, _)| is_input(program, term, builtin.component(axis)))
        };
        let (workgroup, local) = (place(Builtin::WorkgroupId)?, place(Builtin::LocalId)?);
        let (size, factor) =
            (program.interface.workgroup_size[usize::from(axis)], sum.terms[local].1);
        (sum.terms[workgroup].1 == factor.wrapping_mul(size)).then_some(())?;
        sum.terms[workgroup].0 = self.global[usize::from(axis)];
        (sum.terms[workgroup].1, sum.terms[local].1) = (factor, 0);
        Some(sum)
    }
}
