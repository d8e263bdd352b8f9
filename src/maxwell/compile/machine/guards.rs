//! Turns `x = op; y = SEL x, old, P` into `@P y = op`, in the register that `old` leaves.

use super::code::Code;
use super::generated::facts;
use super::instruction::{Effects, Instruction, Operand, Role, with_guard};
use super::lifetimes::Lifetimes;
use super::value::{Block, Truth, Value};
use crate::maxwell::{Opcode, decode, fields, timing};
use crate::support::table::Table;

#[derive(Default)]
pub(super) struct Guarder {
    /// For each value, how many operands and edges read it.
    uses: Vec<u32>,
}

impl Guarder {
    /// Gives whether it changed anything. The instructions that it copied are then dead.
    pub(super) fn run(&mut self, code: &mut Code, lifetimes: &Lifetimes) -> bool {
        if !code.instructions.iter().any(|instruction| instruction.opcode == Opcode::Sel) {
            return false;
        }
        self.uses.refill(code.is_truth.len(), 0);
        let sources = code.instructions.iter().flat_map(|instruction| code.sources(instruction));
        let on_edges = code.order.iter().flat_map(|&block| code.edge_uses(block));
        sources
            .map(|source| source.value)
            .chain(on_edges)
            .for_each(|value| self.uses[value.index()] += 1);

        let mut has_changed = false;
        for place in 0..code.order.len() {
            let block = code.order[place];
            for index in code.blocks[block.index()].instructions() {
                if code.instructions[index].opcode == Opcode::Sel {
                    has_changed |= self.fold(code, lifetimes, block, index).is_some();
                }
            }
        }
        has_changed
    }

    fn fold(
        &self,
        code: &mut Code,
        lifetimes: &Lifetimes,
        block: Block,
        index: usize,
    ) -> Option<()> {
        let select = code.instructions[index];
        let (&[dest], &[a, b, predicate]) = (code.results(&select), code.sources(&select)) else {
            return None;
        };
        if select.is_conditional || a.is_truth() || b.is_truth() || a.value == b.value {
            return None;
        }
        let is_negated = fields::Sel::read(decode(select.word)?).ok()?.predicate.negated;
        let truth = Truth::of(predicate.value).negated_if(is_negated);
        let now = lifetimes.span(dest.value).since;
        let is_last_use = |value: Value| lifetimes.span(value).until == now;
        let sides = [(a.value, b.value, truth), (b.value, a.value, !truth)];
        let (maker, old, guard) = (sides.into_iter())
            .filter(|&(new, old, _)| self.uses[new.index()] == 1 && is_last_use(old))
            .filter_map(|(new, old, guard)| Some((maker(code, lifetimes, block, new)?, old, guard)))
            .max_by_key(|&(maker, ..)| maker)?;
        code.instructions[index] = guarded(code, code.instructions[maker], dest.value, old, guard);
        Some(())
    }
}

/// The index of the instruction that defines `value`, if it is in `block` and can move and be guarded.
fn maker(code: &Code, lifetimes: &Lifetimes, block: Block, value: Value) -> Option<usize> {
    let place = lifetimes.span(value).since.checked_sub(lifetimes.place(block).start + 1)?;
    let index = code.blocks[block.index()].instructions().nth(place as usize)?;
    let instruction = &code.instructions[index];
    let is_plain = instruction.result_count == 1
        && !instruction.is_conditional
        && instruction.effects == Effects::default()
        && code.sources(instruction).iter().all(|source| source.role != Role::Tied);
    // A slow one is better started before the predicate is known.
    (is_plain && !timing::class(instruction.opcode).is_variable).then_some(index)
}

/// A copy of `maker` that gives `dest` where `guard` holds, and leaves `old` elsewhere.
fn guarded(
    code: &mut Code,
    maker: Instruction,
    dest: Value,
    old: Value,
    guard: Truth,
) -> Instruction {
    let pool = &mut code.operands.pool;
    let first = pool.len();
    pool.extend_from_within(maker.operands());
    pool[first].value = dest;
    pool.push(Operand::scalar(old, pool[first].shift, Role::Tied));
    pool.push(Operand::scalar(guard.value(), facts::GUARD_SHIFT, Role::Truth));
    Instruction {
        word: with_guard(maker.word, guard.bits()),
        first: first as u32,
        source_count: maker.source_count + 2,
        is_conditional: true,
        ..maker
    }
}
