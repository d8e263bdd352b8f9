//! The guest's stack of reconvergence tokens, followed statically.
//!
//! All kinds share one stack. A pop takes the topmost token of its kind, and drops those above it.

use crate::structure::Scope;

/// What pushes a token and pops it: SSY and SYNC, PBK and BRK, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sync,
    Break,
    Continue,
    Return,
    LongJump,
    Exit,
}

const KINDS: usize = Kind::Exit as usize + 1;

/// A whole stack, named by its top token. Stacks share their lower parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stack(u32);

impl Stack {
    pub const EMPTY: Self = Self(0);
}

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

#[derive(Default)]
pub(super) struct Tokens(Vec<Token>);

impl Tokens {
    pub fn clear(&mut self) {
        let (below, topmost) = (Stack::EMPTY, [Stack::EMPTY; KINDS]);
        self.0.clear();
        self.0.push(Token { below, depth: 0, kind: Kind::Exit, target: 0, pusher: 0, topmost });
    }

    fn top(&self, stack: Stack) -> &Token {
        &self.0[stack.0 as usize]
    }

    pub fn depth(&self, stack: Stack) -> u32 {
        self.top(stack).depth
    }

    /// The region in which the top token of `stack` is on it.
    pub fn scope(&self, stack: Stack) -> Scope {
        Scope { id: stack.0, depth: self.depth(stack) }
    }

    /// The part of `stack` that ends with its topmost token of this kind.
    pub fn topmost(&self, stack: Stack, kind: Kind) -> Stack {
        self.top(stack).topmost[kind as usize]
    }

    pub fn push(&mut self, below: Stack, kind: Kind, target: u32, pusher: u32) -> Stack {
        let (stack, mut token) = (Stack(self.0.len() as u32), *self.top(below));
        token.topmost[kind as usize] = stack;
        self.0.push(Token { below, depth: token.depth + 1, kind, target, pusher, ..token });
        stack
    }

    /// Where a pop goes, and the stack that it leaves.
    pub fn pop(&self, stack: Stack, kind: Kind) -> Option<(u32, Stack)> {
        let token = self.top(self.topmost(stack, kind));
        (token.depth > 0).then_some((token.target, token.below))
    }

    /// The part of `stack` that ends with a token from the instruction at `pusher`, if there is one,
    /// and what is forgotten by using that in the place of another push.
    pub fn pushed_by(&self, mut stack: Stack, pusher: u32) -> Option<(Stack, Forgotten)> {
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

    /// Whether pops go to the same places from both.
    pub fn are_alike(&self, mut first: Stack, mut second: Stack) -> bool {
        while first != second {
            let (a, b) = (self.top(first), self.top(second));
            if (a.depth, a.kind, a.target) != (b.depth, b.kind, b.target) {
                return false;
            }
            (first, second) = (a.below, b.below);
        }
        true
    }
}
