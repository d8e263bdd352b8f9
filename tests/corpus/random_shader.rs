//! Seeded random fragment shaders, full of what the decompiler rewrites.
//!
//! Every float is a small whole number, so no order of summing rounds, and results must match exactly.

use std::array::from_fn;
use std::fmt::Write;

use fastrand::Rng;

/// R0 to R15 are four vectors of floats, R16 to R19 integers, and R20 to R23 masks.
/// All are outputs. R24 on are temporaries.
pub const FLOAT_TARGETS: usize = 4;
pub const INTEGER_TARGETS: usize = 2;
/// The image is this many pixels wide and high, and each pixel has this many words to store to.
pub const SIDE: usize = 4;
pub const STORED_WORDS: usize = 4;
/// Where the pointer to those words is, in constant buffer 0.
pub const POINTER: u32 = 0x730;

/// The rows of each buffer that an index can reach.
const ROWS: u32 = 64;
const WORDS: u32 = 4 * (ROWS + 8);
/// No float of a buffer is larger, nor any in a register between two statements.
const LARGEST_UNIFORM: u32 = 4;
const LARGEST: u32 = 1024;
const DEEPEST: u32 = 3;

/// Four operands, and the most that any can be.
type Vector = ([String; 4], u32);

pub struct RandomShader {
    pub assembly: String,
    /// Constant buffers 2 to 5: floats, integers, and floats with NaN in every third row or lane of four.
    pub buffers: [Vec<u32>; 4],
}

struct Writer {
    rng: Rng,
    text: String,
    /// For each vector, the most that a lane can be.
    bounds: [u32; FLOAT_TARGETS],
    labels: u32,
    depth: u32,
    /// Where `BRK` may be used.
    is_in_loop: bool,
    has_float_table: bool,
    /// Words in constant buffer 1 so far.
    constants: u32,
}

macro_rules! emit {
    ($writer:expr, $($text:tt)+) => {{
        let line = format!($($text)+);
        writeln!($writer.text, "{line}").unwrap();
    }};
}

// After the macro, which it uses.
mod compiled;

impl RandomShader {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut words = |word: fn(&mut Rng, u32) -> u32| -> Vec<u32> {
            (0..WORDS).map(|place| word(&mut rng, place)).collect()
        };
        let buffers = [
            words(|rng, _| small_float(rng)),
            words(|rng, _| if rng.bool() { rng.u32(..) } else { rng.u32(0..8) }),
            words(
                |rng, place| if place / 4 % 4 == 2 { f32::NAN.to_bits() } else { small_float(rng) },
            ),
            words(|rng, place| if place % 4 == 2 { f32::NAN.to_bits() } else { small_float(rng) }),
        ];
        let (has_float_table, bounds) = (rng.bool(), [8; FLOAT_TARGETS]);
        let mut writer = Writer {
            rng,
            text: String::new(),
            bounds,
            labels: 0,
            depth: 0,
            is_in_loop: false,
            has_float_table,
            constants: WORDS,
        };
        writer.shader();
        Self { assembly: writer.text, buffers }
    }
}

fn small_float(rng: &mut Rng) -> u32 {
    (rng.i32(-(LARGEST_UNIFORM as i32)..=LARGEST_UNIFORM as i32) as f32).to_bits()
}

