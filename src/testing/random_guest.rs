//! Seeded random control-flow graphs in assembly, and a walk of them that shares no code with the
//! compiler.
//!
//! A region is a run of blocks that may branch to each other in any way, irreducibly too. Regions
//! nest under tokens, which their blocks may pop at any depth. Going backwards takes fuel, so every
//! program ends.

use std::fmt::Write;

use fastrand::Rng;

/// R0 to R3 hold data.
const DATA: usize = 4;
const PREDICATES: usize = 3;
const FUEL: i32 = 6;
const DEEPEST: u32 = 3;

/// The instructions that push and pop each kind of token.
const TOKENS: [(&str, &str); 4] =
    [("SSY", "SYNC"), ("PBK", "BRK"), ("PCNT", "CONT"), ("PRET", "RET")];
const CONTINUE: usize = 2;
const RETURN: usize = 3;

type Label = usize;

#[derive(Clone, Copy)]
enum Guard {
    Always,
    Predicate(usize, bool),
    /// Whether the latest `Spend` went well, or its opposite.
    Fuelled(bool),
}

#[derive(Clone, PartialEq)]
enum Step {
    Label(Label),
    Move(usize, usize),
    Add(usize, usize, usize),
    /// Stirs a register with a constant.
    Mix(usize, u32),
    /// Sets a predicate to a bit of a register.
    Test(usize, usize, u32),
    /// Sets P0 if the top byte of R0 is zero.
    Rare,
    /// Sets the zero flag from a bit of a register.
    TestFlags(usize, u32),
    /// Takes one fuel. It goes well if there was some, and the predicate holds.
    Spend(usize),
    /// Adds R0 to R3 to the digest, and stores that.
    Record,
    Branch(Label),
    BranchIfZero(Label),
    /// Goes by two bits of a register, or to the first label if there is no fuel.
    Table(usize, [Label; 4]),
    Push(usize, Label),
    Pop(usize),
    Call(Label),
    Exit,
}

/// A compute program in which each thread reads one word, and writes a digest of its path.
pub(crate) struct Guest {
    steps: Vec<(Guard, Step)>,
    labels: Label,
    /// The subroutines that the code being written may call.
    callable: Vec<Label>,
    rng: Rng,
}

impl Guest {
    fn new(seed: u64) -> Self {
        Self { steps: Vec::new(), labels: 0, callable: Vec::new(), rng: Rng::with_seed(seed) }
    }

    /// Branches inside branches, `depth` of them, in a loop that some of them leave or repeat.
    pub fn deep(seed: u64, depth: usize) -> Self {
        let mut guest = Self::new(seed);
        let joins: Vec<Label> = (0..depth + 2).map(|_| guest.label()).collect();
        let (top, after) = (joins[depth], joins[depth + 1]);
        guest.add(Step::Label(top));
        for &join in &joins[..depth] {
            let step = match guest.rng.usize(..depth) {
                0 => Step::Branch(after),
                _ => Step::Branch(join),
            };
            guest.add(Step::Mix(0, join as u32));
            guest.add(Step::Rare);
            guest.steps.push((Guard::Predicate(0, true), step));
        }
        for &join in joins[..depth].iter().rev() {
            guest.add(Step::Label(join));
            guest.add(Step::Mix(1, join as u32));
        }
        guest.repeat(Step::Branch(top));
        guest.add(Step::Label(after));
        guest.add(Step::Record);
        guest.add(Step::Exit);
        guest
    }

    pub fn random(seed: u64) -> Self {
        let mut guest = Self::new(seed);
        for _ in 0..guest.rng.u32(0..4) {
            let entry = guest.label();
            guest.add(Step::Label(entry));
            guest.region(DEEPEST - 1, &[RETURN]);
            guest.add(Step::Pop(RETURN));
            guest.callable.push(entry);
        }
        let subroutines = std::mem::take(&mut guest.steps);
        guest.region(0, &[]);
        guest.add(Step::Record);
        guest.add(Step::Exit);
        guest.steps.extend(subroutines);
        guest
    }

    fn add(&mut self, step: Step) {
        self.steps.push((Guard::Always, step));
    }

    fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    fn register(&mut self) -> usize {
        self.rng.usize(..DATA)
    }

    /// A predicate, which has usually just been set.
    fn predicate(&mut self) -> usize {
        let (predicate, register) = (self.rng.usize(..PREDICATES), self.register());
        if self.rng.u32(0..4) > 0 {
            let bit = self.rng.u32(8..32);
            self.add(Step::Test(predicate, register, bit));
        }
        predicate
    }

    /// Adds a step that has a guard, but for one time in `odds`.
    fn maybe(&mut self, odds: u32, step: Step) {
        let guard = match self.rng.u32(0..odds) {
            0 => Guard::Always,
            _ => Guard::Predicate(self.predicate(), self.rng.bool()),
        };
        self.steps.push((guard, step));
    }

