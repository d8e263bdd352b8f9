//! Stores floats that JSON has no numbers for: an infinity or a NaN is a string of its bits.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

struct AnyFloat(f32);

impl Serialize for AnyFloat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_finite() || !serializer.is_human_readable() {
            serializer.serialize_f32(self.0)
        } else {
            serializer.collect_str(&format_args!("{:#x}", self.0.to_bits()))
        }
    }
}

impl<'de> Deserialize<'de> for AnyFloat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NumberOrBits).map(Self)
        } else {
            f32::deserialize(deserializer).map(Self)
        }
    }
}

struct NumberOrBits;

impl Visitor<'_> for NumberOrBits {
    type Value = f32;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number, or a float's bits as in \"0x7f800000\"")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<f32, E> {
        Ok(number as f32)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<f32, E> {
        let bits = text.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
        bits.map(f32::from_bits).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

pub(crate) fn serialize<S: Serializer>(float: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    AnyFloat(*float).serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    AnyFloat::deserialize(deserializer).map(|float| float.0)
}

/// The same for a float that may be missing.
pub(crate) mod optional {
    use super::{AnyFloat, Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        float: &Option<f32>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        float.map(AnyFloat).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<f32>, D::Error> {
        Ok(Option::<AnyFloat>::deserialize(deserializer)?.map(|float| float.0))
    }
}
