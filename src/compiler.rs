//! The pipeline, top to bottom.

mod machine;
mod output_name;
mod replace;
#[cfg(feature = "source")]
mod source;

use std::cell::RefCell;

#[cfg(feature = "ampere")]
use crate::ampere::Ampere;
use crate::backend::decompile::Decompiler;
use crate::backend::reflect::reflect;
use crate::backend::spirv::SpirvWriter;
use crate::backend::text::{TextBackend, output_named};
use crate::backend::usage::Usage;
use crate::environment::{Facts, GuessFinder, ReadLog, Recorder};
use crate::ir::{Builder, Lowering, Optimizations, Program};
use crate::maxwell::Maxwell;
use crate::model::driver::Driver;
use crate::model::profile::Profile;
use crate::passes::lower::Lowerer;
use crate::passes::optimize::Optimizer;
use crate::sass::flow::Code as Words;
use crate::sass::lift::{self, Lifter};
#[cfg(feature = "source")]
use crate::source::front_end::{FrontEnd, Goal};
#[cfg(feature = "source")]
use crate::source::{Diagnostic, Include, Source};
use crate::{
    Architecture, Dependencies, Environment, Host, Options, Reflection, Result, Shader, Target,
};

/// A dump may be far longer than its program, so tables are sized ahead only up to this many nodes.
const MOST_EXPECTED: usize = 1 << 14;

/// A translated shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// A SPIR-V module.
    Spirv(Vec<u32>),
    /// Source text.
    Text(String),
    /// A file of machine code, which [`Shader::parse`] opens: DKSH, or NVN's two sections.
    Binary(Vec<u8>),
}

/// A translated shader, with what it needs and what it assumes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Translation {
    /// The shader.
    pub code: Code,
    /// What it needs from the host.
    pub reflection: Reflection,
    /// What was read from the environment.
    pub dependencies: Dependencies,
}

/// Translates shaders, one at a time. Keep one for each thread: it holds on to its working memory,
/// so that once warm it allocates only for the results that it returns.
///
/// ```
/// use sasslift::{Code, Compiler, Options, Shader};
///
/// # let bytes = sasslift::maxwell::assemble(".workgroup_size 1 1 1\nEXIT;")?;
/// let mut compiler = Compiler::new();
/// let translation = compiler.translate(&Shader::parse(&bytes)?, &(), &Options::default())?;
/// assert!(matches!(translation.code, Code::Spirv(words) if words[0] == 0x0723_0203));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Compiler {
    log: ReadLog,
    maxwell: lift::Workspace<Maxwell>,
    #[cfg(feature = "ampere")]
    ampere: lift::Workspace<Ampere>,
    #[cfg(feature = "source")]
    source: FrontEnd,
    #[cfg(feature = "source")]
    source_lowering: crate::source::lower::Workspace,
    core: Core,
}

/// What works on the IR, wherever that came from.
#[derive(Default)]
struct Core {
    builder: Builder,
    /// Whether the builder's program is whole, and went through every pass.
    is_finished: bool,
    optimizer: Optimizer,
    lowerer: Lowerer,
    usage: Usage,
    spirv: SpirvWriter,
    text: TextBackend,
    decompiler: Decompiler,
    guesses: GuessFinder,
    machine: machine::Machine,
}

impl Compiler {
    /// A compiler with no working memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the errors and warnings of GLSL or SkSL, in the order of the text.
    ///
    /// GLSL lets a file be a part of a stage, so a missing `main` is only a warning here.
    ///
    /// ```
    /// use sasslift::source::Source;
    /// use sasslift::{Compiler, Stage};
    ///
    /// let text = "#version 460\nvoid main() { gl_Positon = vec4(0); }";
    /// let source = Source::new("quad.vert", text, Stage::Vertex);
    /// let found = Compiler::new().check(&source, &mut |_| Err("no such file".to_owned()));
    /// assert_eq!(found[0].location.line, 2);
    /// assert_eq!(found[0].suggestion.as_deref(), Some("gl_Position"));
    /// ```
    #[cfg(feature = "source")]
    pub fn check(&mut self, source: &Source<'_>, include: &mut Include<'_>) -> Vec<Diagnostic> {
        self.source.read(source, Goal::Check, include);
        std::mem::take(&mut self.source.diagnostics)
    }

    /// Translates `shader`, asking `environment` for what its bytes do not say. `&()` says nothing.
    pub fn translate(
        &mut self,
        shader: &Shader<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let (core, log) = (&mut self.core, &mut self.log);
        match shader.architecture {
            Architecture::Maxwell => {
                core.translate(&mut self.maxwell, log, shader, environment, options)
            }
            #[cfg(feature = "ampere")]
            Architecture::Ampere => {
                core.translate(&mut self.ampere, log, shader, environment, options)
            }
            #[cfg(not(feature = "ampere"))]
            Architecture::Ampere => Err(crate::Error::unsupported(
                "this is Ampere code, and this build lacks the feature `ampere`",
            )),
        }
    }

    /// Translates a program in the IR's text form.
    pub fn translate_ir(
        &mut self,
        text: &str,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let opengl = with_opengl_host(options);
        let options = opengl.as_deref().unwrap_or(options);
        let profile = self.core.start(options);
        self.core.builder.program = text.parse::<Program>()?;
        self.core.optimizer.rebuild(&mut self.core.builder)?;
        let driver = self.core.builder.program.interface.driver.unwrap_or(Driver::Deko3d);
        let facts = Facts { driver, ..Facts::default() };
        let mut state = Recorder::new(facts, environment, &mut self.log);
        let (code, reflection) = self.core.compile(&mut state, options, &profile, &|_, _| None)?;
        Ok(Translation { code, reflection, dependencies: state.finish() })
    }

