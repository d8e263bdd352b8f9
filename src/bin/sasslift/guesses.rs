//! Tells people what a translation guessed.

use sasslift::Guess;

/// Each kind of guess once. It has no addresses, so that a batch can tally it.
pub(crate) fn kinds(guesses: &[Guess]) -> String {
    let mut kinds: Vec<String> = Vec::new();
    for kind in guesses.iter().map(Guess::to_string) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds.join(", ")
}

/// One line with those, and the options that would settle them.
pub(crate) fn warning(guesses: &[Guess]) -> Option<String> {
    let options = match guesses {
        [] => return None,
        [Guess::PointSize] => "--host-option point_size_output=false",
        [Guess::WorkgroupSize] => "--workgroup-size",
        _ if guesses.contains(&Guess::WorkgroupSize) => "--workgroup-size and --env",
        _ => "--env",
    };
    Some(format!("guessed {}: give {options}", kinds(guesses)))
}

#[cfg(test)]
mod tests {
    use sasslift::{ConstantAddress, Guess};

    #[test]
    fn a_kind_is_named_once_though_another_comes_between() {
        let [a, b] = [0x20, 0x40].map(|offset| ConstantAddress { cbuf: 2, offset });
        let kinds = super::kinds(&[Guess::Texture(a), Guess::ArrayLength(a), Guess::Texture(b)]);
        assert_eq!(kinds, "texture types, the lengths of arrays of handles");
    }
}
