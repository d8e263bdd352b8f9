//! The specs' collections with keys. They refuse a key that is given twice, where serde keeps the last.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// `(name: value, ...)` with any names, in the order written.
#[derive(Clone, Debug)]
pub struct Named<T>(pub Vec<(String, T)>);

impl<T> Named<T> {
    /// The value called `name`.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Pairs(PhantomData)).map(Self)
    }
}

/// `{"key": value, ...}` as a whole file or inside another collection. A field uses [`unique_keys`].
#[derive(Deserialize)]
#[serde(transparent, bound = "T: Deserialize<'de>")]
pub struct Map<T>(#[serde(deserialize_with = "unique_keys")] pub BTreeMap<String, T>);

/// Reads `{key: value, ...}`, for `deserialize_with`.
pub fn unique_keys<'de, D, K, T>(deserializer: D) -> Result<BTreeMap<K, T>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Display + Ord,
    T: Deserialize<'de>,
{
    deserializer.deserialize_map(Pairs(PhantomData)).map(BTreeMap::from_iter)
}

struct Pairs<K, T>(PhantomData<(K, T)>);

impl<'de, K: Deserialize<'de> + Display + PartialEq, T: Deserialize<'de>> Visitor<'de>
    for Pairs<K, T>
{
    type Value = Vec<(K, T)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("keys with their values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut pairs: Self::Value = Vec::new();
        while let Some(key) = map.next_key::<K>()? {
            if pairs.iter().any(|(known, _)| *known == key) {
                return Err(A::Error::custom(format!("`{key}` is given twice")));
            }
            pairs.push((key, map.next_value()?));
        }
        Ok(pairs)
    }
}