fn registers(first: usize) -> [String; 4] {
    from_fn(|lane| format!("R{}", first + lane))
}

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn label(&mut self) -> String {
        self.labels += 1;
        format!("label{}", self.labels)
    }

    fn integer(&mut self) -> String {
        format!("R{}", self.rng.u32(16..20))
    }

    fn mask(&mut self) -> String {
        format!("R{}", self.rng.u32(20..24))
    }

    fn float(&mut self) -> String {
        format!("R{}", self.rng.u32(0..16))
    }

    fn predicate(&mut self) -> String {
        format!("{}P{}", self.pick(&["", "!"]), self.rng.u32(0..3))
    }

    fn shader(&mut self) {
        emit!(self, ".stage fragment\n.input a[0x70].xy linear");
        (0..FLOAT_TARGETS + INTEGER_TARGETS)
            .for_each(|target| emit!(self, ".output color{target}.xyzw"));
        for _ in 0..WORDS {
            let word =
                if self.has_float_table { small_float(&mut self.rng) } else { self.rng.u32(0..99) };
            emit!(self, ".constants {word:#x}");
        }
        emit!(
            self,
            "IPA.PASS R40, a[0x70]; IPA.PASS R41, a[0x74]; F2I.TRUNC R42, R40; F2I.TRUNC R43, R41"
        );
        emit!(self, "I2F R40, R42; I2F R41, R43; ISCADD R42, R43, R42, {}", SIDE.ilog2());
        for lane in 0..16 {
            emit!(self, "FADD.FTZ R{lane}, R{}, c[2][{}]", 40 + lane / 4 % 2, 4 * lane);
        }
        for lane in 0..4 {
            emit!(
                self,
                "IMUL R{0}, R42, c[3][{1}]; IADD R{0}, R{0}, c[3][{2}]",
                16 + lane,
                4 * lane,
                16 + 4 * lane
            );
            emit!(self, "LOP.AND R24, R42, {}; ISET.NE.AND R{}, R24, RZ, PT", 1 << lane, 20 + lane);
        }
        (0..3).for_each(|number| self.compare(number));
        let count = self.rng.u32(6..20);
        (0..count).for_each(|_| self.statement());
        if self.rng.u32(0..4) == 0 {
            self.call();
        }
        emit!(self, "EXIT");
        emit!(self, "mixer: IMUL R24, R24, R24; IADD R24, R24, 3; IADD R25, R24, R25; RET");
    }

    fn statement(&mut self) {
        let may_nest = self.depth < DEEPEST;
        match self.rng.u32(0..34) {
            26..28 => self.predicated_runs(),
            28..30 => self.division(),
            30 => self.halves(),
            31 => self.lanewise_choice(),
            32..34 => self.counted_loop(),
            0..3 => self.matrix_product(),
            3..6 => self.lanewise(),
            6 => self.reduction(),
            7..10 => self.indexed_read(),
            10..12 => self.integer_step(),
            12..14 => self.mask_step(),
            14 => self.compare_any(),
            15 => self.store(),
            16 => self.moves(),
            17..20 if may_nest => self.branch(),
            20 if may_nest => self.nested_branches(),
            21 if may_nest => self.repeat(),
            22 if self.is_in_loop => emit!(self, "@{} BRK", self.predicate()),
            22 => self.call(),
            23 if may_nest => self.switch(),
            24 if self.depth > 0 => emit!(self, "@{} EXIT", self.predicate()),
            _ => self.choices(),
        }
    }

    fn compare(&mut self, number: u32) {
        match self.rng.u32(0..3) {
            0 => {
                let test = self.pick(&["LT", "LE", "GT", "GE", "EQ", "NEU", "LTU", "GEU"]);
                emit!(
                    self,
                    "FSETP.{test}.FTZ.AND P{number}, PT, {}, {}, PT",
                    self.float(),
                    self.float()
                );
            }
            1 => emit!(
                self,
                "ISETP.{}.AND P{number}, PT, {}, RZ, PT",
                self.pick(&["EQ", "NE"]),
                self.mask()
            ),
            _ => {
                emit!(self, "LOP.AND R24, {}, {}", self.integer(), self.pick(&[1, 2, 5]));
                emit!(self, "ISETP.NE.AND P{number}, PT, R24, RZ, PT");
            }
        }
    }

    fn compare_any(&mut self) {
        let number = self.rng.u32(0..3);
        self.compare(number);
    }

    /// A vector of registers: as it is, shuffled, or one lane four times.
    fn vector(&mut self) -> Vector {
        let number = self.rng.usize(..FLOAT_TARGETS);
        let mut lanes = registers(4 * number);
        match self.rng.u32(0..6) {
            0 => self.rng.shuffle(&mut lanes),
            1 => lanes = from_fn(|_| lanes[0].clone()),
            _ => {}
        }
        (lanes, self.bounds[number])
    }

    fn vector_or_row(&mut self) -> Vector {
        let row = self.rng.u32(0..8);
        let uniform =
            (from_fn(|lane| format!("c[2][{}]", 16 * row + 4 * lane as u32)), LARGEST_UNIFORM);
        if self.rng.bool() { uniform } else { self.vector() }
    }

    /// Moves `width` results from R24 on into a vector, wrapped round if they may be too large.
    fn finish(&mut self, width: usize, mut bound: u32) {
        if bound > LARGEST {
            for lane in 24..24 + width {
                emit!(self, "FMUL.FTZ R28, R{lane}, 0.0625; F2F.FTZ.F32.F32.FLOOR R28, R28");
                emit!(self, "FFMA.FTZ R{lane}, R28, -16, R{lane}");
            }
            bound = 16;
        }
        let (number, first) = (self.rng.usize(..FLOAT_TARGETS), self.rng.usize(0..=4 - width));
        (0..width)
            .for_each(|lane| emit!(self, "MOV R{}, R{}", 4 * number + first + lane, 24 + lane));
        let is_whole = width == 4 && self.depth == 0;
        self.bounds[number] = if is_whole { bound } else { bound.max(self.bounds[number]) };
    }

    /// Some rows and columns of a matrix, either way round. Those that are left out may be NaN.
    fn matrix_product(&mut self) {
        let (buffer, is_transposed) = (self.pick(&[2, 2, 4, 5, 0]), self.rng.bool());
        let some = |writer: &mut Self, is_poisoned: bool| match is_poisoned {
            true => writer.pick(&[&[0, 1, 3][..], &[0, 1, 3], &[0, 1]]),
            false => {
                writer.pick(&[&[0, 1, 2, 3][..], &[0, 1, 2, 3], &[0, 1, 2], &[0, 1], &[0, 2, 3]])
            }
        };
        let (rows, lanes) = (some(self, buffer == 4), some(self, buffer == 5));
        let (columns, results) = if is_transposed { (lanes, rows) } else { (rows, lanes) };
        let ((vector, bound), corner, translates) =
            (self.vector(), 64 * self.rng.u32(0..3), self.rng.bool());
        if buffer == 0 {
            self.index(4);
        }
        for (step, &column) in columns.iter().enumerate() {
            for (result, &place) in (24..).zip(results) {
                let offset =
                    if is_transposed { 16 * place + 4 * column } else { 16 * column + 4 * place };
                let entry = if buffer == 0 {
                    emit!(self, "LDC R29, c[2][R32+{offset}]");
                    "R29".to_owned()
                } else {
                    format!("c[{buffer}][{}]", corner + offset)
                };
                let factor = &vector[column as usize];
                match step {
                    0 => emit!(self, "FMUL.FTZ R{result}, {factor}, {entry}"),
                    _ if translates && column == 3 => {
                        emit!(self, "FADD.FTZ R{result}, R{result}, {entry}")
                    }
                    _ => emit!(self, "FFMA.FTZ R{result}, {factor}, {entry}, R{result}"),
                }
            }
        }
        self.finish(results.len(), 4 * LARGEST_UNIFORM * bound.max(1));
    }

    fn lanewise(&mut self) {
        let ((a, a_bound), (b, b_bound), (c, c_bound)) =
            (self.vector(), self.vector_or_row(), self.vector());
        let (width, kind, sign) =
            (self.rng.usize(1..=4), self.rng.u32(0..9), self.pick(&["", "-"]));
        let predicate = self.predicate();
        for (lane, result) in registers(24).iter().enumerate().take(width) {
            let (a, b, c) = (&a[lane], &b[lane], &c[lane]);
            match kind {
                0 => emit!(self, "FADD.FTZ {result}, {sign}{a}, {b}"),
                1 => emit!(self, "FMUL.FTZ {result}, {a}, {sign}{b}"),
                2 => emit!(self, "FFMA.FTZ {result}, {a}, {b}, {sign}{c}"),
                3 => emit!(self, "FADD.FTZ R28, -{a}, {b}; FFMA.FTZ {result}, R28, {c}, {a}"),
                4 => emit!(
                    self,
                    "FMNMX.FTZ {result}, {sign}{a}, {b}, {}",
                    if sign.is_empty() { "PT" } else { "!PT" }
                ),
                5 => emit!(self, "FMNMX.FTZ R28, {a}, -3, !PT; FMNMX.FTZ {result}, R28, 5, PT"),
                6 => emit!(
                    self,
                    "FSET.BF.{}.FTZ.AND {result}, {a}, {b}, PT",
                    if sign.is_empty() { "GE" } else { "GEU" }
                ),
                7 => emit!(self, "SEL {result}, {a}, {b}, {predicate}"),
                _ => emit!(self, "FADD.FTZ {result}, {sign}|{a}|, -2"),
            }
        }
        let bound = match kind {
            1..4 => (a_bound + b_bound).max(1) * (b_bound + c_bound).max(1) + a_bound + c_bound,
            _ => a_bound + b_bound + 5,
        };
        self.finish(width, bound);
    }

    /// A dot product or a cross product.
    fn reduction(&mut self) {
        let ((a, a_bound), (b, b_bound)) = (self.vector(), self.vector_or_row());
        let is_cross = self.rng.bool();
        if is_cross {
            for (result, [next, last]) in (24..).zip([[1, 2], [2, 0], [0, 1]]) {
                emit!(self, "FMUL.FTZ R28, {}, {}", a[last], b[next]);
                emit!(self, "FFMA.FTZ R{result}, {}, {}, -R28", a[next], b[last]);
            }
        } else {
            emit!(self, "FMUL.FTZ R24, {}, {}", a[0], b[0]);
            (1..self.rng.usize(2..=4))
                .for_each(|lane| emit!(self, "FFMA.FTZ R24, {}, {}, R24", a[lane], b[lane]));
        }
        self.finish(if is_cross { 3 } else { 1 }, 4 * a_bound * b_bound);
    }

    /// Leaves in R32 a multiple of `1 << alignment` that is less than [`ROWS`] rows, as compilers compute one.
    fn index(&mut self, alignment: u32) {
        let (word, other) = (self.integer(), self.integer());
        match self.rng.u32(0..9) {
            0 => emit!(
                self,
                "LOP.AND R32, {word}, 15; SHL R32, R32, {}",
                alignment + self.rng.u32(0..2)
            ),
            1 => {
                let count = self.rng.u32(1..3);
                emit!(
                    self,
                    "LOP.AND R32, {word}, 31; SHR.U32 R32, R32, {count}; SHL R32, R32, {}",
                    4 + count
                );
            }
            2 => {
                // The mask alone brings this into range.
                emit!(self, "LOP32I.AND R32, {word}, 0x7fff001f; LOP.AND R32, R32, 0xffff");
                emit!(self, "SHL R32, R32, {alignment}");
            }
            3 => emit!(self, "SHL R32, {word}, 27; SHR.U32 R32, R32, {}", 27 - alignment),
            4 => emit!(
                self,
                "LOP.AND R32, {word}, 15; IMUL R32, R32, 48; LOP32I.AND R32, R32, 0xfffffff0"
            ),
            5 => emit!(self, "LOP.AND R32, {word}, {:#x}", 0x1ff >> alignment << alignment),
            6 => {
                emit!(
                    self,
                    "LOP.AND R32, {word}, 7; LOP.AND R33, {other}, 3; SHL R33, R33, {alignment}"
                );
                emit!(self, "ISCADD R32, R32, R33, 6");
            }
            7 => {
                // Negative until the last step.
                emit!(self, "LOP32I.OR R32, {word}, 0xffffff00; LOP32I.AND R32, R32, 0xfffffff0");
                emit!(self, "IADD R32, R32, 0x100");
            }
            _ => emit!(
                self,
                "IMNMX.U32 R32, {word}, 9, PT; IADD R32, -R32, 12; SHL R32, R32, {alignment}"
            ),
        }
    }

    fn indexed_read(&mut self) {
        let (alignment, buffer) = (self.pick(&[2, 3, 4, 4]), self.pick(&[1, 2, 2, 3]));
        self.index(alignment);
        let (width, offset) = (self.rng.usize(1..=4), 8 * self.rng.usize(0..6));
        if alignment > 2 && self.rng.bool() {
            emit!(
                self,
                "LDC.64 R24, c[{buffer}][R32+{offset}]; LDC.64 R26, c[{buffer}][R32+{}]",
                offset + 8
            );
        } else {
            (0..width).for_each(|lane| {
                emit!(self, "LDC R{}, c[{buffer}][R32+{}]", 24 + lane, offset + 4 * lane)
            });
        }
        if buffer == 2 || buffer == 1 && self.has_float_table {
            self.finish(width, LARGEST_UNIFORM);
        } else {
            (0..width).for_each(|lane| emit!(self, "IADD R{0}, R{0}, R{1}", 16 + lane, 24 + lane));
        }
    }

    fn integer_step(&mut self) {
        let (result, a, b) = (self.integer(), self.integer(), self.integer());
        match self.rng.u32(0..7) {
            0 => emit!(self, "IADD {result}, {a}, -{b}"),
            1 => emit!(self, "IADD R24, RZ, -{a}; IMUL {result}, R24, {b}"),
            2 => emit!(
                self,
                "SHR{} R24, {a}, 3; LOP.XOR {result}, R24, {b}",
                self.pick(&["", ".U32"])
            ),
            3 => emit!(self, "IMNMX{} {result}, {a}, {b}, PT", self.pick(&["", ".U32"])),
            4 => emit!(self, "F2I.FTZ.TRUNC R24, -{}; IADD {result}, R24, {b}", self.float()),
            5 => (16..20).for_each(|lane| emit!(self, "IADD R{lane}, R{lane}, c[3][{}]", 4 * lane)),
            _ => {
                emit!(self, "BFE R24, {a}, 0x402; I2F R24, R24");
                self.finish(1, 8);
            }
        }
    }

    fn mask_step(&mut self) {
        let (result, a, b) = (self.mask(), self.mask(), self.mask());
        match self.rng.u32(0..8) {
            0 => emit!(
                self,
                "FSET.{}.FTZ.AND {result}, {}, {}, PT",
                self.pick(&["LT", "GEU"]),
                self.float(),
                self.float()
            ),
            1 => emit!(self, "ISET.LT.AND {result}, {}, {}, PT", self.integer(), self.integer()),
            2 => emit!(
                self,
                "LOP.{} {result}, {a}, {}{b}",
                self.pick(&["AND", "OR", "XOR"]),
                self.pick(&["", "~"])
            ),
            3 => emit!(self, "SEL {result}, {a}, {b}, {}", self.predicate()),
            4 => emit!(self, "MOV32I {result}, {}", self.pick(&["0", "0xffffffff"])),
            5 => emit!(
                self,
                "LOP.AND R24, {a}, {0}; IADD {1}, {1}, R24",
                self.integer(),
                self.integer()
            ),
            6 => emit!(self, "IADD {0}, {0}, -{a}", self.integer()),
            _ => {
                emit!(self, "I2F R24, |{a}|");
                self.finish(1, 1);
            }
        }
    }

    fn store(&mut self) {
        emit!(self, "ISCADD R34.CC, R42, c[0][{POINTER}], {}", (4 * STORED_WORDS).ilog2());
        let word = if self.rng.bool() { self.integer() } else { self.mask() };
        emit!(
            self,
            "IADD.X R35, RZ, c[0][{}]; STG.E [R34+{}], {word}",
            POINTER + 4,
            4 * self.rng.usize(..STORED_WORDS)
        );
    }

    /// Copies compute nothing, so an arm of them is empty but for what it gives the join.
    fn moves(&mut self) {
        for _ in 0..self.rng.u32(1..4) {
            match self.rng.u32(0..5) {
                0 => emit!(self, "MOV {}, {}", self.integer(), self.mask()),
                1 => emit!(self, "MOV {}, {}", self.mask(), self.mask()),
                2 => emit!(self, "MOV {}, c[3][{}]", self.integer(), 4 * self.rng.u32(0..8)),
                3 => emit!(
                    self,
                    "MOV R24, {0}; MOV {0}, {1}; MOV {1}, R24",
                    self.integer(),
                    self.integer()
                ),
                _ => {
                    let (lanes, bound) = self.vector_or_row();
                    (0..4).for_each(|lane| emit!(self, "MOV R{}, {}", 24 + lane, lanes[lane]));
                    self.finish(4, bound);
                }
            }
        }
    }

    fn choices(&mut self) {
        let (predicate, result) = (self.predicate(), self.integer());
        emit!(self, "SEL {result}, {}, {}, {predicate}", self.integer(), self.integer());
        emit!(self, "@{predicate} IADD {}, {result}, 5", self.integer());
    }

    fn arm(&mut self) {
        self.depth += 1;
        match self.rng.u32(0..6) {
            0 => {}
            1 | 2 => self.moves(),
            3 => self.mask_step(),
            _ => (0..self.rng.u32(1..4)).for_each(|_| self.statement()),
        }
        self.depth -= 1;
    }

    fn branch(&mut self) {
        let (otherwise, end) = (self.label(), self.label());
        emit!(self, "@{} BRA {otherwise}", self.predicate());
        self.arm();
        // An effect keeps the branch from becoming a choice.
        if self.rng.u32(0..3) == 0 {
            self.store();
        }
        emit!(self, "BRA {end}\n{otherwise}:");
        self.arm();
        if self.rng.u32(0..3) == 0 {
            self.store();
        }
        emit!(self, "{end}:");
    }

    /// `if (a) { if (b) { ... } }`, after a choice on one of the two.
    fn nested_branches(&mut self) {
        let (inner_end, end, outer, inner) =
            (self.label(), self.label(), self.predicate(), self.predicate());
        let (result, chooser) = (self.integer(), self.pick(&[&outer, &inner]));
        emit!(self, "SEL {result}, {}, {}, {chooser}", self.integer(), self.integer());
        emit!(self, "SSY {end}; @{outer} SYNC; SSY {inner_end}; @{inner} SYNC");
        let was_in_loop = std::mem::take(&mut self.is_in_loop);
        self.arm();
        self.is_in_loop = was_in_loop;
        self.store();
        emit!(self, "IADD {result}, {result}, 1; SYNC\n{inner_end}: SYNC\n{end}:");
    }

    /// Its results go to several lanes of a vector.
    fn call(&mut self) {
        emit!(self, "MOV R24, {}; MOV R25, {}; CAL mixer", self.integer(), self.integer());
        for lane in 16..self.rng.u32(17..20) {
            emit!(self, "MOV R{lane}, R{}", self.pick(&[24, 24, 25]));
        }
    }

    fn switch(&mut self) {
        let (end, cases): (_, [_; 3]) = (self.label(), from_fn(|_| self.label()));
        let table: [_; 4] = from_fn(|_| cases[self.rng.usize(..cases.len())].as_str());
        emit!(self, ".table {}", table.join(" "));
        emit!(
            self,
            "LOP.AND R24, {}, 7; IMNMX.U32 R24, R24, 3, PT; SHL R24, R24, 2",
            self.integer()
        );
        emit!(self, "LDC R24, c[1][R24+{}]; BRX R24", 4 * self.constants);
        self.constants += 4;
        for case in &cases {
            emit!(self, "{case}:");
            self.arm();
            // Some fall through.
            if self.rng.u32(0..4) > 0 {
                emit!(self, "BRA {end}");
            }
        }
        emit!(self, "{end}:");
    }

    fn repeat(&mut self) {
        let (start, end, counter) = (self.label(), self.label(), format!("R{}", 44 + self.depth));
        let test = format!("ISETP.GE.AND P3, PT, {counter}, R{}, PT; @P3 BRK", 48 + self.depth);
        let tests_first = self.rng.bool();
        emit!(
            self,
            "LOP.AND R{}, {}, 3; MOV {counter}, RZ; PBK {end}\n{start}:",
            48 + self.depth,
            self.integer()
        );
        self.bounds = [LARGEST; FLOAT_TARGETS];
        let was_in_loop = std::mem::replace(&mut self.is_in_loop, true);
        emit!(self, "{}", if tests_first { &test } else { "" });
        (0..2).for_each(|_| self.arm());
        emit!(self, "IADD {counter}, {counter}, 1; {}", if tests_first { "" } else { &test });
        emit!(self, "BRA {start}\n{end}:");
        self.is_in_loop = was_in_loop;
    }
}
