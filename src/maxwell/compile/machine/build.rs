//! The methods that selection writes a program with.

use super::code::{Argument, BlockData, Branch, Code, END, EdgeData, Input};
use super::encode;
use super::encoder::Encode;
use super::generated::facts::state;
use super::value::{Block, Edge, Source, Truth, Value, Word};
use crate::maxwell::Opcode;

impl Code {
    /// Starts a program, in its entry block. It must be called before the first one too.
    pub(crate) fn clear(&mut self) {
        self.instructions.clear();
        self.operands.pool.clear();
        self.operands.vectors.clear();
        self.is_truth.clear();
        self.is_truth.extend((0..Value::BUILT_IN).map(|index| index == Value::TRUE.index()));
        self.blocks.clear();
        self.order.clear();
        self.unreached.clear();
        self.edges.clear();
        self.arguments.clear();
        self.phis.clear();
        (self.misfit, self.guard) = (None, None);
        self.current = self.block();
        self.blocks[0].is_reached = true;
        self.order.push(Block::ENTRY);
    }

    #[inline]
    pub(super) fn value(&mut self, is_truth: bool) -> Value {
        self.is_truth.push(is_truth);
        Value(self.is_truth.len() as u32 - 1)
    }

    /// A new virtual register, which one instruction must define.
    #[inline]
    pub(crate) fn word(&mut self) -> Word {
        Word::of(self.value(false))
    }

    /// A new virtual predicate, which one instruction must define.
    #[inline]
    pub(crate) fn truth(&mut self) -> Truth {
        Truth::of(self.value(true))
    }

    /// Up to four words, which get consecutive registers in the instructions that name this.
    ///
    /// None is RZ, and one is itself. Those of a result must all be new.
    pub(crate) fn vector(&mut self, words: &[Word]) -> Word {
        if words.len() <= 1 {
            return words.first().copied().unwrap_or(Word::ZERO);
        }
        let mut lanes = [Word::UNDEFINED; 4];
        lanes[..words.len()].copy_from_slice(words);
        self.operands.vectors.push((lanes, words.len() as u8));
        Word::of_vector(self.operands.vectors.len() - 1)
    }

    /// Adds an instruction, if one of its forms holds its fields.
    #[inline]
    #[must_use]
    pub(crate) fn try_emit(&mut self, fields: impl Encode) -> bool {
        let instruction = self.operands.instruction(&fields, self.guard.unwrap_or(Truth::TRUE));
        instruction.map(|instruction| self.instructions.push(instruction)).is_some()
    }

    /// Adds an instruction. If no form holds its fields, finishing the program fails.
    #[inline]
    pub(crate) fn emit<E: Encode>(&mut self, fields: E) {
        if !self.try_emit(fields) {
            self.misfit.get_or_insert(E::OPCODE);
        }
    }

    /// Keeps the last instruction, in order with all that touch what it reads: a volatile load.
    pub(crate) fn pin(&mut self) {
        if let Some(last) = self.instructions.last_mut() {
            last.effects.writes |= last.effects.reads & !state::FLAGS;
        }
    }

    /// Guards the instructions that follow, but no branch. Where it fails, results are undefined.
    pub(crate) fn set_guard(&mut self, guard: Truth) {
        self.guard = Some(guard);
    }

    /// `a` where `truth` holds, and `b` elsewhere. `b` must fit SEL.
    pub(crate) fn choose(&mut self, truth: Truth, a: Word, b: Source) -> Word {
        let dest = self.word();
        self.emit(encode::Sel { dest, a, b, predicate: truth });
        dest
    }

    /// A new block, to be placed with [`begin`](Self::begin).
    pub(crate) fn block(&mut self) -> Block {
        let block =
            BlockData { body: 0..0, branch: None, fall: None, phis: END, is_reached: false };
        self.blocks.push(block);
        Block(self.blocks.len() as u32 - 1)
    }

    /// Places `block` next. The result is the edge that falls into it, if control can.
    pub(crate) fn begin(&mut self, block: Block) -> Option<Edge> {
        let falls = self.is_reached();
        self.place(block, falls)
    }

