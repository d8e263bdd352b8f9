//! Sizes that were asked for before any access had declared their texture. The plainest are answered
//! in place, which spares the commonest shaders that do so a rebuild.

use super::binder::{Binder, Descriptor};
use crate::environment::Recorder;
use crate::ir::immediates::Immediate;
use crate::ir::{Action, Builder, Instruction, Node, Request, Type, Value};
use crate::model::profile::Profile;
use crate::{ResourceKind, Result};

/// Must precede the removal of dead code, which takes away the handles that this leaves unused.
#[inline]
pub(crate) fn answer_sizes(
    ir: &mut Builder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<()> {
    let mut from = Value::FIRST.index();
    while ir.program.may_contain(Instruction::RequestRead)
        && let Some(distance) = ir.program.nodes()[from..].iter().position(Node::is_request)
    {
        answer(ir, state, profile, Value((from + distance) as u32))?;
        from += distance + 1;
    }
    Ok(())
}

#[inline(never)]
fn answer(
    ir: &mut Builder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
    value: Value,
) -> Result<()> {
    let is_size = |node: &&Node| node.detail::<Request>().action == Action::Size;
    let found =
        Some(&ir.program[value]).filter(is_size).and_then(|it| Request::of(&ir.program, it));
    if let Some((request, handle, operands)) = found
        && operands.level == Value::ZERO
        && let Some(address) = ir.program[handle].detail_if(Instruction::ConstantWord)
        && let Some(texture) =
            (Binder { ir, state, profile, request }).declaration(&Descriptor::at(address)).cloned()
        && let (ResourceKind::Texture, Some(shape)) = (texture.kind, texture.texture_type)
        && shape.has_levels()
        && request.wanted >> shape.size_elements() == 0
    {
        let resource = ir.program.declare_resource(texture)?;
        let size = Node::new(Instruction::TextureSize, Type::Tuple, resource.pack());
        ir.program.replace(value, size, &[Value::NONE, Value::ZERO]);
    }
    Ok(())
}
