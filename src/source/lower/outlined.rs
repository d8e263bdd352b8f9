//! Without inlining, the source's functions become the IR's, where those can say them.
//!
//! One that discards, takes a handle, or has more parameters than hosts allow is still expanded.

use super::Lowerer;
use super::arithmetic::{ir_type, join, split};
use super::place::PlaceId;
use crate::Result;
use crate::ir::{self, Value};
use crate::source::tree::{Contents, FunctionId, Kind, Local, NodeId, Passing, Span, Type};
use crate::support::limits::MAX_PARAMETERS;
use crate::support::table::Table;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unseen,
    /// Whether it, or what it calls, may discard.
    Expanded {
        discards: bool,
    },
    Defined(Value),
}

/// What became of each function.
#[derive(Default)]
pub(super) struct Outlined {
    states: Vec<State>,
    /// The callers that wait for their callees, each with its next node and whether it discards.
    path: Vec<(FunctionId, u32, bool)>,
    words: Vec<Value>,
}

impl Outlined {
    pub fn clear(&mut self) {
        self.states.clear();
        self.path.clear();
    }

    /// The IR's function for one of the source's, if it has one.
    #[inline]
    pub fn get(&self, id: FunctionId) -> Option<Value> {
        match self.states.get(id.0 as usize)? {
            State::Defined(function) => Some(*function),
            _ => None,
        }
    }
}

