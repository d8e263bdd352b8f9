//! Built-in variables that the host lacks: writes are dropped, and reads give a neutral value.

use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder, Slot, Value};
use crate::model::profile::Profile;
use crate::{Features, Result, Stage};

/// Returns whether the program had any.
pub(super) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    profile: &Profile<'_>,
) -> Result<bool> {
    let mut has_changed = false;
    for (builtin, feature) in needs(builder.program.stage(), profile) {
        let program = &mut builder.program;
        if !program.attributes_in_use().iter().any(|used| used.has(builtin)) {
            continue;
        }
        let is_access =
            |node: &Node| node.attribute().is_some_and(|it| it.slot == Slot::Builtin(builtin));
        let Some(&first) = program.nodes().iter().find(|node| is_access(node)) else { continue };
        let neutral = u8::from(builtin == Builtin::PointSize);
        let (feature, name) = (feature.names().collect::<String>(), builtin.shape().name);
        let effect = match first.instruction {
            Instruction::Output => "is dropped".to_owned(),
            _ => format!("reads as {neutral}"),
        };
        program.add_warning(
            first.address(),
            format!("the host lacks {feature}, so `{name}` {effect}"),
        );

        program.remove_nodes(|node| node.instruction == Instruction::Output && is_access(node));
        let is_read = |_: &Program, node: &Node| is_access(node).then_some(());
        rebuilder.replace_each(builder, is_read, |ir, (), _| {
            Some(if neutral == 0 { Value::ZERO } else { ir.float(neutral.into()) })
        })?;
        has_changed = true;
    }
    Ok(has_changed)
}

/// Each built-in that this stage cannot have, and the feature that it would take.
fn needs(stage: Stage, profile: &Profile<'_>) -> impl Iterator<Item = (Builtin, Features)> {
    let Profile { can, host, .. } = profile;
    let is_before_geometry = matches!(stage, Stage::Vertex | Stage::TessellationEvaluation);
    let has_primitives = !matches!(stage, Stage::Vertex | Stage::Fragment);
    let is_tied = stage == Stage::Fragment && can.fragment_inputs_need_features;
    let has_other_id = can.primitive_id_by_tessellation && host.has(Features::TESSELLATION_SHADER);
    [
        (Builtin::Layer, Features::VERTEX_LAYER_VIEWPORT, is_before_geometry),
        (Builtin::ViewportIndex, Features::VERTEX_LAYER_VIEWPORT, is_before_geometry),
        (Builtin::ViewportIndex, Features::MULTI_VIEWPORT, true),
        (Builtin::ClipDistance, Features::CLIP_DISTANCE, true),
        (Builtin::CullDistance, Features::CULL_DISTANCE, true),
        (Builtin::PointSize, Features::GEOMETRY_POINT_SIZE, has_primitives),
        (Builtin::Layer, Features::GEOMETRY_SHADER, is_tied),
        (Builtin::PrimitiveId, Features::GEOMETRY_SHADER, is_tied && !has_other_id),
    ]
    .into_iter()
    .filter(|&(_, feature, applies)| applies && !host.has(feature))
    .map(|(builtin, feature, _)| (builtin, feature))
}
