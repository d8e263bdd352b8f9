//! Constant expressions. A built-in function folds by running its body.

use super::*;

/// A component's value as a number that holds any integer or float of the language.
enum Wide {
    Integer(i128),
    Float(f64),
}

fn widen(bits: u64, scalar: Scalar) -> Wide {
    match scalar {
        Scalar::Int => Wide::Integer((bits as i32).into()),
        Scalar::Int64 => Wide::Integer((bits as i64).into()),
        Scalar::Bool | Scalar::Uint | Scalar::Uint64 => Wide::Integer(bits.into()),
        Scalar::Float => Wide::Float(f32::from_bits(bits as u32).into()),
        Scalar::Double => Wide::Float(f64::from_bits(bits)),
    }
}

/// A double is wide enough that rounding its sum, product or quotient again gives a float's own.
fn narrow(value: Wide, scalar: Scalar) -> u64 {
    match (value, scalar) {
        (Wide::Integer(it), Scalar::Bool) => (it != 0).into(),
        (Wide::Float(it), Scalar::Bool) => (it != 0.0).into(),
        (Wide::Integer(it), Scalar::Int | Scalar::Uint) => (it as u32).into(),
        (Wide::Integer(it), Scalar::Int64 | Scalar::Uint64) => it as u64,
        (Wide::Integer(it), Scalar::Float) => (it as f32).to_bits().into(),
        (Wide::Integer(it), Scalar::Double) => (it as f64).to_bits(),
        (Wide::Float(it), Scalar::Float) => (it as f32).to_bits().into(),
        (Wide::Float(it), Scalar::Double) => it.to_bits(),
        (Wide::Float(it), Scalar::Int) => (it as i32 as u32).into(),
        (Wide::Float(it), Scalar::Uint) => (it as u32).into(),
        (Wide::Float(it), Scalar::Int64) => it as i64 as u64,
        (Wide::Float(it), Scalar::Uint64) => it as u64,
    }
}

pub(super) fn convert(bits: u64, from: Scalar, to: Scalar) -> u64 {
    narrow(widen(bits, from), to)
}

fn unary(operation: Unary, bits: u64, scalar: Scalar) -> u64 {
    match (operation, widen(bits, scalar)) {
        (_, Wide::Float(_)) => bits ^ 1 << (8 * scalar.bytes() - 1),
        _ if scalar == Scalar::Bool => bits ^ 1,
        (Unary::Negate, Wide::Integer(it)) => narrow(Wide::Integer(-it), scalar),
        (Unary::Not, Wide::Integer(it)) => narrow(Wide::Integer(!it), scalar),
    }
}

/// Where the language leaves a result undefined, any will do.
fn binary(operation: Binary, a: u64, b: u64, scalar: Scalar) -> u64 {
    use Binary::*;
    let count = b as u32 % (8 * scalar.bytes());
    let order = match (widen(a, scalar), widen(b, scalar)) {
        (Wide::Float(a), Wide::Float(b)) => match operation {
            Add => return narrow(Wide::Float(a + b), scalar),
            Subtract => return narrow(Wide::Float(a - b), scalar),
            Multiply => return narrow(Wide::Float(a * b), scalar),
            Divide => return narrow(Wide::Float(a / b), scalar),
            _ => a.partial_cmp(&b),
        },
        (Wide::Integer(a), Wide::Integer(b)) => 'order: {
            let result = match operation {
                Add => a + b,
                Subtract => a - b,
                Multiply => a.wrapping_mul(b),
                Divide => a.checked_div(b).unwrap_or(0),
                Remainder => a.checked_rem(b).unwrap_or(0),
                ShiftLeft => a << count,
                ShiftRight => a >> count,
                And => a & b,
                Or => a | b,
                Xor => a ^ b,
                _ => break 'order Some(a.cmp(&b)),
            };
            return narrow(Wide::Integer(result), scalar);
        }
        _ => None,
    };
    u64::from(order.map_or(operation == NotEqual, |order| match operation {
        Equal => order.is_eq(),
        Less => order.is_lt(),
        LessEqual => order.is_le(),
        Greater => order.is_gt(),
        GreaterEqual => order.is_ge(),
        _ => order.is_ne(),
    }))
}

/// Computes values, each of which is a run of the pool.
struct Folder<'a> {
    pool: &'a mut Vec<u64>,
    types: &'a Types,
    library: &'a Library<'a>,
    /// For each running body: a value for each of its locals, and then for each of its nodes.
    stack: &'a mut Vec<Span>,
}

/// Where a body's values start on the stack. The program's own operands are all constants.
type Frame = Option<usize>;

fn scalar_of(ty: Type) -> Scalar {
    ty.numeric().map_or(Scalar::Uint64, |numeric| numeric.scalar)
}

