//! Text to programs, node for node: nothing is folded or merged, and only a `nop` is left out.

use std::collections::HashMap;
use std::str::FromStr;

use super::properties::{Record, blank_resource};
use super::{VERSION_LINE, implied_type, literal};
use crate::ir::immediates::Immediate;
use crate::ir::verify::{Fault, Verifier};
use crate::ir::{Capture, Effect, Instruction, Node, Program, Type, Value};
use crate::support::syntax::{Diagnostics, suggestion};
use crate::{Error, Result, Stage};

/// A piece of the source, and what is wrong with it.
type Parsed<'a, T> = std::result::Result<T, (&'a str, String)>;

impl Program {
    /// Reads the text form that `Display` writes, and verifies it.
    ///
    /// ```
    /// use sasslift::ir::Program;
    ///
    /// let program = Program::parse(
    ///     "sasslift-ir 1
    ///      interface stage=vertex
    ///      function
    ///          %x = fmul input[generic0.0], 0.5
    ///          output[position.0] %x
    ///          return
    ///      end",
    /// )?;
    /// assert!(program.to_string().contains("%2 = fmul input[generic0.0], 0.5"));
    /// # Ok::<(), sasslift::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of the kind [`Syntax`](crate::ErrorKind::Syntax), which lists each fault with its line.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut diagnostics = Diagnostics::new(text);
        let mut parser = Parser::default();
        parser.read(text);
        for (part, message) in parser.errors {
            diagnostics.report_at(part, message);
        }
        diagnostics.finish().map(|()| parser.program)
    }
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// A line that becomes a node.
struct Statement<'a> {
    line: &'a str,
    /// Its type is `Any` where it is to be implied.
    node: Node,
    callee: Option<&'a str>,
    operands: Vec<Reference<'a>>,
}

#[derive(Clone, Copy)]
enum Reference<'a> {
    Operand(Value),
    Name(&'a str),
    Statement(u32),
}

/// Reads all lines first. Operands then precede every statement, and a name may come before its
/// definition, as it must in a loop's phi.
#[derive(Default)]
struct Parser<'a> {
    program: Program,
    statements: Vec<Statement<'a>>,
    names: HashMap<&'a str, Reference<'a>>,
    operands: HashMap<(Instruction, Type, u64), Value>,
    /// For each node, the source that it comes from.
    sources: HashMap<Value, &'a str>,
    errors: Vec<(&'a str, String)>,
}

impl<'a> Parser<'a> {
    fn read(&mut self, text: &'a str) {
        let code = |line: &'a str| line.split_once("//").map_or(line, |(code, _)| code).trim();
        let mut lines = text.lines().map(code).filter(|line| !line.is_empty());
        let first = lines.next().unwrap_or(text);
        if !first.split_whitespace().eq(VERSION_LINE.split(' ')) {
            return self.errors.push((first, format!("expected `{VERSION_LINE}`")));
        }
        self.program.clear();
        self.program.may_read_lane = true;
        self.sources.insert(Value::NONE, first);
        for line in lines {
            if let Err(error) = self.line(line) {
                self.errors.push(error);
            }
        }
        if self.program.stage() == Stage::Compute && self.program.interface.workgroup_size == [0; 3]
        {
            self.program.interface.workgroup_size = [1; 3];
        }
        self.assemble();
        if self.errors.is_empty()
            && let Some(Fault { value, message }) = Verifier::default().find_fault(&self.program)
        {
            self.errors.push((self.sources.get(&value).unwrap_or(&first), message));
        }
    }

    fn line(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let mut words = line.split_whitespace();
        match words.next() {
            Some("interface") => {
                self.sources.insert(Value::NONE, line);
                set_all(&mut self.program.interface, words)
            }
            Some("capture") => {
                let mut capture = Capture::default();
                set_all(&mut capture, words).map(|()| self.program.captures.push(capture))
            }
            Some("resource") => {
                let number = (self.program.resources.len() + 1).to_string();
                let mut resource = blank_resource();
                let outcome = match words.next() {
                    Some(word) if word == number => set_all(&mut resource, words),
                    _ => Err((line, format!("expected `resource {number}`"))),
                };
                self.program.resources.push(resource);
                outcome
            }
            _ => self.statement(line),
        }
    }

