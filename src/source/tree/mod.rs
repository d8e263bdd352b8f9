//! A checked program: what the front end gives to lowering.
//!
//! A [`Tree`] holds no error and nothing implicit. Conversions are nodes, overloads are resolved,
//! constant expressions are values, offsets and locations are numbers, and no function can reach
//! itself. Everything is an index into one of its tables.
//!
//! - [`types`]: what a value is made of.
//! - [`code`]: function bodies, as one list of nodes in the order in which they run.
//! - [`globals`]: variables at file scope, their layout, and the stage's modes.
//! - [`library`]: the built-in functions and variables, compiled from `ir-spec/modules/`.
//! - [`pragmas`]: where the guest has things, if GLSL cannot say.

pub(crate) mod code;
pub(crate) mod globals;
pub(crate) mod library;
pub(crate) mod pragmas;
pub(crate) mod types;

use std::ops::Range;

pub(crate) use code::*;
pub(crate) use globals::*;
pub(crate) use library::*;
pub(crate) use pragmas::*;
pub(crate) use types::*;

use super::Stage;

/// A run of entries in some table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span(pub u32, pub u32);

impl Span {
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self(range.start as u32, range.end as u32)
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }

    pub(crate) fn len(self) -> usize {
        (self.1 - self.0) as usize
    }
}

/// A place in the source, as a token's number. `FrontEnd::diagnostic` turns it into a file, a line
/// and a trail of macros and includes. The library's nodes have none: blame the call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position(pub u32);

/// An interned name: ASCII letters, digits and underscores. The default is the empty name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbol(pub u32);

/// The spellings of symbols.
#[derive(Debug, Default)]
pub(crate) struct Names {
    pub text: String,
    pub spans: Vec<Span>,
}

impl Names {
    pub(crate) fn get(&self, symbol: Symbol) -> &str {
        &self.text[self.spans[symbol.0 as usize].range()]
    }

    /// The symbol of a name that has none yet.
    pub(crate) fn add(&mut self, name: &str) -> Symbol {
        self.spans.push(Span::new(self.text.len()..self.text.len() + name.len()));
        self.text.push_str(name);
        Symbol(self.spans.len() as u32 - 1)
    }
}

/// A source language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// GLSL, for OpenGL, OpenGL ES or Vulkan.
    #[default]
    Glsl,
    /// SkSL runtime effects: shaders, colour filters and blenders.
    Sksl,
}

/// What `#version` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    pub number: u16,
    pub is_es: bool,
}

/// One checked shader.
#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub language: Language,
    pub version: Version,
    pub stage: Stage,
    pub modes: Modes,
    pub pragmas: Pragmas,
    pub names: Names,
    pub types: Types,
    /// In order of declaration, used or not. A built-in variable is here if the source names it.
    pub globals: Vec<Global>,
    pub layouts: Vec<Layout>,
    /// The size in bytes of the block that all [`Storage::LooseUniform`] variables share.
    pub loose_uniforms_size: u32,
    pub functions: Vec<Function>,
    /// Functions without parameters that set private globals. They run in order, before `main`.
    pub initializers: Vec<FunctionId>,
    /// `main`. A file without one can be checked, but not translated.
    ///
    /// In SkSL it returns the colour, and its parameters give the kind of effect: one `float2` for
    /// a shader, one colour for a colour filter, and two for a blender.
    pub entry: Option<FunctionId>,
    pub nodes: Vec<Node>,
    pub lists: Vec<NodeId>,
    pub constants: Vec<u64>,
    pub locals: Vec<Local>,
}

impl Tree {
    /// Empties everything but the names.
    pub(crate) fn clear(&mut self) {
        self.modes = Modes::default();
        self.pragmas.clear();
        self.types.arrays.clear();
        self.types.structs.clear();
        self.types.members.clear();
        self.globals.clear();
        self.layouts.clear();
        self.loose_uniforms_size = 0;
        self.functions.clear();
        self.initializers.clear();
        self.entry = None;
        self.nodes.clear();
        self.lists.clear();
        self.constants.clear();
        self.locals.clear();
    }

    /// The tables that the bodies of all of its functions index.
    pub(crate) fn code(&self) -> Code<'_> {
        Code {
            nodes: &self.nodes,
            lists: &self.lists,
            constants: &self.constants,
            locals: &self.locals,
        }
    }
}
