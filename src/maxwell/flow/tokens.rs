//! The guest's stack of reconvergence tokens, followed statically.
//!
//! All kinds share one stack. A pop takes the topmost token of its kind, and drops those above it.

use super::forgotten::ForgottenCheck;
use crate::sass::flow::{Stack, Stacks};
use crate::structure::Scope;

/// What pushes a token and pops it: SSY and SYNC, PBK and BRK, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Sync,
    Break,
    Continue,
    Return,
    LongJump,
    Exit,
}

const KINDS: usize = Kind::Exit as usize + 1;

/// A pop's kind, and the depth of the token that it takes, or 0 if there is none.
pub(super) type Pop = (Kind, u32);

/// Tokens that the guest may still have, though a [`Stack`] leaves them out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Forgotten {
    /// How many tokens lie below them.
    pub depth: u32,
    /// A bit for each [`Kind`] among them.
    kinds: u8,
}

impl Forgotten {
    pub const NONE: Self = Self { depth: u32::MAX, kinds: 0 };

    pub fn and(self, other: Self) -> Self {
        Self { depth: self.depth.min(other.depth), kinds: self.kinds | other.kinds }
    }

    /// Whether the guest would find one of these before the token that `pop` was given.
    pub fn would_answer(self, (kind, depth): Pop) -> bool {
        depth <= self.depth && self.kinds & 1 << kind as u8 != 0
    }
}

#[derive(Clone, Copy)]
struct Token {
    below: Stack,
    depth: u32,
    kind: Kind,
    target: u32,
    /// The address of the instruction that pushed it.
    pusher: u32,
    /// For each kind, the part of the stack whose top is the topmost of that kind.
    topmost: [Stack; KINDS],
}

/// What a block does to the stack.
pub(crate) struct Notes {
    /// The pop that it ends with.
    pub(super) pop: Option<Pop>,
    pub(super) forgets: Forgotten,
}

impl Default for Notes {
    fn default() -> Self {
        Self { pop: None, forgets: Forgotten::NONE }
    }
}

#[derive(Default)]
pub(crate) struct Tokens {
    all: Vec<Token>,
    pub(super) forgotten: ForgottenCheck,
}

impl Tokens {
    fn top(&self, stack: Stack) -> &Token {
        &self.all[stack.0 as usize]
    }

    pub fn depth(&self, stack: Stack) -> u32 {
        self.top(stack).depth
    }

    /// The part of `stack` that ends with its topmost token of this kind.
    pub fn topmost(&self, stack: Stack, kind: Kind) -> Stack {
        self.top(stack).topmost[kind as usize]
    }

    pub fn push(&mut self, below: Stack, kind: Kind, target: u32, pusher: u32) -> Stack {
        let (stack, mut token) = (Stack(self.all.len() as u32), *self.top(below));
        token.topmost[kind as usize] = stack;
        self.all.push(Token { below, depth: token.depth + 1, kind, target, pusher, ..token });
        stack
    }

    /// Where a pop goes, and the stack that it leaves.
    pub fn pop(&self, stack: Stack, kind: Kind) -> Option<(u32, Stack)> {
        let token = self.top(self.topmost(stack, kind));
        (token.depth > 0).then_some((token.target, token.below))
    }

    /// The part of `stack` that ends with a token from the instruction at `pusher`, if there is one,
    /// and what is forgotten by using that in the place of another push.
    pub(super) fn pushed_by(&self, mut stack: Stack, pusher: u32) -> Option<(Stack, Forgotten)> {
        let mut kinds = 0;
        while stack != Stack::EMPTY {
            let token = self.top(stack);
            kinds |= 1 << token.kind as u8;
            if token.pusher == pusher {
                return Some((stack, Forgotten { depth: token.depth - 1, kinds }));
            }
            stack = token.below;
        }
        None
    }
}

impl Stacks for Tokens {
    type Notes = Notes;

    fn clear(&mut self) {
        let (below, topmost) = (Stack::EMPTY, [Stack::EMPTY; KINDS]);
        self.forgotten.origins.clear();
        self.all.clear();
        self.all.push(Token { below, depth: 0, kind: Kind::Exit, target: 0, pusher: 0, topmost });
    }

    /// The region in which the top token of `stack` is on it.
    fn scope(&self, stack: Stack) -> Scope {
        Scope { id: stack.0, depth: self.depth(stack) }
    }

    /// Whether pops go to the same places from both.
    fn are_alike(&self, mut first: Stack, mut second: Stack) -> bool {
        while first != second {
            let (a, b) = (self.top(first), self.top(second));
            if (a.depth, a.kind, a.target) != (b.depth, b.kind, b.target) {
                return false;
            }
            (first, second) = (a.below, b.below);
        }
        true
    }

    fn loop_scope(&self, stack: Stack) -> Scope {
        self.scope(self.topmost(stack, Kind::Break))
    }
}
