//! Immediates: the fixed detail that a node carries, packed into 32 bits.
//!
//! The generated code finds the type that an operation's `immediate` names in this module.

use std::fmt;

pub(crate) use super::attribute::Attribute;
pub(crate) use super::float_mode::FloatMode;
pub(crate) use super::memory::{Access, AtomicAccess, MemoryScope};
pub(crate) use super::node::Value;
pub(crate) use super::request::Request;
pub(crate) use super::resource::ResourceId;
pub(crate) use super::subgroup::Reduction;
pub(crate) use super::texture::{ImageAtomic, TextureAccess};
pub(crate) use crate::ConstantAddress;

/// A value that fits in a node, and has a text form.
pub(crate) trait Immediate: Copy {
    /// How many bits `pack` uses.
    const BITS: u32;

    fn pack(self) -> u32;

    /// The inverse of `pack`. Other bits give some value, never a panic.
    fn unpack(bits: u32) -> Self;

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result;

    fn parse(text: &str) -> Option<Self>;
}

macro_rules! integer_immediates {
    ($($ty:ty),*) => {$(
        impl Immediate for $ty {
            const BITS: u32 = <$ty>::BITS;

            fn pack(self) -> u32 {
                self.into()
            }

            fn unpack(bits: u32) -> Self {
                bits as Self
            }

            fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
                if self < 10 { write!(out, "{self}") } else { write!(out, "{self:#x}") }
            }

            fn parse(text: &str) -> Option<Self> {
                match text.strip_prefix("0x") {
                    Some(digits) => Self::from_str_radix(digits, 16).ok(),
                    None => text.parse().ok(),
                }
            }
        }
    )*};
}

integer_immediates!(u8, u16, u32);

impl Immediate for bool {
    const BITS: u32 = 1;

    fn pack(self) -> u32 {
        self.into()
    }

    fn unpack(bits: u32) -> Self {
        bits & 1 != 0
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{self}")
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// Implements [`Immediate`] for a fieldless enum, given its variants and their text.
macro_rules! enum_immediate {
    ($ty:ty { $($variant:ident = $text:literal),+ $(,)? }) => {
        const _: () = {
            const ALL: &[($ty, &str)] = &[$((<$ty>::$variant, $text)),+];

            impl $crate::ir::immediates::Immediate for $ty {
                const BITS: u32 = ALL.len().next_power_of_two().ilog2();

                fn pack(self) -> u32 {
                    enum Position { $($variant),+ }
                    match self { $(Self::$variant => Position::$variant as u32),+ }
                }

                fn unpack(bits: u32) -> Self {
                    ALL.get(bits as usize).unwrap_or(&ALL[0]).0
                }

                fn write(self, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
                    out.write_str(ALL[self.pack() as usize].1)
                }

                fn parse(text: &str) -> Option<Self> {
                    ALL.iter().find(|(_, name)| *name == text).map(|&(variant, _)| variant)
                }
            }
        };
    };
}

/// Implements [`Immediate`] for a struct of immediates. Its text is `name=value` for each field
/// whose bits are not zero, with spaces between.
macro_rules! struct_immediate {
    ($ty:ty { $($field:ident: $field_ty:ty),+ $(,)? }) => {
        const _: () = {
            use $crate::ir::immediates::Immediate;

            assert!(<$ty as Immediate>::BITS <= 32);

            impl Immediate for $ty {
                const BITS: u32 = 0 $(+ <$field_ty as Immediate>::BITS)+;

                #[inline]
                fn pack(self) -> u32 {
                    let mut bits: u32 = 0;
                    $(bits = bits << <$field_ty as Immediate>::BITS | self.$field.pack();)+
                    bits
                }

                #[inline]
                fn unpack(bits: u32) -> Self {
                    let mut shift: u32 = Self::BITS;
                    $(
                        shift -= <$field_ty as Immediate>::BITS;
                        let mask: u32 = (1 << <$field_ty as Immediate>::BITS) - 1;
                        let $field: $field_ty = Immediate::unpack(bits >> shift & mask);
                    )+
                    Self { $($field),+ }
                }

                fn write(self, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
                    let mut separator: &str = "";
                    $(if self.$field.pack() != 0 {
                        write!(out, "{}{}=", std::mem::replace(&mut separator, " "), stringify!($field))?;
                        self.$field.write(out)?;
                    })+
                    Ok(())
                }

                fn parse(text: &str) -> Option<Self> {
                    let mut parsed: Self = Self::unpack(0);
                    for item in text.split_whitespace() {
                        match item.split_once('=')? {
                            $((stringify!($field), value) => parsed.$field = Immediate::parse(value)?,)+
                            _ => return None,
                        }
                    }
                    Some(parsed)
                }
            }
        };
    };
}

pub(crate) use {enum_immediate, struct_immediate};

impl Immediate for ConstantAddress {
    const BITS: u32 = 24;

    fn pack(self) -> u32 {
        u32::from(self.cbuf) << 16 | u32::from(self.offset)
    }

    fn unpack(bits: u32) -> Self {
        Self { cbuf: (bits >> 16) as u8, offset: bits as u16 }
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "{}:{:#x}", self.cbuf, self.offset)
    }

    fn parse(text: &str) -> Option<Self> {
        let (cbuf, offset) = text.split_once(':')?;
        Some(Self { cbuf: Immediate::parse(cbuf)?, offset: Immediate::parse(offset)? })
    }
}

impl Immediate for Value {
    const BITS: u32 = 32;

    fn pack(self) -> u32 {
        self.0
    }

    fn unpack(bits: u32) -> Self {
        Self(bits)
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "%{}", self.0)
    }

    fn parse(text: &str) -> Option<Self> {
        text.strip_prefix('%')?.parse().ok().map(Self)
    }
}
