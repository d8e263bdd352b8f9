//! Statements in the forms that optimizing compilers give them.

use std::fmt::Write;

use super::{LARGEST_UNIFORM, POINTER, STORED_WORDS, Writer};

impl Writer {
    /// Work under two predicates and their opposites, interleaved, on shared temporaries.
    pub(super) fn predicated_runs(&mut self) {
        emit!(self, "ISCADD R34.CC, R42, c[0][{POINTER}], {}", (4 * STORED_WORDS).ilog2());
        emit!(self, "IADD.X R35, RZ, c[0][{}]", POINTER + 4);
        (24..27).for_each(|temporary| emit!(self, "MOV R{temporary}, {}", self.integer()));
        let (usual, other) = (format!("@{}", self.predicate()), format!("@{}", self.predicate()));
        let opposite =
            if usual.contains('!') { usual.replace('!', "") } else { usual.replace('@', "@!") };
        for _ in 0..self.rng.u32(6..20) {
            let guard = self.pick(&[&usual, &usual, &usual, &opposite, &other, "", ""]);
            let [result, a, b] =
                [(); 3].map(|()| format!("R{}", self.pick(&[16, 17, 24, 25, 26, 26])));
            let offset = 4 * self.rng.usize(..STORED_WORDS);
            match self.rng.u32(0..10) {
                0..4 => emit!(self, "{guard} LDG.E {result}, [R34+{offset}]"),
                4 => emit!(self, "{guard} STG.E [R34+{offset}], {a}"),
                5 => emit!(self, "{guard} SEL {result}, {a}, {b}, {}", self.predicate()),
                6 => emit!(self, "{guard} IMUL {result}, {a}, {b}"),
                _ => emit!(self, "{guard} IADD3 {result}, {a}, {b}, R42"),
            }
        }
    }

    /// Division by a constant, or its remainder. Some multipliers are too coarse, or plainly wrong.
    pub(super) fn division(&mut self) {
        let (result, operand) = (self.integer(), self.integer());
        let divisor: u64 = self.pick(&[3, 5, 6, 7, 10, 14, 19, 100, 641, 0x12345]);
        let (shift, error) = (divisor.ilog2(), self.pick(&[0, 0, 0, 1, -1]));
        let multiplier =
            |bits: u32| (1_u64 << bits).div_ceil(divisor).wrapping_add_signed(error) as u32;
        emit!(
            self,
            "LOP32I.AND R26, {operand}, {}",
            self.pick(&["-1", "-1", "0x7fffffff", "0xffff"])
        );
        match self.rng.u32(0..4) {
            0 => {
                emit!(self, "MOV32I R25, {:#x}", multiplier(32 + shift));
                emit!(self, "IMUL.U32.U32.HI R24, R26, R25; SHR.U32 R24, R24, {shift}");
            }
            1 => {
                emit!(
                    self,
                    "MOV32I R25, {:#x}; IMUL.U32.U32.HI R24, R26, R25",
                    multiplier(33 + shift)
                );
                emit!(self, "IADD R25, R26, -R24; SHR.U32 R25, R25, 1; IADD R24, R24, R25");
                emit!(self, "SHR.U32 R24, R24, {shift}");
            }
            2 => {
                emit!(self, "MOV32I R25, {:#x}; IMUL.HI R24, R26, R25", multiplier(32 + shift));
                emit!(
                    self,
                    "IADD R24, R24, R26; SHR R24, R24, {shift}; SHR R25, R26, 31; IADD R24, R24, -R25"
                );
            }
            _ => {
                emit!(self, "MOV32I R25, {:#x}; IMUL.HI R24, R26, R25", multiplier(31 + shift));
                emit!(
                    self,
                    "SHR R24, R24, {}; SHR.U32 R25, R24, 31; IADD R24, R24, R25",
                    shift - 1
                );
            }
        }
        if self.rng.bool() {
            emit!(self, "IMUL R24, R24, {divisor}; IADD R24, R26, -R24");
        }
        emit!(self, "MOV {result}, R24");
    }

