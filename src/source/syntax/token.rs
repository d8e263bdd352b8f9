//! Tokens, and the values of numbers.

use super::tree::{Scalar, Symbol};

macro_rules! token_kinds {
    ($($name:ident $spelling:literal)*) => {
        /// What sort of token one is. A keyword is a `Name`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) enum TokenKind {
            /// Of the program, of a file, of a directive or of a macro's argument.
            #[default]
            End,
            Name,
            Number,
            /// A character that the language does not have.
            Stray,
            /// Stands for something whose fault is already reported.
            Poison,
            /// In a macro's body: the parameter whose number is the token's value.
            Parameter,
            /// Follows the expansion of the macro whose number is the token's value.
            EndOfMacro,
            $($name,)*
        }

        impl TokenKind {
            /// How punctuation is written.
            pub(crate) fn spelling(self) -> &'static str {
                match self {
                    $(Self::$name => $spelling,)*
                    _ => "",
                }
            }
        }
    };
}

token_kinds! {
    OpenParen "(" CloseParen ")" OpenBracket "[" CloseBracket "]" OpenBrace "{" CloseBrace "}"
    Dot "." Comma "," Colon ":" Semicolon ";" Question "?" Hash "#" Paste "##"
    Plus "+" Minus "-" Star "*" Slash "/" Percent "%" ShiftLeft "<<" ShiftRight ">>"
    Ampersand "&" Bar "|" Caret "^" Tilde "~" Bang "!" Increment "++" Decrement "--"
    Less "<" Greater ">" LessEqual "<=" GreaterEqual ">=" Equal "==" NotEqual "!="
    And "&&" Or "||" Xor "^^" Assign "=" PlusAssign "+=" MinusAssign "-=" StarAssign "*="
    SlashAssign "/=" PercentAssign "%=" ShiftLeftAssign "<<=" ShiftRightAssign ">>="
    AmpersandAssign "&=" BarAssign "|=" CaretAssign "^="
}

impl TokenKind {
    /// How tightly a binary operator binds, from 1. Anything else gives 0.
    #[inline]
    pub(crate) fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::Xor => 2,
            Self::And => 3,
            Self::Bar => 4,
            Self::Caret => 5,
            Self::Ampersand => 6,
            Self::Equal | Self::NotEqual => 7,
            Self::Less | Self::Greater | Self::LessEqual | Self::GreaterEqual => 8,
            Self::ShiftLeft | Self::ShiftRight => 9,
            Self::Plus | Self::Minus => 10,
            Self::Star | Self::Slash | Self::Percent => 11,
            _ => 0,
        }
    }
}

/// A token.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub flags: u8,
    /// In bytes.
    pub length: u16,
    /// A name's symbol. For the rest, where it is spelt in the files' text.
    pub value: u32,
    /// Where it stands in the files' text.
    pub offset: u32,
    /// The expansion whose macro's body it is from, counted from 1, or 0.
    pub expansion: u32,
}

impl Token {
    pub(crate) const STARTS_LINE: u8 = 1;
    pub(crate) const FOLLOWS_SPACE: u8 = 2;
    /// A macro's name inside its own expansion, which stays a name for good.
    pub(crate) const IS_INERT: u8 = 4;

    pub(crate) fn symbol(self) -> Symbol {
        Symbol(self.value)
    }

    pub(crate) fn has(self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// A literal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    pub scalar: Scalar,
    /// An integer may be too large for its type.
    pub bits: u64,
    pub has_suffix: bool,
}

impl Number {
    /// Reads the text of a `Number` token, or says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let bytes = text.as_bytes();
        let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
        let is_float = !is_hex && bytes.iter().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
        let is_digit = |byte: &u8| match is_hex {
            true => byte.is_ascii_hexdigit() || matches!(byte, b'x' | b'X'),
            false => byte.is_ascii_digit() || *byte == b'.',
        };
        let (digits, suffix) =
            text.split_at(bytes.iter().rposition(is_digit).map_or(0, |at| at + 1));
        let scalar = match (is_float, suffix.as_bytes()) {
            (true, b"" | b"f" | b"F") => Scalar::Float,
            (true, b"lf" | b"LF") => Scalar::Double,
            (false, b"") => Scalar::Int,
            (false, b"u" | b"U") => Scalar::Uint,
            (false, b"l" | b"L") => Scalar::Int64,
            (false, b"ul" | b"UL") => Scalar::Uint64,
            (false, b"f" | b"F") => {
                return Err("a float needs a point or an exponent, as in `1.0f`");
            }
            _ => return Err("its suffix is unknown"),
        };
        let malformed = "it has a character that is no digit";
        let bits = match scalar {
            Scalar::Float => digits.parse::<f32>().map_err(|_| malformed)?.to_bits().into(),
            Scalar::Double => digits.parse::<f64>().map_err(|_| malformed)?.to_bits(),
            _ => {
                let (digits, radix) = match is_hex {
                    true => (&digits[2..], 16),
                    false => (digits, if digits.starts_with('0') { 8 } else { 10 }),
                };
                u64::from_str_radix(digits, radix).map_err(|error| match error.kind() {
                    std::num::IntErrorKind::PosOverflow => "it is too large",
                    std::num::IntErrorKind::Empty => "it has no digits",
                    _ if radix == 8 => "a leading 0 makes it octal, with digits up to 7",
                    _ => malformed,
                })?
            }
        };
        Ok(Self { scalar, bits, has_suffix: !suffix.is_empty() })
    }
}
