//! Calls of the source's functions. Each is expanded, in a frame of its own.

use super::Lowerer;
use super::place::PlaceId;
use super::walk::Task;
use crate::Result;
use crate::ir::Variable;
use crate::source::tree::{
    Code, Function, FunctionId, Kind, LocalId, Node, NodeId, Passing, Qualifiers, Span, Type,
};

/// The body that is being lowered.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub code: Code<'a>,
    /// Added to a node's id, and to a local's, these give its entry in the workspace. They wrap.
    results_shift: u32,
    homes_shift: u32,
    /// Where a `return` leaves its value.
    result: PlaceId,
    pub is_library: bool,
    pub is_entry_point: bool,
}

impl<'a> Frame<'a> {
    pub fn outside(code: Code<'a>) -> Self {
        let result = PlaceId::NONE;
        Self {
            code,
            results_shift: 0,
            homes_shift: 0,
            result,
            is_library: false,
            is_entry_point: false,
        }
    }
}

/// How much of the workspace was in use when a body was opened.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    results: u32,
    homes: u32,
    places: u32,
    subscripts: u32,
    variables: Variable,
    local_words: u32,
}

/// A call that is being expanded, with what its caller's frame had.
#[derive(Clone, Copy)]
pub(super) struct Call {
    function: FunctionId,
    node: Option<NodeId>,
    marks: Marks,
    first_value: u32,
    caller: (u32, u32, PlaceId, bool),
}

