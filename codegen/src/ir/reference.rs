//! The IR's reference page.

use std::fmt::Debug;
use std::path::Path;

use heck::{ToSnakeCase, ToTitleCase};

use super::schema::{BuiltinEntry, Effect, OperationEntry};
use super::spec::{Operation, Rule, Spec};
use super::targets::Targets;
use crate::markdown::table;

const INTRODUCTION: &str = "\
[The IR's page](../ir.md) explains the text form, the types and the effects. An operation is pure and \
can be used in every stage unless its notes say otherwise. `[...]` after a name is its immediate.";

pub fn generate(spec: &Spec) -> String {
    let mut page = format!("# IR operations\n\n{INTRODUCTION}\n");
    for family in spec.operations.chunk_by(|a, b| a.file == b.file) {
        let heading = title(&family[0].file);
        page += &section(&heading, ["Operation", "Meaning", "Notes"], family.iter().map(operation));
    }
    let atomics = spec.atomics.iter().map(|atomic| [code(&atomic.name), atomic.doc.clone()]);
    page += &section("Atomics", ["Operation", "What memory holds afterwards"], atomics);
    let columns = ["Built-in", "Type", "Meaning", "Input of", "Output of"];
    page += &section("Built-in inputs and outputs", columns, spec.builtins.iter().map(builtin));
    page += &section("Rewrite rules", ["From", "To", "Notes"], spec.rules.iter().map(rule));
    page + &targets(&spec.targets)
}

fn targets(Targets { abilities, targets }: &Targets) -> String {
    let rows = targets
        .iter()
        .map(|row| [code(&row.name), row.bindings.to_snake_case(), row.unusable.join(", ")]);
    let abilities = abilities.iter().map(|ability| {
        let names = |has: bool| {
            let rows = targets.iter().filter(|row| row.can[&ability.name] == has);
            rows.map(|row| row.name.as_str()).collect::<Vec<_>>().join(", ")
        };
        [code(&ability.name), ability.doc.clone(), names(true), names(false)]
    });
    section("Targets", ["Target", "Bindings", "Host features that it cannot use"], rows)
        + &section("Abilities", ["Ability", "Meaning", "True of", "False of"], abilities)
}

fn operation(operation: &Operation) -> [String; 3] {
    let immediate: String = operation.immediate.iter().map(|ty| format!("[{ty}]")).collect();
    let OperationEntry { name, signature, .. } = &**operation;
    let lowering = list(&operation.lower);
    let notes = [
        (operation.effect != Effect::Pure)
            .then(|| format!("Effect: {}.", list(&[operation.effect]))),
        operation.stages.as_deref().map(|stages| format!("Stages: {}.", list(stages))),
        (!operation.traits.is_empty()).then(|| format!("Traits: {}.", list(&operation.traits))),
        (!operation.needs.is_empty())
            .then(|| format!("Needs {}.", code(&operation.needs.join(", ").to_lowercase()))),
        operation.domain.as_deref().map(|domain| format!("Defined where {}.", code(domain))),
        (!lowering.is_empty()).then(|| format!("Expanded for: {lowering}.")),
        operation.inexact.clone(),
    ];
    [code(&format!("{name}{immediate}{signature}")), operation.doc.clone(), sentences(notes)]
}

fn builtin(builtin: &BuiltinEntry) -> [String; 5] {
    let count: String = builtin.components.iter().map(|count| format!("{count} × ")).collect();
    let ty = format!("{count}{}", code(&list(&[builtin.ty])));
    [code(&builtin.name), ty, builtin.doc.clone(), list(&builtin.input), list(&builtin.output)]
}

fn rule(Rule { entry, .. }: &Rule) -> [String; 3] {
    let guard = entry.when.as_deref().map(|when| format!("When {}.", code(when)));
    [code(&entry.from), code(&entry.to), sentences([guard, entry.inexact.clone()])]
}

/// A heading, and a table under it.
fn section<const N: usize>(
    heading: &str,
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    format!("\n## {heading}\n\n{}\n", table(columns.map(String::from), rows))
}

fn title(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().to_string_lossy().to_title_case()
}

fn code(text: &str) -> String {
    format!("`{}`", text.split_whitespace().collect::<Vec<&str>>().join(" "))
}

/// The spec's own words, in lower case.
fn list(words: &[impl Debug]) -> String {
    words.iter().map(|word| format!("{word:?}").to_snake_case()).collect::<Vec<String>>().join(", ")
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<String>>().join(" ")
}
