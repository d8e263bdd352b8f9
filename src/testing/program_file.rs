//! The files of `tests/programs/`: compute assembly, with its input and output in comments.
//!
//! `tests/corpus/` includes this module too, so it uses nothing of the crate's.

use std::path::{Path, PathBuf};

pub(crate) struct ProgramFile {
    pub name: String,
    pub assembly: String,
    pub input: Vec<u32>,
    pub output: Vec<u32>,
    /// The start of constant buffer 2.
    pub uniforms: Vec<u32>,
    pub workgroups: [u32; 3],
}

impl ProgramFile {
    /// Every file, in the order of their names.
    pub fn all() -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        let mut paths: Vec<PathBuf> =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!paths.is_empty(), "{} is empty", folder.display());
        paths.sort();
        paths.iter().map(|path| Self::read(path)).collect()
    }

    fn read(path: &Path) -> Self {
        let mut file = Self {
            name: path.file_stem().unwrap().to_string_lossy().into_owned(),
            assembly: std::fs::read_to_string(path).unwrap(),
            input: Vec::new(),
            output: Vec::new(),
            uniforms: Vec::new(),
            workgroups: [1; 3],
        };
        for line in file.assembly.lines().filter_map(|line| line.strip_prefix("//!")) {
            let fail = || -> ! { panic!("{}: cannot read `//!{line}`", path.display()) };
            let (key, values) = line.split_once(':').unwrap_or_else(|| fail());
            let words = words(values).unwrap_or_else(|| fail());
            match key.trim() {
                "input" => file.input.extend(words),
                "output" => file.output.extend(words),
                "uniforms" => file.uniforms.extend(words),
                "workgroups" => file.workgroups = words.try_into().unwrap_or_else(|_| fail()),
                _ => fail(),
            }
        }
        assert!(!file.output.is_empty(), "{} expects no output", path.display());
        file
    }
}

/// Words between spaces. `N*WORD` stands for N of them.
fn words(text: &str) -> Option<Vec<u32>> {
    let mut words: Vec<u32> = Vec::new();
    for item in text.split_whitespace() {
        let (count, value) = item.split_once('*').unwrap_or(("1", item));
        words.extend(std::iter::repeat_n(word(value)?, count.parse().ok()?));
    }
    Some(words)
}

fn word(text: &str) -> Option<u32> {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None if text.contains('.') => text.parse().ok().map(f32::to_bits),
        None if text.starts_with('-') => text.parse().ok().map(i32::cast_unsigned),
        None => text.parse().ok(),
    }
}