    /// Adds a step that goes backwards, under a guard or after a branch round it.
    fn repeat(&mut self, step: Step) {
        let predicate = self.predicate();
        self.add(Step::Spend(predicate));
        if self.rng.bool() {
            return self.steps.push((Guard::Fuelled(true), step));
        }
        let past = self.label();
        self.steps.push((Guard::Fuelled(false), Step::Branch(past)));
        self.add(step);
        self.add(Step::Label(past));
    }

    fn work(&mut self) {
        for _ in 0..self.rng.u32(0..4) {
            let [dest, a, b] = [(); 3].map(|()| self.register());
            let step = match self.rng.u32(0..8) {
                0 => Step::Move(dest, a),
                1 | 2 => Step::Add(dest, a, b),
                3 => Step::Record,
                _ => Step::Mix(dest, self.rng.u32(..)),
            };
            let odds = self.rng.u32(1..3);
            self.maybe(odds, step);
        }
    }

    /// `tokens` are the kinds on the stack, within this subroutine.
    fn region(&mut self, depth: u32, tokens: &[usize]) {
        let blocks = self.rng.usize(1..=6 - depth as usize);
        let labels: Vec<Label> = (0..=blocks).map(|_| self.label()).collect();
        for index in 0..blocks {
            self.add(Step::Label(labels[index]));
            self.work();
            let ahead = labels[self.rng.usize(index + 1..=blocks)];
            let behind = labels[self.rng.usize(..=index)];
            match self.rng.u32(0..16) {
                0..4 if depth < DEEPEST => self.nested_region(depth + 1, tokens),
                0..6 => self.maybe(5, Step::Branch(ahead)),
                6..9 => self.repeat(Step::Branch(behind)),
                9 => {
                    let step = Step::TestFlags(self.register(), self.rng.u32(8..32));
                    self.add(step);
                    self.maybe(2, Step::BranchIfZero(ahead));
                }
                10 => {
                    let mut targets = [(); 4].map(|()| labels[self.rng.usize(..=blocks)]);
                    targets[0] = ahead;
                    let (predicate, register) = (self.predicate(), self.register());
                    self.add(Step::Spend(predicate));
                    self.add(Step::Table(register, targets));
                }
                11..14 if !tokens.is_empty() => match tokens[self.rng.usize(..tokens.len())] {
                    CONTINUE => self.repeat(Step::Pop(CONTINUE)),
                    kind => self.maybe(6, Step::Pop(kind)),
                },
                11..15 if !self.callable.is_empty() => {
                    let callee = self.callable[self.rng.usize(..self.callable.len())];
                    self.add(Step::Call(callee));
                }
                _ => {
                    self.add(Step::Record);
                    self.maybe(12, Step::Exit);
                }
            }
        }
        self.add(Step::Label(labels[blocks]));
    }

    fn nested_region(&mut self, depth: u32, tokens: &[usize]) {
        let (kind, after) = (self.rng.usize(..TOKENS.len()), self.label());
        if kind == CONTINUE {
            // As compilers write loops: the token is pushed anew in each round, and BRK leaves.
            let top = self.label();
            self.add(Step::Push(1, after));
            self.add(Step::Label(top));
            self.add(Step::Push(CONTINUE, top));
            self.region(depth, &[tokens, &[1, CONTINUE]].concat());
            self.repeat(Step::Pop(CONTINUE));
            self.add(Step::Pop(1));
        } else {
            self.add(Step::Push(kind, after));
            self.region(depth, &[tokens, &[kind]].concat());
            self.add(Step::Pop(kind));
        }
        self.add(Step::Label(after));
    }

