//! Reads the modules' own lines, and expands families. The rest is left to the front end.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::source::tree::Gate;
use crate::source::SpecFile;

/// In the order of [`Gate::stages`].
const STAGES: [&str; 7] = ["vert", "tesc", "tese", "geom", "frag", "comp", "sksl"];

/// One declaration, with no families left in it.
pub struct Declaration {
    /// Its file and line.
    pub place: String,
    pub text: String,
    pub gate: Gate,
}

struct Family {
    axis: String,
    members: Vec<String>,
}

#[derive(Default)]
pub struct Modules {
    pub declarations: Vec<Declaration>,
    /// Each extension, and those that it names as turned on too.
    extensions: Vec<(String, Vec<String>)>,
    pub per_vertex: Vec<String>,
    families: HashMap<String, Family>,
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '$')
}

/// The words of a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_in_word(it)).filter(|word| !word.is_empty())
}

/// A text with some of its words replaced.
pub fn replace_words<'a>(text: &'a str, mut replace: impl FnMut(&'a str) -> &'a str) -> String {
    let pieces = text.split_inclusive(|it| !is_in_word(it)).flat_map(|piece| {
        let (word, rest) = piece.split_at(piece.find(|it| !is_in_word(it)).unwrap_or(piece.len()));
        [replace(word), rest]
    });
    pieces.collect()
}

fn lines(file: &SpecFile) -> impl Iterator<Item = (String, &str)> {
    file.text.lines().zip(1..).map(|(line, number)| {
        (format!("{}:{number}", file.name), line.split("//").next().unwrap_or("").trim())
    })
}

pub fn read(files: &[SpecFile]) -> Result<Modules> {
    let mut modules = Modules::default();
    for (_, line) in files.iter().flat_map(lines) {
        let mut names = words(line.strip_prefix("#extension ").unwrap_or("")).map(str::to_owned);
        modules.extensions.extend(names.next().map(|name| (name, names.collect())));
    }
    ensure!(modules.extensions.len() <= 128, "a gate has room for 128 extensions");
    for other in modules.extensions.iter().flat_map(|(_, others)| others) {
        modules.extension(other)?;
    }
    for file in files {
        let mut gate = Gate { stages: 0, desktop: 0, es: 0, extensions: 0 };
        let (mut text, mut start) = (String::new(), String::new());
        for (place, line) in lines(file).filter(|(_, line)| !line.is_empty()) {
            if let Some(directive) = line.strip_prefix('#') {
                modules.directive(directive, &mut gate).context(place)?;
                continue;
            }
            for character in line.chars().chain([' ']) {
                if text.trim().is_empty() {
                    start.clone_from(&place);
                }
                text.push(character);
                if matches!(character, ';' | '}')
                    && text.matches('{').count() == text.matches('}').count()
                {
                    modules
                        .expand(text.trim(), &mut Vec::new(), &start, gate)
                        .context(start.clone())?;
                    text.clear();
                }
            }
        }
        ensure!(text.trim().is_empty(), "{start}: this declaration has no end");
    }
    Ok(modules)
}

impl Modules {
    fn extension(&self, name: &str) -> Result<usize> {
        let found = self.extensions.iter().position(|(known, _)| known == name);
        found.with_context(|| format!("no `#extension` declares `{name}`"))
    }

    /// Each extension, with a bit for all that it turns on, however indirectly.
    pub fn extension_bits(&self) -> Vec<(&str, u128)> {
        let mut bits: Vec<u128> = (0..self.extensions.len()).map(|index| 1 << index).collect();
        for _ in 0..bits.len() {
            for (index, (_, others)) in self.extensions.iter().enumerate() {
                for other in others.iter().flat_map(|other| self.extension(other)) {
                    bits[index] |= bits[other];
                }
            }
        }
        self.extensions.iter().map(|(name, _)| name.as_str()).zip(bits).collect()
    }

