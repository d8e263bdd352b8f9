//! Maxwell's control flow, for the shared analysis. `tokens` is the guest's stack, and `forgotten`
//! checks that the stacks that the analysis found were exact.

mod forgotten;
mod tokens;

use self::tokens::{Kind, Tokens};
use super::decode::runs_on;
use super::modifiers::{Condition, ConstantIndexing, DataSize, Logic};
use super::{Decoded, Maxwell, Opcode, Predicate, Source, Target, decode, fields};
use crate::sass::encoding::AnyWord;
use crate::sass::flow::{self, Flow, IndexedBranch, Landing, Site, Stack, TableStep, Transfer};
use crate::structure::BlockId;
use crate::support::limits::{self, MAX_TOKEN_DEPTH};
use crate::{Error, Result};

pub(crate) type Graph = flow::Graph<Maxwell>;

/// What must hold for a transfer to happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test {
    pub guard: Predicate,
    pub condition: Condition,
}

impl flow::Test for Test {
    const ALWAYS: Self = Self { guard: Predicate::TRUE, condition: Condition::True };

    fn outcome(self) -> Option<bool> {
        match (self.guard.outcome(), self.condition) {
            (Some(false), _) | (_, Condition::False) => Some(false),
            (Some(true), Condition::True) => Some(true),
            _ => None,
        }
    }
}

impl Flow for Maxwell {
    type Instruction = Decoded;
    type Test = Test;
    type Stacks = Tokens;
    /// A token that is pushed, with its target.
    type Mark = (Kind, u32);
    type Pop = Kind;

    const EXIT: Kind = Kind::Exit;

    #[inline(always)]
    fn decode(word: AnyWord) -> Option<Decoded> {
        decode(word as u64)
    }

    #[inline(always)]
    fn runs_on(word: AnyWord) -> bool {
        runs_on(word as u64)
    }

    fn classify(mut site: Site<'_, '_>, word: AnyWord) -> Result<(Test, Transfer<Self>)> {
        let (word, address) = (word as u64, site.address);
        let instruction = decode(word)
            .ok_or_else(|| Error::invalid(format!("unknown instruction {word:#018x}")))?;
        let mut resolve = |target: Target| site.resolve::<Self>(target);
        let mut push = |kind: Kind, target: Target| {
            let target = resolve(target)?;
            Ok::<_, Error>((Condition::True, Transfer::Mark((kind, target), Some(target))))
        };
        let pop = |kind: Kind, condition: Condition| (condition, Transfer::Pop(kind));
        let (condition, transfer) = match instruction.opcode() {
            Opcode::Ssy => push(Kind::Sync, fields::Ssy::read(instruction)?.target)?,
            Opcode::Pbk => push(Kind::Break, fields::Pbk::read(instruction)?.target)?,
            Opcode::Pcnt => push(Kind::Continue, fields::Pcnt::read(instruction)?.target)?,
            Opcode::Pret => push(Kind::Return, fields::Pret::read(instruction)?.target)?,
            Opcode::Plongjmp => push(Kind::LongJump, fields::Plongjmp::read(instruction)?.target)?,
            Opcode::Pexit => push(Kind::Exit, fields::Pexit::read(instruction)?.target)?,
            Opcode::Sync => pop(Kind::Sync, fields::Sync::read(instruction)?.condition),
            Opcode::Brk => pop(Kind::Break, fields::Brk::read(instruction)?.condition),
            Opcode::Cont => pop(Kind::Continue, fields::Cont::read(instruction)?.condition),
            Opcode::Ret => pop(Kind::Return, fields::Ret::read(instruction)?.condition),
            Opcode::Longjmp => pop(Kind::LongJump, fields::Longjmp::read(instruction)?.condition),
            Opcode::Exit => pop(Kind::Exit, fields::Exit::read(instruction)?.condition),
            Opcode::Cal => {
                (Condition::True, Transfer::Call(resolve(fields::Cal::read(instruction)?.target)?))
            }
            Opcode::Bra => {
                let fields::Bra { target, condition } = fields::Bra::read(instruction)?;
                let target = resolve(target)?;
                // The branch to itself that closes a program is reached after a KIL, or in theory
                // after EXITs under opposite guards. As a loop, it could hang the host.
                let is_last =
                    target == address && condition == Condition::True && instruction.always_runs();
                if is_last {
                    pop(Kind::Exit, condition)
                } else {
                    (condition, Transfer::Jump(target))
                }
            }
            Opcode::Brx => {
                let fields::Brx { base, target, condition } = fields::Brx::read(instruction)?;
                let branch =
                    IndexedBranch { guard: instruction.guard(), entry: base, origin: target };
                (condition, site.look_up(branch)?)
            }
            _ => return Err(Error::unsupported("this transfer of control is not supported")),
        };
        Ok((Test { guard: instruction.guard(), condition }, transfer))
    }

