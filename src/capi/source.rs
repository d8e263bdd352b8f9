//! GLSL and SkSL, with their diagnostics.

use std::ffi::{CString, c_char, c_void};
use std::ptr;

use super::boundary::{
    Extensible, SassliftError, buffer, c_string, guard, item, read_sized, required, return_handle,
    string, write_sized,
};
use super::compiler::{SassliftCompiler, SassliftTranslation};
use super::enums::Mirrored;
use super::environment::SassliftEnvironment;
use super::options::SassliftOptions;
use crate::Result;
use crate::source::{
    Diagnostic, IncludeRequest, IncludedFile, Language, Location, Severity, Source,
};

/// A source language.
#[repr(u32)]
pub enum SassliftLanguage {
    Glsl = 0,
    Sksl = 1,
}

/// What a diagnostic is.
#[repr(u32)]
pub enum SassliftSeverity {
    Error = 0,
    Warning = 1,
    /// A place that explains the error or warning before it: a macro, an include or a declaration.
    Note = 2,
}

/// The answer to an `#include`. It is copied before the next callback, and need not last longer.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftIncludedFile {
    /// What to call the file. The same file must have the same name. NULL takes the path as written.
    pub name: *const c_char,
    /// UTF-8, with no need for a NUL.
    pub text: *const c_char,
    pub text_size: usize,
}

/// The text of one shader. It owns nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftSource {
    pub size: u32,
    /// A `SassliftLanguage`.
    pub language: u32,
    /// A `SassliftStage`. SkSL is a fragment shader, whatever this says.
    pub stage: u32,
    /// Whether resources get NVN's guest addresses, not deko3d's.
    pub is_for_nvn: bool,
    /// What diagnostics and `include` call the file. NULL is "source".
    pub name: *const c_char,
    /// UTF-8, with no need for a NUL.
    pub text: *const c_char,
    pub text_size: usize,
    /// Macros to define first, each as "NAME=VALUE", or as "NAME" for 1.
    pub defines: *const *const c_char,
    pub define_count: usize,
    /// Passed to `include`.
    pub user_data: *mut c_void,
    /// Finds the file that `includer` names as "path", or as <path> if it is not quoted, and returns
    /// whether there is one. Without it, an `#include` is an error.
    pub include: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            path: *const c_char,
            includer: *const c_char,
            is_quoted: bool,
            result: *mut SassliftIncludedFile,
        ) -> bool,
    >,
}

/// One mistake in a source, or a note on one. Its strings last until the compiler's next translation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftDiagnostic {
    pub size: u32,
    /// A `SassliftSeverity`.
    pub severity: u32,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// In characters.
    pub length: usize,
    pub file: *const c_char,
    pub message: *const c_char,
    /// What to do about it, or NULL.
    pub help: *const c_char,
    /// A close name to put in place of the text at fault, or NULL.
    pub suggestion: *const c_char,
}

// SAFETY: they have only numbers, flags and nullable pointers, and end in their widest types.
unsafe impl Extensible for SassliftSource {}
unsafe impl Extensible for SassliftDiagnostic {}

/// A diagnostic, with the strings that it points to.
pub(super) struct OwnedDiagnostic {
    severity: u32,
    place: [u32; 3],
    /// The file, the message, the help and the suggestion.
    strings: [Option<CString>; 4],
}

impl OwnedDiagnostic {
    fn new(
        severity: SassliftSeverity,
        at: &Location,
        [message, help, suggestion]: [Option<&String>; 3],
    ) -> Self {
        let strings = [Some(&at.file), message, help, suggestion].map(|text| text.map(c_string));
        Self { severity: severity as u32, place: [at.line, at.column, at.length], strings }
    }

    fn list(diagnostic: &Diagnostic) -> impl Iterator<Item = Self> {
        let Diagnostic { severity, message, location, help, suggestion, notes } = diagnostic;
        let severity = if *severity == Severity::Error {
            SassliftSeverity::Error
        } else {
            SassliftSeverity::Warning
        };
        let notes = notes.iter().map(|note| {
            Self::new(SassliftSeverity::Note, &note.location, [Some(&note.message), None, None])
        });
        [Self::new(severity, location, [Some(message), help.as_ref(), suggestion.as_ref()])]
            .into_iter()
            .chain(notes)
    }
}

