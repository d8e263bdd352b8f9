//! Sets of attribute words, for linking one stage with the next.

/// A set of attribute words, each known by its byte address below [`AttributeSet::END`].
///
/// Component `c` of generic attribute `n` is at `0x80 + 16 * n + 4 * c`. With the feature `serde`,
/// a set is a list of addresses.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Vec<u16>", try_from = "Vec<u16>"))]
pub struct AttributeSet([u32; 8]);

impl AttributeSet {
    /// The end of the attribute address space.
    pub const END: u16 = 0x400;

    /// A set from one bit for each word: bit `i % 32` of `bits[i / 32]` stands for address `4 * i`.
    pub fn from_bits(bits: [u32; 8]) -> Self {
        Self(bits)
    }

    /// The inverse of [`Self::from_bits`].
    pub fn to_bits(self) -> [u32; 8] {
        self.0
    }

    /// Adds the word that holds `address`. Addresses from [`Self::END`] up name no word.
    #[inline]
    pub fn insert(&mut self, address: u16) {
        if let Some(bits) = self.0.get_mut(usize::from(address / 128)) {
            *bits |= 1 << (address / 4 % 32);
        }
    }

    /// Whether the word that holds `address` is in the set.
    #[inline]
    pub fn contains(&self, address: u16) -> bool {
        self.components(address) >> (address / 4 % 4) & 1 != 0
    }

    /// The words in the set of the four-word vector that holds `address`, with x in bit 0.
    #[inline]
    pub fn components(&self, address: u16) -> u8 {
        let bits = self.0.get(usize::from(address / 128)).copied().unwrap_or(0);
        (bits >> (address / 16 % 8 * 4) & 0xF) as u8
    }

    /// Whether the set has no words.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The addresses in the set, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = u16> + use<> {
        (0..).zip(self.0).flat_map(|(group, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = bits.trailing_zeros() as u16;
                bits &= bits.checked_sub(1)?;
                Some(group * 128 + lowest * 4)
            })
        })
    }
}

impl std::fmt::Debug for AttributeSet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<u16> for AttributeSet {
    fn from_iter<I: IntoIterator<Item = u16>>(addresses: I) -> Self {
        let mut set = Self::default();
        addresses.into_iter().for_each(|address| set.insert(address));
        set
    }
}

impl From<AttributeSet> for Vec<u16> {
    fn from(set: AttributeSet) -> Self {
        set.iter().collect()
    }
}

impl TryFrom<Vec<u16>> for AttributeSet {
    type Error = crate::Error;

    fn try_from(addresses: Vec<u16>) -> crate::Result<Self> {
        match addresses.iter().find(|&&address| address >= Self::END || address % 4 != 0) {
            Some(address) => Err(crate::Error::new(
                crate::ErrorKind::Environment,
                format!("{address} is not the address of an attribute word"),
            )),
            None => Ok(addresses.into_iter().collect()),
        }
    }
}
