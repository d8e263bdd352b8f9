//! Floats in software: arithmetic on 32-bit integers, which gives the same bits on every host.
//!
//! It replaces the `exact_` operations always, and the others as its [`Scope`] says. Each routine is
//! written once, as a function at the start of the program. A 64-bit value whose type the host lacks
//! becomes a pair of words.

mod digits;
mod long;
mod packed;
mod routine;
#[cfg(test)]
mod tests;
mod unpacked;

use self::long::Long;
use self::packed::Packed;
use self::routine::Routine;
use crate::ir::{Builder, Format, Instruction, Node, Program, Rebuilder, Type, Value};
use crate::model::profile::Profile;
use crate::support::table::Table;
use crate::{Error, Features, Result};

/// The operations that no back end can spell.
const EXACT: [Instruction; 4] = [
    Instruction::ExactAdd,
    Instruction::ExactMul,
    Instruction::ExactFma,
    Instruction::ExactConvert,
];

/// What is not left to the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scope {
    /// Those operations on floats and halves that have one right answer, arithmetic aside.
    pub singles: bool,
    pub doubles: bool,
    /// Conversions to and from 64-bit integers.
    pub wide_integers: bool,
}

impl Scope {
    pub fn new(profile: &Profile<'_>) -> Self {
        Self {
            singles: profile.exact_floats,
            doubles: profile.exact_floats || !profile.host.has(Features::FLOAT64),
            wide_integers: !profile.host.has(Features::INT64) || !profile.can.wide_conversions,
        }
    }

    /// Whether values of this type become pairs of words.
    fn splits(self, ty: Type) -> bool {
        match ty {
            Type::F64 => self.doubles,
            Type::U64 | Type::I64 => self.wide_integers,
            _ => false,
        }
    }

    /// The routine that replaces `node`, if one does.
    fn routine(self, node: &Node) -> Option<Routine> {
        Routine::of(node).filter(|Routine { mode, .. }| {
            self.singles
                || self.splits(mode.from.ty())
                || self.splits(mode.to.ty())
                || EXACT.contains(&node.instruction)
        })
    }

    /// Whether `node` is replaced by a few operations on its words, in its own place.
    fn is_inlined(self, node: &Node) -> bool {
        use Instruction as I;

        match node.instruction {
            I::Fneg | I::Fabs => self.singles,
            I::F64Low | I::F64High => self.doubles,
            I::U64Low | I::U64High => self.wide_integers,
            I::Dneg | I::Dabs | I::PackF64 | I::PackU64 | I::Select | I::Copy => {
                self.splits(node.ty)
            }
            _ => false,
        }
    }
}

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct SoftFloat {
    scope: Scope,
    /// The routines that the program needs, and their functions.
    routines: Vec<(Routine, Value)>,
    /// For each old value that is split: its high word. The rebuilder holds the low one.
    high_words: Vec<Value>,
}

