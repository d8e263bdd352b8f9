//! The task of the commands that translate: from one input to its output, reflection and warnings.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use sasslift::source::{IncludeRequest, Severity, Source};
use sasslift::{Code, Compiler, Environment, Options, Target, Translation};

use crate::batch::{Product, Task};
use crate::diagnostics::Refused;
use crate::environment_file::EnvironmentFile;
use crate::input::Input;
use crate::settings::Settings;
use crate::source_file::SourceFile;
use crate::{guesses, json};

/// Translates each program with the same options and environment.
pub(crate) struct Translator<'a> {
    pub(crate) options: Options,
    pub(crate) environment: EnvironmentFile,
    pub(crate) settings: &'a Settings,
}

impl Translator<'_> {
    fn translate(
        &self,
        compiler: &mut Compiler,
        input: &Input<'_>,
        environment: &dyn Environment,
    ) -> Result<Translation> {
        Ok(match input {
            Input::Machine(program) => {
                let mut options: Cow<'_, Options> = Cow::Borrowed(&self.options);
                if options.readable {
                    options.to_mut().names.fill_from(program.symbols());
                }
                compiler.translate(&program.shader, environment, &options)?
            }
            Input::Ir(text) => compiler.translate_ir(text, environment, &self.options)?,
            Input::Text(file) => self.compile(compiler, file, environment)?,
        })
    }

    fn compile(
        &self,
        compiler: &mut Compiler,
        file: &SourceFile,
        environment: &dyn Environment,
    ) -> Result<Translation> {
        let (preprocessing, mut source) =
            (&self.settings.preprocessing, Source::new(&file.name, &file.text, file.stage()?));
        let defines = preprocessing.defines();
        (source.language, source.driver, source.defines) = (file.language, file.driver, &defines);
        let include = &mut |request: IncludeRequest<'_>| preprocessing.include(request);
        compiler.translate_source(&source, include, environment, &self.options).map_err(|error| {
            match compiler.diagnostics() {
                found if found.iter().any(|it| it.severity == Severity::Error) => {
                    Refused(found.to_vec()).into()
                }
                _ => error.into(),
            }
        })
    }
}

impl Task for Translator<'_> {
    type Worker = Compiler;

    fn extension(&self) -> &'static str {
        match self.options.target {
            Target::Spirv => "spv",
            Target::Glsl => "glsl",
            Target::Hlsl => "hlsl",
            Target::Msl => "metal",
            _ => "ir",
        }
    }

    fn make(&self, compiler: &mut Compiler, input: &Input<'_>) -> Result<Product> {
        let (Translation { code, reflection, dependencies, .. }, gaps) =
            self.environment.run(|environment| self.translate(compiler, input, environment))?;
        // A source's warnings are all among its diagnostics.
        let is_source = matches!(input, Input::Text(_));
        let warnings = reflection.warnings.iter().filter(|_| !is_source).map(ToString::to_string);
        Ok(Product {
            bytes: match code {
                Code::Spirv(words) => words.into_iter().flat_map(u32::to_le_bytes).collect(),
                Code::Text(text) => text.into_bytes(),
                Code::Binary(bytes) => bytes,
                _ => anyhow::bail!("this kind of output has no file format"),
            },
            reflection: if self.settings.reflect.is_some() {
                json::to_json(&reflection)?
            } else {
                Vec::new()
            },
            dependencies: if self.settings.dependencies.is_some() {
                json::to_json(&dependencies)?
            } else {
                Vec::new()
            },
            warnings: warnings.chain(gaps).chain(guesses::warning(&reflection.guesses)).collect(),
            diagnostics: if is_source { compiler.diagnostics().to_vec() } else { Vec::new() },
        })
    }

    fn reads_names(&self) -> bool {
        self.options.readable
    }

    fn reflection_path(&self) -> Option<&Path> {
        self.settings.reflect.as_deref()
    }

    fn dependencies_path(&self) -> Option<&Path> {
        self.settings.dependencies.as_deref()
    }

    fn other_inputs(&self) -> Vec<&Path> {
        self.settings.inputs()
    }
}
