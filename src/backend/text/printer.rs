//! The printer's state, and the pieces of text that it can write.

use std::mem;

use super::Annotator;
use super::control::Construct;
use super::copies::Copies;
use super::dialect::{Dialect, Syntax};
use super::labels::{Labels, Names};
use super::literal::push_decimal;
use super::plan::Plan;
use super::shape::Shape;
use crate::backend::usage::Usage;
use crate::ir::{Instruction, Program, Value};
use crate::support::table::Table;
use crate::{Error, Options, Result};

/// Indentation stops growing at this string's length, so that deep nesting costs linear space.
const INDENTATION: &str = "                                                                ";

/// Writes each of its [`Fragment`]s.
macro_rules! put {
    ($printer:expr, $($fragment:expr),+ $(,)?) => {{
        $($crate::backend::text::printer::Fragment::put($fragment, $printer);)+
    }};
}

/// Writes its [`Fragment`]s as one indented line.
macro_rules! put_line {
    ($printer:expr, $($fragment:expr),+ $(,)?) => {{
        $printer.start_line();
        $crate::backend::text::printer::put!($printer, $($fragment),+, "\n");
    }};
}

pub(super) use {put, put_line};

/// A piece of source text.
pub(super) trait Fragment {
    fn put(self, printer: &mut Printer<'_>);
}

impl Fragment for &str {
    #[inline]
    fn put(self, printer: &mut Printer<'_>) {
        printer.out.push_str(self);
    }
}

/// Text that is mostly an operator or nothing, and so too short to be worth a call that copies it.
pub(super) struct Short(pub &'static str);

impl Fragment for Short {
    #[inline(always)]
    fn put(self, printer: &mut Printer<'_>) {
        match self.0.len() {
            0 => {}
            1 => put!(printer, &self.0[..1]),
            2 => put!(printer, &self.0[..2]),
            3 => put!(printer, &self.0[..3]),
            _ => put!(printer, self.0),
        }
    }
}

/// In decimal, with no suffix.
impl Fragment for u32 {
    #[inline(never)]
    fn put(self, printer: &mut Printer<'_>) {
        push_decimal(&mut printer.out, self);
    }
}

impl Fragment for u8 {
    fn put(self, printer: &mut Printer<'_>) {
        u32::from(self).put(printer);
    }
}

impl<T: Fragment> Fragment for Option<T> {
    fn put(self, printer: &mut Printer<'_>) {
        if let Some(fragment) = self {
            fragment.put(printer);
        }
    }
}

impl<A: Fragment, B: Fragment> Fragment for (A, B) {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, self.0, self.1);
    }
}

/// The variable that holds a value, or a function.
#[derive(Clone, Copy)]
pub(super) struct Name(pub Value);

impl Fragment for Name {
    fn put(self, printer: &mut Printer<'_>) {
        let variable = printer.plan[self.0].variable;
        match printer.labels {
            Some(labels) => put!(printer, labels.variables[variable.index()]),
            None => {
                printer.out.push('t');
                push_decimal(&mut printer.out, variable.0);
            }
        }
    }
}

/// The variable for one of the results of an operation whose tuple is not a vector.
#[derive(Clone, Copy)]
pub(super) struct ResultName(pub Value, pub u32);

impl Fragment for ResultName {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, Name(self.0), "_", self.1);
    }
}

/// The memory that a printer borrows.
#[derive(Default)]
pub(in crate::backend) struct Scratch {
    functions: String,
    prologue: String,
    /// The handwritten text that the functions need before them.
    required: Vec<&'static str>,
    /// The extensions that handwritten text needs.
    pub extensions: Vec<&'static str>,
    /// For each descriptor, bits with which the dialect remembers how the functions use it.
    pub notes: Vec<u8>,
    /// The constructs that are open.
    pub(super) constructs: Vec<Construct>,
    pub(super) copies: Copies,
}

