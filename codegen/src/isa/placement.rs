//! One entry's forms: gives every field its slot, and accounts for every bit.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::bits::{Bits, Piece};
use super::model::{Field, Form};
use super::schema::{self, Header, Kind, Place, Scheduling, Slot};

/// What it takes to spell out an entry's forms.
pub struct Placer<'a> {
    pub header: &'a Header,
    pub entry: &'a schema::Entry,
    pub fields: &'a [Field],
}

impl Placer<'_> {
    /// Spells out `written`, and fails if any bit has no role or two.
    pub fn forms(&self, written: &[schema::Form]) -> Result<Vec<Form>> {
        let mut forms: Vec<Form> = Vec::new();
        let mut unaccounted: u128 = 0;
        for form in written {
            let (form, missing) =
                self.form(form).with_context(|| format!("form {:#06x}", form.opcode))?;
            unaccounted |= missing;
            forms.push(form);
        }
        let missing = Bits::of_mask(unaccounted);
        ensure!(unaccounted == 0, "bits {missing} are not opcode, field or `unused`");
        let unused = forms.iter().fold(0, |all, form| all | form.unused);
        let stale = self.entry.unused.owned() & !unused;
        ensure!(stale == 0, "bits {} are `unused`, but every form uses them", Bits::of_mask(stale));
        Ok(forms)
    }

    /// The form, and the bits that it leaves unaccounted for.
    fn form(&self, form: &schema::Form) -> Result<(Form, u128)> {
        let layout = &self.header.layout;
        let slots: Vec<Option<Slot>> = (self.fields.iter())
            .map(|field| {
                let place = form.at.get(&field.name).or(self.entry.at.get(&field.name));
                self.slot(field, place).with_context(|| format!("`{}`", field.name))
            })
            .collect::<Result<_>>()?;

        let is_value = |piece: &Piece| matches!(piece, Piece::Equals(..));
        ensure!(form.fixed.0.iter().all(is_value), "`fixed` takes only values, such as \"5=1\"");
        let is_range = |piece: &Piece| matches!(piece, Piece::Run(_));
        let mut unused_pieces = self.entry.unused.0.iter().chain(&form.unused.0);
        ensure!(unused_pieces.all(is_range), "`unused` takes only ranges of bits");
        let (fixed_mask, fixed_bits) = form.fixed.compared();
        let taken = self.taken(&slots, fixed_mask)?;
        let word = u128::MAX >> (u128::BITS - layout.word_bits);
        ensure!(taken & !word == 0, "bits {} are past the word", Bits::of_mask(taken & !word));
        let unused = (self.entry.unused.owned() | form.unused.owned()) & !taken & word;
        let opcode_mask = layout.dispatch.owned() & !taken & !unused;
        let opcode = u128::from(form.opcode) << layout.opcode_shift;
        let outside = Bits::of_mask(opcode & !opcode_mask);
        ensure!(outside.0.is_empty(), "the opcode sets bits {outside}, which are not its own");
        let rest = word & !(opcode_mask | taken | unused);
        let (zeros, missing) = if layout.is_strict { (rest, 0) } else { (0, rest) };
        let (mask, bits) = (opcode_mask | fixed_mask, opcode | fixed_bits);
        Ok((Form { mask, bits, unused, zeros, slots }, missing))
    }

    /// The bits that the fields, the guard and scheduling take, on top of `fixed`.
    fn taken(&self, slots: &[Option<Slot>], fixed: u128) -> Result<u128> {
        let layout = &self.header.layout;
        let mut owners: Vec<(&str, u128)> = vec![("fixed", fixed)];
        if !self.entry.unguarded {
            owners.push(("guard", layout.guard.owned()));
        }
        if let Scheduling::Inline(low) = layout.scheduling {
            owners.push(("scheduling", Bits::run(low, layout.scheduling_bits())?.owned()));
        }
        let mut registers: Vec<u128> = Vec::new();
        let mut compared: u128 = 0;
        for (field, slot) in self.fields.iter().zip(slots) {
            let Some(slot) = slot else { continue };
            for bits in slot.parts() {
                let mask = bits.owned();
                compared |= bits.compared().0;
                // Two operands may be one register, as when a result is also the addend.
                if matches!(slot, Slot::Register(_) | Slot::RegisterAfter(..)) {
                    if registers.contains(&mask) {
                        continue;
                    }
                    registers.push(mask);
                }
                if let Some((other, taken)) = owners.iter().find(|(_, taken)| taken & mask != 0) {
                    let shared = Bits::of_mask(taken & mask);
                    bail!("`{}` and `{other}` both take bits {shared}", field.name);
                }
                owners.push((&field.name, mask));
            }
        }
        Ok(owners.iter().fold(compared, |all, (_, mask)| all | mask))
    }

    fn slot(&self, field: &Field, place: Option<&Place>) -> Result<Option<Slot>> {
        let slot = match place {
            None => return absent(field),
            Some(Place::From(low)) => self.plain(field, Bits::run(*low, self.width(field)?)?)?,
            Some(Place::Implied(value)) => implied(&value.to_string()),
            Some(Place::Text(text)) if text.starts_with(char::is_uppercase) => implied(text),
            Some(Place::Text(text)) if text.starts_with(char::is_lowercase) => {
                let immediate = self.entry.immediate.as_deref().unwrap_or("bits32");
                let text = if text == "immediate" { immediate } else { text };
                self.header.slots.get(text).with_context(|| format!("no slot `{text}`"))?.clone()
            }
            Some(Place::Text(text)) => self.plain(field, Bits::try_from(text.clone())?)?,
        };
        ensure!(suits(&slot, field), "the slot cannot hold a field of kind {:?}", field.kind);
        ensure!(slot.parts().iter().all(|bits| bits.width() <= 32), "over 32 bits wide");
        ensure!(!slot.parts().iter().any(|bits| bits.has_repeats()), "it takes a bit twice");
        let mut pieces = slot.parts().into_iter().flat_map(|bits| &bits.0);
        let tests_for_zero = pieces.any(|piece| matches!(piece, Piece::Equals(_, 0)));
        ensure!(!tests_for_zero, "`=0` cannot be encoded as false: use a `Coded` slot");
        Ok(Some(slot))
    }

    /// The slot that a field of its kind usually has in `bits`.
    fn plain(&self, field: &Field, bits: Bits) -> Result<Slot> {
        Ok(match (&field.kind, &field.values) {
            (_, Some(values)) => {
                let codes: BTreeMap<u32, String> = (values.variants.iter())
                    .filter(|variant| variant.code.checked_shr(bits.width()) == Some(0))
                    .map(|variant| (variant.code, variant.name.clone()))
                    .collect();
                Slot::Coded(bits, codes)
            }
            (Kind::Source | Kind::Result, _) if self.entry.is_uniform => {
                Slot::UniformRegister(bits)
            }
            (Kind::Predicate | Kind::PredicateResult, _) if self.entry.is_uniform => {
                Slot::UniformPredicate(bits)
            }
            (Kind::Source | Kind::Result, _) => Slot::Register(bits),
            (Kind::Predicate | Kind::PredicateResult, _) => Slot::Predicate(bits),
            (Kind::Unsigned, _) => Slot::Unsigned(bits),
            (Kind::Signed, _) => Slot::Signed(bits),
            _ => bail!("a target needs a named slot"),
        })
    }

    /// The width of a field that is placed by its lowest bit alone.
    fn width(&self, field: &Field) -> Result<u32> {
        let layout = &self.header.layout;
        Ok(match (&field.kind, &field.values) {
            (_, Some(values)) => values.width(),
            (Kind::Source | Kind::Result, _) if self.entry.is_uniform => {
                layout.uniform_register_bits
            }
            (Kind::Source | Kind::Result, _) => layout.register_bits,
            (Kind::Predicate, _) => layout.predicate_bits + 1,
            (Kind::PredicateResult, _) => layout.predicate_bits,
            _ => bail!("a number needs a range of bits, such as \"20..27\""),
        })
    }
}

