//! Ampere's spec against the words that Mesa's NAK encoded.

use std::fs;

use sasslift::maxwell::Listing;
use sasslift::{Architecture, Shader, Stage, ampere};

use crate::{assert_none, conformance, corpus_files};

/// NAK's names that are not ours, but for the U of a uniform instruction.
const RENAMED: [(&str, &[&str]); 9] = [
    ("ld", &["ldg", "ldl", "lds"]),
    ("st", &["stg", "stl", "sts"]),
    ("atom", &["atomg", "atoms", "red"]),
    ("suatom", &["sured"]),
    ("imad64", &["imad"]),
    ("vote", &["voteu"]),
    ("bclear", &["bmov"]),
    ("s2r", &["s2ur"]),
    ("ldc", &["uldc"]),
];

/// The instructions whose registers NAK lists in another order, and those for which it repeats its result.
const REORDERED: [&str; 9] = ["sel", "shf", "ald", "ast", "tex", "tld", "tld4", "txd", "txq"];
const REPEATING: [&str; 2] = ["isberd", "bssy"];

fn listing() -> Listing {
    let mut listing = Listing::default();
    listing.scheduling = true;
    listing
}

/// The operation in a line of either syntax, and its registers, predicates and barriers.
fn summary(line: &str) -> (String, Vec<String>) {
    let line = line.to_lowercase();
    let after_results = line.rsplit(" = ").next().unwrap();
    let operation = after_results.split([' ', ';']).find(|word| !word.starts_with('@')).unwrap();
    let is_register = |word: &&str| {
        let kind = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        kind != *word && ["r", "ur", "p", "up", "b"].contains(&kind)
    };
    let operands = line.replacen(operation, "", 1);
    let words = operands.split(|letter: char| !letter.is_ascii_alphanumeric());
    (
        operation.split('.').next().unwrap().to_owned(),
        words.filter(is_register).map(str::to_owned).collect(),
    )
}

fn agrees(nak: &str, own: &str) -> bool {
    let ((name, mut theirs), (mnemonic, mut ours)) = (summary(nak), summary(own));
    let renamed = RENAMED
        .iter()
        .filter(|(known, _)| *known == name)
        .flat_map(|(_, names)| names.iter().copied());
    let is_named = renamed
        .chain([name.as_str()])
        .any(|name| mnemonic == name || mnemonic.strip_prefix('u') == Some(name));
    if REPEATING.contains(&name.as_str()) {
        theirs.remove(0);
    } else if REORDERED.contains(&name.as_str()) {
        theirs.sort();
        ours.sort();
    }
    is_named && theirs == ours
}

#[test]
fn every_listed_word_has_its_operation_and_registers() {
    let table = fs::read_to_string(conformance().join("corpus/ampere-decode.tsv")).unwrap();
    let rows: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!rows.is_empty());
    let mut failures = Vec::new();
    for row in &rows {
        let (digits, nak) = row.split_once('\t').unwrap();
        let word = u128::from_str_radix(digits, 16).unwrap();
        let text = ampere::disassemble_word(word, 0, &listing());
        if !agrees(nak, &text) || ampere::encode(&text, 0) != Ok(word) {
            failures.push(format!("{row}\t{text}"));
        }
    }
    assert_none(&failures, rows.len());
}

#[test]
fn every_program_survives_its_listing() {
    let mut files = corpus_files("nak");
    files.retain(|path| path.with_extension("bin").exists());
    assert!(!files.is_empty());
    let mut failures = Vec::new();
    for path in &files {
        let original = fs::read(path.with_extension("bin")).unwrap();
        let mut shader = Shader::from_code(Stage::Compute, &original);
        shader.architecture = Architecture::of_code(&original).unwrap_or_default();
        if !path.ends_with("comp.nak") {
            shader = Shader::parse(&original).unwrap();
        }
        let text = ampere::disassemble(&shader, &listing());
        match ampere::assemble(&text) {
            Ok(_) if text.contains(".word") => {
                failures.push(format!("{}: an unknown word", path.display()))
            }
            Ok(again) if again.to_bytes() == original => {}
            Ok(_) => failures.push(format!("{}: other bytes", path.display())),
            Err(error) => failures.push(format!("{}: {error}", path.display())),
        }
    }
    assert_none(&failures, files.len());
}
