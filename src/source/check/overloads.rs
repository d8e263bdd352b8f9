//! Chooses among the functions of one name.

use super::calls::Argument;
use super::qualifiers::MEMORY;
use super::unknown::Sort;
use super::*;

/// How many signatures a message lists.
const LISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Callee {
    Function(FunctionId),
    BuiltIn(OverloadId),
}

/// A function that can take a call's arguments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub callee: Callee,
    /// How many components a componentwise function runs on, or 0.
    width: u8,
    /// The sum of the arguments' costs.
    cost: u32,
}

fn rows_of(ty: Type) -> u8 {
    ty.numeric().map_or(1, |numeric| numeric.rows)
}

/// How wide a call of a built-in function is, if its arguments agree on that.
fn width_of(overload: &Overload, parameters: &[Parameter], arguments: &[Argument]) -> Option<u8> {
    if overload.widths == Widths::Declared {
        return Some(0);
    }
    let (mut width, mut broadcast) = (None, None);
    for (parameter, argument) in parameters.iter().zip(arguments) {
        let rows = rows_of(argument.operand.ty);
        let agreed = match parameter.demand {
            Demand::Scalar | Demand::Constant => 1,
            Demand::Broadcast => *broadcast.get_or_insert(rows),
            _ => *width.get_or_insert(rows),
        };
        if rows != agreed {
            return None;
        }
    }
    width.filter(|&width| {
        broadcast.is_none_or(|it| it == 1 || it == width)
            && (width > 1 || overload.widths == Widths::Any)
    })
}

