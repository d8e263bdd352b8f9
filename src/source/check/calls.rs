//! Calls: their arguments, and what the chosen function asks of them.

use super::overloads::{Callee, Match};
use super::qualifiers::MEMORY;
use super::scope::Entity;
use super::*;

/// An argument. A place is read where it stands, in case the function turns out to want its value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Argument {
    pub operand: Operand,
    load: Option<NodeId>,
    /// What the function gets, once it is chosen.
    passed: NodeId,
}

impl From<Operand> for Argument {
    fn from(operand: Operand) -> Self {
        Self { operand, load: None, passed: operand.node }
    }
}

impl Checker<'_> {
    /// Reads `(...)` onto the stack of arguments.
    pub(super) fn arguments(&mut self) -> Parsed<()> {
        self.advance();
        if self.peek(1).kind == TokenKind::CloseParen
            && self.type_named(self.token) == Some(Type::Void)
        {
            self.advance();
        }
        if self.accept(TokenKind::CloseParen) {
            return Ok(());
        }
        loop {
            let operand = self.assignment()?;
            self.push_argument(operand);
            if self.accept(TokenKind::CloseParen) {
                return Ok(());
            } else if !self.accept(TokenKind::Comma) {
                return Err(self.expected("`,` or `)`"));
            }
        }
    }

    fn push_argument(&mut self, operand: Operand) {
        let load =
            (operand.form == Form::Place).then(|| self.emit(Kind::Nop, Type::Void, operand.at));
        self.memory.arguments.push(Argument { load, ..operand.into() });
    }

    /// The value of an argument on the stack.
    pub(super) fn argument_value(&mut self, index: usize) -> Operand {
        let Argument { operand, load, .. } = self.memory.arguments[index];
        match load {
            None => self.value(operand),
            Some(_) if !self.is_readable(operand) => Operand::poison(operand.at),
            Some(node) => {
                self.tree.nodes[node.0 as usize] =
                    Node { kind: Kind::Load(operand.node), ty: operand.ty, position: operand.at };
                Operand { node, form: Form::Value, ..operand }
            }
        }
    }

    /// Reads from a function's name on.
    pub(super) fn call(&mut self) -> Parsed<Operand> {
        let (name, at, first) = (self.token.symbol(), self.advance(), self.memory.arguments.len());
        self.arguments()?;
        let result = self.call_named(name, first, at);
        self.memory.arguments.truncate(first);
        Ok(result)
    }

    fn call_named(&mut self, name: Symbol, first: usize, at: Position) -> Operand {
        let built_in = match self.library_entry(name) {
            Some(Entry::Function(first)) => Some(first),
            _ => None,
        };
        match self.binding(name).map(|binding| binding.entity) {
            None | Some(Entity::Function(_)) => self.resolve_call(name, built_in, first, at),
            Some(Entity::Poison) => Operand::poison(at),
            Some(_) => self.poisoned(
                at,
                format!("`{}` is a variable here, and not a function", self.name(name)),
            ),
        }
    }

    /// Calls the best of the program's functions of this name and the library's from `built_in` on.
    pub(super) fn resolve_call(
        &mut self,
        name: Symbol,
        built_in: Option<OverloadId>,
        first: usize,
        at: Position,
    ) -> Operand {
        let Some(found) = self.choose_overload(name, built_in, first, at) else {
            return Operand::poison(at);
        };
        let (end, mut is_constant, mut is_poison) = (self.memory.arguments.len(), true, false);
        for index in first..end {
            let passed = self.pass(
                index,
                self.wanted(found, index - first, self.memory.arguments[index].operand.ty),
                at,
            );
            self.memory.arguments[index].passed = passed.node;
            (is_constant, is_poison) =
                (is_constant && passed.is_constant(), is_poison || passed.is_poison());
        }
        if is_poison {
            return Operand::poison(at);
        }
        let start = self.tree.lists.len();
        self.tree
            .lists
            .extend(self.memory.arguments[first..].iter().map(|argument| argument.passed));
        let (list, ty) = (Span::new(start..self.tree.lists.len()), self.result_type(found, first));
        let result = match found.callee {
            Callee::Function(id) => {
                self.effects += 1;
                self.tree.functions[id.0 as usize].calls += 1;
                self.emit_operand(Kind::Call(id, list), ty, Form::Value, at)
            }
            Callee::BuiltIn(id) => {
                let is_pure = self.library.overload(id).is_pure;
                if !is_pure {
                    self.effects += 1;
                    self.check_texel_offsets(id, first, at);
                    self.check_built_in_call(first, at);
                }
                self.operation(Kind::CallBuiltIn(id, list), ty, is_constant && is_pure, at)
            }
        };
        self.copy_out(found, first, at);
        result
    }

    /// Makes an argument what its parameter wants: a value of its type, or a place.
    fn pass(&mut self, index: usize, parameter: Parameter, at: Position) -> Operand {
        let operand = self.memory.arguments[index].operand;
        if parameter.passing == Passing::In {
            let value = self.argument_value(index);
            if parameter.demand == Demand::Constant && !value.is_constant() && !value.is_poison() {
                return self.poisoned(value.at, "this argument must be a constant expression");
            }
            return self.coerce(value, parameter.ty);
        }
        let is_fit = match (parameter.passing, parameter.demand) {
            (Passing::Alias, Demand::Memory) => {
                let is_memory = matches!(
                    self.storage_of(operand.node),
                    Some(Storage::StorageBlock | Storage::Shared)
                );
                if !is_memory {
                    return self.poisoned(
                        operand.at,
                        "an atomic function works on a buffer or a shared variable",
                    );
                }
                self.check_writable(operand, at) && self.is_readable(operand)
            }
            (Passing::Alias, Demand::Interpolant)
                if self.storage_of(operand.node) != Some(Storage::Input) =>
            {
                return self
                    .poisoned(operand.at, "only an input of the shader can be interpolated");
            }
            (Passing::Alias, _) => self.check_access(operand, parameter.allows),
            (Passing::InOut, _) => {
                self.check_writable(operand, operand.at) && self.is_readable(operand)
            }
            _ => self.check_writable(operand, operand.at),
        };
        if !is_fit {
            return Operand::poison(operand.at);
        } else if self.is_sksl || self.tree.types.same(operand.ty, parameter.ty) {
            return operand;
        }
        // It is converted on its way out.
        let local = self.temporary(parameter.ty);
        self.emit_statement(Kind::Declare(local), at);
        self.emit_operand(Kind::Local(local), parameter.ty, Form::Place, at)
    }

    /// Whether a parameter keeps the promises of an image that is passed to it.
    fn check_access(&mut self, image: Operand, allows: Qualifiers) -> bool {
        let lost = (self.root(image.node).qualifiers & MEMORY) - allows - Qualifiers::RESTRICT;
        let word = match lost {
            _ if lost.is_empty() => return true,
            _ if lost.contains(Qualifiers::READ_ONLY) => "readonly",
            _ if lost.contains(Qualifiers::WRITE_ONLY) => "writeonly",
            _ if lost.contains(Qualifiers::COHERENT) => "coherent",
            _ => "volatile",
        };
        self.error(image.at, format!("this image is `{word}`, which the function does not allow"));
        false
    }

    fn copy_out(&mut self, found: Match, first: usize, at: Position) {
        for index in first..self.memory.arguments.len() {
            let Argument { operand, passed, .. } = self.memory.arguments[index];
            if let (Kind::Local(_), true) = (self.node(passed).kind, passed != operand.node) {
                let ty = self.wanted(found, index - first, operand.ty).ty;
                let value = self.emit_operand(Kind::Load(passed), ty, Form::Value, at);
                let value = self.coerce(value, operand.ty);
                self.store(operand, value, at);
            }
        }
    }

    /// Checks against `gl_MinProgramTexelOffset` and the like.
    fn check_texel_offsets(&mut self, id: OverloadId, first: usize, at: Position) {
        let parameters = self.library.parameters(self.library.overload(id));
        let Some(index) = parameters.iter().position(|it| it.demand == Demand::Constant) else {
            return;
        };
        let name = self.text_at(at);
        let reach = if name.contains("Gather") { 32 } else { 8 };
        let Argument { operand, passed, .. } = self.memory.arguments[first + index];
        let offsets = &self.tree.constants[self.constant_span(passed).range()];
        if name.contains("Offset")
            && offsets.iter().any(|&it| !(-reach..reach).contains(&(it as i32)))
        {
            self.error(
                operand.at,
                format!("a texel offset must lie from -{reach} to {}", reach - 1),
            );
        }
    }

    /// The rules of single built-in functions that a declaration cannot state.
    fn check_built_in_call(&mut self, first: usize, at: Position) {
        let (name, flow) = (self.text_at(at), self.flow);
        let message = if name == "barrier" && self.tree.stage == Stage::TessellationControl {
            let is_placed = flow.is_in_main && flow.constructs == 0 && flow.returns == 0;
            (!is_placed)
                .then_some("here `barrier()` must stand directly in `main`, before any `return`")
        } else if name.starts_with("imageAtomic") {
            let places::Owner::Global(id) =
                self.root(self.memory.arguments[first].operand.node).owner
            else {
                return;
            };
            let format = self.tree.globals[id.0 as usize].format;
            (!matches!(format, None | Some("r32i" | "r32ui" | "r32f")))
                .then_some("an atomic image must be `r32i`, `r32ui` or `r32f`")
        } else if name.starts_with("textureGather") || name.contains("Stream") {
            // A shadow's reference is a float, though it may be written as an integer.
            let last =
                self.memory.arguments[first..].last().filter(|it| it.passed == it.operand.node);
            let last = last.map(|argument| argument.operand);
            let number = last.and_then(|last| self.integer_value(last));
            number
                .filter(|number| !(0..4).contains(number))
                .map(|_| "this component or stream must be 0, 1, 2 or 3")
        } else {
            None
        };
        if let Some(message) = message {
            self.error(at, message);
        }
    }
}