    /// Arithmetic on pairs of halves, which hold every whole number up to 2048.
    pub(super) fn halves(&mut self) {
        let (lanes, _) = self.vector();
        for (lane, source) in lanes.iter().enumerate() {
            emit!(self, "FMNMX.FTZ R28, {source}, -5, !PT; FMNMX.FTZ R28, R28, 5, PT");
            emit!(self, "HADD2.MRG_H{} R{}, R28.F32, -RZ.H0_H0", lane % 2, 29 + lane / 2);
        }
        for step in 0..2 {
            let guard =
                if self.rng.bool() { format!("@{}", self.predicate()) } else { String::new() };
            let (sign, swizzle) = (self.pick(&["", "-"]), self.pick(&["", "", ".H0_H0", ".H1_H1"]));
            match self.rng.u32(0..3) {
                0 => emit!(self, "{guard} HADD2 R29, {sign}R29, R30{swizzle}"),
                1 => emit!(self, "{guard} HMUL2 R29, R29{swizzle}, {sign}R30"),
                _ => emit!(self, "{guard} HFMA2 R29, R29, R30{swizzle}, {sign}R30"),
            }
            // A store keeps a branch, so the halves go through a phi.
            if step == 0 && self.rng.bool() {
                let end = self.label();
                emit!(self, "@{} BRA {end}; HADD2 R29, R29, R30", self.predicate());
                self.store();
                emit!(self, "{end}:");
            }
        }
        emit!(self, "HADD2.F32 R24, R29.H0_H0, -RZ.H0_H0; HADD2.F32 R25, R29.H1_H1, -RZ.H0_H0");
        self.finish(2, 200);
    }

    /// Each lane has a test of its own.
    pub(super) fn lanewise_choice(&mut self) {
        let ((a, a_bound), (b, b_bound)) = (self.vector(), self.vector_or_row());
        let (width, test) = (self.rng.usize(2..=4), self.pick(&["LT", "LE", "GT", "GE", "GEU"]));
        for lane in 0..width {
            let (a, b) = (&a[lane], &b[lane]);
            emit!(self, "FSETP.{test}.FTZ.AND P4, PT, {a}, {b}, PT; FADD.FTZ R28, {a}, {b}");
            emit!(self, "SEL R{}, R28, {a}, P4", 24 + lane);
        }
        self.finish(width, a_bound + b_bound);
    }

    /// A loop with its test at the end, which steps an offset through an array of structs.
    pub(super) fn counted_loop(&mut self) {
        let (start, end, stride) = (self.label(), self.label(), self.pick(&[4, 16, 32, 48, -16]));
        let (first, rounds) =
            (self.pick(&[0, 8, 32]) + if stride < 0 { 64 } else { 0 }, self.rng.u32(0..4));
        let bound = if self.rng.bool() { rounds.to_string() } else { "R29".to_owned() };
        emit!(self, "MOV R24, RZ; MOV R25, RZ; MOV R30, RZ; MOV32I R31, -2; MOV32I R32, {first}");
        emit!(self, "LOP.AND R29, {}, 3", self.integer());
        if self.rng.bool() {
            emit!(self, "ISETP.LT.AND P4, PT, RZ, {bound}, PT; @!P4 BRA {end}");
        }
        emit!(
            self,
            "{start}: LDC R28, c[2][R32+{}]; FADD.FTZ R24, R24, R28",
            4 * self.rng.u32(0..12)
        );
        emit!(self, "ISCADD R33, R31, RZ, 5; LDC R28, c[2][R33+{}]", 64 + 4 * self.rng.u32(0..12));
        emit!(
            self,
            "FADD.FTZ R25, R25, R28; IADD R32, R32, {stride}; IADD R31, R31, 1; IADD R30, R30, 1"
        );
        emit!(self, "ISETP.LT.AND P4, PT, R30, {bound}, PT; @P4 BRA {start}\n{end}:");
        self.finish(2, 3 * LARGEST_UNIFORM);
    }
}