impl Lowerer<'_> {
    /// Defines what `roots` call, with callees first.
    pub(super) fn outline(&mut self, roots: impl Iterator<Item = FunctionId>) -> Result<()> {
        self.own.outlined.states.refill(self.tree.functions.len(), State::Unseen);
        for root in roots {
            self.visit(root);
            while let Some((id, next, mut discards)) = self.own.outlined.path.pop() {
                if next == self.function(id).body.unwrap_or_default().1 {
                    let is_defined = id != root && !discards && self.fits_a_function(id);
                    self.own.outlined.states[id.0 as usize] = if is_defined {
                        State::Defined(self.define(id)?)
                    } else {
                        State::Expanded { discards }
                    };
                    continue;
                }
                let kind = self.node(NodeId(next)).kind;
                if let Kind::Call(callee, _) = kind {
                    let state = self.own.outlined.states[callee.0 as usize];
                    if state == State::Unseen {
                        self.own.outlined.path.push((id, next, discards));
                        self.visit(callee);
                        continue;
                    }
                    discards |= state == State::Expanded { discards: true };
                }
                self.own.outlined.path.push((id, next + 1, discards || kind == Kind::Discard));
            }
        }
        Ok(())
    }

    fn visit(&mut self, id: FunctionId) {
        let first = self.function(id).body.unwrap_or_default().0;
        self.own.outlined.path.push((id, first, false));
    }

    fn fits_a_function(&self, id: FunctionId) -> bool {
        let (function, types) = (self.function(id), &self.tree.types);
        let parameters = &self.tree.locals[function.parameters.range()];
        let words = |ty| {
            (types.components(ty) as usize)
                << u32::from(types.contents(ty).contains(Contents::WIDE))
        };
        let size = |it: &Local| {
            words(it.ty)
                * (usize::from(it.passing.copies_in()) + usize::from(it.passing.copies_out()))
        };
        parameters.iter().all(|parameter| parameter.passing != Passing::Alias)
            && parameters.iter().map(size).sum::<usize>() + words(function.result) <= MAX_PARAMETERS
    }

    /// Its parameters are the words that it reads, and its results those of its own and then of its outputs.
    fn define(&mut self, id: FunctionId) -> Result<Value> {
        let function = self.function(id);
        let parameters = &self.tree.locals[function.parameters.range()];
        self.ir.address = function.position.0;
        // Its callers' large arrays may be in use while it runs.
        self.local_words = self.ir.program.interface.local_memory_size / 4;
        let marker = self.ir.begin_function();
        for parameter in parameters.iter().filter(|parameter| parameter.passing.copies_in()) {
            self.for_each_run(parameter.ty, &mut |this, scalar, count| {
                let (ty, words) =
                    if scalar.bytes() == 8 { (ir::Type::U32, 2) } else { (ir_type(scalar), 1) };
                (0..count * words).for_each(|_| _ = this.ir.parameter(ty));
            });
        }
        let (mut next, first_place) = (marker, self.own.places.len() as u32);
        for parameter in parameters {
            let ty = if parameter.passing.copies_in() { parameter.ty } else { Type::Void };
            let value = self.value_of_words(ty, |_, _| {
                next = next.next();
                next
            });
            let place = self.allocate(parameter.ty, false, false)?;
            self.own.arguments.push((value, place));
        }
        let start = self.mark();
        self.enter(id, None)?;
        self.run()?;
        self.own.outlined.words.clear();
        if self.ir.is_reachable() {
            self.add_words(Span(start, self.mark()), function.result);
            for (parameter, place) in
                parameters.iter().zip(first_place..).filter(|(it, _)| it.passing.copies_out())
            {
                let value = self.load(PlaceId(place))?;
                self.add_words(value, parameter.ty);
            }
        }
        self.ir.return_with(&self.own.outlined.words);
        self.ir.end_function();
        self.local_words = self.ir.program.interface.local_memory_size / 4;
        Ok(marker)
    }

    /// Calls a function whose arguments are gathered, and gives where its result starts.
    pub(super) fn call_outlined(&mut self, id: FunctionId, callee: Value) -> Result<u32> {
        let function = self.function(id);
        let parameters = &self.tree.locals[function.parameters.range()];
        let first = self.own.arguments.len() - parameters.len();
        self.own.outlined.words.clear();
        for (parameter, argument) in
            parameters.iter().zip(first..).filter(|(it, _)| it.passing.copies_in())
        {
            self.add_words(self.own.arguments[argument].0, parameter.ty);
        }
        let call = self.ir.call(callee, &self.own.outlined.words);
        let mut elements = 0..;
        let mut take = |ir: &mut ir::Builder, ty| {
            let element = elements.next().unwrap_or_default();
            match ir.program.results(callee).get(element as usize) {
                Some(&result) => ir.extract(element, ir.program[result].ty, call),
                // It never returns.
                None => ir.typed_constant(ty, 0),
            }
        };
        let result = self.value_of_words(function.result, &mut take);
        for (parameter, argument) in
            parameters.iter().zip(first..).filter(|(it, _)| it.passing.copies_out())
        {
            let value = self.value_of_words(parameter.ty, &mut take);
            self.store(self.own.arguments[argument].1, value)?;
        }
        self.own.arguments.truncate(first);
        self.charge(MAX_PARAMETERS).map(|()| result.0)
    }

    fn value_of_words(
        &mut self,
        ty: Type,
        mut word: impl FnMut(&mut ir::Builder, ir::Type) -> Value,
    ) -> Span {
        let start = self.mark();
        self.for_each_run(ty, &mut |this, scalar, count| {
            for _ in 0..count {
                let component = match scalar.bytes() {
                    8 => {
                        let words = [(); 2].map(|()| word(this.ir, ir::Type::U32));
                        join(this.ir, words, scalar)
                    }
                    _ => word(this.ir, ir_type(scalar)),
                };
                this.own.values.push(component);
            }
        });
        Span(start, self.mark())
    }

    fn add_words(&mut self, value: Span, ty: Type) {
        let mut components = value.range();
        self.for_each_run(ty, &mut |this, scalar, count| {
            for index in components.by_ref().take(count as usize) {
                let (component, words) = (this.own.values[index], &mut this.own.outlined.words);
                match scalar.bytes() {
                    8 => words.extend(split(this.ir, component, scalar)),
                    _ => words.push(component),
                }
            }
        });
    }
}
