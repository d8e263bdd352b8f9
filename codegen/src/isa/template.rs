//! An entry's `syntax`: its assembly text, with field names in lower case.
//!
//! | Written | Means |
//! |---|---|
//! | `.rounding`, `.LUT` | a modifier field, a fixed modifier |
//! | `-a`, `\|a\|`, `~a` | the operand `a`, with the flag `negate_a`, `absolute_a` or `invert_a` |
//! | `mask?` | an operand that is left out at its default |
//! | `[base+offset]`, `a[base]`, `c[buffer][base+offset]` | an address |
//! | `[base.scale+uniform_base+offset]` | one with a modifier of its register, and a uniform register |

use anyhow::{Context, Result, ensure};

/// A parsed `syntax`.
#[derive(Debug)]
pub struct Template {
    /// What comes before the first dot.
    pub mnemonic: String,
    /// The words after it.
    pub modifiers: Vec<String>,
    /// What commas separate.
    pub operands: Vec<Operand>,
}

/// One operand of a [`Template`].
#[derive(Debug)]
pub struct Operand {
    /// The operand itself.
    pub core: Core,
    /// The flag that `-` sets.
    pub negate: Option<String>,
    /// The flag that bars set.
    pub absolute: Option<String>,
    /// The flag that `~` sets.
    pub invert: Option<String>,
    /// The modifiers after it.
    pub suffixes: Vec<String>,
    /// Whether it may be left out.
    pub optional: bool,
}

/// An operand without its modifiers.
#[derive(Debug)]
pub enum Core {
    /// A field, or a fixed word.
    Word(String),
    /// An address in brackets.
    Address {
        /// The letter before the brackets, if any.
        space: String,
        /// The field that numbers the buffer.
        buffer: Option<String>,
        /// The field of the register.
        base: String,
        /// The modifiers after that.
        suffixes: Vec<String>,
        /// The field of the uniform register that is added to it.
        uniform: Option<String>,
        /// The field of the number that is added to it.
        offset: Option<String>,
    },
}

/// Whether a word of a template names a field, rather than standing for itself.
pub fn is_field(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase())
}

impl Template {
    /// Parses a `syntax`.
    pub fn parse(text: &str) -> Result<Self> {
        let (head, operands) = text.split_once(' ').unwrap_or((text, ""));
        let (mnemonic, modifiers) = split_dots(head);
        ensure!(!mnemonic.is_empty() && !is_field(mnemonic), "the syntax has no mnemonic");
        let operands = (operands.split_terminator(','))
            .map(|operand| Operand::parse(operand.trim()))
            .collect::<Result<_>>()?;
        Ok(Self { mnemonic: mnemonic.to_owned(), modifiers, operands })
    }

    /// The fields that it names, each once: operands first.
    pub fn fields(&self) -> Vec<&str> {
        let cores = self.operands.iter().flat_map(Operand::core_words);
        let marks = self.operands.iter().flat_map(Operand::marks);
        let suffixes = self.operands.iter().flat_map(|operand| &operand.suffixes);
        let mut fields: Vec<&str> = Vec::new();
        for word in cores.chain(marks).chain(suffixes).chain(&self.modifiers) {
            if is_field(word) && !fields.contains(&word.as_str()) {
                fields.push(word);
            }
        }
        fields
    }
}

impl Operand {
    fn parse(text: &str) -> Result<Self> {
        let whole = text.trim_end_matches('?');
        let (marked, suffixes) =
            if whole.ends_with(']') { (whole, Vec::new()) } else { split_dots(whole) };
        let core = marked.trim_matches(['-', '~', '|']);
        let flag = |mark: char, verb: &str| marked.contains(mark).then(|| format!("{verb}_{core}"));
        Ok(Self {
            core: Core::parse(core).with_context(|| format!("bad operand `{text}`"))?,
            negate: flag('-', "negate"),
            absolute: flag('|', "absolute"),
            invert: flag('~', "invert"),
            suffixes,
            optional: text.ends_with('?'),
        })
    }

    fn core_words(&self) -> Vec<&String> {
        match &self.core {
            Core::Word(word) => vec![word],
            Core::Address { buffer, base, suffixes, uniform, offset, .. } => {
                buffer.iter().chain([base]).chain(suffixes).chain(uniform).chain(offset).collect()
            }
        }
    }

    /// The flags that `-`, bars and `~` set.
    pub fn marks(&self) -> impl Iterator<Item = &String> {
        [&self.negate, &self.absolute, &self.invert].into_iter().flatten()
    }
}

impl Core {
    fn parse(text: &str) -> Option<Self> {
        let Some((space, inside)) = text.split_once('[') else {
            return (!text.is_empty()).then(|| Self::Word(text.to_owned()));
        };
        let mut brackets = inside.strip_suffix(']')?.rsplit("][");
        let mut sum = brackets.next()?.split('+');
        let (base, suffixes) = split_dots(sum.next()?);
        Some(Self::Address {
            space: space.to_owned(),
            buffer: brackets.next().map(str::to_owned),
            base: base.to_owned(),
            suffixes,
            offset: sum.next_back().map(str::to_owned),
            uniform: sum.next().map(str::to_owned),
        })
    }
}

fn split_dots(text: &str) -> (&str, Vec<String>) {
    let mut words = text.split('.');
    (words.next().unwrap_or(text), words.map(str::to_owned).collect())
}
