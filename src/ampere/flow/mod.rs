//! Ampere's control flow, for the shared analysis. Every transfer names its target, so the barriers
//! only say where threads reconverge.

mod barriers;

use self::barriers::{Barriers, Mark};
use super::decode::{pattern_of, unexplained_bits};
use super::generated::decoder;
use super::{Ampere, Decoded, Opcode, Predicate, fields};
use crate::container::Architecture;
use crate::sass::encoding::AnyWord;
use crate::sass::flow::{self, Flow, Graph, Landing, Site, Stack, TableStep, Transfer};
use crate::structure::BlockId;
use crate::{Error, Result};

/// A transfer's guard and its own predicate, which must both hold.
#[derive(Clone, Copy)]
pub(crate) struct Test(pub [Predicate; 2]);

impl flow::Test for Test {
    const ALWAYS: Self = Self([Predicate::TRUE; 2]);

    fn outcome(self) -> Option<bool> {
        match self.0.map(Predicate::outcome) {
            [Some(false), _] | [_, Some(false)] => Some(false),
            [first, second] => first.and(second),
        }
    }
}

/// A way out of a subroutine.
#[derive(Clone, Copy)]
pub(crate) enum Leave {
    Return,
    Exit,
}

impl Flow for Ampere {
    type Instruction = Decoded;
    type Test = Test;
    type Stacks = Barriers;
    type Mark = Mark;
    type Pop = Leave;

    const EXIT: Leave = Leave::Exit;

    #[inline(always)]
    fn decode(word: AnyWord) -> Option<Decoded> {
        Decoded::new(word)
    }

    #[inline(always)]
    fn runs_on(word: AnyWord) -> bool {
        pattern_of(word).is_some_and(|pattern| !pattern.is_flow)
    }

    fn classify(mut site: Site<'_, '_>, word: AnyWord) -> Result<(Test, Transfer<Self>)> {
        let instruction = pattern_of(word).and(Decoded::new(word)).ok_or_else(|| unknown(word))?;
        let (address, guard) = (site.address, decoder::guard(instruction.opcode(), word));
        let (predicate, transfer) = match instruction.opcode() {
            Opcode::Bra => {
                let fields::Bra { predicate, target } = fields::Bra::read(instruction)?;
                let target = site.resolve::<Self>(target)?;
                // The branch to itself that closes a program is reached after a KILL. As a loop, it
                // could hang the host.
                let is_last = target == address && [guard, predicate] == [Predicate::TRUE; 2];
                (
                    predicate,
                    if is_last { Transfer::Pop(Leave::Exit) } else { Transfer::Jump(target) },
                )
            }
            Opcode::Call => {
                let fields::Call { predicate, target } = fields::Call::read(instruction)?;
                (predicate, Transfer::Call(site.resolve::<Self>(target)?))
            }
            Opcode::Ret => {
                (fields::Ret::read(instruction)?.predicate, Transfer::Pop(Leave::Return))
            }
            Opcode::Exit => {
                (fields::Exit::read(instruction)?.predicate, Transfer::Pop(Leave::Exit))
            }
            Opcode::Bssy => {
                let mark = Mark::Open(fields::Bssy::read(instruction)?.barrier);
                return Ok((flow::Test::ALWAYS, Transfer::Mark(mark, None)));
            }
            Opcode::Bsync => {
                let mark = Mark::Close(fields::Bsync::read(instruction)?.barrier);
                return Ok((flow::Test::ALWAYS, Transfer::Mark(mark, Some(address))));
            }
            _ => return Err(Error::unsupported("this transfer of control is not supported")),
        };
        Ok((Test([guard, predicate]), transfer))
    }

    /// No branch through a table is described.
    fn table_step(_: Decoded) -> Option<TableStep> {
        None
    }

    fn mark(
        graph: &mut Graph<Self>,
        block: BlockId,
        stack: Stack,
        mark: Mark,
        _: u32,
        _: bool,
    ) -> Result<Stack> {
        let after = graph.stacks.after(stack, mark);
        if let Mark::Close(_) = mark {
            // BSYNC starts its block, all of which so comes after the threads have met.
            graph.blocks[block as usize].stack = after;
        }
        Ok(after)
    }

    fn pop(graph: &mut Graph<Self>, _: BlockId, _: Stack, leave: Leave) -> Result<Landing> {
        match leave {
            Leave::Exit => Ok(Landing::End),
            Leave::Return if graph.is_in_main() => {
                Err(Error::unsupported("it returns, but nothing has called it"))
            }
            Leave::Return => Ok(Landing::Caller),
        }
    }
}

/// Says why `word` is no instruction.
#[cold]
fn unknown(word: AnyWord) -> Error {
    let cause = match unexplained_bits(word) {
        _ if Architecture::of_code(&word.to_le_bytes()).is_none() => {
            "it is not laid out as a 128-bit instruction, so this may be code for Maxwell or an older GPU".to_owned()
        }
        Some(bits) => format!("no source explains its bits {bits:#x}, so it may be another generation's"),
        None => "no source gives its opcode, so it may be another generation's".to_owned(),
    };
    Error::invalid(format!("{word:#034x} is not a known sm_86 instruction: {cause}"))
}
