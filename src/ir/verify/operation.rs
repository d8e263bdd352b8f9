//! The rules for one node, wherever it stands: its signature, its immediate and its stage.

use super::{Verdict, memory, require, texels};
use crate::ir::description::{Description, OperandInfo};
use crate::ir::{
    Attribute, FloatMode, Format, Instruction, Interface, Node, Program, QUAD_SIZE, RESIDENCY,
    Slot, Traits, Type, Value,
};
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::guest::{COLOR_TARGETS, STREAMS};
use crate::{ConstantAddress, Stages};

/// Checks `node`, whose operands are known to exist.
pub(super) fn check(program: &Program, node: &Node) -> Verdict {
    let description = node.instruction.description();
    let (name, stage) = (description.name, program.stage());
    require!(description.stages.contains(stage.into()), "a {stage} shader cannot use `{name}`");
    check_operands(program, node, description)?;
    check_result(program, node, description)?;
    if let Some(immediate) = &description.immediate {
        require!((immediate.is_valid)(node.immediate), "the immediate of `{name}` is malformed");
    }
    if description.traits.contains(Traits::RESOURCE)
        && let Some(index) = node.resource().index()
    {
        require!(index < program.resources.len(), "there is no resource {}", index + 1);
    }
    memory::check(program, node)?;
    texels::check(program, node)?;
    check_detail(program, node)
}

fn check_operands(program: &Program, node: &Node, description: &Description) -> Verdict {
    let name = description.name;
    let operands = program.operands_of(node);
    require!(
        description.takes_list || operands.len() == description.operands.len(),
        "`{name}` takes {} operands, not {}",
        description.operands.len(),
        operands.len()
    );
    for (&operand, info) in operands.iter().zip(description.operands.iter().cycle()) {
        let OperandInfo { name: role, ty, is_optional } = *info;
        let found = program[operand].ty;
        if operand.is_some() {
            require!(ty.accepts(found), "`{role}` of `{name}` must be {ty}, not {found}");
        } else {
            require!(is_optional, "`{role}` of `{name}` cannot be left out");
        }
    }
    Ok(())
}

fn check_result(program: &Program, node: &Node, description: &Description) -> Verdict {
    let (name, ty) = (description.name, node.ty);
    if description.result != Type::Any {
        require!(ty == description.result, "`{name}` gives {}, not {ty}", description.result);
        return Ok(());
    }
    require!(Type::Any.accepts(ty), "`{name}` cannot give {ty}");
    for operand in program.generic_operands(node) {
        let found = program[operand].ty;
        require!(ty.accepts(found), "`{name}` gives {ty}, but an operand is {found}");
    }
    Ok(())
}

/// What the signature cannot say.
fn check_detail(program: &Program, node: &Node) -> Verdict {
    match node.instruction {
        Instruction::WideConstant => {
            require!(node.ty.is_wide(), "`wide_constant` cannot give {}", node.ty);
            let is_constant = |&half: &Value| program.constant(half).is_some();
            require!(program.operands_of(node).iter().all(is_constant), "a half is no constant");
        }
        Instruction::ConstantWord => {
            let ConstantAddress { cbuf, offset } = node.detail();
            require!(offset % 4 == 0, "{offset:#x} is not the offset of a word");
            check_constant_buffer(cbuf.into())?;
        }
        Instruction::IndexedConstantWord => check_constant_buffer(node.immediate)?,
        Instruction::EmitVertex | Instruction::EndPrimitive => {
            require!(node.immediate < STREAMS, "there is no stream {}", node.immediate);
        }
        Instruction::Input
        | Instruction::VertexInput
        | Instruction::InputAtCentroid
        | Instruction::InputAtOffset
        | Instruction::InputAtSample => check_input(&program.interface, node)?,
        Instruction::Output | Instruction::ReadOutput => check_output(program, node)?,
        Instruction::QuadBroadcast => require!(
            program.constant(node.inline[1]).is_some_and(|lane| lane < QUAD_SIZE),
            "the lane must be a constant below {QUAD_SIZE}"
        ),
        Instruction::ExactAdd
        | Instruction::ExactMul
        | Instruction::ExactFma
        | Instruction::ExactConvert => check_exact(program, node)?,
        Instruction::Call => check_call(program, node)?,
        Instruction::Idiom => return Err("only the decompiler has `idiom`".into()),
        Instruction::Extract => {
            let element = node.immediate;
            let found = element_type(program, &program[node.inline[0]], element)
                .ok_or_else(|| format!("there is no result {element}"))?;
            require!(node.ty.accepts(found), "the result is {found}, not {}", node.ty);
        }
        _ => {}
    }
    Ok(())
}

