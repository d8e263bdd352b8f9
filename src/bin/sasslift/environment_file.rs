//! The file of `--env`: pipeline state, or a translation's stored dependencies.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use sasslift::environment::StaticEnvironment;
use sasslift::{Dependencies, Environment, Translation};
use serde::de::IgnoredAny;

use crate::{files, json};

pub(crate) enum EnvironmentFile {
    State(Box<StaticEnvironment>),
    Record(Box<Dependencies>),
}

impl Default for EnvironmentFile {
    fn default() -> Self {
        Self::State(Box::default())
    }
}

/// Whether `text` has a key such as `v2`, which no state has.
fn has_version(text: &str) -> bool {
    let is_version =
        |key: &String| key.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
    serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text)
        .is_ok_and(|keys| keys.keys().any(is_version))
}

impl EnvironmentFile {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let parse = || {
            let text = files::read_text(path)?;
            if has_version(&text) {
                json::parse(&text).map(Self::Record)
            } else {
                json::parse(&text).map(Self::State)
            }
        };
        parse().with_context(|| files::label(path))
    }

    pub(crate) fn subgroup_size(&self) -> Option<u32> {
        match self {
            Self::State(state) => state.subgroup_size,
            Self::Record(_) => None,
        }
    }

    /// Translates in this environment, with a warning if it is a record that lacked an answer.
    pub(crate) fn run(
        &self,
        translate: impl FnOnce(&dyn Environment) -> Result<Translation>,
    ) -> Result<(Translation, Option<String>)> {
        let replay = match self {
            Self::State(state) => return Ok((translate(&**state)?, None)),
            Self::Record(record) => record.replay(),
        };
        let translation = translate(&replay)?;
        let open = replay.unanswered(&translation.dependencies).join("`, `");
        let warning = (!open.is_empty()).then(|| {
            format!("the stored dependencies do not say `{open}`, so defaults were taken")
        });
        Ok((translation, warning))
    }
}
