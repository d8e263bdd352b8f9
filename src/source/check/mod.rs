//! Parses and checks tokens in one pass, and writes the tree as it goes.
//!
//! A mistake of meaning is reported, and a poison value or type stands in for what it spoils, about
//! which nothing more is said. A mistake of syntax gives [`Stop`], and parsing goes on at the next
//! statement or declaration. Recursion is bounded by [`limits::NESTING`] and [`limits::TYPE_DEPTH`].

mod access;
mod blocks;
mod calls;
mod constructors;
mod conversions;
mod cursor;
mod declarations;
mod deprecated;
mod expressions;
mod finish;
mod fold;
mod functions;
mod globals;
mod layout_qualifiers;
mod locations;
mod memory_layout;
mod modes;
mod operators;
mod overloads;
mod places;
mod pragmas;
mod qualifiers;
mod redeclarations;
mod scope;
mod statements;
mod type_names;
mod types;
mod unknown;
mod versions;
mod words;

use std::collections::HashMap;

use self::memory_layout::Packing;
use super::Stage;
use super::front_end::{Goal, Input};
use super::limits;
use super::syntax::{self, Files, Pragma, Preprocessed, Problem, Problems, Token, TokenKind};
use super::tree::*;

/// A mistake of syntax, already reported.
struct Stop;

type Parsed<T> = Result<T, Stop>;

/// What an expression gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Place,
    Value,
    /// A constant expression by the language's rules. Its node is a `Constant`.
    Constant,
}

/// A checked expression.
#[derive(Clone, Copy, Debug)]
struct Operand {
    node: NodeId,
    ty: Type,
    form: Form,
    /// Made of SkSL's literals alone, so that its use decides its type.
    is_literal: bool,
    /// Where it starts.
    at: Position,
}

impl Operand {
    fn poison(at: Position) -> Self {
        Self { node: NodeId(0), ty: Type::Poison, form: Form::Value, is_literal: false, at }
    }

    fn is_poison(self) -> bool {
        self.ty == Type::Poison
    }

    fn is_constant(self) -> bool {
        self.form == Form::Constant
    }
}

/// What the checker keeps between compilations.
#[derive(Debug, Default)]
pub(crate) struct CheckerMemory {
    /// For each symbol.
    words: Vec<words::Word>,
    bindings: Vec<scope::Binding>,
    /// For each built-in variable's id.
    built_ins: Vec<Option<GlobalId>>,
    /// For each array type.
    sizings: Vec<types::Sizing>,
    array_ids: HashMap<(Type, u32), ArrayId>,
    struct_layouts: HashMap<(StructId, Packing, bool), Layout>,
    /// For each local.
    local_facts: Vec<places::LocalFacts>,
    /// For each function.
    function_facts: Vec<functions::FunctionFacts>,
    // Stacks for constructs that are being read.
    arguments: Vec<calls::Argument>,
    operators: Vec<expressions::OpenOperator>,
    members: Vec<(Member, Layout)>,
    labels: Vec<(u32, Position)>,
    open_arms: Vec<NodeId>,
    spans: Vec<Span>,
    /// For each binding of atomic counters, the next free offset.
    counter_offsets: HashMap<u32, u32>,
    /// A walk of the calls: each open function, and the next of its nodes.
    walk: Vec<(FunctionId, u32)>,
    captures: Vec<locations::Capture>,
}

struct Checker<'a> {
    memory: &'a mut CheckerMemory,
    tree: &'a mut Tree,
    files: &'a Files,
    tokens: &'a [Token],
    pragmas: &'a [Pragma],
    applied_pragmas: usize,
    problems: &'a mut Problems,
    library: &'a Library<'a>,
    goal: Goal,
    is_sksl: bool,
    extensions: u128,
    features: versions::Features,
    /// The next token, and its number.
    token: Token,
    at: Position,
    depth: u32,
    /// Where the innermost scope starts in the bindings.
    scope: usize,
    /// Rises with each node that may not run needlessly.
    effects: u32,
    /// Scalars that folding has read.
    folded: usize,
    has_write_only: bool,
    flow: statements::Flow,
    defaults: modes::Defaults,
}

