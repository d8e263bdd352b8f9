//! A control shader as a kernel with a workgroup for each patch, and an evaluation shader as the
//! vertex shader after the host's tessellator. The patches of all instances make one list.

use super::assembly::Assembly;
use super::outputs::{Held, accessed};
use super::plan::KERNEL_THREADS;
use super::planes::{LAST_CONTROL_WORD, PATCH_SIZE, Planes, patch_planes, plane, vertex_planes};
use super::programs::{Job, StandIn};
use super::scan::once;
use super::vertex::Shaded;
use crate::ir::{
    Attribute, Builder, Builtin, Components, Instruction, Interface, Node, Slot, Type, Value,
};
use crate::model::emulation::{Action, Emulation, Part, Role, Unit};
use crate::passes::lower::pipeline_state::may_draw_points;
use crate::{Result, ScalarType, Stage};

/// The highest level that the guest and hosts have.
const HIGHEST_LEVEL: f32 = 64.0;
/// The bits of a float's fraction that a half lacks.
const LOST_BITS: u32 = 0x1FFF;

fn patches(
    ir: &mut Builder,
    plan: &mut Emulation,
    assembly: &Assembly,
    used: &Components,
) -> Result<Planes> {
    let words = plan.buffer(ir, Role::Patches, Unit::Primitive, [patch_planes(used), 0])?;
    Ok(Planes { words, length: assembly.most_in_all(ir) })
}

struct ControlStage {
    vertices: Planes,
    patches: Planes,
    points: Planes,
    patch: Value,
    first_vertex: Value,
    first_point: Value,
    input_size: Value,
    primitive_id: Value,
    invocation: Value,
}

pub(super) fn control(job: &mut Job<'_>, outputs: &Components) -> Result<()> {
    let size = job.builder.program.interface.output_vertices;
    (job.plan.part, job.plan.previous_part) = (Part::Kernel, Part::Kernel);
    job.plan.dispatch(Part::Kernel, Unit::Primitive, size, size);
    job.rehost(|ir, plan, old| {
        let [patch, invocation] = ir.begin_workgroup(size);
        let inputs = accessed(old, &[Instruction::VertexInput]);
        let Shaded { assembly, vertices } = Shaded::open(ir, plan, &inputs)?;
        let primitive = assembly.primitive_at(ir, patch);
        let patches = patches(ir, plan, &assembly, outputs)?;
        let planes = vertex_planes(outputs).max(1);
        let points = Planes {
            words: plan.buffer(ir, Role::ControlPoints, Unit::Primitive, [planes * size, 0])?,
            length: ir.times(patches.length, size),
        };
        assembly.require(ir, primitive);
        once(ir, |ir| {
            let (size, before_first) = (ir.constant(size), ir.constant(u32::MAX));
            let last = points.index(ir, planes, before_first);
            patches.store(ir, PATCH_SIZE, patch, size);
            patches.store(ir, LAST_CONTROL_WORD, patch, last);
        });
        let strip = assembly.strip_of(ir, primitive);
        Ok(ControlStage {
            vertices,
            patches,
            points,
            patch,
            first_vertex: ir.place_in(strip.place, assembly.size, strip.start),
            first_point: ir.times(patch, size),
            input_size: assembly.size,
            primitive_id: primitive.number,
            invocation,
        })
    })
}

/// `first + index`, but no further than the last of `count`.
fn within(ir: &mut Builder, first: Value, index: Value, count: Value) -> Value {
    let last = ir.with_literal(Builder::isub, count, 1);
    let index = ir.umin(index, last);
    ir.iadd(first, index)
}

impl ControlStage {
    /// The buffer that has an output, and its item there. Without a `vertex` it is this invocation's.
    fn output(&self, ir: &mut Builder, output: Attribute, vertex: Value) -> (Planes, Value) {
        if output.slot.is_per_patch() {
            return (self.patches, self.patch);
        }
        (
            self.points,
            ir.iadd(self.first_point, if vertex.is_some() { vertex } else { self.invocation }),
        )
    }
}

impl StandIn for ControlStage {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        Some(match (node.instruction, node.input_builtin()) {
            (_, Some(Builtin::PrimitiveId)) => self.primitive_id,
            (_, Some(Builtin::InvocationId)) => self.invocation,
            (_, Some(Builtin::PatchVertices)) => self.input_size,
            (Instruction::VertexInput, _) => {
                let vertex = within(ir, self.first_vertex, operands[0], self.input_size);
                self.vertices.load(ir, plane(node.detail()), vertex)
            }
            (Instruction::Output, _) => {
                let (planes, item) = self.output(ir, node.detail(), Value::NONE);
                planes.store(ir, plane(node.detail()), item, operands[0])
            }
            (Instruction::ReadOutput, _) => {
                let (planes, item) = self.output(ir, node.detail(), operands[0]);
                planes.load(ir, plane(node.detail()), item)
            }
            (Instruction::Barrier, _) => ir.share_buffers(),
            _ => return None,
        })
    }
}

