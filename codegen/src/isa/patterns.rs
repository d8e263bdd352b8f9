//! Checks that one table, indexed by the dispatch bits, can find every entry.

use anyhow::{Result, ensure};

use super::bits::{Bits, Piece};
use super::model::{Entry, Form, Isa};
use super::schema::{Layout, Scheduling};

/// More would make the table too large to stay in a cache.
const MOST_DISPATCH_BITS: u32 = 16;

impl Layout {
    /// The size of one instruction's scheduling fields.
    pub fn scheduling_bits(&self) -> u32 {
        self.scheduling_fields.0.iter().map(|(_, field)| field.width).sum()
    }
}

/// Fails if the layout contradicts itself.
pub fn check_layout(layout: &Layout) -> Result<()> {
    ensure!(matches!(layout.word_bits, 64 | 128), "words must have 64 or 128 bits");
    ensure!(
        matches!(layout.dispatch.0[..], [Piece::Run(run)] if run.width <= MOST_DISPATCH_BITS),
        "`dispatch` must be one run of at most {MOST_DISPATCH_BITS} bits"
    );
    ensure!(layout.guard.width() == layout.predicate_bits + 1, "`guard` must hold a predicate");
    let end = match layout.scheduling {
        Scheduling::Grouped(instructions) => instructions * layout.scheduling_bits(),
        Scheduling::Inline(low) => low + layout.scheduling_bits(),
    };
    ensure!(end <= layout.word_bits, "the scheduling fields do not fit a word");
    Ok(())
}

/// Every pair of forms that cannot be told apart, and every gap between an entry's forms.
pub fn faults(isa: &Isa) -> Vec<String> {
    let dispatch = isa.layout.dispatch.owned();
    let forms: Vec<(&Entry, &Form)> = (isa.entries())
        .flat_map(|entry| entry.forms.iter().map(move |form| (entry, form)))
        .collect();
    let mut faults: Vec<String> = Vec::new();
    for (index, &(entry, form)) in forms.iter().enumerate() {
        let opcode = |form: &Form| (form.bits & dispatch) >> isa.layout.opcode_shift;
        let culprit = format!("{}: {}: form {:#06x}", entry.file, entry.name, opcode(form));
        for &(other_entry, other) in &forms[..index] {
            let is_same = std::ptr::eq(entry, other_entry);
            let (name, file) = (&other_entry.name, &other_entry.file);
            if !is_same && *name == entry.name {
                faults.push(format!("{}: {name}: {file} has an entry of this name", entry.file));
            } else if overlap(form, other, if is_same { u128::MAX } else { dispatch }) {
                let other = opcode(other);
                faults.push(format!("{culprit} overlaps form {other:#06x} of {name} in {file}"));
            }
        }
        if !isa.layout.is_strict
            && let Some(fixed) = gap(entry, form, dispatch)
        {
            faults.push(format!("{culprit} leaves some values of bits {fixed} without a form"));
        }
    }
    faults.dedup();
    faults
}

/// Whether some word matches both forms, as far as the bits `within` go.
fn overlap(first: &Form, second: &Form, within: u128) -> bool {
    (first.bits ^ second.bits) & first.mask & second.mask & within == 0
}

/// The fixed bits, if the forms that share this one's opcode do not cover all their values.
fn gap(entry: &Entry, form: &Form, dispatch: u128) -> Option<Bits> {
    let rivals = || entry.forms.iter().filter(|other| overlap(form, other, dispatch));
    let tested = rivals().fold(0, |all, rival| all | rival.mask);
    let fixed = tested & !(form.mask & dispatch);
    let covered: u128 = rivals().map(|rival| 1 << (fixed & !rival.mask).count_ones()).sum();
    (covered < 1 << fixed.count_ones()).then(|| Bits::of_mask(fixed))
}