impl<'a> Checker<'a> {
    pub(super) fn overloads(
        &self,
        first: OverloadId,
    ) -> impl Iterator<Item = (OverloadId, &'a Overload)> + Clone + use<'a> {
        let library = self.library;
        std::iter::successors(Some(first), move |&id| library.overload(id).next)
            .map(move |id| (id, library.overload(id)))
    }

    /// A parameter, as it is for an argument of this type.
    #[inline]
    pub(super) fn wanted(&self, found: Match, index: usize, argument: Type) -> Parameter {
        match found.callee {
            Callee::Function(id) => {
                let local = self.tree.functions[id.0 as usize].parameters.0 as usize + index;
                let Local { ty, passing, .. } = self.tree.locals[local];
                let allows = self.memory.local_facts[local].qualifiers & MEMORY;
                Parameter { ty, passing, demand: Demand::None, allows, role: RoleId(0) }
            }
            Callee::BuiltIn(id) => {
                let mut parameter = self.library.parameters(self.library.overload(id))[index];
                parameter.allows |= Qualifiers::COHERENT | Qualifiers::VOLATILE;
                if let (Type::Numeric(wanted), Type::Numeric(given)) = (&mut parameter.ty, argument)
                {
                    // The library has no `half`: its `float` stands for both.
                    wanted.is_narrow = given.is_narrow;
                    if found.width != 0 {
                        wanted.rows = given.rows;
                    }
                }
                parameter
            }
        }
    }

    #[inline]
    fn argument_cost(&self, found: Match, index: usize, argument: Operand) -> Option<u32> {
        let Parameter { ty, passing, .. } = self.wanted(found, index, argument.ty);
        match passing {
            Passing::In => self.cost(argument.ty, argument.is_literal, ty),
            Passing::Out => self.cost(ty, false, argument.ty),
            _ if self.is_sksl => self.cost(argument.ty, false, ty),
            _ => self.tree.types.same(argument.ty, ty).then_some(0),
        }
    }

    #[inline]
    fn try_match(&self, callee: Callee, arguments: &[Argument]) -> Option<Match> {
        let width = match callee {
            Callee::Function(id) => (self.tree.functions[id.0 as usize].parameters.len()
                == arguments.len())
            .then_some(0)?,
            Callee::BuiltIn(id) => {
                let overload = self.library.overload(id);
                if overload.parameters.len() != arguments.len() || !self.is_open(overload.gate) {
                    return None;
                }
                width_of(overload, self.library.parameters(overload), arguments)?
            }
        };
        let mut found = Match { callee, width, cost: 0 };
        for (index, argument) in arguments.iter().enumerate() {
            found.cost += self.argument_cost(found, index, argument.operand)?;
        }
        Some(found)
    }

    fn candidates(
        &self,
        name: Symbol,
        built_in: Option<OverloadId>,
    ) -> impl Iterator<Item = Callee> + Clone {
        let library = self.library;
        let built_ins = std::iter::successors(built_in, |&id| library.overload(id).next);
        self.functions_named(name).map(Callee::Function).chain(built_ins.map(Callee::BuiltIn))
    }

    /// Whether some argument suits `a` better than `b`, and none worse.
    fn is_better(&self, a: Match, b: Match, arguments: &[Argument]) -> bool {
        if self.is_sksl {
            // Of equals, the first declared wins, and the program's functions come latest first.
            return a.cost < b.cost || a.cost == b.cost && matches!(a.callee, Callee::Function(_));
        }
        let cost = |found, index: usize| self.argument_cost(found, index, arguments[index].operand);
        a.cost < b.cost && (0..arguments.len()).all(|index| cost(a, index) <= cost(b, index))
    }

    pub(super) fn choose_overload(
        &mut self,
        name: Symbol,
        built_in: Option<OverloadId>,
        first: usize,
        at: Position,
    ) -> Option<Match> {
        let arguments = &self.memory.arguments[first..];
        let mut best: Option<Match> = None;
        for callee in self.candidates(name, built_in) {
            let Some(found) = self.try_match(callee, arguments) else { continue };
            if found.cost == 0 && !self.is_sksl {
                return Some(found);
            } else if best.is_none_or(|best| self.is_better(found, best, arguments)) {
                best = Some(found);
            }
        }
        let Some(best) = best else {
            self.refuse_call(name, built_in, first, at);
            return None;
        };
        // The library's overloads are in order of preference.
        let is_ambiguous = !self.is_sksl
            && self
                .candidates(name, None)
                .filter_map(|callee| self.try_match(callee, arguments))
                .any(|other| {
                    other.callee != best.callee && !self.is_better(best, other, arguments)
                });
        if is_ambiguous {
            self.error(at, format!("more than one `{}` suits these arguments", self.name(name)))
                .help("convert them to the types of the one that you mean");
        }
        Some(best)
    }

    pub(super) fn result_type(&self, found: Match, first: usize) -> Type {
        let id = match found.callee {
            Callee::Function(id) => return self.tree.functions[id.0 as usize].result,
            Callee::BuiltIn(id) => id,
        };
        let mut result = self.library.overload(id).result;
        if let Type::Numeric(numeric) = &mut result {
            numeric.rows = numeric.rows.max(found.width);
            if self.is_sksl && numeric.scalar != Scalar::Bool {
                let typed = self.memory.arguments[first..]
                    .iter()
                    .map(|it| it.operand)
                    .filter(|it| !it.is_literal);
                let mut typed =
                    typed.filter(|it| it.ty.numeric().is_none_or(|it| it.scalar == numeric.scalar));
                let is_narrow = |it: Operand| it.ty.numeric().is_none_or(|it| it.is_narrow);
                // A child gives `half4`, whatever its position.
                numeric.is_narrow = typed.next().is_some_and(|it| {
                    it.ty.numeric().is_none() || is_narrow(it) && typed.all(is_narrow)
                });
            }
        }
        result
    }

    /// Whether a function with these parameters would stand in place of a built-in one.
    pub(super) fn redefines_built_in(&mut self, name: Symbol, parameters: Span) -> bool {
        let Some(Entry::Function(built_in)) = self.library_entry(name) else { return false };
        let first = self.memory.arguments.len();
        let stand_in = |local: &Local| {
            Argument::from(Operand { ty: local.ty, ..Operand::poison(Position(0)) })
        };
        self.memory.arguments.extend(self.tree.locals[parameters.range()].iter().map(stand_in));
        let arguments = &self.memory.arguments[first..];
        let clashes = self
            .overloads(built_in)
            .any(|(id, _)| self.try_match(Callee::BuiltIn(id), arguments).is_some());
        self.memory.arguments.truncate(first);
        clashes
    }

    #[cold]
    fn refuse_call(
        &mut self,
        name: Symbol,
        built_in: Option<OverloadId>,
        first: usize,
        at: Position,
    ) {
        let has_poison = self.memory.arguments[first..].iter().any(|it| it.operand.is_poison());
        if has_poison && (built_in.is_some() || self.binding(name).is_some()) {
            return;
        }
        let is_seen = |callee: &Callee| !matches!(*callee, Callee::BuiltIn(id) if !self.is_open(self.library.overload(id).gate));
        let seen: Vec<Callee> = self.candidates(name, built_in).filter(is_seen).collect();
        if seen.is_empty() {
            return self.refuse_unknown(at, Sort::Function);
        }
        let given: Vec<Type> =
            self.memory.arguments[first..].iter().map(|it| it.operand.ty).collect();
        let mut signatures: Vec<Vec<Type>> =
            seen.iter().map(|&callee| self.signature(callee, &given)).collect();
        let is_spoilt = self.memory.words[name.0 as usize].may_be_declared && built_in.is_none();
        if is_spoilt || signatures.iter().any(|types| types.contains(&Type::Poison)) {
            return;
        }
        // The nearest first: those that agree on the first arguments.
        let agreed = |types: &[Type]| types.iter().zip(&given).take_while(|(a, b)| a == b).count();
        signatures.sort_by_key(|types| {
            (std::cmp::Reverse(agreed(types)), types.len().abs_diff(given.len()))
        });
        let nearest = agreed(&signatures[0]).min(1);
        signatures.retain(|types| agreed(types) >= nearest);
        signatures.dedup();
        // `eval`'s child is not written as an argument.
        let hidden = usize::from(name == Symbol::default());
        let spell = |types: &Vec<Type>| {
            let names: Vec<String> =
                types.iter().skip(hidden).take(16).map(|&ty| self.describe(ty)).collect();
            format!("`({})`", names.join(", "))
        };
        let listed: Vec<String> = signatures.iter().take(LISTED).map(spell).collect();
        let help = format!(
            "it takes {}{}",
            listed.join(" or "),
            if signatures.len() > LISTED { ", among others" } else { "" }
        );
        self.error(at, format!("`{}` cannot take {}", self.text_at(at), spell(&given))).help(help);
    }

    /// A function's parameters. One that is componentwise is shown as wide as the first argument.
    fn signature(&self, callee: Callee, given: &[Type]) -> Vec<Type> {
        let overload = match callee {
            Callee::BuiltIn(id) => self.library.overload(id),
            Callee::Function(id) => {
                let parameters = self.tree.functions[id.0 as usize].parameters;
                return self.tree.locals[parameters.range()].iter().map(|local| local.ty).collect();
            }
        };
        let least = if overload.widths == Widths::Vectors { 2 } else { 1 };
        let rows = given.first().map_or(1, |&ty| rows_of(ty)).max(least);
        let widen = |parameter: &Parameter| match (parameter.ty, parameter.demand) {
            (ty, Demand::Scalar | Demand::Constant) => ty,
            (Type::Numeric(it), _) if overload.widths != Widths::Declared => {
                Type::vector(it.scalar, rows)
            }
            (ty, _) => ty,
        };
        self.library.parameters(overload).iter().map(widen).collect()
    }
}
