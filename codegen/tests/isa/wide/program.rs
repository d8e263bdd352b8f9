//! Decodes and prints 128-bit words. The test puts this beside the generated code and parts of `src/sass`.

#![allow(dead_code, unused_imports, unexpected_cfgs)]

#[derive(Debug, PartialEq)]
struct Error(String);
type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn invalid(message: String) -> Self {
        Self(message)
    }

    fn unsupported(message: String) -> Self {
        Self(message)
    }
}

mod wide {
    pub mod generated;
    pub(crate) use generated::decoder::{Opcode, PATTERNS};

    pub mod decode {
        #[derive(Clone, Copy)]
        pub struct Decoded(pub u128);

        impl Decoded {
            pub fn word(self) -> u128 {
                self.0
            }
        }
    }
}

mod sass {
    pub mod encoding;
    /// The real one needs the IR, and no float is printed here.
    pub mod float_literal {
        #[derive(Clone, Copy, Debug)]
        pub enum Precision {
            Half,
            Single,
        }

        impl Precision {
            pub fn write(self, bits: u32, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{bits:#x}")
            }
        }
    }
    pub mod form;
    pub mod operand;
    pub mod print;
}

use sass::operand::{Register, Source, Target};
use wide::decode::Decoded;
use wide::generated::{fields, modifiers};
use wide::generated::layout::Wide;
use wide::{Opcode, PATTERNS};

fn main() {
    assert!(PATTERNS.contains(&(Opcode::Ffma, 0xfff, 0x623)));

    let word: u128 = 0x623 | 5 << 16 | 4 << 40 | 3 << 54 | 1 << 63 | 9 << 64 | 2 << 78;
    let ffma = fields::Ffma::read(Decoded(word)).unwrap();
    assert_eq!(ffma.dest, Register(5));
    assert_eq!((ffma.b, ffma.negate_b), (Register(9), false));
    assert_eq!((ffma.c, ffma.negate_c), (Source::Constant { buffer: 3, offset: 16 }, true));
    assert_eq!(ffma.rounding, modifiers::Rounding::Up);

    let text = sass::print::Printer::new::<Wide>(word, 0).unwrap().to_string();
    assert_eq!(text, "@P0 FFMA.RP R5, R0, R9, -c[0x3][0x10]");

    // The same bit negates `b` in the register form.
    let ffma = fields::Ffma::read(Decoded(0x223 | 1 << 63)).unwrap();
    assert_eq!((ffma.negate_b, ffma.negate_c), (true, false));

    let failure = |word| fields::Ffma::read(Decoded(word)).err().unwrap().0;
    assert_eq!(failure(0x223 | 3 << 78), "the field `rounding` has a reserved value");
    assert_eq!(failure(0x223 | 1 << 77), "the field `saturate` is not supported: it is an example");

    // The distance straddles the two halves of the word.
    let bra = fields::Bra::read(Decoded(0x947 | 0x3fff_fff8 << 50)).unwrap();
    assert_eq!((bra.target, bra.target.resolve::<Wide>(0x40)), (Target::Relative(-32), Some(0x30)));
}
