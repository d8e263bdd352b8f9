//! Fits a program to the GPU, in one rebuild.
//!
//! The builder expands what `ir-spec/` says that Maxwell lacks. The rest needs more than one node's
//! operands to decide:
//!
//! | File | Job |
//! |---|---|
//! | `arithmetic`, `division` | Contraction, and cheaper ways for constant operands |
//! | `constants`, `inputs` | What the driver supplies, and what is worked out from other inputs |
//! | `outputs` | Holds outputs until the thread ends or emits a vertex |
//! | `tables` | Moves arrays that hold only constants from local memory to the compiler's buffer |
//! | `textures`, `gradients` | Makes requests of accesses to resources |
//! | `subgroups`, `generic` | Reductions across the warp, and addresses of unknown memory |

mod arithmetic;
mod constants;
mod division;
mod generic;
mod gradients;
mod inputs;
mod outputs;
mod subgroups;
mod tables;
mod textures;

use self::outputs::Outputs;
use self::tables::Tables;
use crate::environment::DrawParameters;
use crate::ir::memory::Space;
use crate::ir::{
    Builder, Builtin, Effect, Instruction, Lowering, Node, Optimizations, Program, Rebuilder,
    Texel, Value,
};
use crate::model::driver::Driver;
use crate::support::table::Table;
use crate::{Assumption, Error, Result};

/// What is known of a program besides its IR.
pub(crate) struct Origin<'a> {
    /// The driver whose conventions its addresses follow.
    pub driver: Driver,
    /// The start of the compiler's constant buffer.
    pub constants: &'a [u8],
    pub assumptions: &'a [Assumption],
    pub draw_parameters: DrawParameters,
}

/// The pass's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    rebuilder: Rebuilder,
    /// For each old node, whether anything but a sum needs it.
    is_needed_alone: Vec<bool>,
    outputs: Outputs,
    tables: Tables,
    /// The old tuples whose elements are now values, in order.
    tuples: Vec<(Value, Texel)>,
}

/// One node being fitted.
struct Fitter<'a> {
    ir: &'a mut Builder,
    old: &'a Program,
    origin: &'a Origin<'a>,
    /// The driver that will load the result.
    driver: Driver,
    is_needed_alone: &'a [bool],
    outputs: &'a mut Outputs,
    tables: &'a Tables,
    tuples: &'a mut Vec<(Value, Texel)>,
}

/// Whether the arithmetic of `value` may be done in another way, that rounds differently.
pub(super) fn may_contract(program: &Program, value: Value) -> bool {
    program.interface.may_contract && program[value].immediate != Node::KEPT_PRECISE
}

/// Whether the last thing that the thread did before `value` was to discard its fragment.
pub(super) fn follows_discard(program: &Program, value: Value) -> bool {
    let mut earlier = program.nodes()[..value.index()].iter().rev().map(|node| node.instruction);
    earlier.find(|&it| it != Instruction::Nop) == Some(Instruction::Discard)
}

