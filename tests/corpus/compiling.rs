//! What the compiler makes of the corpus's sources, beside what other compilers made.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sasslift::maxwell::{self, Listing};
use sasslift::source::Source;
use sasslift::{Code, Compiler, Options, Shader, Target};

use crate::{assert_none, conformance, corpus_files};

/// The suites of our own assembly, which no compiler wrote and no GPU ran.
const UNATTESTED: [&str; 4] = ["isa", "flow", "float-modes", "faults"];

/// A source with uam's code for it and ours.
struct Pair {
    path: PathBuf,
    theirs: Vec<u8>,
    ours: Vec<u8>,
}

fn suite(path: &Path) -> &str {
    path.ancestors().nth(2).unwrap().file_name().unwrap().to_str().unwrap()
}

static PAIRS: LazyLock<Vec<Pair>> = LazyLock::new(|| {
    let (mut compiler, options) = (Compiler::new(), Options::new(Target::Maxwell));
    let is_uams =
        |path: &PathBuf| !suite(path).starts_with("nak") && path.with_extension("dksh").exists();
    let pair = |path: PathBuf| {
        let (text, theirs) =
            (fs::read_to_string(&path).unwrap(), fs::read(path.with_extension("dksh")).unwrap());
        let source = Source::new("a.glsl", &text, Shader::parse(&theirs).unwrap().stage);
        match compiler
            .translate_source(&source, &mut |_| Err(String::new()), &(), &options)
            .map(|it| it.code)
        {
            Ok(Code::Binary(ours)) => Pair { path, theirs, ours },
            other => panic!("{}: {other:?}", path.display()),
        }
    };
    corpus_files("glsl").into_iter().filter(is_uams).map(pair).collect()
});

/// An instruction's mnemonic with each of its modifiers, with the kinds of its operands, and with
/// each modifier of an operand.
fn traits(line: &str) -> Vec<String> {
    let line = line.split(['{', ';']).next().unwrap().trim();
    let line = if line.starts_with('@') { line.split_once(' ').unwrap().1 } else { line };
    let (head, operands) = line.split_once(' ').unwrap_or((line, ""));
    let mut parts = head.split('.');
    let mnemonic = parts.next().unwrap();
    let mut found: Vec<String> = parts.map(|modifier| format!("{mnemonic}.{modifier}")).collect();
    let mut kinds = String::new();
    for (place, operand) in operands.split(", ").enumerate() {
        let bare = operand.trim_start_matches(['-', '|', '~', '!']);
        let is_numbered = |letter| {
            bare.strip_prefix(letter)
                .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit() || "ZT".contains(c)))
        };
        let kind = match bare {
            _ if is_numbered('R') => 'R',
            _ if is_numbered('P') => 'P',
            _ if bare.contains('[') => 'm',
            _ if bare.starts_with(|c: char| c.is_ascii_uppercase())
                || ["1D", "2D", "3D"].contains(&bare) =>
            {
                'n'
            }
            _ => 'i',
        };
        kinds.push(kind);
        let marks = operand.chars().take_while(|c| "-|~".contains(*c)).map(String::from);
        let suffixes = bare.split('.').skip(1).map(|it| it.trim_end_matches('|').to_owned());
        match kind {
            'n' => found.push(format!("{mnemonic} {bare}")),
            'R' | 'm' => found.extend(
                marks.chain(suffixes).map(|mark| format!("{mnemonic} operand {place} {mark}")),
            ),
            _ => {}
        }
    }
    found.push(format!("{mnemonic} ({kinds})"));
    found
}

/// Adds the traits of each instruction that is not among those `seen`.
fn add_traits(file: &[u8], seen: &mut BTreeSet<u64>, mut add: impl FnMut(String)) {
    for instruction in
        maxwell::instructions(Shader::parse(file).unwrap().code).filter(|it| seen.insert(it.word))
    {
        // Infinities and NaNs are immediates, though they print as names.
        let text =
            maxwell::disassemble_word(instruction.word, instruction.address, &Listing::default());
        traits(
            &text
                .replace("INF", "1")
                .replace("QNAN", "1")
                .replace("SR_INVOCATION_1O", "SR_INVOCATION_INFO"),
        )
        .into_iter()
        .for_each(&mut add);
    }
}

#[test]
fn every_form_and_modifier_is_one_that_a_compiler_wrote_or_a_gpu_ran() {
    let (mut attested, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for path in corpus_files("dksh").iter().filter(|path| !UNATTESTED.contains(&suite(path))) {
        add_traits(&fs::read(path).unwrap(), &mut seen, |found| _ = attested.insert(found));
    }
    assert!(attested.len() > 500, "{} lacks machine code", conformance().display());
    let mut novel = BTreeMap::new();
    for Pair { path, ours, .. } in PAIRS.iter() {
        add_traits(ours, &mut seen, |found| {
            if !attested.contains(&found) {
                novel.entry(found).or_insert(path);
            }
        });
    }
    let failures: Vec<_> =
        novel.iter().map(|(found, path)| format!("{found} in {}", path.display())).collect();
    assert_none(&failures, PAIRS.len());
}

/// What a file says besides its code, by directive: `.output a[0x80].xy` is two of `.output`.
fn directives(file: &[u8]) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    let mut shader = Shader::parse(file).unwrap();
    (shader.code, shader.constants) = (&[], &[]);
    let listing = maxwell::disassemble(&shader, &Listing::default());
    for line in listing.lines().filter_map(|line| line.strip_prefix('.')) {
        let mut words = line.split(' ');
        let name = words.next().unwrap();
        let name = if name == "header" { words.next().unwrap() } else { name };
        let rest = words.collect::<Vec<_>>().join(" ");
        let values = found.entry(name.to_owned()).or_default();
        match rest.split_once('.') {
            Some((vector, rest)) => {
                let (components, mode) = rest.split_once(' ').unwrap_or((rest, ""));
                values.extend(
                    components.chars().map(|component| format!("{vector}.{component} {mode}")),
                );
            }
            None => _ = values.insert(rest),
        }
    }
    found
}

#[test]
fn headers_differ_from_uams_only_as_the_manual_explains() {
    let (mut counts, mut failures) = (BTreeMap::<_, (usize, &Path)>::new(), Vec::new());
    for Pair { path, theirs, ours } in PAIRS.iter() {
        let ([theirs, ours], none) = ([theirs, ours].map(|file| directives(file)), BTreeSet::new());
        for name in theirs.keys().chain(ours.keys()).collect::<BTreeSet<_>>() {
            let [theirs, ours] = [&theirs, &ours].map(|all| all.get(name).unwrap_or(&none));
            let number =
                |values: &BTreeSet<String>| values.first().and_then(|it| it.parse::<u32>().ok());
            let kind = match () {
                () if ours == theirs => continue,
                () if ours.is_subset(theirs)
                    || number(ours).is_some_and(|it| Some(it) < number(theirs)) =>
                {
                    "less"
                }
                () if ours.is_superset(theirs) || number(ours).is_some() => "more",
                () => "other",
            };
            counts.entry(format!("| `{name}` | {kind} |")).or_insert((0, path)).0 += 1;
        }
    }
    let manual = include_str!("../../docs/compiling.md");
    for (row, (count, path)) in &counts {
        println!("{row} {count} | {}", path.display());
        if !manual.contains(row) {
            failures.push(format!("{row} in {count}, such as {}", path.display()));
        }
    }
    assert_none(&failures, PAIRS.len());
}