impl SassliftSource {
    unsafe fn find(&self, request: IncludeRequest<'_>) -> Result<IncludedFile, String> {
        let include = self.include.ok_or("the source has no `include` callback")?;
        let (path, includer) = (c_string(request.path), c_string(request.includer));
        let mut found = SassliftIncludedFile { name: ptr::null(), text: ptr::null(), text_size: 0 };
        if !unsafe {
            include(
                self.user_data,
                path.as_ptr(),
                includer.as_ptr(),
                request.is_quoted,
                &raw mut found,
            )
        } {
            return Err("there is no such file".to_owned());
        }
        let copy = || unsafe {
            let name =
                if found.name.is_null() { request.path } else { string(found.name, "name")? };
            let text = String::from_utf8_lossy(buffer(found.text.cast(), found.text_size, "text")?);
            Ok(IncludedFile { name: name.to_owned(), text: text.into_owned() })
        };
        copy().map_err(|error: crate::Error| error.to_string())
    }
}

/// Translates GLSL or SkSL. `environment` and `options` may be NULL for the defaults. Whether it fails
/// or not, `sasslift_compiler_diagnostic` then gives the source's errors and warnings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_translate_source(
    compiler: Option<&mut SassliftCompiler>,
    source: *const SassliftSource,
    environment: *const SassliftEnvironment,
    options: Option<&SassliftOptions>,
    result: *mut *mut SassliftTranslation,
) -> Option<Box<SassliftError>> {
    let translate = |compiler: &mut SassliftCompiler| unsafe {
        compiler.diagnostics.clear();
        let given = read_sized(source, "source")?;
        let name =
            if given.name.is_null() { "source" } else { string(given.name, "source->name")? };
        // A comment in another encoding does no harm.
        let text =
            String::from_utf8_lossy(buffer(given.text.cast(), given.text_size, "source->text")?);
        let define =
            |&define| string(define, "a define").map(|it| it.split_once('=').unwrap_or((it, "1")));
        let defines = buffer(given.defines, given.define_count, "source->defines")?;
        let defines = defines.iter().map(define).collect::<Result<Vec<_>>>()?;
        let mut source = Source::new(name, &text, Mirrored::from_c(given.stage)?);
        (source.language, source.defines) = (Language::from_c(given.language)?, &defines);
        if given.is_for_nvn {
            source.driver = crate::container::Driver::Nvn;
        }
        let mut found = Vec::new();
        let translation = compiler.run(environment, options, |compiler, environment, options| {
            let translation = compiler.translate_source(
                &source,
                &mut |request| given.find(request),
                environment,
                options,
            );
            found.extend(compiler.diagnostics().iter().flat_map(OwnedDiagnostic::list));
            translation
        });
        compiler.diagnostics = found;
        translation
    };
    unsafe { return_handle(result, || translate(required(compiler, "compiler")?)) }
}

/// How many diagnostics the compiler's latest source had, notes included.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_compiler_diagnostic_count(compiler: Option<&SassliftCompiler>) -> usize {
    compiler.map_or(0, |compiler| compiler.diagnostics.len())
}

/// Fills in one of the diagnostics of the compiler's latest source.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_compiler_diagnostic(
    compiler: Option<&SassliftCompiler>,
    index: usize,
    result: *mut SassliftDiagnostic,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let &OwnedDiagnostic { severity, place: [line, column, length], ref strings } =
            item(&required(compiler, "compiler")?.diagnostics, index)?;
        let [file, message, help, suggestion] =
            strings.each_ref().map(|text| text.as_ref().map_or(ptr::null(), |text| text.as_ptr()));
        let diagnostic = SassliftDiagnostic {
            size: 0,
            severity,
            line,
            column,
            length: length as usize,
            file,
            message,
            help,
            suggestion,
        };
        unsafe { write_sized(result, "result", diagnostic) }
    })
}