    fn table_step(instruction: Decoded) -> Option<TableStep> {
        let immediate =
            |source| if let Source::Immediate(bits) = source { Some(bits) } else { None };
        Some(match instruction.opcode() {
            Opcode::Imnmx => {
                let min = fields::Imnmx::read(instruction).ok()?;
                TableStep::Bound(immediate(min.b).filter(|_| min.predicate == Predicate::TRUE)?)
            }
            Opcode::Lop => {
                let lop = fields::Lop::read(instruction).ok()?;
                TableStep::Bound(
                    immediate(lop.b).filter(|_| lop.logic == Logic::And && !lop.invert_b)?,
                )
            }
            Opcode::Shl => {
                let shl = fields::Shl::read(instruction).ok()?;
                TableStep::Scale(shl.a, 1_u32.checked_shl(immediate(shl.b)?)?)
            }
            Opcode::Ldc => {
                let fields::Ldc { buffer, base, offset, size, indexing, .. } =
                    fields::Ldc::read(instruction).ok()?;
                (size == DataSize::B32 && indexing == ConstantIndexing::None).then_some(())?;
                TableStep::Load { buffer: buffer as u8, base, offset: offset.cast_unsigned() }
            }
            _ => return None,
        })
    }

    fn mark(
        graph: &mut Graph,
        block: BlockId,
        stack: Stack,
        (kind, target): (Kind, u32),
        address: u32,
        repeats: bool,
    ) -> Result<Stack> {
        let tokens = &mut graph.stacks;
        let stack = match repeats.then(|| tokens.pushed_by(stack, address)).flatten() {
            Some((first_round, forgotten)) => {
                let forgets = &mut graph.blocks[block as usize].notes.forgets;
                *forgets = forgets.and(forgotten);
                tokens.forgotten.origins.push(block);
                first_round
            }
            None => tokens.push(stack, kind, target, address),
        };
        limits::check(tokens.depth(stack) as usize, MAX_TOKEN_DEPTH, "nested SSY, PBK and PCNT")?;
        Ok(stack)
    }

    fn pop(graph: &mut Graph, block: BlockId, stack: Stack, kind: Kind) -> Result<Landing> {
        let depth = graph.stacks.depth(graph.stacks.topmost(stack, kind));
        graph.blocks[block as usize].notes.pop = Some((kind, depth));
        match (graph.stacks.pop(stack, kind), kind) {
            (Some((target, below)), _) => Ok(Landing::At(target, below)),
            // The main program has nobody to return to.
            (None, Kind::Return) if !graph.is_in_main() => Ok(Landing::Caller),
            (None, Kind::Exit | Kind::Return) => Ok(Landing::End),
            (None, _) => Err(Error::invalid("no token of this kind was pushed")),
        }
    }

    #[inline]
    fn check(graph: &mut Graph) -> Result<()> {
        if !graph.stacks.forgotten.origins.is_empty() {
            let mut check = std::mem::take(&mut graph.stacks.forgotten);
            check.run(graph)?;
            graph.stacks.forgotten = check;
        }
        Ok(())
    }
}
