//! What a cache needs: keys, the check that an entry is still valid, and stored reflection.

use std::ffi::c_char;

use serde::de::DeserializeOwned;

use super::boundary::{
    SassliftError, misuse, read_sized, required, return_handle, return_value, string,
};
use super::compiler::SassliftTranslation;
use super::environment::{SassliftEnvironment, with_environment};
use super::options::SassliftOptions;
use super::shader::SassliftShader;
use crate::{Dependencies, Options, Result, Stage};

/// What a translation read from its environment, ready to check or to replay.
pub struct SassliftDependencies(pub(super) Dependencies);

unsafe fn parse<T: DeserializeOwned>(text: *const c_char, name: &str) -> Result<T> {
    serde_json::from_str(unsafe { string(text, name) }?)
        .map_err(|error| misuse(format!("`{name}` is damaged, or from a later release: {error}")))
}

unsafe fn hold(stored: &Dependencies, environment: *const SassliftEnvironment) -> Result<bool> {
    unsafe { with_environment(environment, |environment| Ok(stored.hold_for(environment))) }
}

/// Sets `result` to a hash of all that `shader` holds and points to. It is the same in every run of one
/// build. Code that comes from `read_code` is in the translation's dependencies instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_shader_digest(
    shader: *const SassliftShader,
    result: *mut u64,
) -> Option<Box<SassliftError>> {
    unsafe { return_value(result, 0, || Ok(read_sized(shader, "shader")?.to_rust()?.digest())) }
}

/// The same for options, with the bindings of earlier stages. NULL stands for the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_digest(options: Option<&SassliftOptions>) -> u64 {
    options.map_or_else(|| Options::default().digest(), |handle| handle.options.digest())
}

/// Opens the text of `sasslift_translation_dependencies`, from this release or an earlier one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_dependencies_load(
    text: *const c_char,
    result: *mut *mut SassliftDependencies,
) -> Option<Box<SassliftError>> {
    unsafe { return_handle(result, || parse(text, "text").map(SassliftDependencies)) }
}

/// Sets `result` to whether a translation with these dependencies is right in `environment`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_dependencies_check(
    dependencies: Option<&SassliftDependencies>,
    environment: *const SassliftEnvironment,
    result: *mut bool,
) -> Option<Box<SassliftError>> {
    unsafe {
        return_value(result, false, || {
            hold(&required(dependencies, "dependencies")?.0, environment)
        })
    }
}

/// Loads and checks in one call. Loading costs far more, so do that once for a check in each draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_dependencies_hold(
    dependencies: *const c_char,
    environment: *const SassliftEnvironment,
    result: *mut bool,
) -> Option<Box<SassliftError>> {
    unsafe {
        return_value(result, false, || hold(&parse(dependencies, "dependencies")?, environment))
    }
}

/// The offset just past the last of the code that came from `read_code`, or 0 if none did.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_dependencies_code_end(
    dependencies: Option<&SassliftDependencies>,
) -> usize {
    dependencies.map_or(0, |dependencies| dependencies.0.code_end())
}

/// How many kinds of question `rebuilt` asked that `replayed` does not answer. Those got their
/// defaults, so above 0 the new dependencies may hold for no draw.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_dependencies_unanswered(
    replayed: Option<&SassliftDependencies>,
    rebuilt: Option<&SassliftTranslation>,
) -> usize {
    (replayed.zip(rebuilt.and_then(SassliftTranslation::dependencies)))
        .map_or(0, |(replayed, rebuilt)| replayed.0.replay().unanswered(rebuilt).len())
}

/// Frees dependencies.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_dependencies_free(dependencies: Option<Box<SassliftDependencies>>) {
    drop(dependencies);
}

/// Opens the text of `sasslift_translation_reflection_json`, as a translation whose code and
/// dependencies are NULL. Every other function takes it as it took the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translation_load_reflection(
    text: *const c_char,
    result: *mut *mut SassliftTranslation,
) -> Option<Box<SassliftError>> {
    /// Each key of a reflection has a default, so without this any object would pass for one.
    #[derive(serde::Deserialize)]
    struct Staged {
        #[serde(rename = "stage")]
        _stage: Stage,
    }
    let load = || unsafe {
        parse::<Staged>(text, "text")?;
        parse(text, "text").map(SassliftTranslation::loaded)
    };
    unsafe { return_handle(result, load) }
}