/// Checks a program's tokens into `tree`, whose names are already there.
pub(crate) fn run(
    memory: &mut CheckerMemory,
    tree: &mut Tree,
    (files, tokens, pragmas): (&Files, &[Token], &[Pragma]),
    problems: &mut Problems,
    library: &Library<'_>,
    input: &Input<'_>,
    preprocessed: Preprocessed,
) {
    let is_sksl = input.language == Language::Sksl;
    tree.clear();
    tree.language = input.language;
    tree.version = preprocessed.version;
    tree.stage = if is_sksl { Stage::Fragment } else { input.stage };
    tree.types.arrays.extend(library.arrays);
    // What a poison value points to.
    tree.nodes.push(Node { kind: Kind::Nop, ty: Type::Void, position: Position(0) });
    memory.clear();
    memory.sizings.resize(library.arrays.len(), types::Sizing::Written);

    let mut checker = Checker {
        memory,
        tree,
        files,
        tokens,
        pragmas,
        applied_pragmas: 0,
        problems,
        library,
        goal: input.goal,
        is_sksl,
        extensions: preprocessed.extensions,
        features: versions::Features::default(),
        token: tokens[0],
        at: Position(0),
        depth: 0,
        scope: 0,
        effects: 0,
        folded: 0,
        has_write_only: false,
        flow: statements::Flow::default(),
        defaults: modes::Defaults::new(preprocessed.is_all_invariant),
    };
    checker.features = checker.find_features();
    checker.classify_words();
    while checker.token.kind != TokenKind::End && !checker.problems.is_closed {
        let (start, first) = (checker.at, checker.tree.globals.len());
        checker.recovering(Checker::external_declaration);
        if checker.applied_pragmas < pragmas.len() {
            checker.apply_pragmas(start, first);
        }
    }
    checker.finish();
}

impl CheckerMemory {
    fn clear(&mut self) {
        self.words.clear();
        self.bindings.clear();
        self.built_ins.clear();
        self.sizings.clear();
        self.array_ids.clear();
        self.struct_layouts.clear();
        self.local_facts.clear();
        self.function_facts.clear();
        self.arguments.clear();
        self.operators.clear();
        self.members.clear();
        self.labels.clear();
        self.open_arms.clear();
        self.spans.clear();
        self.counter_offsets.clear();
        self.walk.clear();
        self.captures.clear();
    }
}

impl Checker<'_> {
    #[cold]
    fn error(&mut self, at: Position, message: impl Into<String>) -> &mut Problem {
        let token = self.token_at(at);
        if self.problems.is_closed {
            self.give_up();
        }
        self.problems.add(Problem::new(at.0 as usize, token, message.into()))
    }

    /// Reports an error, and gives what stands in for the expression.
    #[cold]
    fn poisoned(&mut self, at: Position, message: impl Into<String>) -> Operand {
        self.error(at, message);
        Operand::poison(at)
    }

    /// Reports that a limit is passed, and ends the checking.
    #[cold]
    fn refuse_size(&mut self, what: &str, limit: usize) -> Stop {
        self.error(self.at, format!("this passes the limit of {limit} {what}"));
        self.give_up()
    }

    /// Ends the checking: nothing more is reported, and the next token is the last.
    fn give_up(&mut self) -> Stop {
        self.problems.is_closed = true;
        self.seek(self.at);
        Stop
    }

    /// Runs something that may hold more of its own kind.
    #[inline(always)]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return Err(self.refuse_size("levels of nesting", limits::NESTING as usize));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    fn name(&self, symbol: Symbol) -> &str {
        self.tree.names.get(symbol)
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.tree.nodes[id.0 as usize]
    }

    fn next_node(&self) -> NodeId {
        NodeId(self.tree.nodes.len() as u32)
    }

    #[inline]
    fn emit(&mut self, kind: Kind, ty: Type, position: Position) -> NodeId {
        let id = self.next_node();
        self.tree.nodes.push(Node { kind, ty, position });
        id
    }

    #[inline]
    fn emit_operand(&mut self, kind: Kind, ty: Type, form: Form, at: Position) -> Operand {
        Operand { node: self.emit(kind, ty, at), ty, form, is_literal: false, at }
    }

    fn emit_statement(&mut self, kind: Kind, at: Position) -> NodeId {
        self.emit(kind, Type::Void, at)
    }

    /// Fills in a node that was left for later.
    fn patch(&mut self, id: NodeId, kind: Kind) {
        self.tree.nodes[id.0 as usize].kind = kind;
    }

    fn global(&mut self, id: GlobalId) -> &mut Global {
        &mut self.tree.globals[id.0 as usize]
    }
}
