//! A shading model's options, and the choices that lead to each of its programs.
//!
//! Each of a model's programs has a key: a few words with a bit field for each option.

use super::*;
use crate::container::bytes::range_in;
use crate::container::{Container, Format};
use crate::support::syntax::suggestion;
use crate::{Error, ErrorKind};

// A model.
const STATIC_OPTIONS: usize = 0x08;
const DYNAMIC_OPTIONS: usize = 0x18;
/// From its pointer to its programs.
const KEYS: usize = 0x08;

// An option.
const OPTION_SIZE: usize = 0x28;
const CHOICES: usize = 0x08;
const MASK: usize = 0x20;

/// Options may share their lists of choices, so their names may come to this many times the file.
const MAX_EXPANSION: usize = 16;
/// What a name costs besides its text.
const NAME_OVERHEAD: usize = 16;
/// The most choices that a message lists.
const MAX_LISTED: usize = 16;

/// Where an option keeps its bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fields {
    default: usize,
    default_mask: u16,
    /// A dynamic option's word counts from this.
    first_word: usize,
    word: usize,
    shift: usize,
}

pub(super) const BEFORE_9: Fields =
    Fields { default: 0x19, default_mask: 0xFF, first_word: 0x1D, word: 0x1E, shift: 0x1F };
pub(super) const FROM_9: Fields =
    Fields { default: 0x1A, default_mask: 0xFFFF, first_word: 0x1F, word: 0x24, shift: 0x25 };

/// A setting by which a game picks among the programs of a [`ShadingModel`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ModelOption {
    /// Its name.
    pub name: String,
    /// What it can be.
    pub choices: Vec<String>,
    /// What it is where a material does not say.
    pub default: Option<String>,
    /// Whether the game chooses it as it draws, and not the material.
    pub dynamic: bool,
    #[cfg_attr(feature = "serde", serde(skip))]
    field: KeyField,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct KeyField {
    word: usize,
    mask: u32,
    shift: u8,
}

impl ModelOption {
    fn choice_in(&self, key: &[u8]) -> Option<&str> {
        let KeyField { word, mask, shift } = self.field;
        let bits = u32::from_le_bytes(*key.as_chunks().0.get(word)?) & mask;
        self.choices.get(bits.unbounded_shr(shift.into()) as usize).map(String::as_str)
    }
}

/// One shader of a BFSHA file, which was compiled for many choices of its options.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ShadingModel<'a> {
    /// Its name, which its programs have too.
    pub name: String,
    /// Its static options, then its dynamic ones.
    pub options: Vec<ModelOption>,
    /// Each key with the number of a program that it leads to, in the order of the numbers.
    #[cfg_attr(feature = "serde", serde(skip))]
    keys: Vec<(usize, &'a [u8])>,
}

impl ShadingModel<'_> {
    /// Each way to choose the options that leads to program `number` of the container. There are
    /// none for another model's program, and several where the choices make no difference.
    pub fn choices(
        &self,
        number: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = (&ModelOption, &str)>> {
        let keys = &self.keys[self.keys.partition_point(|&(program, _)| program < number)..];
        keys.iter().take_while(move |&&(program, _)| program == number).map(|&(_, key)| {
            self.options.iter().filter_map(move |option| Some((option, option.choice_in(key)?)))
        })
    }

    fn option(&self, name: &str) -> Option<&ModelOption> {
        self.options.iter().find(|option| option.name == name)
    }
}