fn implied(variant: &str) -> Slot {
    Slot::Coded(Bits::default(), BTreeMap::from([(0, variant.to_owned())]))
}

fn absent(field: &Field) -> Result<Option<Slot>> {
    Ok(match (&field.kind, &field.values) {
        (_, Some(values)) => Some(implied(&values.default_variant().name)),
        (Kind::Unsigned | Kind::Signed, _) if field.default == 0 => {
            Some(Slot::Unsigned(Bits::default()))
        }
        (Kind::Source | Kind::Result | Kind::Predicate | Kind::PredicateResult, _) => None,
        _ => bail!("every form needs a place for it"),
    })
}

fn suits(slot: &Slot, field: &Field) -> bool {
    let kind = &field.kind;
    match slot {
        Slot::Coded(_, codes) => field
            .values
            .as_deref()
            .is_some_and(|values| codes.values().all(|name| values.variant(name).is_some())),
        Slot::Register(_) | Slot::UniformRegister(_) => matches!(kind, Kind::Source | Kind::Result),
        Slot::Predicate(_) | Slot::InvertedPredicate(_) | Slot::UniformPredicate(_) => {
            matches!(kind, Kind::Predicate | Kind::PredicateResult)
        }
        Slot::Unsigned(_) => matches!(kind, Kind::Source | Kind::Unsigned | Kind::Signed),
        Slot::Signed(_) => matches!(kind, Kind::Source | Kind::Signed),
        Slot::RegisterAfter(..)
        | Slot::Float(_)
        | Slot::Double(_)
        | Slot::Halves(_)
        | Slot::BindlessConstant { .. } => *kind == Kind::Source,
        Slot::Constant { .. } => matches!(kind, Kind::Source | Kind::Target),
        Slot::Relative(_) | Slot::Absolute(_) => *kind == Kind::Target,
    }
}