    /// The optimized IR of the latest translation, if that succeeded.
    pub fn program(&self) -> Option<&Program> {
        self.core.is_finished.then(|| self.core.builder.program())
    }
}

/// The same options with OpenGL's host, if they ask for its GLSL and still have Vulkan's features.
#[inline]
fn with_opengl_host(options: &Options) -> Option<Box<Options>> {
    (options.is_for_opengl() && options.host.features == Host::vulkan().features).then(|| {
        let (mut options, opengl) = (Box::new(options.clone()), Host::opengl());
        options.host.features = opengl.features;
        if options.host.limits == Host::vulkan().limits {
            options.host.limits = opengl.limits;
        }
        options
    })
}

impl Core {
    /// Lifts machine code and compiles it.
    #[inline]
    fn translate<A: lift::Architecture>(
        &mut self,
        workspace: &mut lift::Workspace<A>,
        log: &mut ReadLog,
        shader: &Shader<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let opengl = with_opengl_host(options);
        let options = opengl.as_deref().unwrap_or(options);
        let profile = self.start(options);
        let bind = self.binder(shader, options);
        let builder = &mut self.builder;
        builder.start((shader.code.len() / A::WORD_BYTES as usize).min(MOST_EXPECTED));
        builder.has_numbered_input = profile.can.runs_on_host && !profile.omits_guards;
        let (facts, words) = (Facts::of(shader), Words::new(shader.code));
        let state = Recorder::new(facts, environment, log);
        let mut lifter = Lifter::new(builder, state, shader, &profile, bind);
        let lifted = lifter.lift_shader(workspace);
        let (attributes_read, attributes_written) = lifter.attributes();
        self.builder.has_numbered_input = false;
        let mut state = Recorder::resume(facts, environment, log);
        state.attributes = [attributes_read, attributes_written];
        let quote =
            |state: &mut Recorder<'_>, address| lift::instruction_text::<A>(&words, state, address);
        match lifted.and_then(|()| self.compile(&mut state, options, &profile, &quote)) {
            Ok((code, reflection)) => {
                let reflection = Reflection { attributes_read, attributes_written, ..reflection };
                Ok(Translation { code, reflection, dependencies: state.finish() })
            }
            Err(error) => Err(lift::explain::<A>(error, &words, &mut state)),
        }
    }

    /// Tells the builder what to do to each node that a front end gives it.
    fn start<'a>(&mut self, options: &'a Options) -> Profile<'a> {
        (self.is_finished, self.usage.declared.is_present) = (false, false);
        let (builder, mut profile) = (&mut self.builder, Profile::new(options));
        builder.optimizations =
            if options.optimize { Optimizations::all() } else { Optimizations::empty() };
        builder.lowering = match options.target {
            Target::Spirv => Lowering::SPIRV,
            Target::Glsl => Lowering::GLSL,
            Target::Hlsl => Lowering::HLSL,
            Target::Msl => Lowering::MSL,
            _ => Lowering::empty(),
        };
        builder
            .lowering
            .set(Lowering::EDGE_CASES, profile.can.runs_on_host && !profile.omits_guards);
        builder.lowering.set(Lowering::NO_DIVISION, !profile.host.native_division);
        builder.lowering.set(Lowering::NO_MODULO, !profile.host.native_modulo);
        if machine::is_target(options) {
            self.start_machine(&mut profile);
        }
        profile
    }

    /// Lowers and writes the builder's program. `quote` gives the input's text at a node's address.
    fn compile(
        &mut self,
        state: &mut Recorder<'_>,
        options: &Options,
        profile: &Profile<'_>,
        quote: &dyn Fn(&mut Recorder<'_>, u32) -> Option<String>,
    ) -> Result<(Code, Reflection)> {
        if machine::is_target(options) {
            return self.compile_machine(state, options);
        }
        let only_output = options.only_output.as_deref().map(|name| {
            let declared = &self.usage.declared;
            let find =
                |it: &str| declared.output_named(it).or_else(|| output_named(it, &options.names));
            (name, output_name::slot_and_channels(name, find))
        });
        self.lowerer.run(&mut self.builder, &mut self.optimizer, state, profile, only_output)?;
        let program = &mut self.builder.program;
        self.usage.driver = state.driver();
        self.usage.analyze(program, options)?;
        let mut reflection = reflect(program, &self.usage);
        self.lowerer.emulator.describe(program, &mut reflection);
        state.note_output(&reflection, options);
        reflection.guesses = self.guesses.find(&reflection, profile.can, state);
        if self.usage.declared.is_present {
            reflection.guesses.retain(|guess| !guess.is_stated_by_source(reflection.stage));
        }
        let code = match options.target {
            Target::Spirv => {
                let (words, features) = self.spirv.emit(program, &self.usage, options)?;
                reflection.features |= features;
                Code::Spirv(words)
            }
            Target::Ir => {
                program.interface.driver = Some(state.driver()).filter(|&it| it != Driver::Deko3d);
                Code::Text(program.to_string())
            }
            _ => {
                let state: RefCell<&mut Recorder<'_>> = RefCell::new(state);
                let annotate = |address: u32, out: &mut String| {
                    out.extend(quote(&mut state.borrow_mut(), address))
                };
                let (text, usage) = (&mut self.text, &self.usage);
                Code::Text(if options.readable {
                    self.decompiler.emit(
                        text,
                        program,
                        usage,
                        &mut reflection,
                        options,
                        &annotate,
                    )?
                } else {
                    text.emit(program, usage, options, &annotate)?
                })
            }
        };
        self.is_finished = true;
        reflection.warnings = program.warnings.drain(..).collect();
        Ok((code, reflection))
    }
}
