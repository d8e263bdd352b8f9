//! Where a value lies in an instruction word.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use serde::Deserialize;

/// Consecutive bits of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The lowest.
    pub low: u32,
    /// How many.
    pub width: u32,
}

impl Run {
    /// The run's bits, in place.
    pub fn mask(self) -> u128 {
        (u128::MAX >> (u128::BITS - self.width)) << self.low
    }
}

/// Part of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// `20..27` or `56`: those bits of the word, both ends included.
    Run(Run),
    /// `_2`: that many zeros, which are not stored.
    Zeros(u32),
    /// `48..49=3`: one bit, set when those bits of the word hold that number.
    Equals(Run, u32),
}

impl Piece {
    /// The number of bits that it gives the value.
    pub fn width(self) -> u32 {
        match self {
            Self::Run(run) => run.width,
            Self::Zeros(count) => count,
            Self::Equals(..) => 1,
        }
    }
}

/// The pieces of a value, least significant first, such as `"_12 20..38 56"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Bits(pub Vec<Piece>);

impl Bits {
    /// `width` bits from `low` up.
    pub fn run(low: u32, width: u32) -> Result<Self> {
        Ok(Self(vec![Piece::Run(checked_run(low, low.saturating_add(width - 1))?)]))
    }

    /// The width of the value.
    pub fn width(&self) -> u32 {
        self.0.iter().copied().map(Piece::width).sum()
    }

    /// The bits of the word that are copied into the value.
    pub fn owned(&self) -> u128 {
        self.0.iter().fold(0, |mask, piece| match piece {
            Piece::Run(run) => mask | run.mask(),
            Piece::Zeros(_) | Piece::Equals(..) => mask,
        })
    }

    /// Whether some bit of the word is copied into the value twice.
    pub fn has_repeats(&self) -> bool {
        let runs = self.0.iter().filter(|piece| matches!(piece, Piece::Run(_)));
        runs.map(|run| run.width()).sum::<u32>() != self.owned().count_ones()
    }

    /// The [owned](Self::owned) bits of a word that holds `value`.
    pub fn place(&self, value: u32) -> u128 {
        let (mut word, mut rest) = (0, u128::from(value));
        for piece in &self.0 {
            if let Piece::Run(run) = piece {
                word |= rest << run.low & run.mask();
            }
            rest >>= piece.width();
        }
        word
    }

    /// The bits of the word that are compared, and what they are compared with.
    pub fn compared(&self) -> (u128, u128) {
        self.0.iter().fold((0, 0), |(mask, bits), piece| match piece {
            Piece::Equals(run, value) => (mask | run.mask(), bits | u128::from(*value) << run.low),
            Piece::Run(_) | Piece::Zeros(_) => (mask, bits),
        })
    }

    /// The set bits of `mask`.
    pub fn of_mask(mut mask: u128) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        while mask != 0 {
            let low = mask.trailing_zeros();
            let run = Run { low, width: (mask >> low).trailing_ones() };
            mask &= !run.mask();
            pieces.push(Piece::Run(run));
        }
        Self(pieces)
    }
}

fn checked_run(low: u32, high: u32) -> Result<Run> {
    ensure!(low <= high && high < u128::BITS, "{low}..{high} is not a range of bits");
    Ok(Run { low, width: high - low + 1 })
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(count) = text.strip_prefix('_') {
            return Ok(Self::Zeros(count.parse::<u8>()?.into()));
        }
        let range = text.split('=').next().unwrap_or(text);
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        let run: Run = checked_run(low.parse()?, high.parse()?)?;
        let Some((_, value)) = text.split_once('=') else { return Ok(Self::Run(run)) };
        let value: u32 = value.parse()?;
        ensure!(u128::from(value) <= run.mask() >> run.low, "{value} does not fit");
        Ok(Self::Equals(run, value))
    }
}

impl TryFrom<String> for Bits {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.split_whitespace()
            .map(|piece| piece.parse().with_context(|| format!("bad bits `{piece}`")))
            .collect::<Result<Vec<Piece>>>()
            .map(Self)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.width {
            1 => write!(formatter, "{}", self.low),
            _ => write!(formatter, "{}..{}", self.low, self.low + self.width - 1),
        }
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces: Vec<String> = (self.0.iter())
            .map(|piece| match piece {
                Piece::Run(run) => run.to_string(),
                Piece::Zeros(count) => format!("_{count}"),
                Piece::Equals(run, value) => format!("{run}={value}"),
            })
            .collect();
        formatter.write_str(&pieces.join(" "))
    }
}