    /// Whether control can get to the next instruction. What it cannot get to is left out.
    pub(crate) fn is_reached(&self) -> bool {
        self.blocks[self.current.index()].is_reached
    }

    fn place(&mut self, block: Block, falls: bool) -> Option<Edge> {
        let fall = falls.then(|| self.edge(Some(block)));
        let here = self.instructions.len() as u32;
        let ended = &mut self.blocks[self.current.index()];
        (ended.body.end, ended.fall) = (here, fall);
        self.current = block;
        self.blocks[block.index()].body = here..here;
        match self.is_reached() {
            true => self.order.push(block),
            false => self.unreached.push((block, self.order.len() as u32)),
        }
        fall
    }

    fn edge(&mut self, to: Option<Block>) -> Edge {
        if let Some(to) = to {
            self.blocks[to.index()].is_reached |= self.is_reached();
        }
        self.edges.push(EdgeData { to, arguments: END });
        Edge(self.edges.len() as u32 - 1)
    }

    /// Goes to `to` where `guard` holds, by BRA, SYNC, BRK or CONT. A new block follows.
    pub(crate) fn branch(&mut self, fields: impl Encode, guard: Truth, to: Block) -> Edge {
        self.end_block(fields, guard, Some(to))
    }

    /// Ends the thread where `guard` holds, with these values in the registers of these numbers.
    pub(crate) fn exit(&mut self, guard: Truth, outputs: &[(u8, Source)]) {
        let edge = self.end_block(encode::Exit::default(), guard, None);
        for &(register, source) in outputs {
            self.add_argument(edge, Value(register.into()), Input::Word(source));
        }
    }

    fn end_block<E: Encode>(&mut self, fields: E, guard: Truth, to: Option<Block>) -> Edge {
        if guard == Truth::FALSE {
            return self.edge(None);
        }
        let edge = self.edge(to);
        match self.operands.instruction(&fields, Truth::TRUE) {
            Some(instruction) => {
                self.blocks[self.current.index()].branch =
                    Some(Branch { instruction, guard, edge });
            }
            None => _ = self.misfit.get_or_insert(E::OPCODE),
        }
        let (next, falls) = (self.block(), guard != Truth::TRUE && self.is_reached());
        self.place(next, falls);
        edge
    }

    /// A word that gets its value along each edge into `block`.
    pub(crate) fn phi(&mut self, block: Block) -> Word {
        Word::of(self.add_phi(block, false))
    }

    /// A truth that gets its value along each edge into `block`.
    pub(crate) fn truth_phi(&mut self, block: Block) -> Truth {
        Truth::of(self.add_phi(block, true))
    }

    fn add_phi(&mut self, block: Block, is_truth: bool) -> Value {
        let phi = self.value(is_truth);
        let head = &mut self.blocks[block.index()].phis;
        self.phis.push((phi, *head));
        *head = self.phis.len() as u32 - 1;
        phi
    }

    /// Says what `phi` gets along `edge`. It is undefined along an edge that passes it nothing.
    pub(crate) fn pass(&mut self, edge: Edge, phi: Word, source: Source) {
        self.add_argument(edge, phi.value(), Input::Word(source));
    }

    /// The same, for a truth.
    pub(crate) fn pass_truth(&mut self, edge: Edge, phi: Truth, truth: Truth) {
        self.add_argument(edge, phi.value(), Input::Truth(truth));
    }

    fn add_argument(&mut self, edge: Edge, to: Value, input: Input) {
        if let Input::Word(b @ Source::Constant { .. }) = input
            && (encode::Mov { b, ..Default::default() }).encode(&mut self.operands).is_none()
        {
            self.misfit.get_or_insert(Opcode::Mov);
        }
        if input != Input::Word(Word::UNDEFINED.into()) {
            let head = &mut self.edges[edge.index()].arguments;
            self.arguments.push(Argument { to, input, next: *head });
            *head = self.arguments.len() as u32 - 1;
        }
    }
}
