//! Runs the operations that are not control flow.

use super::control::Subgroup;
use super::{Interpreter, Thread, fault};
use crate::ir::generated::fold::is_defined;
use crate::ir::{
    Effect, Instruction, Node, QUAD_SIZE, TexelOperands, Type, Value, WARP_SIZE, fold,
};
use crate::{ConstantAddress, Error, Result};

/// What stands for "any value", such as a lane that takes no part. It is meant to be noticed.
const UNDEFINED: u64 = 0xbad0_1a9e;

impl Interpreter<'_> {
    /// The bits that `value` has in `thread`.
    pub(super) fn read(&self, thread: &Thread, value: Value) -> u64 {
        let node = &self.program[value];
        match node.instruction {
            Instruction::Constant | Instruction::Boolean | Instruction::WideConstant => {
                self.program.constant_bits(value).unwrap_or_default()
            }
            Instruction::ConstantWord => self.memory.constant(node.detail()).into(),
            Instruction::Input | Instruction::InputAtCentroid => {
                thread.inputs.get(node.detail()).unwrap_or_default().into()
            }
            _ => thread.values[value.index()],
        }
    }

    /// Runs one node in each active lane.
    pub(super) fn execute(&mut self, subgroup: &mut Subgroup<'_>, value: Value) -> Result<()> {
        let node = &self.program[value];
        let mut operands: Vec<u64> = Vec::new();
        for lane in subgroup.lanes() {
            if let Some(named) = TexelOperands::of(self.program, node) {
                let results = self.access_texel(subgroup, lane, node, named)?;
                let thread = &mut subgroup.threads[lane];
                thread.values[value.index()] = results[0].into();
                thread.tuples.insert(value, results.into_iter().map(u64::from).collect());
                continue;
            }
            let thread = &subgroup.threads[lane];
            operands.clear();
            operands.extend(
                self.program.operands(value).iter().map(|&operand| self.read(thread, operand)),
            );
            subgroup.threads[lane].values[value.index()] = match node.instruction.effect() {
                Effect::Convergent => self.across_lanes(subgroup, lane, node, &operands)?,
                _ => self.in_thread(&mut subgroup.threads[lane], value, &operands)?,
            };
        }
        Ok(())
    }

    fn in_thread(&mut self, thread: &mut Thread, value: Value, operands: &[u64]) -> Result<u64> {
        let node = &self.program[value];
        Ok(match (node.instruction, operands) {
            (Instruction::Extract, _) => {
                let results = thread.tuples.get(&node.inline[0]);
                let result = results.and_then(|all| all.get(node.immediate as usize));
                *result.ok_or_else(|| fault("there is no such result"))?
            }
            (Instruction::IndexedConstantWord, &[index]) => {
                let offset = u16::try_from(index * 4)
                    .map_err(|_| fault(format!("a constant buffer has no word {index:#x}")))?;
                self.memory.constant(ConstantAddress { cbuf: node.immediate as u8, offset }).into()
            }
            (Instruction::Output, &[bits]) => {
                thread.outputs.set(node.detail(), bits as u32);
                0
            }
            (Instruction::ReadOutput, _) if !node.inline[0].is_some() => {
                thread.outputs.get(node.detail()).unwrap_or_default().into()
            }
            (Instruction::VertexInput, &[vertex]) => {
                let inputs = thread.vertices.get(vertex as usize);
                let inputs = inputs.ok_or_else(|| fault(format!("there is no vertex {vertex}")))?;
                inputs.get(node.detail()).unwrap_or_default().into()
            }
            (Instruction::EmitVertex, _) => {
                thread.emitted.push((node.immediate, std::mem::take(&mut thread.outputs)));
                0
            }
            (Instruction::EndPrimitive, _) => 0,
            (Instruction::Discard, _) => {
                thread.is_discarded = true;
                0
            }
            (Instruction::IsHelper, _) => thread.is_discarded.into(),
            (Instruction::StorageLength, _) => {
                let buffer = self.program.resource(node.resource()).ok_or_else(|| unknown(node))?;
                let size = ConstantAddress { cbuf: buffer.cbuf, offset: buffer.offset + 8 };
                (self.memory.constant(size) / 4).into()
            }
            (Instruction::BarrierResult, _) => thread.barrier_result.into(),
            (
                Instruction::MemoryBarrier
                | Instruction::KeepPrecise
                | Instruction::SubgroupBarrier,
                _,
            ) => 0,
            (Instruction::Clock, _) => (self.steps >> (32 * node.immediate)) & 0xffff_ffff,
            _ if node.space().is_some() => {
                let old = self.access(thread, node, operands)?;
                if node.ty == Type::Tuple {
                    thread.tuples.insert(value, vec![old & 0xffff_ffff, old >> 32]);
                }
                old
            }
            _ if !is_defined(node, operands) => UNDEFINED,
            _ => fold(node, operands).ok_or_else(|| unknown(node))?,
        })
    }

    fn across_lanes(
        &self,
        subgroup: &Subgroup<'_>,
        lane: usize,
        node: &Node,
        operands: &[u64],
    ) -> Result<u64> {
        let first = |thread: &Thread| self.read(thread, node.inline[0]);
        let in_lane = |lane: usize| {
            if subgroup.is_active(lane) { first(&subgroup.threads[lane]) } else { UNDEFINED }
        };
        let difference = |lane: usize, step: usize| {
            let [near, far] =
                [lane & !step, lane | step].map(|lane| f32::from_bits(in_lane(lane) as u32));
            u64::from((far - near).to_bits())
        };
        Ok(match (node.instruction, operands) {
            (Instruction::SubgroupBallot, &[_, word]) => {
                let ballot = subgroup.filter(|thread| first(thread) != 0);
                (ballot >> (word as u32 % 4 * WARP_SIZE)) as u32 as u64
            }
            (Instruction::SubgroupAny, _) => subgroup.lanes().any(|lane| in_lane(lane) != 0).into(),
            (Instruction::SubgroupAll, _) => subgroup.lanes().all(|lane| in_lane(lane) != 0).into(),
            (Instruction::SubgroupShuffle, &[_, source]) => {
                if source ^ lane as u64 >= node.immediate.into() {
                    return Err(fault(format!(
                        "lane {lane} reads lane {source}, beyond its group"
                    )));
                }
                in_lane(source as usize)
            }
            (Instruction::QuadBroadcast, &[_, source]) => {
                in_lane(lane - lane % QUAD_SIZE as usize + source as usize)
            }
            (Instruction::QuadSwapX, _) => in_lane(lane ^ 1),
            (Instruction::QuadSwapY, _) => in_lane(lane ^ 2),
            // On the plane through the quad's values.
            (Instruction::InputAtOffset, &[x, y]) => {
                let float = |bits: u64| f32::from_bits(bits as u32);
                let at = |lane: usize| {
                    let bits =
                        subgroup.threads.get(lane).and_then(|it| it.inputs.get(node.detail()));
                    f32::from_bits(bits.unwrap_or_default())
                };
                let slope = |step: usize| at(lane | step) - at(lane & !step);
                (at(lane) + float(x) * slope(1) + float(y) * slope(2)).to_bits().into()
            }
            (Instruction::SubgroupFirst, _) => in_lane(subgroup.lanes().next().unwrap_or(lane)),
            (Instruction::Dfdx | Instruction::DfdxAny, _) => difference(lane, 1),
            (Instruction::Dfdy | Instruction::DfdyAny, _) => difference(lane, 2),
            (Instruction::DfdxCoarse, _) => difference(lane & !3, 1),
            (Instruction::DfdyCoarse, _) => difference(lane & !3, 2),
            _ => {
                let (kind, step) = (node.instruction.name().split_once('_'))
                    .filter(|(kind, _)| matches!(*kind, "reduce" | "prefix"))
                    .and_then(|(kind, step)| Some((kind, Instruction::from_name(step)?)))
                    .ok_or_else(|| unknown(node))?;
                let identity = match step {
                    Instruction::Imul => 1,
                    Instruction::Fmul => 1_f32.to_bits(),
                    _ => 0,
                };
                let lanes = subgroup.lanes().filter(|&other| kind == "reduce" || other < lane);
                let combine =
                    |a, b| fold(&Node::new(step, node.ty, 0), &[a, b]).unwrap_or(UNDEFINED);
                lanes.map(in_lane).reduce(combine).unwrap_or(identity.into())
            }
        })
    }
}

fn unknown(node: &Node) -> Error {
    Error::unsupported(format!("the interpreter cannot run `{}`", node.instruction.name()))
}
