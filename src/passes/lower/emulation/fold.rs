//! Folds a geometry shader into the stage before it, if it emits its input primitive and makes each
//! vertex from that vertex alone. Only the layer, the viewport and the id may come from the first.
//!
//! The two stages are translated apart, so the work passes between them as the IR's text: a geometry
//! shader for one point, with no branches, that emits nothing.

use super::outputs::{Held, written_outputs};
use super::programs::{Job, StandIn};
use super::unrolling::{ByAttribute, UNKNOWN, Unroller, is_arithmetic};
use crate::ir::edges::Edges;
use crate::ir::{
    Attribute, Builder, Builtin, Components, Effect, Instruction, Interface, Node, Optimizations,
    Program, Slot, Value,
};
use crate::model::emulation::Part;
use crate::passes::lower::stage::unwritten::default_value;
use crate::passes::optimize::dead_code::DeadCode;
use crate::{Error, ErrorKind, InputTopology, OutputTopology, Result, Stage};

/// Stands for the end of a line, so that the text is one word of a command.
const LINE_END: &str = ";";

/// The working memory of [`find`].
#[derive(Default)]
pub(super) struct Workspace {
    unroller: Unroller,
    edges: Edges,
    /// The outputs of the first vertex.
    first: ByAttribute,
}

/// The work of a geometry shader that can be folded.
pub(super) fn find(old: &Program, fragment_part: &Part, space: &mut Workspace) -> Option<String> {
    let interface = &old.interface;
    let keeps_primitive = matches!(
        (interface.input_topology, interface.output_topology),
        (InputTopology::Points, OutputTopology::Points)
            | (InputTopology::Lines, OutputTopology::LineStrip)
            | (InputTopology::Triangles, OutputTopology::TriangleStrip)
    );
    let written = written_outputs(old);
    if !keeps_primitive
        || interface.invocations != 1
        || interface.output_vertices < interface.input_vertices
    {
        return None;
    }
    // Metal refuses a size for lines and triangles.
    let has_points = interface.output_topology == OutputTopology::Points;
    let is_wanted =
        |output: &Attribute| has_points || output.slot != Slot::Builtin(Builtin::PointSize);
    let outputs: Components = written.attributes().filter(is_wanted).collect();

    begin_work(&mut space.unroller, interface);
    let belongs_to_primitive = |slot: Slot| match slot {
        Slot::Generic(location) => *fragment_part == Part::Relay(location),
        _ => matches!(slot, Slot::Builtin(Builtin::Layer | Builtin::ViewportIndex)),
    };
    compare_vertices(old, space, &outputs, belongs_to_primitive)?;
    let (ir, values) = (&mut space.unroller.ir, &space.first);
    outputs.attributes().for_each(|output| _ = ir.output(output, values.get(output)));
    ir.end_function();
    DeadCode::default().run(&mut ir.program);
    let text = ir.program.to_string();
    Some(
        text.lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect::<Vec<&str>>()
            .join(LINE_END),
    )
}

fn begin_work(unroller: &mut Unroller, interface: &Interface) {
    let Interface { input_types, output_types, invariant_position, .. } = *interface;
    unroller.inputs.fill(UNKNOWN);
    let ir = &mut unroller.ir;
    ir.optimizations = Optimizations::all();
    ir.start(0);
    ir.program.interface = Interface {
        stage: Stage::Geometry,
        input_topology: InputTopology::Points,
        input_vertices: 1,
        invocations: 1,
        input_types,
        output_types,
        invariant_position,
        ..Interface::default()
    };
    ir.begin_function();
}

/// Finds what the first vertex's outputs are made of, and fails unless that serves every vertex.
fn compare_vertices(
    old: &Program,
    space: &mut Workspace,
    outputs: &Components,
    belongs_to_primitive: impl Fn(Slot) -> bool,
) -> Option<()> {
    let (Workspace { unroller, edges, first }, corners) = (space, old.interface.input_vertices);
    edges.find(old);
    // The outputs in which a later vertex differs from the first: in its value, and in how it is made.
    let (mut varying, mut unlike) = (Components::default(), Components::default());
    for followed in 0..corners {
        let emitted = unroller.run(old, edges, followed, |vertex, values| {
            let differing = match (followed, vertex) {
                (0, 0) => return first.copy_from(values),
                (0, _) => &mut varying,
                _ if vertex == followed => &mut unlike,
                _ => return,
            };
            outputs
                .attributes()
                .filter(|&it| values.get(it) != first.get(it))
                .for_each(|it| differing.add(it));
        })?;
        (emitted == corners).then_some(())?;
    }
    let is_common = |output: Attribute| {
        let is_firsts = belongs_to_primitive(output.slot) && !varying.contains(output);
        first.get(output) != UNKNOWN && (!unlike.contains(output) || is_firsts)
    };
    outputs.attributes().all(is_common).then_some(())
}

/// A stage whose outputs go to the work, and not to the host.
struct Folded {
    work: Program,
    outputs: Held,
    /// For each node of the work.
    values: Vec<Value>,
}

pub(super) fn apply(job: &mut Job<'_>, text: &str) -> Result<()> {
    if !job.captures.is_empty() {
        let message =
            "transform feedback is for the last stage, and a geometry shader follows this one";
        return Err(Error::new(ErrorKind::Environment, message));
    }
    let work =
        Program::parse(&text.replace(LINE_END, "\n")).ok().filter(is_work).ok_or_else(|| {
            Error::new(ErrorKind::Environment, "the part `fold` is not one that a reflection gave")
        })?;
    job.rehost(|ir, _, old| {
        let interface = &mut ir.program.interface;
        interface.output_types = work.interface.output_types;
        interface.invariant_position |= work.interface.invariant_position;
        Ok(Folded { work, outputs: Held::declare(ir, &written_outputs(old)), values: Vec::new() })
    })
}

fn is_work(program: &Program) -> bool {
    use Instruction as I;

    let is_allowed = |node: &Node| match node.instruction {
        I::Nop | I::Function | I::Return | I::End | I::VertexInput => true,
        I::Constant | I::Boolean | I::WideConstant | I::ConstantWord => true,
        I::Output => node.detail::<Attribute>().slot != Slot::Builtin(Builtin::PrimitiveId),
        other => is_arithmetic(other),
    };
    program.stage() == Stage::Geometry
        && program.functions().count() == 1
        && program.nodes().iter().all(is_allowed)
}

impl StandIn for Folded {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        self.outputs.access(ir, node, operands)
    }

    fn finish(&mut self, ir: &mut Builder) {
        let (work, values) = (&self.work, &mut self.values);
        values.clear();
        values.push(Value::NONE);
        let mut operands: Vec<Value> = Vec::new();
        for value in work.values() {
            let node = &work[value];
            let new = match (work.constant_bits(value), node.instruction) {
                (Some(bits), _) => ir.typed_constant(node.ty, bits),
                (_, marker) if marker.effect() == Effect::Structure => Value::NONE,
                (_, Instruction::VertexInput) => (self.outputs.get(ir, node.detail()))
                    .unwrap_or_else(|| default_value(ir, node.detail(), node.ty)),
                _ => {
                    operands.clear();
                    operands
                        .extend(work.operands(value).iter().map(|operand| values[operand.index()]));
                    ir.build_like(node, &operands).unwrap_or(Value::ZERO)
                }
            };
            values.push(new);
        }
    }
}
