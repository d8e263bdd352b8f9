//! What the instructions of one class have in common. `isa/maxwell/timing/latencies.ron` has the numbers.

/// The timing of some instructions.
#[derive(Debug)]
pub(crate) struct Class {
    /// Cycles from issue until a result may be read. A variable one needs its barrier as well.
    pub latency: u8,
    /// The cycles that a result usually takes.
    pub typical: u8,
    /// Whether it reads and writes registers at no fixed time, so that only a barrier tells when.
    pub is_variable: bool,
    /// Instructions in one queue read their registers in order, and finish in order.
    pub queue: Option<u8>,
    /// The cycles after its issue before it reads a register.
    pub reads_after: u8,
    /// No compiler's code at hand relies on `reads_after`. The check allows it; the scheduler does not use it.
    pub is_unproven: bool,
    /// uam leaves out its barriers at times, as if its latency were fixed.
    pub is_often_bare: bool,
    /// Its shortest stall, unless it opens a pair.
    pub stall: u8,
    pub issue: Issue,
    /// Whether its operands may have reuse flags.
    pub reuses: bool,
    /// Whether it may go on somewhere other than the next instruction.
    pub leaves: bool,
    /// Whether the scheduler lets everything before it finish first.
    pub settles: bool,
    #[cfg(test)]
    #[cfg_attr(
        not(feature = "external-tests"),
        expect(dead_code, reason = "the corpus test reads it")
    )]
    pub name: &'static str,
}

/// The part that an instruction can take when two issue in one cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Issue {
    Alone,
    First,
    Second,
}

impl Class {
    /// Whether an instruction of the class `second` can issue with this, if they share no operand.
    #[inline]
    pub(crate) fn pairs_with(&self, second: &Self) -> bool {
        self.issue == Issue::First && second.issue == Issue::Second
    }

    /// The part of `reads_after` that compilers are known to rely on.
    #[inline]
    pub(crate) fn proven_reads_after(&self) -> u8 {
        if self.is_unproven { 0 } else { self.reads_after }
    }
}
