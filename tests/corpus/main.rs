//! Tests against the conformance corpus, which is not part of the repository.
//!
//! `SASSLIFT_CONFORMANCE` names its folder, which is otherwise `../shared/conformance`.

mod ampere;
mod assembly;
mod compiling;
mod decompiler;
mod hosts;
mod pictures;
mod programs;
mod random_shader;

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

fn conformance() -> PathBuf {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/conformance");
    let folder = std::env::var_os("SASSLIFT_CONFORMANCE").map_or(beside, PathBuf::from);
    assert!(folder.is_dir(), "no conformance suite at {}", folder.display());
    folder
}

/// The corpus's files with this extension, in order.
fn corpus_files(extension: &str) -> Vec<PathBuf> {
    let files: Vec<_> = (walkdir::WalkDir::new(conformance().join("corpus")).sort_by_file_name())
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!files.is_empty(), "the corpus has no .{extension} files");
    files
}

/// Fails with the first few of `failures`, if there are any.
fn assert_none(failures: &[String], checked: usize) {
    let first = failures[..failures.len().min(40)].join("\n");
    assert!(failures.is_empty(), "{} failures in {checked}:\n{first}", failures.len());
    println!("{checked} checked");
}

/// Words as a case of the conformance suite holds them.
fn blob(words: &[u32]) -> String {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 1))
}
