//! The text form of the IR, which `docs/ir.md` describes. It prints and parses back to the same
//! program.

mod literal;
mod parse;
mod print;
mod properties;
#[cfg(test)]
mod tests;

pub(super) use print::excerpt;

use super::{Attribute, Instruction, Node, Program, Type, Value};

/// The first line of every text. Its number changes when old texts would no longer parse.
pub(crate) const VERSION_LINE: &str = "sasslift-ir 1";

/// The type that a node has where the text gives none.
fn implied_type(program: &Program, node: &Node) -> Type {
    match node.instruction {
        Instruction::Input | Instruction::VertexInput => {
            program.interface.input_type(node.detail::<Attribute>().slot)
        }
        Instruction::ReadOutput => program.interface.output_type(node.detail::<Attribute>().slot),
        _ if node.instruction.description().result == Type::Any => {
            // A loop's phi also has an operand that is yet to be read.
            let known = program.generic_operands(node).filter(|&operand| operand < program.end());
            program.common_type(&known.collect::<Vec<Value>>())
        }
        _ => node.instruction.description().result,
    }
}
