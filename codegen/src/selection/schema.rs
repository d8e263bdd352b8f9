//! What the files in `isa/maxwell/selection/` may say. Its README explains them by example.

use anyhow::{Result, ensure};
use serde::Deserialize;

/// What selection may do with the operands of one instruction.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Freedom {
    /// `a` and `b` may trade places.
    pub trades: bool,
    /// The field that must be mirrored when they do.
    pub mirrors: Option<String>,
    /// The sign of `a` may move to `b`.
    pub is_product: bool,
    /// Modifiers of operands that are never used.
    pub avoids: Vec<String>,
    /// Operands that must be registers, though a form allows more.
    pub in_registers: Vec<String>,
    /// Its form with an immediate is never used.
    pub avoids_immediates: bool,
}

/// One pattern, or several that are alike.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PatternEntry {
    /// Rows of words. The entry is repeated for each, with its words for `$1`, `$2` and so on.
    each: Vec<String>,
    /// Patterns that share those rows. The entry then has none of its own.
    family: Vec<PatternEntry>,
    /// Operations of the IR.
    pub from: String,
    /// Instructions, of which the last gives the result.
    pub to: String,
    /// Rust that tests the matched constants.
    pub when: Option<String>,
    /// It also applies if something else needs an inner operation.
    pub shared: bool,
    /// Why it may change the result, and so applies only to arithmetic that may contract.
    pub inexact: Option<String>,
}

impl PatternEntry {
    /// The single patterns that it stands for.
    pub fn spread(self) -> Result<Vec<Self>> {
        ensure!(self.from.is_empty() != self.family.is_empty(), "it needs `from` or `family`");
        let has_own_keys =
            !self.to.is_empty() || self.when.is_some() || self.shared || self.inexact.is_some();
        ensure!(
            self.family.is_empty() || !has_own_keys,
            "a family has only `each` and its patterns"
        );
        let is_single = |member: &Self| member.each.is_empty() && member.family.is_empty();
        ensure!(self.family.iter().all(is_single), "a family's pattern has no `each` or `family`");
        let members = if self.family.is_empty() { &[self.clone()][..] } else { &self.family };
        let rows = if self.each.is_empty() { &[String::new()][..] } else { &self.each };
        let fill = |text: &str, row: &str| {
            let words = (1..).zip(row.split_whitespace());
            words.fold(text.to_owned(), |text, (number, word)| {
                text.replace(&format!("${number}"), word)
            })
        };
        let filled = |member: &Self, row: &str| Self {
            from: fill(&member.from, row),
            to: fill(&member.to, row),
            when: member.when.as_deref().map(|when| fill(when, row)),
            ..member.clone()
        };
        Ok(members.iter().flat_map(|member| rows.iter().map(|row| filled(member, row))).collect())
    }
}
