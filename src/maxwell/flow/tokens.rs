//! The guest's stack of reconvergence tokens, followed statically.
//!
//! All kinds share one stack. A pop takes the topmost token of its kind, and drops those above it.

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
        let token: &Token = self.top(self.topmost(stack, kind));
        (token.depth > 0).then_some((token.target, token.below))
    }

    /// The part of `stack` that ends with a token from the instruction at `pusher`, if there is one.
    ///
    /// A loop that pushes in each round and never pops would have no end of states. Going back to
    /// the first round's stack is exact unless the program later pops more than one round's tokens.
    pub fn pushed_by(&self, mut stack: Stack, pusher: u32) -> Option<Stack> {
        while stack != Stack::EMPTY && self.top(stack).pusher != pusher {
            stack = self.top(stack).below;
        }
        (stack != Stack::EMPTY).then_some(stack)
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