impl<'a> Container<'a> {
    /// The shading models of a BFSHA file, or of those in a scanned archive. Options that are
    /// damaged are left out.
    pub fn shading_models(&self) -> Result<Vec<ShadingModel<'a>>> {
        let mut budget = self.bytes.len().saturating_mul(MAX_EXPANSION);
        let mut by_variation: HashMap<_, Vec<usize>> = HashMap::new();
        let mut owners: Vec<Embedded<'a>> = Vec::new();
        if !matches!(self.format, Format::Bfsha | Format::Archive) {
            return Ok(Vec::new());
        }
        for (number, program) in self.programs.iter().enumerate() {
            let Ok(Program { symbols: Some(SymbolSource::Bfsha(entry, model)), .. }) = *program
            else {
                continue;
            };
            by_variation.entry(entry.variation_key()).or_default().push(number);
            let bytes = entry.file.0.bytes;
            if owners.last().is_none_or(|last| last.bytes.as_ptr() != bytes.as_ptr()) {
                let offset = range_in(model.file.0.bytes, bytes).start;
                owners.push(Embedded { offset, bytes, model: Some(model) });
            }
        }
        let mut models = Vec::new();
        for (inner, model) in owners.iter().filter_map(|inner| Some((inner, inner.model?))) {
            let mut keys = Vec::new();
            for (index, _, variation) in inner.program_records() {
                let numbers = by_variation.get(&(inner.bytes.as_ptr(), variation));
                let Some((numbers, key)) = numbers.zip(model.key(index)) else { continue };
                keys.extend(numbers.iter().map(|&number| (number, key)));
            }
            keys.sort_by_key(|&(number, _)| number);
            let name = name_text(model.file.name(model.record, MODEL_NAME).unwrap_or(&[]));
            models.push(ShadingModel { name, options: model.options(&mut budget)?, keys });
        }
        Ok(models)
    }

    /// The numbers of the programs that a game can reach with each named option at its choice.
    /// It is an error if no model has one of the options, or that choice of it.
    pub fn programs_with(&self, chosen: &[(&str, &str)]) -> Result<Vec<usize>> {
        let models = self.shading_models()?;
        chosen.iter().try_for_each(|&(name, choice)| check_choice(&models, name, choice))?;
        let mut numbers = Vec::new();
        for model in &models {
            let options = chosen.iter().map(|&(name, choice)| Some((model.option(name)?, choice)));
            let Some(options) = options.collect::<Option<Vec<_>>>() else { continue };
            let fits = |key| options.iter().all(|&(it, choice)| it.choice_in(key) == Some(choice));
            numbers.extend(model.keys.iter().filter(|it| fits(it.1)).map(|&(number, _)| number));
        }
        numbers.dedup();
        Ok(numbers)
    }
}

fn check_choice(models: &[ShadingModel<'_>], name: &str, choice: &str) -> Result<()> {
    let all = || models.iter().flat_map(|model| &model.options);
    let namesakes = || models.iter().filter_map(|model| model.option(name));
    let message = match namesakes().next() {
        _ if namesakes().any(|it| it.choices.iter().any(|it| it == choice)) => return Ok(()),
        Some(ModelOption { choices, .. }) => {
            let listed = choices[..choices.len().min(MAX_LISTED)].join(", ");
            let more = if choices.len() > MAX_LISTED { " and more" } else { "" };
            format!("the option `{name}` has no choice `{choice}`: it has {listed}{more}")
        }
        None if all().next().is_none() => {
            "it has no options: only the models of a BFSHA file do".to_owned()
        }
        None => {
            let nearest = suggestion(name, all().map(|option| option.name.as_str()));
            format!("no model has an option `{name}`{nearest}")
        }
    };
    // The names come from the file.
    Err(Error::new(ErrorKind::Environment, message.replace(char::is_control, "\u{FFFD}")))
}

impl<'a> Model<'a> {
    /// The words in a key for static options, and for dynamic ones.
    fn key_lengths(self) -> [usize; 2] {
        self.record.array(self.layout.key_lengths).unwrap_or_default().map(usize::from)
    }

    fn key(self, program: usize) -> Option<&'a [u8]> {
        let size = self.key_lengths().iter().sum::<usize>() * 4;
        let keys = self.file.require(self.record, self.layout.programs + KEYS, "the keys").ok()?;
        Some(keys.part(program * size, size, "a key").ok()?.bytes)
    }

    fn options(self, budget: &mut usize) -> Result<Vec<ModelOption>> {
        let mut options = Vec::new();
        for (list, dynamic) in [(STATIC_OPTIONS, false), (DYNAMIC_OPTIONS, true)] {
            for (record, name) in self.list(self.record, list, OPTION_SIZE) {
                let Some(option) = self.option(record, name, dynamic) else { continue };
                let names = option.choices.iter().chain([&option.name]);
                let size = names.map(|name| name.len() + NAME_OVERHEAD).sum();
                *budget = budget.checked_sub(size).ok_or_else(|| {
                    let message = format!(
                        "the options' names come to more than {MAX_EXPANSION} times the file's size"
                    );
                    Error::new(ErrorKind::Limit, message)
                })?;
                options.push(option);
            }
        }
        Ok(options)
    }

    fn option(self, record: Region<'a>, name: &[u8], dynamic: bool) -> Option<ModelOption> {
        let (fields, byte) = (self.layout.option, |at: usize| record.bytes.get(at).copied());
        let mut word = usize::from(byte(fields.word)?);
        if dynamic {
            word = (word + self.key_lengths()[0]).checked_sub(byte(fields.first_word)?.into())?;
        }
        let field = KeyField { word, mask: record.u32(MASK).ok()?, shift: byte(fields.shift)? };
        let choices: Vec<String> = self.file.dictionary(record, CHOICES).map(name_text).collect();
        let default = record.u16(fields.default).ok()? & fields.default_mask;
        let default = choices.get(usize::from(default)).cloned();
        Some(ModelOption { name: name_text(name), choices, default, dynamic, field })
    }
}
