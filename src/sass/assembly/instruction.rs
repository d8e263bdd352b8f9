//! Encodes one instruction: tries each form of its mnemonic, and takes the first that fits.

use super::annotation::Annotation;
use super::choices::Modifiers;
use super::cursor::{Cursor, Fault, Parse};
use super::operands::{self, Draft, Labels};
use crate::sass::encoding::{AnyWord, Encoding, Scheduling};
use crate::sass::form::{Form, Operand};
use crate::sass::operand::{TRUE_PREDICATE, bits};
use crate::support::syntax::suggestion;

/// Encodes a statement that fills the instruction's place at `address`: an instruction or `.word`.
pub(super) fn encode<E: Encoding>(
    mut cursor: Cursor<'_>,
    address: u32,
    labels: &Labels,
) -> Parse<(AnyWord, Annotation)> {
    if eat_raw_word_directive(&mut cursor) {
        let (word, mut annotation) =
            (cursor.word_below(8 * E::WORD_BYTES)?, Annotation::parse::<E>(cursor, 0)?);
        if let Scheduling::Inline(low) = E::SCHEDULING {
            annotation.scheduling.get_or_insert(bits(word, low, E::SCHEDULING_BITS));
        }
        return Ok(with_scheduling::<E>((word, annotation)));
    }
    let has_guard = cursor.eat('@');
    let is_uniform =
        has_guard && E::UNIFORM_REGISTERS > 0 && operands::predicate(&mut { cursor }, true).is_ok();
    let guard = has_guard.then(|| operands::predicate(&mut cursor, is_uniform)).transpose()?;
    let offset = cursor.offset();
    let mnemonic = cursor.word().ok_or_else(|| cursor.expected("an instruction"))?;
    let forms: Vec<&Form> =
        (E::forms().iter()).filter(|form| form.mnemonic.eq_ignore_ascii_case(mnemonic)).collect();
    let modifiers = Modifiers::parse(&mut cursor)?;
    if !forms.is_empty() {
        modifiers.check_known(forms.iter().flat_map(|form| form.modifiers))?;
    }

    let mut best: Option<Fault> = None;
    for form in forms {
        let guard: AnyWord = match (form.guarded, guard) {
            (true, Some(guard))
                if is_uniform != E::has_uniform_guard(form.bits)
                    && guard & u32::from(TRUE_PREDICATE) != u32::from(TRUE_PREDICATE) =>
            {
                let kind = if is_uniform { "a thread's own" } else { "a uniform" };
                return Err(
                    cursor.fault(offset, format!("the guard of {mnemonic} is {kind} predicate"))
                );
            }
            (true, _) => E::GUARD.place(guard.unwrap_or(TRUE_PREDICATE.into())),
            (false, None) => 0,
            (false, Some(_)) => {
                return Err(cursor.fault(offset, format!("{mnemonic} takes no guard")));
            }
        };
        let mut draft = Draft::new::<E>(cursor, form.bits | guard, address, labels);
        let modified = draft.modifiers(modifiers.clone(), form.modifiers);
        match modified.and_then(|()| encode_operands::<E>(draft, form, form.operands, true)) {
            Ok(encoded) => return Ok(with_scheduling::<E>(encoded)),
            Err(fault) => best = best.into_iter().chain([fault]).reduce(Fault::or),
        }
    }
    Err(best.unwrap_or_else(|| {
        let hint = suggestion(mnemonic, E::forms().iter().map(|form| form.mnemonic));
        cursor.fault(offset, format!("unknown instruction `{mnemonic}`{hint}"))
    }))
}

/// Puts the scheduling that is given into a word that holds its own.
fn with_scheduling<E: Encoding>(
    (mut word, annotation): (AnyWord, Annotation),
) -> (AnyWord, Annotation) {
    if let (Scheduling::Inline(low), Some(given)) = (E::SCHEDULING, annotation.scheduling) {
        word ^= AnyWord::from(bits(word, low, E::SCHEDULING_BITS) ^ given) << low;
    }
    (word, annotation)
}

/// Reads `.word`, if that is what comes next.
pub(super) fn eat_raw_word_directive(cursor: &mut Cursor<'_>) -> bool {
    let read = |ahead: &mut Cursor<'_>| (ahead.eat('.') && ahead.eat_word("word")).then_some(());
    cursor.attempt(read).is_some()
}

/// Reads `operands` and the end of the statement. It recurses once for each operand of the form.
fn encode_operands<E: Encoding>(
    mut draft: Draft<'_>,
    form: &Form,
    operands: &[Operand],
    is_first: bool,
) -> Parse<(AnyWord, Annotation)> {
    let Some((operand, rest)) = operands.split_first() else {
        let annotation = Annotation::parse::<E>(draft.cursor, form.unused)?;
        return Ok((draft.finish()? | annotation.stray, annotation));
    };
    let without = operand.optional.then(|| draft.clone());
    let separated = if is_first { Ok(()) } else { draft.cursor.expect("`,`") };
    let with = (separated.and_then(|()| draft.operand(operand)))
        .and_then(|()| encode_operands::<E>(draft, form, rest, false));
    match (with, without) {
        (Err(fault), Some(mut draft)) => (draft.omit(operand))
            .and_then(|()| encode_operands::<E>(draft, form, rest, is_first))
            .map_err(|other| fault.or(other)),
        (with, _) => with,
    }
}
