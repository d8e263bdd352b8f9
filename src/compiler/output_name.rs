//! Reads the name of an output, with or without channels: `out_color0`, `out_color0.xy`.

use crate::ir::Slot;

/// The slot that `name` means, and a bit for each of its channels. `find` knows the variables.
pub(super) fn slot_and_channels(
    name: &str,
    find: impl Fn(&str) -> Option<Slot>,
) -> Option<(Slot, u8)> {
    // A name from a file may have a dot of its own.
    if let Some(slot) = find(name) {
        return Some((slot, u8::MAX));
    }
    if let Some((variable, index)) = name.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        let slot = find(variable).filter(|slot| matches!(slot, Slot::Builtin(_)))?;
        return Some((slot, 1_u8.checked_shl(index.parse().ok()?)?));
    }
    let (variable, swizzle) = name.rsplit_once('.')?;
    let bit = |letter: char| Some(1 << "xyzw".find(letter).or("rgba".find(letter))?);
    let channels = swizzle.chars().try_fold(0, |channels, letter| Some(channels | bit(letter)?))?;
    Some((find(variable)?, channels))
}