    fn directive(&mut self, line: &str, gate: &mut Gate) -> Result<()> {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        match name {
            "extension" => {}
            "per_vertex" => self.per_vertex.extend(words(rest).map(str::to_owned)),
            "stages" => {
                *gate = Gate { stages: 0, desktop: 0, es: 0, extensions: 0 };
                for word in words(rest) {
                    gate.stages |= match STAGES.iter().position(|stage| *stage == word) {
                        Some(bit) => 1 << bit,
                        None if word == "glsl" => Gate::SKSL - 1,
                        None => bail!("unknown stage `{word}`"),
                    };
                }
            }
            "since" => {
                let version = if rest.is_empty() { 0 } else { u16::MAX };
                *gate = Gate { desktop: version, es: version, extensions: 0, ..*gate };
                for way in rest.split(',').map(str::trim).filter(|way| !way.is_empty()) {
                    match (way.parse(), way.strip_suffix(" es")) {
                        (Ok(version), _) => gate.desktop = version,
                        (_, Some(version)) => gate.es = version.parse()?,
                        _ => gate.extensions |= 1 << self.extension(way)?,
                    }
                }
            }
            "family" => {
                let [axis, name, "=", members @ ..] =
                    &rest.split_whitespace().collect::<Vec<_>>()[..]
                else {
                    bail!("expected `#family AXIS NAME = MEMBER...`");
                };
                ensure!(!members.is_empty(), "`{name}` has no members");
                let is_circular = members.iter().any(|member| self.leads_to(member, name));
                ensure!(!is_circular, "`{name}` is its own member");
                let members = members.iter().map(|&member| member.to_owned()).collect();
                self.families
                    .insert((*name).to_owned(), Family { axis: (*axis).to_owned(), members });
            }
            _ => bail!("unknown line `#{name}`"),
        }
        Ok(())
    }

    /// Whether expanding `text` can give the word `name`.
    fn leads_to(&self, text: &str, name: &str) -> bool {
        words(text).any(|word| {
            let mut members = self.families.get(word).into_iter().flat_map(|it| &it.members);
            word == name || members.any(|member| self.leads_to(member, name))
        })
    }

    /// `chosen` has the member's number for each axis that is already fixed, and how many it has.
    fn expand(
        &mut self,
        text: &str,
        chosen: &mut Vec<(String, usize, usize)>,
        place: &str,
        gate: Gate,
    ) -> Result<()> {
        let Some((name, family)) = words(text).find_map(|word| self.families.get_key_value(word))
        else {
            self.declarations.push(Declaration {
                place: place.to_owned(),
                text: text.to_owned(),
                gate,
            });
            return Ok(());
        };
        let (axis, count) = (family.axis.clone(), family.members.len());
        if let Some(&(_, index, size)) = chosen.iter().find(|(known, ..)| *known == axis) {
            ensure!(count == size, "`{name}` has {count} members, but its axis has {size}");
            let member = family.members[index].as_str();
            if member == "-" {
                return Ok(());
            }
            let text = replace_words(text, |word| if word == name { member } else { word });
            return self.expand(&text, chosen, place, gate);
        }
        for index in 0..count {
            chosen.push((axis.clone(), index, count));
            self.expand(text, chosen, place, gate)?;
            chosen.pop();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> String {
        let file = SpecFile { name: "more.glsl".to_owned(), text: text.to_owned() };
        format!("{:#}", read(&[file]).err().expect(text))
    }

    #[test]
    fn a_family_needs_members() {
        let message = fault("#family size vec =\nvec twice(vec x) = twice;");
        assert_eq!(message, "more.glsl:1: `vec` has no members");
    }

    #[test]
    fn a_family_is_not_its_own_member() {
        assert_eq!(fault("#family x A = A\nA a;"), "more.glsl:1: `A` is its own member");
        let message = fault("#family x A = B\n#family x B = A\nA a;");
        assert_eq!(message, "more.glsl:2: `B` is its own member");
    }
}
