//! The templates that spell operations in the text targets: C-like expressions over the operands'
//! names.
//!
//! A binary operator has a space on each side, which tells `a < b` from `as_type<float>(a)`.
//! Nothing else of the language needs parsing: the operators beside an operand say how tightly it
//! must bind, and the loosest one outside brackets how tightly the whole does.

use anyhow::{Result, bail, ensure};

/// Words that may stand alone in a template, with any lanes after them.
const KEYWORDS: [&str; 14] = [
    "true", "false", "bool", "int", "uint", "float", "double", "half", "long", "ulong", "short",
    "ushort", "char", "uchar",
];

/// How tightly an expression binds, loosest first. The printer has an enum with the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Conditional,
    Or,
    And,
    Bitwise,
    Comparison,
    Sum,
    Product,
    Unary,
    Postfix,
}

/// A place in a template for an operand, and the text before it.
#[derive(Debug)]
pub struct Hole {
    pub before: String,
    /// Its position in the signature.
    pub operand: usize,
    /// What binds more loosely than this needs parentheses.
    pub precedence: Precedence,
}

#[derive(Debug)]
pub struct Template {
    pub holes: Vec<Hole>,
    pub tail: String,
    pub precedence: Precedence,
    /// Some operand may go unevaluated.
    pub short_circuits: bool,
}

/// A binary operator's precedence, and what it asks of its left and right operands. Bitwise
/// operators ask more than C does, since few readers know their order.
fn binary(operator: &str) -> Option<[Precedence; 3]> {
    use Precedence::*;
    Some(match operator {
        "?" => [Conditional, Or, Or],
        ":" => [Conditional, Or, Conditional],
        "||" => [Or, Or, Or],
        "&&" => [And, And, And],
        "|" | "^" | "&" | "<<" | ">>" => [Bitwise, Unary, Unary],
        "==" | "!=" | "<" | "<=" | ">" | ">=" => [Comparison, Sum, Sum],
        "+" | "-" => [Sum, Sum, Product],
        "*" | "/" | "%" => [Product, Product, Unary],
        _ => return None,
    })
}

/// The binary operator that `text` starts with, between its spaces.
fn operator_after(text: &str) -> Option<[Precedence; 3]> {
    binary(text.strip_prefix(' ')?.split_once(' ')?.0)
}

fn operator_before(text: &str) -> Option<[Precedence; 3]> {
    binary(text.strip_suffix(' ')?.rsplit_once(' ')?.1)
}

/// Each run of letters, digits and underscores, with its position.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
        .scan(0, |next, word| {
            let start = *next;
            *next += word.len() + 1;
            Some((start, word))
        })
        .filter(|(_, word)| !word.is_empty())
}

impl Template {
    pub fn parse(text: &str, operands: &[String]) -> Result<Self> {
        ensure!(text.is_ascii(), "`{text}` is not ASCII");
        let mut holes: Vec<Hole> = Vec::new();
        let mut copied: usize = 0;
        for (start, word) in words(text) {
            let (before, after) = (&text[..start], &text[start + word.len()..]);
            if before.ends_with(['.', ':']) || after.starts_with(['(', '<', ':']) {
                continue;
            }
            let Some(operand) = operands.iter().position(|name| name == word) else {
                ensure!(is_of_the_language(word), "`{word}` in `{text}` is not an operand");
                continue;
            };
            let precedence = demand(before, after);
            holes.push(Hole { before: before[copied..].to_owned(), operand, precedence });
            copied = start + word.len();
        }
        for (position, name) in operands.iter().enumerate() {
            let is_used = holes.iter().any(|hole| hole.operand == position);
            ensure!(is_used, "`{text}` leaves out the operand `{name}`");
        }
        Ok(Self {
            holes,
            tail: text[copied..].to_owned(),
            precedence: loosest(text)?,
            short_circuits: [" ? ", " && ", " || "].iter().any(|lazy| text.contains(lazy)),
        })
    }
}

/// Checks that a helper function's body mentions every operand.
pub fn check_body(body: &str, operands: &[String]) -> Result<()> {
    loosest(body)?;
    match operands.iter().find(|name| words(body).all(|(_, word)| word != *name)) {
        Some(name) => bail!("`{body}` leaves out the operand `{name}`"),
        None => Ok(()),
    }
}

/// Whether it is a number, a type, or a built-in such as `gl_SubgroupSize` or `uint64_t`.
fn is_of_the_language(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit() || letter.is_ascii_uppercase())
        || word.starts_with("gl_")
        || word.ends_with("_t")
        || KEYWORDS.contains(&word.trim_end_matches(['2', '3', '4']))
}

/// How tightly an operand must bind between these two texts.
fn demand(before: &str, after: &str) -> Precedence {
    if before.ends_with(['-', '!', '~', ')']) || after.starts_with(['.', '[']) {
        return Precedence::Postfix;
    }
    let as_right = operator_before(before).map(|[_, _, right]| right);
    let as_left = operator_after(after).map(|[_, left, _]| left);
    as_right.max(as_left).unwrap_or(Precedence::Conditional)
}

fn loosest(text: &str) -> Result<Precedence> {
    let is_prefixed = text.starts_with(['-', '!', '~', '(']);
    let mut found = if is_prefixed { Precedence::Unary } else { Precedence::Postfix };
    let mut depth: i32 = 0;
    for (position, letter) in text.char_indices() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        ensure!(depth >= 0, "`{text}` closes a bracket that is not open");
        if let Some([own, ..]) = operator_after(&text[position..]).filter(|_| depth == 0) {
            found = found.min(own);
        }
    }
    ensure!(depth == 0, "`{text}` leaves a bracket open");
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::Precedence::*;
    use super::*;

    fn parse(text: &str) -> Result<Template> {
        Template::parse(text, &["a".into(), "b".into()])
    }

    #[test]
    fn operators_set_precedence() {
        for (text, own, operands) in [
            ("a - b", Sum, [Sum, Product]),
            ("1.0 + a * b", Sum, [Product, Unary]),
            ("min(a, b)", Postfix, [Conditional, Conditional]),
            ("as_type<float>(a) < b", Comparison, [Conditional, Sum]),
            ("-a.x ? 1u : b", Conditional, [Postfix, Conditional]),
            ("(uint)a >> b", Bitwise, [Postfix, Unary]),
        ] {
            let template = parse(text).unwrap();
            let found: Vec<_> = template.holes.iter().map(|hole| hole.precedence).collect();
            assert_eq!((template.precedence, found), (own, operands.to_vec()), "{text}");
        }
    }

    #[test]
    fn faults_are_named() {
        for (text, message) in [
            ("a + c", "`c` in `a + c` is not an operand"),
            ("abs(a)", "`abs(a)` leaves out the operand `b`"),
            ("min(a, b", "`min(a, b` leaves a bracket open"),
        ] {
            assert_eq!(parse(text).unwrap_err().to_string(), message);
        }
    }
}