    /// The program for a workgroup of `threads`. R4 holds the digest and R5 the fuel.
    pub fn assembly(&self, threads: u32) -> String {
        let mut table = String::new();
        let mut code = String::new();
        for (guard, step) in &self.steps {
            let lines = match *step {
                Step::Label(label) => format!("L{label}:"),
                Step::Move(dest, a) => format!("MOV R{dest}, R{a}"),
                Step::Add(dest, a, b) => format!("IADD R{dest}, R{a}, R{b}"),
                Step::Mix(dest, bits) => format!(
                    "ISCADD R{dest}, R{dest}, R{dest}, 10;IADD32I R{dest}, R{dest}, {bits:#x}"
                ),
                Step::Test(predicate, a, bit) => {
                    format!("SHL R6, R{a}, {};ISETP.LT.AND P{predicate}, PT, R6, RZ, PT", 31 - bit)
                }
                Step::Rare => "SHR.U32 R6, R0, 24;ISETP.EQ.AND P0, PT, R6, RZ, PT".to_owned(),
                Step::TestFlags(a, bit) => format!("LOP32I.AND RZ.CC, R{a}, {:#x}", 1_u32 << bit),
                Step::Spend(predicate) => {
                    format!("IADD R5, R5, -1;ISETP.GE.AND P6, PT, R5, RZ, P{predicate}")
                }
                Step::Record => {
                    let sums: String = (0..DATA)
                        .map(|a| format!("ISCADD R4, R4, R4, 5;IADD R4, R4, R{a};"))
                        .collect();
                    format!("{sums}STG.E [R10], R4")
                }
                Step::Branch(label) => format!("BRA L{label}"),
                Step::BranchIfZero(label) => format!("BRA CC.EQ, L{label}"),
                Step::Table(a, labels) => {
                    let offset: usize = 4 * table.matches('L').count();
                    labels.iter().for_each(|label| write!(table, " L{label}").unwrap());
                    format!(
                        "SHR.U32 R6, R{a}, 30;SEL R6, R6, RZ, P6;IMNMX.U32 R6, R6, 3, PT;SHL R6, R6, 2;\
                         LDC.32 R6, c[1][R6+{offset:#x}];BRX R6"
                    )
                }
                Step::Push(kind, label) => format!("{} L{label}", TOKENS[kind].0),
                Step::Pop(kind) => TOKENS[kind].1.to_owned(),
                Step::Call(label) => format!("CAL L{label}"),
                Step::Exit => "EXIT".to_owned(),
            };
            let not = |holds: bool| if holds { "" } else { "!" };
            let guard = match *guard {
                Guard::Always => String::new(),
                Guard::Predicate(predicate, holds) => format!("@{}P{predicate} ", not(holds)),
                Guard::Fuelled(holds) => format!("@{}P6 ", not(holds)),
            };
            lines.split(';').for_each(|line| writeln!(code, "{guard}{line}").unwrap());
        }
        let table = if table.is_empty() { table } else { format!(".table{table}") };
        format!(
            ".workgroup_size {threads} 1 1\n{table}
            S2R R6, SR_TID.X
            ISCADD R8.CC, R6, c[0][0x140], 2; IADD.X R9, RZ, c[0][0x144]
            ISCADD R10.CC, R6, c[0][0x150], 2; IADD.X R11, RZ, c[0][0x154]
            LDG.E R0, [R8]; SHL R1, R0, 3; SHL R2, R0, 7; SHL R3, R0, 11
            MOV R4, RZ; MOV R5, {FUEL}\n{code}"
        )
    }

    /// What a thread with this input leaves in its word of the output.
    pub fn walk(&self, input: u32) -> u32 {
        let find = |label| self.steps.iter().position(|at| at.1 == Step::Label(label)).unwrap();
        let mut data = [input, input << 3, input << 7, input << 11];
        let mut predicates = [false; PREDICATES];
        let (mut digest, mut fuel, mut is_fuelled, mut is_zero) = (0_u32, FUEL, false, false);
        let mut stack: Vec<(usize, usize)> = Vec::new();
        let mut next: usize = 0;
        loop {
            let (guard, step) = &self.steps[next];
            next += 1;
            let runs = match *guard {
                Guard::Always => true,
                Guard::Predicate(predicate, holds) => predicates[predicate] == holds,
                Guard::Fuelled(holds) => is_fuelled == holds,
            };
            match *step {
                _ if !runs => {}
                Step::Label(_) => {}
                Step::Move(dest, a) => data[dest] = data[a],
                Step::Add(dest, a, b) => data[dest] = data[a].wrapping_add(data[b]),
                Step::Mix(dest, bits) => {
                    data[dest] = data[dest].wrapping_mul(1025).wrapping_add(bits)
                }
                Step::Test(predicate, a, bit) => predicates[predicate] = data[a] >> bit & 1 != 0,
                Step::Rare => predicates[0] = data[0] >> 24 == 0,
                Step::TestFlags(a, bit) => is_zero = data[a] >> bit & 1 == 0,
                Step::Spend(predicate) => {
                    fuel -= 1;
                    is_fuelled = fuel >= 0 && predicates[predicate];
                }
                Step::Record => {
                    digest = data
                        .iter()
                        .fold(digest, |sum, &word| sum.wrapping_mul(33).wrapping_add(word))
                }
                Step::Branch(label) => next = find(label),
                Step::BranchIfZero(label) => next = if is_zero { find(label) } else { next },
                Step::Table(a, labels) => {
                    next = find(labels[if is_fuelled { data[a] as usize >> 30 } else { 0 }])
                }
                Step::Push(kind, label) => stack.push((kind, find(label))),
                Step::Pop(kind) => {
                    let topmost = stack.iter().rposition(|&(pushed, _)| pushed == kind).unwrap();
                    next = stack[topmost].1;
                    stack.truncate(topmost);
                }
                Step::Call(label) => {
                    stack.push((RETURN, std::mem::replace(&mut next, find(label))))
                }
                Step::Exit => return digest,
            }
        }
    }
}