impl Folder<'_> {
    fn operand(&self, code: &Code<'_>, frame: Frame, id: NodeId) -> Span {
        match (frame, code.nodes[id.0 as usize].kind) {
            (Some(nodes), _) => self.stack[nodes + id.0 as usize],
            (None, Kind::Constant(span)) => span,
            (None, _) => Span::default(),
        }
    }

    /// A component, or the only one of a scalar.
    fn get(&self, value: Span, index: u32) -> u64 {
        self.pool[(value.0 + index.min(value.1 - value.0 - 1)) as usize]
    }

    fn make(&mut self, count: u32, component: impl Fn(&Self, u32) -> u64) -> Span {
        let start = self.pool.len();
        for index in 0..count {
            self.pool.push(component(self, index));
        }
        Span::new(start..self.pool.len())
    }

    fn value(&mut self, code: &Code<'_>, frame: Frame, kind: Kind, ty: Type) -> Option<Span> {
        let (count, scalar) = (self.types.components(ty), scalar_of(ty));
        let type_of = |id: NodeId| code.nodes[id.0 as usize].ty;
        let get = |this: &Self, id, index| this.get(this.operand(code, frame, id), index);
        let part = |whole: Span, first: u32| Span(whole.0 + first, whole.0 + first + count);
        Some(match kind {
            Kind::Extract(whole, first) => part(self.operand(code, frame, whole), first),
            Kind::Swizzle(a, swizzle) => {
                self.make(count, |it, at| get(it, a, swizzle[at as usize].into()))
            }
            Kind::Convert(a) => {
                self.make(count, |it, at| convert(get(it, a, at), scalar_of(type_of(a)), scalar))
            }
            Kind::Splat(a) => self.make(count, |it, _| get(it, a, 0)),
            Kind::Unary(operation, a) => {
                self.make(count, |it, at| unary(operation, get(it, a, at), scalar))
            }
            Kind::Binary(operation, a, b) => self.make(count, |it, at| {
                binary(operation, get(it, a, at), get(it, b, at), scalar_of(type_of(a)))
            }),
            Kind::Product(a, b) => {
                let inner = u32::from(type_of(b).numeric()?.rows);
                let rows = self.types.components(type_of(a)) / inner;
                self.make(count, |it, at| {
                    let term = |k| {
                        binary(
                            Binary::Multiply,
                            get(it, a, k * rows + at % rows),
                            get(it, b, at / rows * inner + k),
                            scalar,
                        )
                    };
                    (1..inner).fold(term(0), |sum, k| binary(Binary::Add, sum, term(k), scalar))
                })
            }
            Kind::AllEqual(a, b) => {
                let starts = (self.operand(code, frame, a).0, self.operand(code, frame, b).0);
                self.make(1, |it, _| it.are_equal(type_of(a), starts).into())
            }
            Kind::Select(test, a, b) => {
                self.operand(code, frame, if get(self, test, 0) != 0 { a } else { b })
            }
            Kind::Construct(list) => {
                let start = self.pool.len();
                for &id in &code.lists[list.range()] {
                    self.pool.extend_from_within(self.operand(code, frame, id).range());
                }
                Span::new(start..self.pool.len())
            }
            Kind::CallBuiltIn(id, list) => {
                self.call(code, frame, self.library.overload(id), list, count)?
            }
            _ => return None,
        })
    }

    fn are_equal(&self, ty: Type, (a, b): (u32, u32)) -> bool {
        let (element, count) = self.types.innermost(ty);
        let size = self.types.components(element);
        match element {
            Type::Struct(id) => (0..count).all(|index| {
                self.types.members(id).iter().all(|member| {
                    let offset = index * size + member.first_component;
                    self.are_equal(member.ty, (a + offset, b + offset))
                })
            }),
            _ => (0..count * size).all(|at| {
                binary(
                    Binary::Equal,
                    self.pool[(a + at) as usize],
                    self.pool[(b + at) as usize],
                    scalar_of(element),
                ) != 0
            }),
        }
    }

    /// Leaves only its result in the pool.
    fn call(
        &mut self,
        code: &Code<'_>,
        frame: Frame,
        overload: &Overload,
        list: Span,
        count: u32,
    ) -> Option<Span> {
        let (result, base) = (self.make(count, |_, _| 0), self.stack.len());
        let is_componentwise = overload.widths != Widths::Declared;
        for run in 0..if is_componentwise { count } else { 1 } {
            let operands = self.pool.len();
            for &id in &code.lists[list.range()] {
                let whole = self.operand(code, frame, id);
                let copy = match is_componentwise {
                    true => self.make(1, |it, _| it.get(whole, run)),
                    false => self.make(whole.len() as u32, |it, at| it.get(whole, at)),
                };
                self.stack.push(copy);
            }
            let value = match overload.body {
                Body::Code(routine) => self.run(&self.library.code(routine), base),
                Body::Operation(id) => (self.library.fold)(id, &self.pool[operands..])
                    .map(|bits| self.make(1, |_, _| bits)),
                // The only one that is pure is `same_bits`.
                Body::Intrinsic(_) => self.stack.get(base).copied(),
            };
            self.stack.truncate(base);
            self.pool.copy_within(value?.range(), (result.0 + run) as usize);
            self.pool.truncate(result.1 as usize);
        }
        Some(result)
    }

    /// Runs a body whose arguments are on the stack from `locals` on. A place is its run of the pool.
    fn run(&mut self, code: &Code<'_>, locals: usize) -> Option<Span> {
        let nodes = locals + code.locals.len();
        self.stack.resize(nodes + code.nodes.len(), Span::default());
        let mut next = 0;
        while let Some(&Node { kind, ty, .. }) = code.nodes.get(next) {
            let (count, at) = (self.types.components(ty), nodes + next);
            let of = |this: &Self, id: NodeId| this.stack[nodes + id.0 as usize];
            // Where a component of a place is.
            let slot =
                |this: &Self, place: NodeId, index: u32| match code.nodes[place.0 as usize].kind {
                    Kind::Components(vector, swizzle) => {
                        of(this, vector).0 + u32::from(swizzle[index as usize])
                    }
                    _ => of(this, place).0 + index,
                } as usize;
            match kind {
                Kind::Nop | Kind::End | Kind::Components(..) => {}
                Kind::Return(value) => return Some(of(self, value?)),
                Kind::If(test, other) if self.get(of(self, test), 0) == 0 => {
                    next = other.0 as usize
                }
                Kind::If(..) => {}
                Kind::Else(end) => next = end.0 as usize,
                Kind::Declare(LocalId(local)) => {
                    let size = self.types.components(code.locals[local as usize].ty);
                    self.stack[locals + local as usize] = self.make(size, |_, _| 0);
                }
                Kind::Local(LocalId(local)) => self.stack[at] = self.stack[locals + local as usize],
                Kind::Index(whole, index) | Kind::Element(whole, index) => {
                    let (whole, index) = (of(self, whole), self.get(of(self, index), 0) as u32);
                    let start = whole.0 + index.min(whole.len() as u32 / count - 1) * count;
                    self.stack[at] = Span(start, start + count);
                }
                Kind::Constant(span) => {
                    self.stack[at] =
                        self.make(count, |_, index| code.constants[(span.0 + index) as usize])
                }
                Kind::Load(place) => {
                    self.stack[at] = self.make(count, |it, index| it.pool[slot(it, place, index)])
                }
                Kind::Store(place, value) => {
                    for (index, from) in (0..).zip(of(self, value).range()) {
                        let to = slot(self, place, index);
                        self.pool[to] = self.pool[from];
                    }
                }
                _ => self.stack[at] = self.value(code, Some(nodes), kind, ty)?,
            }
            next += 1;
        }
        None
    }
}