    /// `%name: type = operation[immediate] operand, ... @address`, of which most is optional.
    fn statement(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let (target, rest) = match line.split_once('=') {
            Some((target, rest)) if line.starts_with('%') => (Some(target.trim()), rest.trim()),
            _ => (None, line),
        };
        let (name, ty) = target.map_or(Ok(("", None)), split_type)?;
        let place = Reference::Statement(self.statements.len() as u32);
        // The name is defined even if the rest is wrong, so that its uses cause no further errors.
        if target.is_some() && self.names.insert(name, place).is_some() {
            return Err((name, format!("`{name}` is defined twice")));
        }
        if target.is_some() && is_operand(rest) {
            let operand = self.operand(rest, ty.unwrap_or(Type::Any))?;
            self.names.insert(name, Reference::Operand(operand));
            return Ok(());
        }
        let (code, address) = match rest.split_once('@') {
            Some((code, address)) => (code.trim_end(), parse_address(address)?),
            None => (rest, Node::NO_ADDRESS),
        };
        let (node, immediate, rest) = operation(code)?;
        let description = node.instruction.description();
        if node.is_request() {
            return Err((line, format!("`{}` exists only inside a translation", description.name)));
        }
        // These two get no node in the body, where each call would have to search past them.
        if node.instruction.effect() == Effect::Operand {
            return self.operand(code, Type::Any).map(drop);
        }
        if node.instruction == Instruction::Nop {
            let is_bare = target.is_none() && rest.is_empty();
            return if is_bare {
                Ok(())
            } else {
                Err((line, "`nop` has no result and no operands".to_owned()))
            };
        }
        let mut types = description.operands.iter().cycle().map(|info| info.ty);
        let mut operands: Vec<Reference<'a>> = Vec::new();
        for text in split_operands(rest) {
            let wanted = match (types.next(), ty) {
                (Some(Type::Any), Some(result)) => result,
                (wanted, _) => wanted.unwrap_or(Type::Any),
            };
            operands.push(match text {
                _ if text.starts_with('%') => Reference::Name(text),
                _ => Reference::Operand(self.operand(text, wanted)?),
            });
        }
        let callee = (node.instruction == Instruction::Call).then_some(immediate);
        let node = Node { ty: ty.unwrap_or(node.ty), address, ..node };
        self.statements.push(Statement { line, node, callee, operands });
        Ok(())
    }

    /// A literal, or an operation with the effect `Operand`, for a reader of type `wanted`.
    fn operand(&mut self, text: &'a str, wanted: Type) -> Parsed<'a, Value> {
        let value: Value = match split_type(text)? {
            ("_", None) => return Ok(Value::NONE),
            ("false", None) => Value::FALSE,
            ("true", None) => Value::TRUE,
            (number, ty) if literal::is_number(number) => {
                let ty = ty.unwrap_or(wanted);
                let bits = literal::parse(number, ty).map_err(|message| (number, message))?;
                self.constant(ty, bits)
            }
            (fetch, ty) => {
                let (node, _, rest) = operation(fetch)?;
                if node.instruction.effect() != Effect::Operand {
                    let name = node.instruction.name();
                    return Err((text, format!("`{name}` needs a line of its own")));
                }
                if !rest.is_empty() {
                    return Err((rest, "expected `,`".to_owned()));
                }
                let ty = ty.unwrap_or_else(|| implied_type(&self.program, &node));
                self.intern(Node { ty, ..node }, node.immediate.into(), &[])
            }
        };
        self.sources.entry(value).or_insert(text);
        Ok(value)
    }

    fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let mut word = |bits: u32| match bits {
            0 => Value::ZERO,
            _ => self.intern(Node::new(Instruction::Constant, Type::Word, bits), bits.into(), &[]),
        };
        if !ty.is_wide() {
            return word(bits as u32);
        }
        let halves = [word(bits as u32), word((bits >> 32) as u32)];
        self.intern(Node::new(Instruction::WideConstant, ty, 0), bits, &halves)
    }

    fn intern(&mut self, node: Node, key: u64, operands: &[Value]) -> Value {
        *self.operands.entry((node.instruction, node.ty, key)).or_insert_with(|| {
            let node = self.program.attach(node, operands);
            self.program.push(node)
        })
    }

    /// Turns the statements into nodes.
    fn assemble(&mut self) {
        let base = self.program.end();
        let mut links = Links::default();
        for Statement { line, mut node, callee, operands } in std::mem::take(&mut self.statements) {
            let operands: Vec<Value> =
                operands.into_iter().map(|operand| self.resolve(operand, base)).collect();
            if let Some(callee) = callee {
                node.immediate = self.resolve(Reference::Name(callee), base).0;
            }
            node = self.program.attach(node, &operands);
            if node.ty == Type::Any {
                node.ty = implied_type(&self.program, &node);
            }
            let value = self.program.push(node);
            self.sources.insert(value, line);
            links.connect(&mut self.program, value);
        }
    }