impl Workspace {
    pub fn run(
        &mut self,
        builder: &mut Builder,
        origin: &Origin<'_>,
        driver: Driver,
    ) -> Result<()> {
        if !builder.program.captures.is_empty() {
            return Err(no_transform_feedback());
        }
        self.survey(&builder.program);
        let has_precise = builder.program.may_contain(Instruction::KeepPrecise);
        (builder.optimizations, builder.lowering) = (Optimizations::all(), Lowering::MAXWELL);
        let Self { rebuilder, is_needed_alone, outputs, tables, tuples } = self;
        tables.find(&mut builder.program, origin);
        rebuilder.drive(builder, |rebuilder, ir, old| {
            inputs::note_sample_shading(old, &mut ir.program.interface);
            constants::move_resources(&mut ir.program, origin.driver, driver)?;
            for value in old.values() {
                let node = &old[value];
                if node.instruction == Instruction::Return && !follows_discard(old, value) {
                    ir.address = node.address;
                    outputs.write_at_exit(ir);
                }
                let mut rewrite =
                    |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
                        Fitter { ir, old, origin, driver, is_needed_alone, outputs, tables, tuples }
                            .node(value, operands)
                    };
                rebuilder.copy(ir, old, value, &mut rewrite).map_err(|error| node.blame(error))?;
                if node.instruction == Instruction::Function {
                    outputs.declare(ir);
                }
                ir.check_nodes()?;
            }
            Ok(())
        })?;
        // A rebuild loses the marks of precise arithmetic, so selection may contract only if none had one.
        builder.program.interface.may_contract &= !has_precise;
        Ok(())
    }

    fn survey(&mut self, program: &Program) {
        self.is_needed_alone.refill(program.nodes().len(), false);
        self.outputs.clear();
        self.tuples.clear();
        for value in program.values() {
            let node = &program[value];
            match node.instruction {
                Instruction::Nop => continue,
                Instruction::Fadd | Instruction::Fsub | Instruction::Dadd
                    if may_contract(program, value) =>
                {
                    continue;
                }
                Instruction::Output => self.outputs.note(node.detail(), value),
                _ => {}
            }
            program.operands_of(node).iter().for_each(|it| self.is_needed_alone[it.index()] = true);
        }
    }
}

pub(crate) fn no_transform_feedback() -> Error {
    Error::unsupported(
        "a program's file cannot describe transform feedback: give that to the driver instead",
    )
}

impl Fitter<'_> {
    /// What stands for the old `value`, or `None` if that is the same operation on `operands`.
    #[inline]
    fn node(&mut self, value: Value, operands: &[Value]) -> Result<Option<Value>> {
        use Instruction as I;

        let node = &self.old[value];
        Ok(Some(match (node.instruction, operands) {
            (I::ConstantWord, _) => self.constant_word(node.detail())?,
            (I::IndexedConstantWord, &[index]) => {
                self.indexed_constant_word(node.immediate, index)?
            }
            (I::StorageLength, _) => self.storage_length(node.resource())?,
            (I::Input, _) => return self.input(node.detail()),
            (I::InputAtSample, &[sample]) => self.input_at_sample(node.detail(), sample)?,
            (I::VertexInput, _) => return inputs::check(node.detail()).map(|()| None),
            (I::Output | I::ReadOutput | I::EmitVertex, _) => {
                return self.outputs.access(self.ir, node, operands);
            }
            (I::Extract, _) => return Ok(self.element(self.old.operands(value)[0], node.immediate)),
            (I::RequestRead, _) => return self.lifted_request(value, operands),
            (I::Load | I::Store, _) if node.space() == Some(Space::Local) => {
                return Ok(self.tables.access(self.ir, self.old, value, operands));
            }
            (I::Load | I::Store | I::Atomic | I::WideAtomic, _) => {
                return self.generic(value, operands);
            }
            (I::Udiv | I::Sdiv | I::Urem | I::Srem, &[a, b]) => {
                return Ok(division::by_constant(self.ir, node.instruction, a, b));
            }
            (I::Isub, _) if self.is_instance_id(value) => {
                self.ir.builtin(Builtin::InstanceIndex, 0)
            }
            _ if node.resource().index().is_some() => self.texture(value, operands)?,
            (instruction, _) if instruction.effect() == Effect::Convergent => {
                return Ok(self.across_warp(instruction, operands));
            }
            _ => return Ok(self.arithmetic(value, operands)),
        }))
    }

    /// Says that the elements of the old `tuple` are these, and gives something to stand for it.
    fn replace_tuple(&mut self, tuple: Value, elements: Texel) -> Value {
        self.tuples.push((tuple, elements));
        Value::ZERO
    }

    fn element(&self, tuple: Value, index: u32) -> Option<Value> {
        let place = self.tuples.binary_search_by_key(&tuple, |&(old, _)| old).ok()?;
        let element = self.tuples[place].1.get(index as usize).copied();
        Some(element.filter(|it| it.is_some()).unwrap_or(Value::ZERO))
    }
}
