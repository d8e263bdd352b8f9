// Generated from isa/maxwell/selection/ by `cargo codegen`. Do not edit.

//! For each instruction that patterns name, a method that finds places for its operands.
#![allow(dead_code, unused_mut, clippy::needless_update)]
use super::super::Selector;
use super::super::operand::{Mirrored, Number, Operand, Room};
use crate::maxwell::compile::machine::encode;
pub(super) const BFE: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const BFI: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const DADD: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const DFMA: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const DMNMX: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const DMUL: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const DSETP: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const F2F: Room = Room {
    has_constant: true,
    immediate: None,
};
pub(super) const F2I: Room = Room {
    has_constant: true,
    immediate: None,
};
pub(super) const FADD: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const FADD32I: Room = Room {
    has_constant: false,
    immediate: Some((Number::Float, 0u32, 32u32)),
};
pub(super) const FFMA: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const FLO: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const FMNMX: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const FMUL: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const FMUL32I: Room = Room {
    has_constant: false,
    immediate: Some((Number::Float, 0u32, 32u32)),
};
pub(super) const FSET: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const FSETP: Room = Room {
    has_constant: true,
    immediate: Some((Number::Float, 12u32, 32u32)),
};
pub(super) const I2F: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const I2I: Room = Room {
    has_constant: true,
    immediate: None,
};
pub(super) const IADD: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const IADD3: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const IADD32I: Room = Room {
    has_constant: false,
    immediate: Some((Number::Signed, 0u32, 32u32)),
};
pub(super) const IMNMX: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const IMUL: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const ISCADD: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const ISET: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const ISETP: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const LOP: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const LOP3: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const LOP32I: Room = Room {
    has_constant: false,
    immediate: Some((Number::Unsigned, 0u32, 32u32)),
};
pub(super) const POPC: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const RRO: Room = Room {
    has_constant: true,
    immediate: None,
};
pub(super) const SEL: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const SHF: Room = Room {
    has_constant: false,
    immediate: Some((Number::Unsigned, 0u32, 6u32)),
};
pub(super) const SHL: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const SHR: Room = Room {
    has_constant: true,
    immediate: Some((Number::Signed, 0u32, 20u32)),
};
pub(super) const XMAD: Room = Room {
    has_constant: true,
    immediate: Some((Number::Unsigned, 0u32, 16u32)),
};
impl Selector<'_> {
    pub(in super::super) fn emit_bfe(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Bfe,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Bfe {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_bfi(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Bfi,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        let (b, c) = self
            .beside(
                b,
                c,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::Bfi {
                a: a.word(),
                b: b.source,
                c: c.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_dadd(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Dadd,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Dadd {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_dfma(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Dfma,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        b.negate ^= std::mem::take(&mut a.negate);
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        let (b, c) = self
            .beside(
                b,
                c,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::Dfma {
                a: a.word(),
                b: b.source,
                negate_b: b.negate,
                c: c.source,
                negate_c: c.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_dmnmx(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Dmnmx,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Dmnmx {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_dmul(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Dmul,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        b.negate ^= std::mem::take(&mut a.negate);
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Dmul {
                a: a.word(),
                b: b.source,
                negate_b: b.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_dsetp(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Dsetp,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.comparison = rest.comparison.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Dsetp {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_f2f(&mut self, mut b: Operand, mut rest: encode::F2f) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::F2f {
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_f2i(&mut self, mut b: Operand, mut rest: encode::F2i) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::F2i {
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_fadd(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fadd,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fadd {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_fadd32i(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fadd32i,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: false,
                    immediate: Some((Number::Float, 0u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fadd32i {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_ffma(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Ffma,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        b.negate ^= std::mem::take(&mut a.negate);
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        let (b, c) = self
            .beside(
                b,
                c,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::Ffma {
                a: a.word(),
                b: b.source,
                negate_b: b.negate,
                c: c.source,
                negate_c: c.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_flo(&mut self, mut b: Operand, mut rest: encode::Flo) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Flo {
                b: b.source,
                invert_b: b.invert,
                ..rest
            });
    }
    pub(in super::super) fn emit_fmnmx(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fmnmx,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fmnmx {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_fmul(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fmul,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        b.negate ^= std::mem::take(&mut a.negate);
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fmul {
                a: a.word(),
                b: b.source,
                negate_b: b.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_fmul32i(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fmul32i,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: false,
                    immediate: Some((Number::Float, 0u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fmul32i {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_fset(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fset,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.comparison = rest.comparison.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fset {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_fsetp(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Fsetp,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.comparison = rest.comparison.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Float, 12u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Fsetp {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_hadd2(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Hadd2,
    ) {
        let a = self.in_register(a);
        let b = self.in_register(b);
        self.code
            .emit(encode::Hadd2 {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_hfma2(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Hfma2,
    ) {
        let a = self.in_register(a);
        let b = self.in_register(b);
        let c = self.in_register(c);
        self.code
            .emit(encode::Hfma2 {
                a: a.word(),
                b: b.source,
                negate_b: b.negate,
                c: c.source,
                negate_c: c.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_hmul2(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Hmul2,
    ) {
        let a = self.in_register(a);
        let b = self.in_register(b);
        self.code
            .emit(encode::Hmul2 {
                a: a.word(),
                negate_a: a.negate,
                absolute_a: a.absolute,
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_i2f(&mut self, mut b: Operand, mut rest: encode::I2f) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::I2f {
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_i2i(&mut self, mut b: Operand, mut rest: encode::I2i) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::I2i {
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_iadd(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Iadd,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Iadd {
                a: a.word(),
                negate_a: a.negate,
                b: b.source,
                negate_b: b.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_iadd3(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Iadd3,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        let c = self.in_register(c);
        self.code
            .emit(encode::Iadd3 {
                a: a.word(),
                negate_a: a.negate,
                b: b.source,
                negate_b: b.negate,
                c: c.word(),
                negate_c: c.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_iadd32i(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Iadd32i,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: false,
                    immediate: Some((Number::Signed, 0u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Iadd32i {
                a: a.word(),
                negate_a: a.negate,
                b: b.source,
                negate_b: b.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_imnmx(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Imnmx,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Imnmx {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_imul(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Imul,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Imul {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_iscadd(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Iscadd,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Iscadd {
                a: a.word(),
                negate_a: a.negate,
                b: b.source,
                negate_b: b.negate,
                ..rest
            });
    }
    pub(in super::super) fn emit_iset(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Iset,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.integer_comparison = rest.integer_comparison.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Iset {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_isetp(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Isetp,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.integer_comparison = rest.integer_comparison.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Isetp {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_lop(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Lop,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Lop {
                a: a.word(),
                invert_a: a.invert,
                b: b.source,
                invert_b: b.invert,
                ..rest
            });
    }
    pub(in super::super) fn emit_lop3(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Lop3,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        let c = self.in_register(c);
        self.code
            .emit(encode::Lop3 {
                a: a.word(),
                b: b.source,
                c: c.word(),
                ..rest
            });
    }
    pub(in super::super) fn emit_lop32i(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Lop32i,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: false,
                    immediate: Some((Number::Unsigned, 0u32, 32u32)),
                },
            );
        self.code
            .emit(encode::Lop32i {
                a: a.word(),
                invert_a: a.invert,
                b: b.source,
                invert_b: b.invert,
                ..rest
            });
    }
    pub(in super::super) fn emit_mufu(
        &mut self,
        mut a: Operand,
        mut rest: encode::Mufu,
    ) {
        let a = self.in_register(a);
        self.code
            .emit(encode::Mufu {
                a: a.word(),
                absolute_a: a.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_popc(
        &mut self,
        mut b: Operand,
        mut rest: encode::Popc,
    ) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Popc {
                b: b.source,
                invert_b: b.invert,
                ..rest
            });
    }
    pub(in super::super) fn emit_psetp(&mut self, mut rest: encode::Psetp) {
        self.code.emit(encode::Psetp { ..rest });
    }
    pub(in super::super) fn emit_rro(&mut self, mut b: Operand, mut rest: encode::Rro) {
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: None,
                },
            );
        self.code
            .emit(encode::Rro {
                b: b.source,
                negate_b: b.negate,
                absolute_b: b.absolute,
                ..rest
            });
    }
    pub(in super::super) fn emit_sel(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Sel,
    ) {
        if self.should_trade(a, b) {
            std::mem::swap(&mut a, &mut b);
            rest.predicate = rest.predicate.mirrored();
        }
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Sel {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_shf(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Shf,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: false,
                    immediate: Some((Number::Unsigned, 0u32, 6u32)),
                },
            );
        let c = self.in_register(c);
        self.code
            .emit(encode::Shf {
                a: a.word(),
                b: b.source,
                c: c.word(),
                ..rest
            });
    }
    pub(in super::super) fn emit_shl(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Shl,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Shl {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_shr(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut rest: encode::Shr,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Signed, 0u32, 20u32)),
                },
            );
        self.code
            .emit(encode::Shr {
                a: a.word(),
                b: b.source,
                ..rest
            });
    }
    pub(in super::super) fn emit_xmad(
        &mut self,
        mut a: Operand,
        mut b: Operand,
        mut c: Operand,
        mut rest: encode::Xmad,
    ) {
        let a = self.in_register(a);
        let b = self
            .anywhere(
                b,
                Room {
                    has_constant: true,
                    immediate: Some((Number::Unsigned, 0u32, 16u32)),
                },
            );
        let c = self.in_register(c);
        self.code
            .emit(encode::Xmad {
                a: a.word(),
                b: b.source,
                c: c.source,
                ..rest
            });
    }
}
