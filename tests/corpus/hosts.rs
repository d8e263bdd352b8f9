//! How much of the corpus a host that lacks much refuses, and why.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sasslift::emulation::Part;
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

/// Translates each stage, and every part that the plan of an emulated one calls for.
fn translate_pipeline(
    compiler: &mut Compiler,
    case: &Path,
    options: &Options,
) -> sasslift::Result<()> {
    let mut description: serde_json::Value =
        serde_json::from_slice(&fs::read(case.join("case.json")).unwrap()).unwrap();
    let (mut options, mut previous_part, mut fragment_part) = (options.clone(), Part::Main, None);
    for name in ["comp", "geom", "tese", "tesc", "vert", "frag"] {
        let Some(stage) = description["stages"].get_mut(name) else { continue };
        let environment: Option<StaticEnvironment> =
            serde_json::from_value(stage["env"].take()).unwrap();
        let file = fs::read(case.join(name).with_extension("dksh"))
            .or_else(|_| fs::read(case.join(name).with_extension("bin")))
            .unwrap();
        let (shader, environment) =
            (Shader::parse(&file).unwrap(), environment.unwrap_or_default());
        let mut translate = |part: Part| {
            options.part = part;
            compiler.translate(&shader, &environment, &options)
        };
        let part =
            if name == "frag" { fragment_part.take().unwrap_or_default() } else { previous_part };
        let plan = *translate(part)?.reflection.emulation.unwrap_or_default();
        for step in plan.steps.into_iter().filter(|step| step.part != plan.part) {
            translate(step.part)?;
        }
        previous_part = plan.previous_part;
        fragment_part.get_or_insert(plan.fragment_part);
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

#[test]
fn metal_refuses_at_most_one_pipeline_in_a_hundred() {
    expect_few_refusals(Host::metal(), Target::Msl);
    expect_few_refusals(Host::metal(), Target::Spirv);
}
