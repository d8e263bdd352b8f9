//! The instruction spec against words that other tools encoded.

use std::fs;

use sasslift::Shader;
use sasslift::maxwell::{self, Listing};

use crate::{assert_none, conformance, corpus_files};

#[test]
fn every_listed_word_has_its_mnemonic() {
    let table = fs::read_to_string(conformance().join("decode.tsv")).unwrap();
    let rows: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!rows.is_empty());
    let mut failures = Vec::new();
    for row in &rows {
        let columns: Vec<_> = row.split('\t').collect();
        let word = u64::from_str_radix(columns[0], 16).unwrap();
        let text = maxwell::disassemble_word(word, 8, &Listing::default());
        if maxwell::decode(word).map(|decoded| decoded.opcode().mnemonic()) != Some(columns[1])
            || maxwell::encode(&text, 8) != Ok(word)
        {
            failures.push(format!("{row}\t{text}"));
        }
    }
    assert_none(&failures, rows.len());
}

#[test]
fn every_binary_survives_its_listing() {
    let mut listing = Listing::default();
    listing.scheduling = true;
    let (files, mut failures) = (corpus_files("dksh"), Vec::new());
    for path in &files {
        let original = fs::read(path).unwrap();
        let shader = Shader::parse(&original).unwrap();
        match maxwell::assemble_checked(&maxwell::disassemble(&shader, &listing)) {
            Ok(again) if Shader::parse(&again.file).unwrap() == shader => {}
            Ok(_) => failures.push(format!("{}: another program", path.display())),
            Err(error) => failures.push(format!("{}: {error}", path.display())),
        }
    }
    assert_none(&failures, files.len());
}

/// No field is excused: only scheduling words differ.
#[test]
fn every_source_gives_the_words_beside_it() {
    let (files, mut failures) = (corpus_files("sass"), Vec::new());
    for path in &files {
        let file = match maxwell::assemble(&fs::read_to_string(path).unwrap()) {
            Ok(file) => file,
            Err(error) => {
                failures.push(format!("{}: {error}", path.display()));
                continue;
            }
        };
        let original = fs::read(path.with_extension("dksh")).unwrap();
        let [ours, theirs] = [&file, &original].map(|bytes| Shader::parse(bytes).unwrap());
        for (our, their) in maxwell::instructions(ours.code).zip(maxwell::instructions(theirs.code))
        {
            if our.word != their.word {
                let [our, their] = [our, their].map(|instruction| {
                    let text = maxwell::disassemble_word(
                        instruction.word,
                        instruction.address,
                        &Listing::default(),
                    );
                    format!("{:016x} {text}", instruction.word)
                });
                failures.push(format!("{}: {our} should be {their}", path.display()));
            }
        }
        let facts = |shader: &Shader| {
            // The corpus rounds shared memory up, as a GPU allots it.
            let shared = shader.shared_memory_size.next_multiple_of(256);
            let sizes = (shader.workgroup_size, shared, shader.local_memory_size);
            (sizes, shader.code.len(), shader.constants.to_vec())
        };
        if facts(&ours) != facts(&theirs) {
            failures.push(format!("{}: other sizes or constants", path.display()));
        }
    }
    assert_none(&failures, files.len());
}

#[test]
fn every_binary_has_a_graph() {
    let (files, mut failures) = (corpus_files("dksh"), Vec::new());
    for path in &files {
        let file = fs::read(path).unwrap();
        if let Err(error) =
            maxwell::graph(&Shader::parse(&file).unwrap(), maxwell::Edges::Dominators)
        {
            failures.push(format!("{}: {error}", path.display()));
        }
    }
    assert_none(&failures, files.len());
}