impl Checker<'_> {
    pub(super) fn constant<const N: usize>(
        &mut self,
        ty: Type,
        components: [u64; N],
        at: Position,
    ) -> Operand {
        let start = self.tree.constants.len();
        self.tree.constants.extend(components);
        self.emit_operand(Kind::Constant(Span::new(start..start + N)), ty, Form::Constant, at)
    }

    pub(super) fn constant_span(&self, id: NodeId) -> Span {
        if let Kind::Constant(span) = self.node(id).kind { span } else { Span::default() }
    }

    /// The value of one `bool` or integer that is known, be it a constant expression or not.
    pub(super) fn integer_value(&self, operand: Operand) -> Option<i64> {
        let numeric = operand.ty.numeric().filter(|numeric| numeric.is_scalar())?;
        match widen(
            *self.tree.constants[self.constant_span(operand.node).range()].first()?,
            numeric.scalar,
        ) {
            Wide::Integer(value) => Some(value.try_into().unwrap_or(i64::MAX)),
            Wide::Float(_) => None,
        }
    }

    /// Adds a value's node or, if its operands are constants, the constant that it gives.
    #[inline]
    pub(super) fn operation(
        &mut self,
        kind: Kind,
        ty: Type,
        is_constant: bool,
        at: Position,
    ) -> Operand {
        match if is_constant { self.fold(kind, ty) } else { None } {
            Some(span) => self.emit_operand(Kind::Constant(span), ty, Form::Constant, at),
            None => self.emit_operand(kind, ty, Form::Value, at),
        }
    }

    fn fold(&mut self, kind: Kind, ty: Type) -> Option<Span> {
        self.folded += match kind {
            Kind::Extract(..) => 0,
            Kind::AllEqual(a, _) => self.constant_span(a).len(),
            _ => self.tree.types.components(ty) as usize,
        };
        if self.folded > limits::CONSTANTS {
            self.refuse_size("components in constant expressions", limits::CONSTANTS);
            return None;
        }
        let Tree { nodes, lists, constants, locals, types, .. } = &mut *self.tree;
        let code = Code { nodes, lists, constants: &[], locals };
        Folder { pool: constants, types, library: self.library, stack: &mut self.memory.spans }
            .value(&code, None, kind, ty)
    }
}
