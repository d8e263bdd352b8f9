//! Each folder of `src/` uses only those before it. `docs/architecture.md` gives the reasons.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// From the bottom up. A file belongs to the longest that its path starts with.
const LAYERS: &[&str] = &[
    "support",
    "model",
    "container",
    "environment",
    "ir",
    "structure",
    "sass",
    "maxwell",
    "ampere",
    "source",
    "passes/optimize",
    "passes/lower",
    "passes",
    "backend/spirv",
    "backend/text",
    "backend/decompile",
    "compiler",
    "capi",
];
/// What the back ends share lies in `backend` itself, below each of them.
const SHARED_BACKEND: (&str, &str) = ("backend", "backend/spirv");
const ARCHITECTURES: &[&str] = &["sass", "maxwell", "ampere"];
/// The layers above the architectures that may know them.
const JOINERS: &[&str] = &["compiler", "capi"];

type Names = Vec<String>;

/// The layer of a module or an item, and its height.
fn layer_of(path: &[String]) -> Option<(usize, &'static str)> {
    let path = path.join("/") + "/";
    let holds = |layer: &str| path.starts_with(&format!("{layer}/"));
    let height = |layer| 2 * LAYERS.iter().position(|&known| known == layer).unwrap() + 1;
    let own = LAYERS.iter().copied().filter(|layer| holds(layer)).max_by_key(|layer| layer.len());
    own.map(|layer| (height(layer), layer))
        .or_else(|| holds(SHARED_BACKEND.0).then(|| (height(SHARED_BACKEND.1) - 1, "backend")))
}

/// Adds each path in `tokens` to `found`, with `use` trees spread out and test modules left out.
fn collect_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let (mut path, mut colons, mut is_test) = (Names::new(), 0, false);
    for token in tokens {
        let continues = colons == 2 && !path.is_empty();
        match token {
            TokenTree::Punct(punct) if punct.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) if continues => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                found.push(std::mem::replace(&mut path, [prefix, &[name.to_string()]].concat()));
            }
            TokenTree::Group(group) if continues => {
                collect_paths(group.stream(), &std::mem::take(&mut path), found);
            }
            TokenTree::Group(group) => {
                if !is_test {
                    collect_paths(group.stream(), &[], found);
                }
                is_test = group.to_string().replace(' ', "") == "[cfg(test)]";
            }
            _ => is_test = false,
        }
        colons = 0;
    }
    found.push(path);
}

fn paths_in(text: &str) -> Vec<Names> {
    let mut found = Vec::new();
    collect_paths(text.parse().unwrap(), &[], &mut found);
    found
}

/// Each path in the module at `module` that goes against the layers.
fn faults(module: &[String], text: &str) -> Vec<String> {
    let root =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs")).unwrap();
    let exported: HashMap<String, Names> = (paths_in(&root).into_iter())
        .filter(|path| path.len() > 1 && layer_of(path).is_some())
        .map(|path| (path[path.len() - 1].clone(), path))
        .collect();
    let (height, layer) = layer_of(module).unwrap_or_else(|| panic!("{module:?} has no layer"));
    let mut faults = Vec::new();
    for path in paths_in(text) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        let absolute = match path.split_first() {
            Some((first, rest)) if first == "crate" => rest.to_vec(),
            _ if ups > 0 && ups < path.len() => {
                [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat()
            }
            _ => continue,
        };
        let origin = absolute.first().and_then(|name| exported.get(name)).unwrap_or(&absolute);
        let Some((used_height, used)) = layer_of(origin) else { continue };
        let may_know_machines = ARCHITECTURES.contains(&layer) || JOINERS.contains(&layer);
        if used_height > height || ARCHITECTURES.contains(&used) && !may_know_machines {
            faults.push(format!("{} uses {}", module.join("::"), origin.join("::")));
        }
    }
    faults
}

#[test]
fn no_folder_uses_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut all, mut files) = (Vec::new(), 0);
    for entry in walkdir::WalkDir::new(&source).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let names = path.strip_prefix(&source).unwrap().with_extension("");
        let module: Names = names
            .iter()
            .map(|name| name.to_str().unwrap().into())
            .filter(|it| it != "mod")
            .collect();
        let is_exempt = |name: &String| ["bin", "lib", "testing", "tests"].contains(&name.as_str());
        if path.extension().is_some_and(|it| it == "rs") && !module.iter().any(is_exempt) {
            all.extend(faults(&module, &fs::read_to_string(&path).unwrap()));
            files += 1;
        }
    }
    assert!(files > 100, "only {files} files were read");
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn every_way_to_name_a_higher_layer_is_found() {
    for (module, text, expected) in [
        ("ir/node", "use crate::passes::lower::Lowerer;", 1),
        ("ir/node", "use crate::{ir::Value, backend::{spirv, text::Printer}};", 2),
        ("ir/node", "fn f() { super::super::structure::plan() }", 1),
        ("model/host", "use crate::{Compiler, Error, Shader};", 2),
        ("passes/optimize/inline", "use super::super::lower::warps;", 1),
        ("backend/text/printer", "use crate::backend::{decompile::Labels, usage::Usage};", 1),
        ("backend/spirv", "use crate::maxwell::Opcode;", 1),
        ("ir/node", "#[cfg(test)] mod tests { use crate::maxwell::assemble; }", 0),
    ] {
        let module: Names = module.split('/').map(String::from).collect();
        assert_eq!(faults(&module, text).len(), expected, "{text}");
    }
}
