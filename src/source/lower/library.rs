//! Calls of built-in functions, as `ir-spec/modules/` defines them.

use super::Lowerer;
use super::place::PlaceId;
use crate::ir::{Node, Value};
use crate::source::generated::library::LIBRARY;
use crate::source::generated::operations::OPERATIONS;
use crate::source::tree::{Body, Overload, OverloadId, Passing, Span, Widths};
use crate::{Error, ErrorKind, Result};

/// No IR operation that a body can name has more operands, and no vector more components.
const MOST: usize = 4;

impl Lowerer<'_> {
    /// Gives where the result starts.
    pub(super) fn call_built_in(&mut self, id: OverloadId, list: Span) -> Result<u32> {
        let overload = LIBRARY.overload(id);
        let (parameters, nodes) =
            (LIBRARY.parameters(overload), &self.frame.code.lists[list.range()]);
        let first = self.own.arguments.len();
        let mut width = 1;
        for (parameter, &node) in parameters.iter().zip(nodes) {
            let argument = self.argument(node, parameter.passing)?;
            self.own.arguments.push(argument);
            width = width.max(argument.0.len() as u32);
        }
        let result = if overload.widths == Widths::Declared || width == 1 {
            self.invoke(overload, first)?
        } else {
            self.invoke_on_each(overload, first, width)?
        };
        for (parameter, argument) in parameters.iter().zip(first..) {
            if parameter.passing.copies_out() {
                let (value, place) = self.own.arguments[argument];
                self.store(place, value)?;
            }
        }
        self.own.arguments.truncate(first);
        Ok(result.0)
    }

    /// Runs a function of scalars on each component of the arguments from `first` on.
    fn invoke_on_each(&mut self, overload: &Overload, first: usize, width: u32) -> Result<Span> {
        let (parameters, end) = (LIBRARY.parameters(overload), self.own.arguments.len());
        for (parameter, argument) in parameters.iter().zip(first..) {
            if parameter.passing == Passing::Out {
                self.own.arguments[argument].0 =
                    self.add_value(&[Value::NONE; MOST][..width as usize]);
            }
        }
        let mut results = [Value::NONE; MOST];
        for (index, result) in (0..width).zip(&mut results) {
            for argument in first..end {
                let whole = self.own.arguments[argument].0;
                let start = if whole.len() == 1 { whole.0 } else { whole.0 + index };
                self.own.arguments.push((Span(start, start + 1), PlaceId::NONE));
            }
            let value = self.invoke(overload, end)?;
            *result = self.own.values[value.range()].first().copied().unwrap_or(Value::NONE);
            for (place, parameter) in parameters.iter().enumerate() {
                if parameter.passing != Passing::In {
                    let [whole, part] =
                        [first, end].map(|start| self.own.arguments[start + place].0);
                    self.own.values[(whole.0 + index) as usize] = self.component(part, 0);
                }
            }
            self.own.arguments.truncate(end);
        }
        Ok(self.add_value(&results[..width as usize]))
    }

    /// Runs a function on the arguments from `first` on, and leaves its `out` values among them.
    #[inline]
    fn invoke(&mut self, overload: &Overload, first: usize) -> Result<Span> {
        match overload.body {
            Body::Operation(operation) => {
                let instruction = OPERATIONS[usize::from(operation.0)];
                let (mut operands, arguments) = ([Value::NONE; MOST], &self.own.arguments[first..]);
                for (operand, (value, _)) in operands.iter_mut().zip(arguments) {
                    *operand = self.own.values[value.0 as usize];
                }
                let node = Node::new(instruction, instruction.description().result, 0);
                let result = (operands.get(..arguments.len()))
                    .and_then(|operands| self.ir.build_like(&node, operands))
                    .ok_or_else(|| {
                        Error::new(ErrorKind::Internal, "a module misuses an operation")
                    })?;
                Ok(self.add_value(&[result]))
            }
            Body::Code(routine) => self.routine(overload, routine, first),
            Body::Intrinsic(intrinsic) => self.intrinsic(intrinsic.into(), overload, first),
        }
    }

    /// It recurses only as deep as the modules' own functions call each other.
    fn routine(&mut self, overload: &Overload, routine: u16, first: usize) -> Result<Span> {
        let (caller, code) = (self.frame, LIBRARY.code(routine));
        (self.frame.code, self.frame.is_library, self.frame.is_entry_point) = (code, true, false);
        let body = Span::new(0..code.nodes.len());
        let marks = self.open_body(body, Span::new(0..code.locals.len()), first)?;
        self.make_result(overload.result, false)?;
        self.nodes(body)?;
        let result = self.close_body(Span::new(0..overload.parameters.len()), first, marks)?;
        self.frame = caller;
        Ok(result)
    }
}
