//! Prototypes and definitions of functions.

use super::places::LocalFacts;
use super::qualifiers::{Allowed, MEMORY, Qualified};
use super::scope::Entity;
use super::statements::Flow;
use super::words::StorageWord;
use super::*;

/// What the checker knows of a function, besides the tree's entry.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FunctionFacts {
    /// The overload of the same name that was declared before it.
    pub earlier: Option<FunctionId>,
    pub is_open: bool,
    pub is_walked: bool,
}

impl Checker<'_> {
    pub(super) fn add_function(
        &mut self,
        name: Symbol,
        result: Type,
        parameters: Span,
        position: Position,
    ) -> FunctionId {
        self.tree.functions.push(Function {
            name,
            position,
            result,
            is_precise: false,
            parameters,
            locals: parameters,
            body: None,
            returns_early: false,
            calls: 0,
        });
        self.memory.function_facts.push(FunctionFacts::default());
        FunctionId(self.tree.functions.len() as u32 - 1)
    }

    /// The program's functions of one name, latest first.
    pub(super) fn functions_named(&self, name: Symbol) -> impl Iterator<Item = FunctionId> + Clone {
        let latest = match self.binding(name).map(|binding| binding.entity) {
            Some(Entity::Function(latest)) => Some(latest),
            _ => None,
        };
        std::iter::successors(latest, |id| self.memory.function_facts[id.0 as usize].earlier)
    }

    /// Reads from a function's name on.
    #[inline(never)]
    pub(super) fn function(&mut self, qualified: &Qualified, result: Type) -> Parsed<()> {
        let (name, at) = self.new_name()?;
        if self.flow.function.is_some() {
            self.error(at, "a function cannot be declared inside another")
                .help("move it out, or look for a missing `}` above");
            self.problems.is_closed |=
                self.token_at(self.after_brackets(self.at, 0)).kind == TokenKind::OpenBrace;
            return Err(Stop);
        }
        let allowed = Allowed { inlining: true, ..Qualified::PLAIN }.with(Qualifiers::PRECISE);
        self.allow(qualified, allowed, "a function's result");
        let result = if result == Type::Void { result } else { self.complete(result, false, at) };
        if self.tree.types.contents(result).contains(Contents::OPAQUE)
            || self.is_sksl && matches!(result, Type::Array(_))
        {
            self.error(at, format!("a function cannot return `{}`", self.describe(result)));
        }
        let first = self.tree.locals.len();
        self.parameters()?;
        let parameters = Span::new(first..self.tree.locals.len());
        let id = self.declare_function(name, result, parameters, at)?;
        self.tree.functions[id.0 as usize].is_precise |=
            qualified.qualifiers.contains(Qualifiers::PRECISE);
        if self.token.kind == TokenKind::OpenBrace {
            self.definition(id, parameters, at)
        } else {
            self.expect(TokenKind::Semicolon)
        }
    }

    fn parameters(&mut self) -> Parsed<()> {
        self.advance();
        if self.type_named(self.token) == Some(Type::Void)
            && self.peek(1).kind == TokenKind::CloseParen
        {
            self.advance();
        }
        let mut count = 0;
        while !self.accept(TokenKind::CloseParen) {
            if count == limits::MEMBERS {
                return Err(self.refuse_size("parameters", limits::MEMBERS));
            } else if count > 0 && !self.accept(TokenKind::Comma) {
                return Err(self.expected("`,` or `)`"));
            }
            self.parameter()?;
            count += 1;
        }
        Ok(())
    }

    fn parameter(&mut self) -> Parsed<()> {
        // An array's size may make temporaries, which must not come between the parameters.
        let locals = self.tree.locals.len();
        let qualified = self.qualifiers()?;
        let (mut at, mut ty, mut name) = (self.at, self.type_specifier()?, Symbol::default());
        self.check_precision(&qualified, ty);
        if self.token.kind == TokenKind::Name {
            (name, at) = self.new_name()?;
            ty = self.dimensions(ty)?;
        }
        self.tree.locals.truncate(locals);
        self.memory.local_facts.truncate(locals);
        ty = self.complete(ty, self.goal == Goal::Module, at);
        let is_opaque = self.tree.types.contents(ty).contains(Contents::OPAQUE);
        let passing = match qualified.storage {
            None | Some(StorageWord::In) if is_opaque => Passing::Alias,
            None | Some(StorageWord::In) => Passing::In,
            Some(StorageWord::Out) => Passing::Out,
            Some(StorageWord::InOut) => Passing::InOut,
            Some(_) => {
                self.allow(&qualified, Qualified::PLAIN, "a parameter");
                Passing::In
            }
        };
        let is_written = passing.copies_out();
        if is_opaque && (is_written || self.is_sksl) {
            let sort = if is_written { "an `out` parameter" } else { "a parameter" };
            self.error(at, format!("{sort} cannot be of type `{}`", self.describe(ty)));
        }
        let memory = if is_opaque { MEMORY } else { Qualifiers::empty() };
        let allowed = Allowed { is_const: !is_written, ..Qualified::STORED }
            .with(Qualifiers::PRECISE | memory);
        self.allow(
            &qualified,
            allowed,
            if is_written { "an `out` parameter" } else { "this parameter" },
        );
        let facts = LocalFacts {
            is_const: qualified.is_const && !is_written,
            qualifiers: qualified.qualifiers,
            at,
        };
        self.add_local(name, ty, passing, facts);
        Ok(())
    }

    /// Finds the function with these parameters, or else adds it.
    fn declare_function(
        &mut self,
        name: Symbol,
        result: Type,
        parameters: Span,
        at: Position,
    ) -> Parsed<FunctionId> {
        let pairs = |id: FunctionId| {
            self.tree.functions[id.0 as usize].parameters.range().zip(parameters.range())
        };
        let (locals, facts) = (&self.tree.locals, &self.memory.local_facts);
        let twin = self.functions_named(name).find(|&id| {
            self.tree.functions[id.0 as usize].parameters.len() == parameters.len()
                && pairs(id).all(|(a, b)| {
                    self.tree.types.same(locals[a].ty, locals[b].ty) && locals[a].ty != Type::Poison
                })
        });
        if let Some(id) = twin {
            let earlier = self.tree.functions[id.0 as usize];
            let difference =
                if !self.tree.types.same(earlier.result, result) && result != Type::Poison {
                    "result"
                } else if pairs(id).any(|(a, b)| {
                    (locals[a].passing, facts[a].is_const) != (locals[b].passing, facts[b].is_const)
                }) {
                    "qualifiers"
                } else {
                    return Ok(id);
                };
            let earlier = self.token_at(earlier.position);
            self.error(
                at,
                format!("two overloads of `{}` differ only in their {difference}", self.name(name)),
            )
            .note(earlier, "the other is here");
            return Ok(self.add_function(name, result, parameters, at));
        }
        let (earlier, count) =
            (self.functions_named(name).next(), self.functions_named(name).count());
        if count == limits::OVERLOADS {
            return Err(self.refuse_size("overloads", limits::OVERLOADS));
        }
        let id = self.add_function(name, result, parameters, at);
        self.memory.function_facts[id.0 as usize].earlier = earlier;
        match earlier {
            Some(_) => self.bind(name, Entity::Function(id), at),
            None => self.declare(name, Entity::Function(id), at),
        }
        if self.name(name) == "main" {
            self.check_main(result, parameters, earlier.is_some(), at);
        } else if (self.is_es() || self.is_sksl) && self.redefines_built_in(name, parameters) {
            self.error(
                at,
                format!("`{}` is built in, and cannot be defined again", self.name(name)),
            );
        }
        Ok(id)
    }

    fn check_main(&mut self, result: Type, parameters: Span, is_overload: bool, at: Position) {
        let width = |ty: Type| match ty {
            Type::Numeric(Numeric { scalar: Scalar::Float, rows, columns: 1, .. }) => rows,
            _ => 0,
        };
        let parameters = &self.tree.locals[parameters.range()];
        let widths =
            parameters.iter().map(|it| if it.passing == Passing::In { width(it.ty) } else { 0 });
        let message = if result == Type::Poison || parameters.iter().any(|it| it.ty == Type::Poison)
        {
            return;
        } else if !self.is_sksl && (result != Type::Void || !parameters.is_empty()) {
            "`main` must be `void main()`"
        } else if is_overload {
            "`main` cannot be overloaded"
        } else if self.is_sksl && width(result) != 4 {
            "`main` must return `half4` or `float4`"
        } else if self.is_sksl
            && ![&[2][..], &[4], &[4, 4]].iter().any(|it| widths.clone().eq(it.iter().copied()))
        {
            "`main` takes `(float2 position)`, `(half4 color)` or `(half4 source, half4 destination)`"
        } else {
            return;
        };
        self.error(at, message);
    }

    fn definition(&mut self, id: FunctionId, parameters: Span, at: Position) -> Parsed<()> {
        let function = self.tree.functions[id.0 as usize];
        if function.body.is_some() {
            let earlier = self.token_at(function.position);
            self.error(at, format!("`{}` is already defined", self.name(function.name)))
                .note(earlier, "it was defined here");
        }
        let is_main = self.name(function.name) == "main";
        if is_main {
            self.tree.entry = Some(id);
        }
        self.flow = Flow::entering(id, is_main);
        let (outer, start) = (self.open_scope(), self.tree.nodes.len());
        for index in parameters.range() {
            let name = self.tree.locals[index].name;
            if name != Symbol::default() {
                self.declare(
                    name,
                    Entity::Local(LocalId(index as u32)),
                    self.memory.local_facts[index].at,
                );
            }
        }
        let parsed = self.statement_list();
        self.close_scope(outer);
        let flow = std::mem::take(&mut self.flow);
        let ends_with_return =
            matches!(self.tree.nodes[start..].last(), Some(Node { kind: Kind::Return(_), .. }));
        self.tree.functions[id.0 as usize] = Function {
            position: at,
            parameters,
            locals: Span(parameters.0, self.tree.locals.len() as u32),
            body: Some(Span::new(start..self.tree.nodes.len())),
            returns_early: flow.returns > u32::from(ends_with_return),
            ..self.tree.functions[id.0 as usize]
        };
        let falls_off = if self.is_sksl { flow.is_reachable } else { flow.returns == 0 };
        if parsed.is_ok()
            && falls_off
            && !flow.is_spoilt
            && !matches!(function.result, Type::Void | Type::Poison)
        {
            let (name, result) = (self.name(function.name), self.describe(function.result));
            self.error(at, format!("`{name}` can end without returning a `{result}`"));
        }
        parsed
    }
}