/// Writes one module.
pub(in crate::backend) struct Printer<'a> {
    pub dialect: &'static dyn Dialect,
    pub syntax: &'static Syntax,
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub usage: &'a Usage,
    pub options: &'a Options,
    pub names: Option<&'a Names>,
    /// Only decompiled code has them.
    pub labels: Option<&'a Labels>,
    pub out: String,
    /// How many levels the next line is indented.
    pub indent: usize,
    /// The operations that were written so far.
    pub is_used: [bool; Instruction::COUNT],
    pub scratch: &'a mut Scratch,
    error: Option<Error>,
}

impl<'a> Printer<'a> {
    pub fn new(
        dialect: &'static dyn Dialect,
        program: &'a Program,
        plan: &'a Plan,
        usage: &'a Usage,
        options: &'a Options,
        scratch: &'a mut Scratch,
    ) -> Self {
        scratch.functions.clear();
        scratch.prologue.clear();
        scratch.required.clear();
        scratch.extensions.clear();
        scratch.notes.refill(usage.descriptors.len(), 0);
        Self {
            dialect,
            syntax: dialect.syntax(),
            program,
            plan,
            usage,
            options,
            names: None,
            labels: None,
            out: mem::take(&mut scratch.functions),
            indent: 0,
            is_used: [false; Instruction::COUNT],
            scratch,
            error: None,
        }
    }

    pub fn module(mut self, annotator: Annotator<'_>) -> Result<String> {
        self.functions(annotator);
        self.indent = 0;
        self.dialect.epilogue(&mut self);
        let prologue = mem::take(&mut self.scratch.prologue);
        self.scratch.functions = mem::replace(&mut self.out, prologue);
        self.dialect.prologue(&mut self);
        self.scratch.prologue = self.out;
        match self.error {
            Some(error) => Err(error),
            None => Ok([self.scratch.prologue.as_str(), &self.scratch.functions].concat()),
        }
    }

    pub fn start_line(&mut self) {
        // With a fixed length, the copy needs no call.
        match self.indent {
            1 => self.out.push_str(&INDENTATION[..4]),
            2 => self.out.push_str(&INDENTATION[..8]),
            deep => self.out.push_str(&INDENTATION[..INDENTATION.len().min(4 * deep)]),
        }
    }

    /// Ends the paragraph, if one is open, with an empty line.
    pub fn end_paragraph(&mut self) {
        if !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    /// Fails the module, and blames the guest instruction behind `value`, if there is one. Printing
    /// goes on, so that nothing has an error to pass up.
    #[cold]
    pub fn refuse(&mut self, value: Value, message: impl Into<String>) {
        self.error.get_or_insert_with(|| self.program[value].blame(Error::unsupported(message)));
    }

    /// Refuses an operation that the dialect has no way to write.
    #[cold]
    pub fn refuse_operation(&mut self, value: Value) {
        let name = self.program[value].instruction.name();
        self.refuse(value, format!("{:?} cannot express `{name}`", self.options.target));
    }

    /// Has [`helpers`](Self::helpers) write `definition`, once, after those required before it.
    pub fn require(&mut self, definition: &'static str) {
        if !self.scratch.required.contains(&definition) {
            self.scratch.required.push(definition);
        }
    }

    /// Notes an extension for the prologue.
    pub fn enable(&mut self, extension: &'static str) {
        if !self.scratch.extensions.contains(&extension) {
            self.scratch.extensions.push(extension);
        }
    }

    /// Writes the functions that templates call, and what the dialect has required.
    pub fn helpers(&mut self) {
        let is_used = self.is_used;
        for (&instruction, _) in
            Instruction::ALL.iter().zip(&is_used).filter(|(_, is_used)| **is_used)
        {
            let template = self.syntax.templates[instruction as usize];
            let Some(helper) = template.and_then(|template| template.helper.as_ref()) else {
                continue;
            };
            put!(self, Shape::scalar(instruction.description().result), " ", helper.name, "(");
            self.list(instruction.description().operands, |printer, operand| {
                put!(printer, Shape::scalar(operand.ty), " ", operand.name);
            });
            put!(self, ") ", helper.body, "\n");
        }
        for definition in &self.scratch.required {
            self.out.push_str(definition);
            self.out.push('\n');
        }
    }

    /// Writes items with commas between them.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (position, item) in items.into_iter().enumerate() {
            put!(self, (position > 0).then_some(", "));
            write(self, item);
        }
    }
}
