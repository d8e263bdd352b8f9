//! How much of the corpus a host that lacks much refuses, and why.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sasslift::environment::StaticEnvironment;
use sasslift::{Compiler, Host, Options, Shader, Target};

use crate::{assert_none, corpus_files};

/// The words of each error that the manual lists, from the first column of its table.
fn listed_causes() -> Vec<&'static str> {
    let manual = include_str!("../../docs/hosts.md");
    let section = manual.split("\n## ").find(|it| it.starts_with("What is refused")).unwrap();
    section.lines().filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect()
}

/// The folder of each case that is Maxwell code.
fn maxwell_cases() -> Vec<PathBuf> {
    let cases = corpus_files("json").into_iter().filter(|path| path.ends_with("case.json"));
    let is_maxwell = |folder: &PathBuf| {
        let suite = folder.parent().unwrap().file_name().unwrap().to_string_lossy();
        !suite.starts_with("ampere") && suite != "sksl"
    };
    cases.map(|path| path.parent().unwrap().to_owned()).filter(is_maxwell).collect()
}

fn translate_pipeline(
    compiler: &mut Compiler,
    case: &Path,
    options: &Options,
) -> sasslift::Result<()> {
    let mut description: serde_json::Value =
        serde_json::from_slice(&fs::read(case.join("case.json")).unwrap()).unwrap();
    for (name, stage) in description["stages"].as_object_mut().unwrap() {
        let environment: Option<StaticEnvironment> =
            serde_json::from_value(stage["env"].take()).unwrap();
        let file = fs::read(case.join(name).with_extension("dksh"))
            .or_else(|_| fs::read(case.join(name).with_extension("bin")))
            .unwrap();
        compiler.translate(
            &Shader::parse(&file).unwrap(),
            &environment.unwrap_or_default(),
            options,
        )?;
    }
    Ok(())
}

fn expect_few_refusals(host: Host, target: Target) {
    let (mut compiler, mut options) = (Compiler::new(), Options::new(target));
    options.host = host;
    let (cases, causes) = (maxwell_cases(), listed_causes());
    let (mut tally, mut unlisted) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for case in &cases {
        let Err(error) = translate_pipeline(&mut compiler, case, &options) else { continue };
        match causes.iter().find(|cause| error.message().contains(*cause)) {
            Some(cause) => *tally.entry(cause).or_default() += 1,
            None => unlisted.push(format!("{}: {error}", case.display())),
        }
    }
    let refused: usize = tally.values().sum();
    println!("{refused} refused: {tally:?}");
    assert_none(&unlisted, cases.len());
    assert!(100 * refused <= cases.len(), "{refused} of {} are refused", cases.len());
}

#[test]
fn android_refuses_at_most_one_pipeline_in_a_hundred() {
    expect_few_refusals(Host::android(), Target::Spirv);
}