impl SoftFloat {
    /// Rewrites the builder's program, and says whether there was anything to do.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        scope: Scope,
    ) -> Result<bool> {
        let program = builder.program();
        let may_have_work = scope.singles
            || scope != Scope::default() && program.may_need(Features::FLOAT64 | Features::INT64)
            || EXACT.into_iter().any(|exact| program.may_contain(exact));
        self.scope = scope;
        if !may_have_work || !self.survey(program)? {
            return Ok(false);
        }
        self.high_words.refill(program.nodes().len(), Value::NONE);
        rebuilder.drive(builder, |rebuilder, ir, old| {
            for (routine, function) in &mut self.routines {
                *function = routine.define(ir);
            }
            let mut rewrite =
                |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
                    Ok(self.replace(ir, old, value, operands))
                };
            old.values().try_for_each(|value| rebuilder.copy(ir, old, value, &mut rewrite))
        })?;
        Ok(true)
    }

    /// Lists the routines, and says whether any node is to be replaced.
    fn survey(&mut self, program: &Program) -> Result<bool> {
        self.routines.clear();
        let mut has_work = false;
        for node in program.nodes() {
            if let Some(routine) = self.scope.routine(node) {
                if self.routines.iter().all(|(known, _)| *known != routine) {
                    self.routines.push((routine, Value::NONE));
                }
            } else if !self.scope.is_inlined(node) {
                self.check_untouched(program, node)?;
                continue;
            }
            has_work = true;
        }
        Ok(has_work)
    }

    /// Refuses a node that stays as it is, if it takes or gives a value that is split.
    fn check_untouched(&self, program: &Program, node: &Node) -> Result<()> {
        let takes_split =
            program.operands_of(node).iter().any(|&operand| self.scope.splits(program[operand].ty));
        if takes_split
            || self.scope.splits(node.ty) && node.instruction != Instruction::WideConstant
        {
            let name = node.instruction.name();
            return Err(node.blame(Error::unsupported(format!(
                "a 64-bit `{name}` cannot be emulated with 32-bit integers"
            ))));
        }
        Ok(())
    }

    fn replace(
        &mut self,
        ir: &mut Builder,
        old: &Program,
        value: Value,
        new: &[Value],
    ) -> Option<Value> {
        let node = &old[value];
        let routine = self.scope.routine(node);
        if routine.is_none() && !self.scope.is_inlined(node) {
            return None;
        }
        let operands: [Long; 3] =
            std::array::from_fn(|index| match (old.operands_of(node).get(index), new.get(index)) {
                (Some(&before), Some(&after)) => self.words(ir, old, before, after),
                _ => Long::new(&[]),
            });
        let result = match routine {
            Some(routine) => self.call_for(ir, node.instruction, routine, operands),
            None => inline(ir, node.instruction, operands),
        };
        let (low, high) = (result.word(0), result.word(1));
        self.high_words[value.index()] = high;
        Some(match node.ty {
            Type::F64 if !self.scope.doubles => ir.pack_f64(low, high),
            Type::U64 | Type::I64 if !self.scope.wide_integers => ir.pack_u64(low, high),
            _ => low,
        })
    }

    /// The words of an operand, given its names in the old program and the new.
    fn words(&self, ir: &mut Builder, old: &Program, before: Value, after: Value) -> Long {
        match (old[before].ty, old.constant_bits(before)) {
            (Type::F64 | Type::U64 | Type::I64, Some(bits)) => Long::constant(ir, 2, bits),
            (ty, _) if self.scope.splits(ty) => {
                Long::new(&[after, self.high_words[before.index()]])
            }
            (Type::F64, _) => Long::new(&[ir.f64_low(after), ir.f64_high(after)]),
            (Type::U64 | Type::I64, _) => Long::new(&[ir.u64_low(after), ir.u64_high(after)]),
            _ => Long::new(&[after]),
        }
    }

    /// Fits an operation's operands and result to those of its routine.
    fn call_for(
        &self,
        ir: &mut Builder,
        instruction: Instruction,
        routine: Routine,
        [a, b, c]: [Long; 3],
    ) -> Long {
        use Instruction as I;

        let word = match instruction {
            I::ExactConvert => {
                return self.call(ir, routine, &[Long::new(&[a.word(0), b.word(0)])]);
            }
            I::Fgt | I::Fge => return self.call(ir, routine, &[b, a]),
            I::Saturate => {
                let [zero, one] = [0.0, 1.0].map(|bound| Long::new(&[ir.float(bound)]));
                return self.call(ir, routine, &[a, zero, one]);
            }
            I::HighHalf => {
                let half = ir.with_literal(Builder::ushr, a.word(0), Format::F16.bits());
                return self.call(ir, routine, &[Long::new(&[half])]);
            }
            I::PackHalves => {
                let [low, high] = [a, b].map(|float| match float.word(0) {
                    Value::ZERO => Value::ZERO,
                    _ => self.call(ir, routine, &[float]).word(0),
                });
                let high = ir.with_literal(Builder::shl, high, Format::F16.bits());
                ir.bit_or(low, high)
            }
            I::Fne => {
                let is_equal = self.call(ir, routine, &[a, b]);
                ir.not(is_equal.word(0))
            }
            _ => return self.call(ir, routine, &[a, b, c][..routine.arity()]),
        };
        Long::new(&[word])
    }

    fn call(&self, ir: &mut Builder, routine: Routine, operands: &[Long]) -> Long {
        let function = (self.routines.iter().find(|(known, _)| *known == routine))
            .map_or(Value::NONE, |&(_, function)| function);
        let length = routine.operand_length();
        let arguments: [Value; 6] = std::array::from_fn(|index| {
            operands.get(index / length).map_or(Value::NONE, |operand| operand.word(index % length))
        });
        let results = ir.call(function, &arguments[..operands.len() * length]);
        let (ty, count) = routine.results();
        Long::from_fn(count, |index| ir.extract(index as u32, ty, results))
    }
}

/// The result of a node that [`Scope::is_inlined`].
fn inline(ir: &mut Builder, instruction: Instruction, [a, b, c]: [Long; 3]) -> Long {
    use Instruction as I;

    let float = Packed { format: if a.length() == 1 { Format::F32 } else { Format::F64 }, bits: a };
    match instruction {
        I::Fneg | I::Dneg => float.negated(ir),
        I::Fabs | I::Dabs => float.magnitude(ir),
        I::PackF64 | I::PackU64 => Long::new(&[a.word(0), b.word(0)]),
        I::F64High | I::U64High => Long::new(&[a.top()]),
        I::Select => Long::select(ir, a.word(0), b, c),
        _ => a,
    }
}