    fn resolve(&mut self, reference: Reference<'a>, base: Value) -> Value {
        match reference {
            Reference::Operand(value) => value,
            Reference::Statement(index) => Value(base.0 + index),
            Reference::Name(name) => match self.names.get(name) {
                Some(&definition) => self.resolve(definition, base),
                None => {
                    self.errors.push((name, format!("`{name}` is not defined")));
                    Value::NONE
                }
            },
        }
    }
}

/// Links markers as their nesting says. Whether that nesting is right is for the verifier.
#[derive(Default)]
struct Links {
    /// For each open construct: its opener, and the innermost loop within it.
    open: Vec<(Value, Value)>,
    /// The latest `loop` or `end`.
    head: Value,
}

impl Links {
    fn connect(&mut self, program: &mut Program, value: Value) {
        let (opener, innermost_loop) = self.open.last().copied().unwrap_or_default();
        match program[value].instruction {
            Instruction::Function | Instruction::If | Instruction::Switch => {
                self.open.push((value, innermost_loop));
            }
            Instruction::Loop => {
                self.open.push((value, value));
                self.head = value;
            }
            Instruction::Else | Instruction::Case => program[value].immediate = opener.0,
            Instruction::Break => program[value].immediate = innermost_loop.0,
            Instruction::Phi => program[value].immediate = self.head.0,
            Instruction::End if self.open.pop().is_some() => {
                program[value].immediate = opener.0;
                program[opener].immediate = value.0;
                self.head = value;
            }
            _ => {}
        }
    }
}

fn set_all<'a>(
    record: &mut impl Record,
    mut items: impl Iterator<Item = &'a str>,
) -> Parsed<'a, ()> {
    items.try_for_each(|item| record.set(item).map_err(|message| (item, message)))
}

/// Whether `text` is a literal or an operation with the effect `Operand`.
fn is_operand(text: &str) -> bool {
    let operation = Instruction::from_name(split_word(text).0);
    literal::is_number(text)
        || matches!(text, "true" | "false")
        || operation.is_some_and(|operation| operation.effect() == Effect::Operand)
}

fn split_word(text: &str) -> (&str, &str) {
    let is_other = |character: char| !character.is_ascii_alphanumeric() && character != '_';
    text.split_at(text.find(is_other).unwrap_or(text.len()))
}

/// Takes `:type` off the end of `text`.
fn split_type(text: &str) -> Parsed<'_, (&str, Option<Type>)> {
    match text.rsplit_once(':').filter(|(_, name)| !name.contains(']')) {
        None => Ok((text, None)),
        Some((rest, name)) => match Type::parse(name.trim()) {
            Some(ty) => Ok((rest.trim(), Some(ty))),
            None => Err((name.trim(), format!("there is no type `{}`", name.trim()))),
        },
    }
}

/// Splits at the commas that are not in an immediate.
fn split_operands(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    let is_separator = move |character: char| {
        is_in_brackets = character == '[' || is_in_brackets && character != ']';
        character == ',' && !is_in_brackets
    };
    text.split(is_separator).map(str::trim).filter(move |_| !text.is_empty())
}

/// Reads `operation[immediate]`. Gives its node, the immediate's text, and what follows.
fn operation(text: &str) -> Parsed<'_, (Node, &str, &str)> {
    let (name, rest) = split_word(text);
    let instruction = Instruction::from_name(name).ok_or_else(|| match name {
        "" => (text, "expected an operation or an operand".to_owned()),
        _ => {
            let hint = suggestion(name, Instruction::names());
            (name, format!("there is no operation `{name}`{hint}"))
        }
    })?;
    let (immediate, rest) = match rest.strip_prefix('[') {
        Some(inside) => inside.split_once(']').ok_or((rest, "this `[` has no `]`".to_owned()))?,
        None => rest.split_at(0),
    };
    let immediate = immediate.trim();
    let description = instruction.description();
    let bits: Option<u32> = match &description.immediate {
        Some(_) if instruction == Instruction::Call => Some(0),
        Some(form) => (form.parse)(immediate),
        None => immediate.is_empty().then_some(0),
    };
    let refusal = || (immediate, format!("`[{immediate}]` is not an immediate of `{name}`"));
    let node = Node::new(instruction, description.result, bits.ok_or_else(refusal)?);
    Ok((node, immediate, rest.trim()))
}

fn parse_address(text: &str) -> Parsed<'_, u32> {
    u32::parse(text).ok_or_else(|| (text, format!("`{text}` is not an address")))
}