impl<'a> Lowerer<'a> {
    #[inline]
    pub(super) fn node(&self, id: NodeId) -> &'a Node {
        &self.frame.code.nodes[id.0 as usize]
    }

    pub(super) fn function(&self, id: FunctionId) -> &'a Function {
        &self.tree.functions[id.0 as usize]
    }

    /// Where a node's value starts, or its place.
    #[inline]
    pub(super) fn result(&self, id: NodeId) -> u32 {
        self.own.results[id.0.wrapping_add(self.frame.results_shift) as usize]
    }

    #[inline]
    pub(super) fn set_result(&mut self, id: NodeId, result: u32) {
        self.own.results[id.0.wrapping_add(self.frame.results_shift) as usize] = result;
    }

    #[inline]
    pub(super) fn home_of(&self, local: LocalId) -> PlaceId {
        self.own.homes[local.0.wrapping_add(self.frame.homes_shift) as usize]
    }

    /// An argument's value if the callee reads one, and its place if the callee needs that.
    #[inline]
    pub(super) fn argument(&mut self, node: NodeId, passing: Passing) -> Result<(Span, PlaceId)> {
        Ok(match passing {
            Passing::In => (self.value(node)?, PlaceId::NONE),
            Passing::InOut => (self.load(self.place_id(node))?, self.place_id(node)),
            Passing::Out | Passing::Alias => (Span::default(), self.place_id(node)),
        })
    }

    pub(super) fn gather_arguments(&mut self, function: FunctionId, list: Span) -> Result<()> {
        let code = self.frame.code;
        let parameters = &code.locals[self.function(function).parameters.range()];
        for (parameter, &node) in parameters.iter().zip(&code.lists[list.range()]) {
            let argument = self.argument(node, parameter.passing)?;
            self.own.arguments.push(argument);
        }
        Ok(())
    }

    /// Starts on a function whose arguments are gathered, and leaves its body as tasks.
    pub(super) fn enter(&mut self, id: FunctionId, node: Option<NodeId>) -> Result<()> {
        let function = self.function(id);
        let Frame { results_shift, homes_shift, result, is_entry_point, .. } = self.frame;
        let caller = (results_shift, homes_shift, result, is_entry_point);
        let (body, first_value) = (function.body.unwrap_or_default(), self.own.values.len() as u32);
        let first_argument = self.own.arguments.len() - function.parameters.len();
        let marks = self.open_body(body, function.locals, first_argument)?;
        self.frame.is_entry_point = self.tree.entry == Some(id);
        self.make_result(function.result, function.returns_early)?;
        if function.is_precise && function.result != Type::Void {
            self.at_mut(self.frame.result).qualifiers |= Qualifiers::PRECISE;
        }
        self.own.calls.push(Call { function: id, node, marks, first_value, caller });
        self.own.tasks.push(Task::Leave);
        if function.returns_early && !self.frame.is_entry_point {
            return self.plan(body);
        }
        self.own.tasks.push(Task::Nodes(body));
        Ok(())
    }

    /// Ends the innermost call.
    pub(super) fn leave(&mut self) -> Result<()> {
        let Some(call) = self.own.calls.pop() else { return Ok(()) };
        let parameters = self.function(call.function).parameters;
        let first_argument = self.own.arguments.len() - parameters.len();
        let result = self.close_body(parameters, first_argument, call.marks)?;
        let frame = &mut self.frame;
        (frame.results_shift, frame.homes_shift, frame.result, frame.is_entry_point) = call.caller;
        for (parameter, argument) in parameters.range().zip(first_argument..) {
            let (value, place) = self.own.arguments[argument];
            if self.tree.locals[parameter].passing.copies_out() && self.ir.is_reachable() {
                self.store(place, value)?;
            }
        }
        self.own.arguments.truncate(first_argument);
        self.own.values.copy_within(result.range(), call.first_value as usize);
        self.own.values.truncate(call.first_value as usize + result.len());
        if let Some(node) = call.node {
            self.set_result(node, call.first_value);
        }
        Ok(())
    }

    /// Makes the frame that of a body in its code, whose first locals take the last arguments.
    pub(super) fn open_body(
        &mut self,
        body: Span,
        locals: Span,
        first_argument: usize,
    ) -> Result<Marks> {
        self.charge(1 + body.len() + locals.len())?;
        let own = &mut self.own;
        let marks = Marks {
            results: own.results.len() as u32,
            homes: own.homes.len() as u32,
            places: own.places.len() as u32,
            subscripts: own.subscripts.len() as u32,
            variables: self.ir.next_variable(),
            local_words: self.local_words,
        };
        own.results.resize(own.results.len() + body.len(), 0);
        self.frame.results_shift = marks.results.wrapping_sub(body.0);
        self.frame.homes_shift = marks.homes.wrapping_sub(locals.0);
        let code = self.frame.code;
        let branches = (code.nodes[body.range()].iter())
            .any(|node| matches!(node.kind, Kind::If(..) | Kind::Loop(..) | Kind::Switch(..)));
        for (local, argument) in code.locals[locals.range()].iter().zip(first_argument..) {
            let argument = self.own.arguments.get(argument).copied();
            let home = match (local.passing, argument) {
                (Passing::Alias, Some((_, place))) => place,
                _ => self.allocate(local.ty, local.is_indexed, branches)?,
            };
            self.own.homes.push(home);
            match (local.passing, argument) {
                (Passing::In | Passing::InOut, Some((value, _))) => self.store(home, value)?,
                (Passing::Out, _) => self.clear(home)?,
                _ => {}
            }
            if local.is_precise && local.passing != Passing::Alias {
                self.at_mut(home).qualifiers |= Qualifiers::PRECISE;
            }
        }
        Ok(marks)
    }

    pub(super) fn make_result(&mut self, ty: Type, is_merged: bool) -> Result<()> {
        self.frame.result = PlaceId::NONE;
        if ty != Type::Void {
            self.frame.result = self.allocate(ty, false, is_merged)?;
            // A function may reach its end without a `return`.
            self.clear(self.frame.result)?;
        }
        Ok(())
    }

    /// Gives the result, and puts the values of the `out` parameters among the arguments.
    pub(super) fn close_body(
        &mut self,
        parameters: Span,
        first_argument: usize,
        marks: Marks,
    ) -> Result<Span> {
        let mut result = Span::default();
        if self.ir.is_reachable() {
            for (local, argument) in (parameters.0..parameters.1).zip(first_argument..) {
                if self.frame.code.locals[local as usize].passing.copies_out() {
                    self.own.arguments[argument].0 = self.load(self.home_of(LocalId(local)))?;
                }
            }
            if self.frame.result != PlaceId::NONE {
                result = self.load(self.frame.result)?;
            }
        }
        if marks.variables != self.ir.next_variable() {
            self.ir.release(marks.variables);
        }
        self.local_words = marks.local_words;
        self.own.results.truncate(marks.results as usize);
        self.own.homes.truncate(marks.homes as usize);
        self.own.places.truncate(marks.places as usize);
        self.own.subscripts.truncate(marks.subscripts as usize);
        Ok(result)
    }

    /// Leaves a `return`'s value. But for the entry point's, the jump itself is its plan's work.
    pub(super) fn return_from(&mut self, value: Option<NodeId>) -> Result<()> {
        let value = value.map(|value| self.value(value)).transpose()?;
        if self.frame.is_entry_point {
            if let Some(color) = value {
                self.write_effect_color(color);
            }
            self.ir.return_with(&[]);
        } else if let Some(value) = value {
            self.store(self.frame.result, value)?;
        }
        Ok(())
    }
}
