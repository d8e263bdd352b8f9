//! How dependencies are stored.

use super::relevance::Relevance;
use super::{Dependencies, Dependency};

/// Every layout in which a record has been stored. New ones go at the end.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Saved {
    V1(Vec<Dependency>),
    V2 {
        answers: Vec<Dependency>,
        asides: Vec<Dependency>,
        known_locations: u32,
        relevance: Relevance,
    },
}

impl From<Saved> for Dependencies {
    fn from(saved: Saved) -> Self {
        match saved {
            Saved::V1(answers) => Self { answers, ..Self::default() },
            Saved::V2 { answers, asides, known_locations, relevance } => {
                Self { answers, asides, known_locations, relevance }
            }
        }
    }
}

impl From<Dependencies> for Saved {
    fn from(Dependencies { answers, asides, known_locations, relevance }: Dependencies) -> Self {
        Self::V2 { answers, asides, known_locations, relevance }
    }
}

/// Machine code. In text it is Base64, which opens many times faster than version 1's list of numbers.
pub(super) mod code {
    use std::fmt;

    use base64::Engine;
    use base64::engine::general_purpose::STANDARD;
    use serde::de::value::SeqAccessDeserializer;
    use serde::de::{Error, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&STANDARD.encode(bytes))
        } else {
            bytes.serialize(serializer)
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrList)
        } else {
            Vec::deserialize(deserializer)
        }
    }

    struct TextOrList;

    impl<'de> Visitor<'de> for TextOrList {
        type Value = Vec<u8>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("code, as Base64 or a list of bytes")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Vec<u8>, E> {
            STANDARD.decode(text).map_err(E::custom)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<u8>, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list))
        }
    }
}
