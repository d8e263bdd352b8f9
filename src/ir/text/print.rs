//! Programs to text.

use std::fmt::{self, Write};

use super::properties::{Record, blank_resource};
use super::{VERSION_LINE, implied_type, literal};
use crate::ir::{Attribute, Capture, Effect, Instruction, Interface, Node, Program, Type, Value};
use crate::{Resource, Stage};

/// Deeper constructs are indented no further, which keeps the text linear in size.
const DEEPEST_INDENT: usize = 32;
/// The lines that an excerpt shows before the one that it is about.
const EXCERPT_LINES: usize = 8;

impl fmt::Display for Program {
    /// Writes the text form, which [`Program::parse`] reads.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{VERSION_LINE}")?;
        // Against another stage, so that even the default one is named.
        let stage = if self.stage() == Stage::Vertex { Stage::Compute } else { Stage::Vertex };
        let blank = Interface { stage, ..Interface::default() };
        writeln!(out, "interface {}", self.interface.items(&blank).join(" "))?;
        for capture in &self.captures {
            writeln!(out, "capture {}", capture.items(&Capture::default()).join(" "))?;
        }
        for (number, resource) in (1_usize..).zip(&self.resources) {
            let items = Resource::items(resource, &blank_resource());
            writeln!(out, "resource {number} {}", items.join(" "))?;
        }
        for warning in &self.warnings {
            writeln!(out, "// warning: {}", warning.to_string().replace(char::is_control, " "))?;
        }
        let printer = Printer::new(self);
        let mut depth: usize = 0;
        for value in self.values().filter(|&value| has_line(&self[value])) {
            let (closes, opens) = match self[value].instruction {
                Instruction::Function
                | Instruction::If
                | Instruction::Switch
                | Instruction::Loop => (0, 1),
                Instruction::Else | Instruction::Case => (1, 1),
                Instruction::End => (1, 0),
                _ => (0, 0),
            };
            depth = depth.saturating_sub(closes);
            let gap = if depth == 0 && opens == 1 { "\n" } else { "" };
            let indent: usize = 4 * depth.min(DEEPEST_INDENT);
            write!(out, "{gap}{:indent$}", "")?;
            printer.line(value, out)?;
            out.write_char('\n')?;
            depth += opens;
        }
        Ok(())
    }
}

/// The lines that lead up to `value`, each on a new line, for a message. The program may be invalid.
pub(in crate::ir) fn excerpt(program: &Program, value: Value) -> String {
    let printer = Printer::new(program);
    let lines = program.values().filter(|&line| has_line(&program[line]) || line == value);
    let mut shown: Vec<Value> =
        lines.rev().filter(|&line| line <= value).take(EXCERPT_LINES + 1).collect();
    let mut text = String::new();
    while let Some(line) = shown.pop() {
        text.push_str(if line == value { "\n  > " } else { "\n    " });
        let _ = printer.line(line, &mut text);
    }
    text
}

/// Operands are written where they are used.
fn has_line(node: &Node) -> bool {
    node.instruction != Instruction::Nop && node.instruction.effect() != Effect::Operand
}

fn has_name(node: &Node) -> bool {
    node.ty != Type::Void || node.instruction == Instruction::Function
}

struct Printer<'a> {
    program: &'a Program,
    /// Results are numbered as they come, so that the text does not show where the `nop`s are.
    numbers: Vec<u32>,
}

impl<'a> Printer<'a> {
    fn new(program: &'a Program) -> Self {
        let number = |count: &mut u32, node: &Node| {
            *count += u32::from(has_line(node) && has_name(node));
            Some(*count)
        };
        Self { program, numbers: program.nodes().iter().scan(0, number).collect() }
    }

    fn line(&self, value: Value, out: &mut impl Write) -> fmt::Result {
        let node = &self.program[value];
        let description = node.instruction.description();
        if has_name(node) {
            self.name(value, out)?;
            if description.result == Type::Any {
                write!(out, ": {}", node.ty)?;
            }
            out.write_str(" = ")?;
        }
        self.operation(node, out)?;
        let mut types = description.operands.iter().cycle().map(|info| info.ty);
        for (index, &operand) in self.program.operands_of(node).iter().enumerate() {
            out.write_str(if index == 0 { " " } else { ", " })?;
            self.operand(operand, self.view(node, types.next().unwrap_or(Type::Any)), out)?;
        }
        node.address().map_or(Ok(()), |address| write!(out, " @{address:#x}"))
    }

    /// The type in which to show a constant that `node` reads as `ty`.
    fn view(&self, node: &Node, ty: Type) -> Type {
        match ty {
            _ if node.instruction == Instruction::Output => {
                self.program.interface.output_type(node.detail::<Attribute>().slot)
            }
            Type::Any if node.ty.is_word() => node.ty,
            _ if ty.is_word() => ty,
            _ => Type::Word,
        }
    }

    fn name(&self, value: Value, out: &mut impl Write) -> fmt::Result {
        write!(out, "%{}", self.numbers.get(value.index()).unwrap_or(&0))
    }

    fn operation(&self, node: &Node, out: &mut impl Write) -> fmt::Result {
        let description = node.instruction.description();
        out.write_str(description.name)?;
        let Some(immediate) = &description.immediate else { return Ok(()) };
        out.write_char('[')?;
        match node.instruction {
            Instruction::Call => self.name(node.link(), out)?,
            _ => (immediate.write)(node.immediate, out)?,
        }
        out.write_char(']')
    }

    fn operand(&self, value: Value, view: Type, out: &mut impl Write) -> fmt::Result {
        let Some(node) = self.program.nodes().get(value.index()).filter(|_| value.is_some()) else {
            return out.write_char('_');
        };
        match self.program.constant_bits(value) {
            Some(bits) if node.ty.is_wide() => {
                literal::write(bits, node.ty, out)?;
                write!(out, ":{}", node.ty)
            }
            Some(bits) => literal::write(bits, if node.ty.is_word() { view } else { node.ty }, out),
            None if node.instruction.effect() == Effect::Operand => {
                self.operation(node, out)?;
                let is_implied = node.ty == implied_type(self.program, node);
                if is_implied { Ok(()) } else { write!(out, ":{}", node.ty) }
            }
            None => self.name(value, out),
        }
    }
}