fn element_type(program: &Program, tuple: &Node, element: u32) -> Option<Type> {
    match tuple.instruction {
        Instruction::Call => {
            program.results(tuple.link()).get(element as usize).map(|&result| program[result].ty)
        }
        Instruction::WideAtomic => (element < 2).then_some(Type::U32),
        _ if tuple.is_request() => Some(if element == RESIDENCY { Type::Bool } else { Type::Word }),
        _ => texels::element_type(program, tuple, element),
    }
}

/// An exact operation takes and gives `any`, and its mode says which types those are.
fn check_exact(program: &Program, node: &Node) -> Verdict {
    let FloatMode { from, to, .. } = node.detail();
    let holds = |format: Format, ty: Type| format.is_float() && format.ty().accepts(ty);
    require!(
        holds(to, node.ty)
            && program.generic_operands(node).all(|operand| holds(from, program[operand].ty)),
        "the types of `{}` do not suit its mode",
        node.instruction.name()
    );
    Ok(())
}

fn check_constant_buffer(number: u32) -> Verdict {
    require!(number <= ADJUSTMENT_BUFFER.into(), "there is no constant buffer {number}");
    Ok(())
}

fn check_call(program: &Program, node: &Node) -> Verdict {
    let arguments = program.operands_of(node);
    let count = program.parameters(node.link()).count();
    require!(arguments.len() == count, "the callee takes {count}, not {}", arguments.len());
    for (parameter, &argument) in program.parameters(node.link()).zip(arguments) {
        let (wanted, found) = (program[parameter].ty, program[argument].ty);
        require!(wanted.accepts(found), "an argument must be {wanted}, not {found}");
    }
    Ok(())
}

fn check_input(interface: &Interface, node: &Node) -> Verdict {
    let Attribute { slot, component } = node.detail();
    let stages = match slot {
        Slot::Generic(_) => !Stages::COMP,
        Slot::Patch(_) => Stages::TESE,
        Slot::Builtin(builtin) => builtin.shape().input,
    };
    let stage = interface.stage;
    require!(stages.contains(stage.into()), "a {stage} shader has no such input");
    require!(component < slot.components(), "the input has no component {component}");
    match (interface.input_is_arrayed(slot), node.instruction == Instruction::VertexInput) {
        (true, false) => return Err("each vertex has this input: use `vertex_input`".to_owned()),
        (false, true) => return Err("this input belongs to no vertex: use `input`".to_owned()),
        _ => {}
    }
    let ty = interface.input_type(slot);
    require!(node.ty == ty, "the input is {ty}, not {}", node.ty);
    Ok(())
}

fn check_output(program: &Program, node: &Node) -> Verdict {
    let Attribute { slot, component } = node.detail();
    let stages = match slot {
        Slot::Generic(location) if location < COLOR_TARGETS => !Stages::COMP,
        Slot::Generic(_) => !(Stages::COMP | Stages::FRAG),
        Slot::Patch(_) => Stages::TESC,
        Slot::Builtin(builtin) => builtin.shape().output,
    };
    let stage = program.stage();
    require!(stages.contains(stage.into()), "a {stage} shader has no such output");
    require!(component < program.output_width(slot), "the output has no component {component}");
    if node.instruction == Instruction::ReadOutput {
        let ty = program.interface.output_type(slot);
        require!(node.ty == ty, "the output is {ty}, not {}", node.ty);
        require!(
            !node.inline[0].is_some() || program.interface.output_is_arrayed(slot),
            "this output belongs to no vertex"
        );
    }
    Ok(())
}