/// Writes the part that packs each patch's levels as halves. Only the evaluation shader knows the
/// domain, and so how many there are.
pub(super) fn factors(job: &mut Job<'_>) -> Result<()> {
    let [outer, inner] = job.builder.program.interface.tessellation.domain.levels();
    job.generate(|ir, plan| {
        let (patch, assembly) = (ir.begin_kernel(KERNEL_THREADS), Assembly::open(ir, plan, None)?);
        let (primitive, count) = (assembly.primitive_at(ir, patch), assembly.count(ir));
        let exists = ir.ult(primitive.number, count);
        let patches = patches(ir, plan, &assembly, &Components::default())?;
        let words = u32::from(outer + inner) / 2;
        let factors = plan.buffer(ir, Role::Factors, Unit::Primitive, [words, 0])?;
        let start = ir.times(patch, words);
        for word in 0..words as u8 {
            let [low, high] = [2 * word, 2 * word + 1].map(|index| {
                let level = match index.checked_sub(outer) {
                    None => Builtin::TessLevelOuter.component(index),
                    Some(index) => Builtin::TessLevelInner.component(index),
                };
                let level = patches.load(ir, plane(level), patch);
                factor(ir, level, exists)
            });
            let pair = ir.pack_halves(low, high);
            factors.store(ir, start, word.into(), pair);
        }
        Ok(())
    })
}

/// `level` as a half can hold it, rounded up so that an edge keeps its number of segments. It is 0,
/// which drops the patch, only if the guest would.
fn factor(ir: &mut Builder, level: Value, exists: Value) -> Value {
    let raised = ir.with_literal(Builder::fmax, level, 1_f32.to_bits());
    let clamped = ir.with_literal(Builder::fmin, raised, HIGHEST_LEVEL.to_bits());
    let past = ir.offset_by(clamped, LOST_BITS);
    let (rounded, is_positive) = (ir.masked(past, !LOST_BITS), ir.fgt(level, Value::ZERO));
    let is_drawn = ir.and(exists, is_positive);
    ir.select(is_drawn, rounded, Value::ZERO)
}

struct EvaluationStage {
    patches: Planes,
    points: Planes,
    patch: Value,
    size: Value,
    last_word: Value,
    primitive_id: Value,
    /// The point size, if that has no place.
    dropped: Held,
}

/// `is_last` says that no geometry stage can follow.
pub(super) fn evaluation(job: &mut Job<'_>, is_last: bool) -> Result<()> {
    let plan = &mut *job.plan;
    plan.previous_part = Part::Kernel;
    plan.dispatch(Part::Factors, Unit::Primitive, 1, KERNEL_THREADS);
    plan.draw(plan.part.clone(), Action::DrawPatches, Unit::Primitive, 1);
    job.rehost(|ir, plan, old| {
        let interface = &mut ir.program.interface;
        (interface.stage, interface.is_tessellated) = (Stage::Vertex, true);
        interface.input_types[Interface::DOMAIN_POINT.index()] = ScalarType::Float;
        interface.input_types[Interface::PATCH_NUMBER.index()] = ScalarType::Uint;
        let patch = ir.input(Interface::PATCH_NUMBER.component(0), Type::U32);
        let assembly = Assembly::open(ir, plan, None)?;
        let patches = patches(ir, plan, &assembly, &accessed(old, &[Instruction::Input]))?;
        let [size, last_word] =
            [PATCH_SIZE, LAST_CONTROL_WORD].map(|plane| patches.load(ir, plane, patch));
        let points = Planes {
            words: plan.buffer(ir, Role::ControlPoints, Unit::Primitive, [0, 0])?,
            length: ir.imul(patches.length, size),
        };
        let primitive_id = ir.urem(patch, assembly.most);
        let has_no_place = is_last && !may_draw_points(&old.interface);
        let dropped = has_no_place.then_some(Builtin::PointSize.component(0)).into_iter().collect();
        let dropped = Held::declare(ir, &dropped);
        Ok(EvaluationStage { patches, points, patch, size, last_word, primitive_id, dropped })
    })
}

impl StandIn for EvaluationStage {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        let attribute: Attribute = node.detail();
        Some(match (node.instruction, attribute.slot) {
            (Instruction::Input, Slot::Builtin(Builtin::PrimitiveId)) => self.primitive_id,
            (Instruction::Input, Slot::Builtin(Builtin::PatchVertices)) => self.size,
            (Instruction::Input, Slot::Builtin(Builtin::TessCoord)) => {
                ir.input(Interface::DOMAIN_POINT.component(attribute.component), Type::F32)
            }
            (Instruction::Input, slot) if slot.is_per_patch() => {
                self.patches.load(ir, plane(attribute), self.patch)
            }
            (Instruction::VertexInput, _) => {
                let first = ir.imul(self.patch, self.size);
                let point = within(ir, first, operands[0], self.size);
                // The buffer ends with the last plane that the control shader writes.
                let index = self.points.index(ir, plane(attribute), point);
                let index = ir.umin(index, self.last_word);
                self.points.words.load(ir, index, 0)
            }
            _ if self.dropped.components.contains(attribute) => {
                self.dropped.access(ir, node, operands)?
            }
            _ => return None,
        })
    }
}
