//! Gives a module the names that its source has.
//!
//! A name may not be a word that the printer writes by itself. No list of those could stay right, so
//! the text is searched: if a name is also there without its marks, it changes, and the module is
//! printed again. That is rare.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::identifiers::{Identifier, MARK};
use super::labels::Names;
use super::reserved::is_reserved;
use crate::backend::declared::fields::FieldName;
use crate::backend::usage::Usage;
use crate::ir::{Builtin, Slot};
use crate::model::declarations::DeclaredKind;
use crate::support::table::Table;
use crate::{Options, ResourceKind, Stage, Target};

/// Where a name must be the only one. Each block is a scope too, numbered after these.
const MODULE: usize = 0;
const INPUTS: usize = 1;
const OUTPUTS: usize = 2;

/// The names, and the printer's words that they have met.
#[derive(Default)]
pub(in crate::backend) struct SourceNames {
    pub names: Names,
    pub avoided: HashSet<String>,
    word: String,
}

impl SourceNames {
    /// Names everything afresh.
    pub fn choose(&mut self, stage: Stage, usage: &Usage, options: &Options) {
        let Self { names, avoided, .. } = self;
        let (source, target) = (&usage.declared.source, options.target);
        names.is_marked = true;
        names.identifiers.clear();
        let mut keep = |scope: usize, name: &dyn Display| -> Identifier {
            names.identifiers.keep(scope, name, |name| {
                is_reserved(target, name)
                    || match scope {
                        MODULE => avoided.contains(name),
                        INPUTS | OUTPUTS => is_own_member(name, stage, scope == OUTPUTS),
                        _ => target != Target::Glsl && is_numbered(name, "padding"),
                    }
            })
        };

        for (scope, used, slots) in [
            (INPUTS, &usage.inputs, &mut names.inputs),
            (OUTPUTS, &usage.outputs, &mut names.outputs),
        ] {
            slots.refill(Slot::COUNT, None);
            for (slot, _) in used.iter() {
                let Some((name, part)) = usage.declared.slot_name(scope == OUTPUTS, slot) else {
                    continue;
                };
                let scope = if target == Target::Glsl { MODULE } else { scope };
                slots[slot.index()] = Some(keep(scope, &format_args!("{name}{}", Suffix(part))));
            }
        }

        names.descriptors.clear();
        names.companions.clear();
        names.fields.refill(usage.declared.fields.len(), Identifier::default());
        for (place, link) in usage.declared.links.iter().enumerate() {
            let sampler = link
                .sampler
                .filter(|it| it.owner == place)
                .map(|it| source.get(usage.declaration(it).name));
            let (variable, block) = match link.origin {
                None => (keep(MODULE, &format_args!("resource{place}")), None),
                Some(origin) if origin.owner != place => (names.descriptors[origin.owner], None),
                Some(origin) => {
                    let declared = usage.declaration(origin);
                    let (name, instance) =
                        (source.get(declared.name), source.get(declared.instance));
                    // OpenGL links by name, so what two stages may number or declare apart needs two names.
                    let is_own = declared.binding != Some(usage.descriptors[place].binding)
                        || declared.kind == DeclaredKind::StorageBlock
                        || usage.fields(place).iter().any(|field| field.member.is_none());
                    let has_prefix = is_own
                        && options.is_for_opengl()
                        && !matches!(stage, Stage::Fragment | Stage::Compute);
                    let [prefix, joint] =
                        if has_prefix { [stage.abbreviation(), "_"] } else { ["", ""] };
                    // An element that is bound by itself has its number in its names.
                    let has_element =
                        !origin.is_picked && declared.count > usage.descriptors[place].count;
                    let end = Suffix(has_element.then_some(origin.element));
                    let is_storage = usage.descriptors[place].kind == ResourceKind::StorageBuffer;
                    let has_type = declared.is_constant() || is_storage && target == Target::Glsl;
                    match (has_type, instance) {
                        (false, "") => {
                            (keep(MODULE, &format_args!("{prefix}{joint}{name}{end}")), None)
                        }
                        (false, instance) => (keep(MODULE, &format_args!("{instance}{end}")), None),
                        (true, instance) => {
                            let block = keep(MODULE, &format_args!("{prefix}{joint}{name}{end}"));
                            let (first, rest) = name.split_at(name.len().min(1));
                            let first = first.chars().next().unwrap_or('_').to_ascii_lowercase();
                            let variable = if instance.is_empty() {
                                keep(MODULE, &format_args!("{first}{rest}{end}"))
                            } else {
                                keep(MODULE, &format_args!("{instance}{end}"))
                            };
                            (variable, Some(block))
                        }
                    }
                }
            };
            names.descriptors.push(variable);
            names.companions.push(block.or_else(|| sampler.map(|name| keep(MODULE, &name))));
            for number in link.fields.clone().filter(|_| usage.owner(place) == place) {
                names.fields[number] =
                    keep(OUTPUTS + 1 + place, &FieldName(source, usage.declared.fields[number]));
            }
        }
    }

    /// Takes the marks out of `text`. Says whether no name in it is also one of the printer's words.
    pub fn settle(&mut self, text: &mut String) -> bool {
        let known = self.avoided.len();
        let is_letter = |it: char| it.is_ascii_alphanumeric() || it == '_' || MARK.starts_with(it);
        for line in text.lines().filter(|line| !line.starts_with("//")) {
            let mut rest = line;
            while let Some(start) = rest.find(is_letter) {
                let (before, from) = rest.split_at(start);
                let (word, after) =
                    from.split_at(from.find(|it| !is_letter(it)).unwrap_or(from.len()));
                // Qualifiers and attributes have words of their own, as members do.
                let end = if word == "layout" {
                    after.find(')')
                } else if before.ends_with("[[") {
                    after.find("]]")
                } else {
                    None
                };
                rest = &after[end.unwrap_or(0)..];
                let is_name = word.starts_with(MARK) && word.ends_with(MARK);
                if is_name || end.is_some() || before.ends_with('.') {
                    continue;
                }
                self.word.clear();
                self.word.extend(word.split(MARK));
                if self.names.identifiers.has(&self.word) {
                    self.avoided.insert(self.word.clone());
                }
            }
        }
        text.retain(|it| !MARK.starts_with(it));
        self.avoided.len() == known
    }
}

/// Which part of an array a name stands for, as in `_2`.
struct Suffix(Option<u32>);

impl Display for Suffix {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |part| write!(out, "_{part}"))
    }
}

fn is_numbered(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem)
        .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|it| it.is_ascii_digit()))
}

/// Whether the struct of a stage's inputs or outputs may have such a member of its own.
fn is_own_member(name: &str, stage: Stage, is_output: bool) -> bool {
    let has_position = stage != Stage::Fragment && (is_output || stage != Stage::Vertex);
    let is_builtin = |builtin: &Builtin| {
        let own = builtin.shape().name;
        name == own && (has_position || *builtin != Builtin::Position)
            || builtin.shape().is_array && is_numbered(name, own)
    };
    is_numbered(name, "attr") || Builtin::ALL.iter().any(is_builtin)
}
