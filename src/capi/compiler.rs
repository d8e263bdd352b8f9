//! The compiler and its results.

use std::ffi::{CString, c_char, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use super::boundary::{SassliftError, c_string, read_sized, required, return_handle};
use super::environment::{SassliftEnvironment, with_environment};
use super::options::SassliftOptions;
use super::shader::SassliftShader;
use super::source::OwnedDiagnostic;
use crate::{Code, Compiler, Dependencies, Environment, Options, Reflection, Result, Translation};

/// Translates shaders, and keeps its working memory from one to the next.
pub struct SassliftCompiler {
    compiler: Compiler,
    /// Still set after a translation that panicked, whose working memory cannot be trusted.
    busy: bool,
    /// Those of the latest source.
    pub(super) diagnostics: Vec<OwnedDiagnostic>,
}

impl SassliftCompiler {
    pub(super) unsafe fn run(
        &mut self,
        environment: *const SassliftEnvironment,
        options: Option<&SassliftOptions>,
        translate: impl FnOnce(&mut Compiler, &dyn Environment, &Options) -> Result<Translation>,
    ) -> Result<SassliftTranslation> {
        let defaults = Options::default();
        let options = options.map_or(&defaults, |options| &options.options);
        if mem::replace(&mut self.busy, true) {
            self.compiler = Compiler::new();
        }
        let run =
            |environment: &dyn Environment| translate(&mut self.compiler, environment, options);
        let translation = unsafe { with_environment(environment, run) };
        self.busy = false;
        translation.map(SassliftTranslation::new)
    }
}

/// A translated shader with its reflection. Pointers into it live as long as it does.
pub struct SassliftTranslation {
    /// Text ends in a NUL.
    pub(super) translation: Translation,
    /// It is a stored reflection, with neither code nor dependencies.
    is_loaded: bool,
    warnings: Vec<CString>,
    /// For each resource, its name in source.
    names: OnceLock<Vec<Option<CString>>>,
    reflection_json: OnceLock<CString>,
    dependencies_json: OnceLock<CString>,
}

impl SassliftTranslation {
    fn new(mut translation: Translation) -> Self {
        if let Code::Text(text) = &mut translation.code {
            text.push('\0');
        }
        let warnings =
            translation.reflection.warnings.iter().map(|warning| c_string(warning.to_string()));
        Self {
            warnings: warnings.collect(),
            translation,
            is_loaded: false,
            names: OnceLock::new(),
            reflection_json: OnceLock::new(),
            dependencies_json: OnceLock::new(),
        }
    }

    pub(super) fn loaded(reflection: Reflection) -> Self {
        let (code, dependencies) = (Code::Binary(Vec::new()), Dependencies::default());
        Self { is_loaded: true, ..Self::new(Translation { code, reflection, dependencies }) }
    }

    /// An empty record would hold everywhere, so a stored reflection has none.
    pub(super) fn dependencies(&self) -> Option<&Dependencies> {
        (!self.is_loaded).then_some(&self.translation.dependencies)
    }

    fn code(&self) -> (*const c_void, usize) {
        match &self.translation.code {
            _ if self.is_loaded => (ptr::null(), 0),
            Code::Spirv(words) => (words.as_ptr().cast(), size_of_val(words.as_slice())),
            Code::Text(text) => (text.as_ptr().cast(), text.len() - 1),
            Code::Binary(file) => (file.as_ptr().cast(), file.len()),
        }
    }
}

fn cached_json(cache: &OnceLock<CString>, value: &impl serde::Serialize) -> *const c_char {
    cache.get_or_init(|| c_string(serde_json::to_string(value).unwrap_or_default())).as_ptr()
}

/// Makes a compiler.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_compiler_new() -> Box<SassliftCompiler> {
    Box::new(SassliftCompiler { compiler: Compiler::new(), busy: false, diagnostics: Vec::new() })
}

/// Frees a compiler. Its translations stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_compiler_free(compiler: Option<Box<SassliftCompiler>>) {
    drop(compiler);
}

/// Translates a shader. `environment` and `options` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translate(
    compiler: Option<&mut SassliftCompiler>,
    shader: *const SassliftShader,
    environment: *const SassliftEnvironment,
    options: Option<&SassliftOptions>,
    result: *mut *mut SassliftTranslation,
) -> Option<Box<SassliftError>> {
    let translate = || unsafe {
        let compiler = required(compiler, "compiler")?;
        let shader = read_sized(shader, "shader")?.to_rust()?;
        compiler.run(environment, options, |compiler, environment, options| {
            compiler.translate(&shader, environment, options)
        })
    };
    unsafe { return_handle(result, translate) }
}

/// The SPIR-V words, the file of machine code, or the text with a NUL after it.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_code(
    translation: Option<&SassliftTranslation>,
) -> *const c_void {
    translation.map_or(ptr::null(), |translation| translation.code().0)
}

/// Bytes of code, without the NUL.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_code_size(
    translation: Option<&SassliftTranslation>,
) -> usize {
    translation.map_or(0, |translation| translation.code().1)
}

/// A warning, with its address, or NULL past the last one.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_warning(
    translation: Option<&SassliftTranslation>,
    index: usize,
) -> *const c_char {
    let warning = translation.and_then(|translation| translation.warnings.get(index));
    warning.map_or(ptr::null(), |warning| warning.as_ptr())
}

/// What the source calls a resource, or NULL if nothing does. The reflection's JSON has a block's members.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_resource_name(
    translation: Option<&SassliftTranslation>,
    index: u32,
) -> *const c_char {
    let name = translation.and_then(|it| {
        let resources = it.translation.reflection.resources.iter();
        let names = resources.map(|resource| Some(c_string(&resource.declaration.as_ref()?.name)));
        it.names.get_or_init(|| names.collect()).get(index as usize)?.as_ref()
    });
    name.map_or(ptr::null(), |name| name.as_ptr())
}

/// The whole reflection, as the JSON that the command line writes.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_reflection_json(
    translation: Option<&SassliftTranslation>,
) -> *const c_char {
    translation
        .map_or(ptr::null(), |it| cached_json(&it.reflection_json, &it.translation.reflection))
}

/// What was read from the environment, as text to store beside the code.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_dependencies(
    translation: Option<&SassliftTranslation>,
) -> *const c_char {
    let text =
        translation.and_then(|it| Some(cached_json(&it.dependencies_json, it.dependencies()?)));
    text.unwrap_or(ptr::null())
}

/// Frees a translation.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_translation_free(translation: Option<Box<SassliftTranslation>>) {
    drop(translation);
}
