//! The pipeline, top to bottom.

use std::cell::RefCell;

use crate::backend::decompile::Decompiler;
use crate::backend::reflect::reflect;
use crate::backend::spirv::SpirvWriter;
use crate::backend::text::TextBackend;
use crate::backend::usage::Usage;
use crate::environment::{GuessFinder, ReadLog, Recorder};
use crate::ir::{Builder, Program};
use crate::maxwell::lift::{self, Lifter};
use crate::model::driver::Driver;
use crate::passes::sequence::{self, Passes};
use crate::{Dependencies, Environment, Host, Options, Reflection, Result, Shader, Target};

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
    front_end: lift::Workspace,
    core: Core,
}

/// What works on the IR, wherever that came from.
#[derive(Default)]
struct Core {
    builder: Builder,
    /// Whether the builder's program is whole, and went through every pass.
    is_finished: bool,
    passes: Passes,
    usage: Usage,
    spirv: SpirvWriter,
    text: TextBackend,
    decompiler: Decompiler,
    guesses: GuessFinder,
}

impl Compiler {
    /// A compiler with no working memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Translates `shader`, asking `environment` for what its bytes do not say. `&()` says nothing.
    pub fn translate(
        &mut self,
        shader: &Shader<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let opengl = with_opengl_host(options);
        let options = opengl.as_deref().unwrap_or(options);
        self.core.is_finished = false;
        let builder: &mut Builder = &mut self.core.builder;
        sequence::configure(builder, options);
        builder.start((shader.code.len() / size_of::<u64>()).min(MOST_EXPECTED));
        let mut lifter: Lifter<'_> = Lifter::new(
            builder,
            Recorder::new(shader, environment, &mut self.log),
            shader,
            options,
        );
        let lifted: Result<()> = lifter.lift_shader(&mut self.front_end);
        let (attributes_read, attributes_written) = lifter.attributes();
        let mut state: Recorder<'_> = Recorder::resume(shader, environment, &mut self.log);
        state.attributes = [attributes_read, attributes_written];
        match lifted.and_then(|()| self.core.compile(&mut state, options)) {
            Ok((code, reflection)) => {
                let reflection: Reflection =
                    Reflection { attributes_read, attributes_written, ..reflection };
                Ok(Translation { code, reflection, dependencies: state.finish() })
            }
            Err(error) => Err(lift::explain(error, &mut state)),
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
        self.core.is_finished = false;
        self.core.builder.program = text.parse::<Program>()?;
        sequence::configure(&mut self.core.builder, options);
        self.core.passes.rebuild(&mut self.core.builder)?;
        // The IR's text names no driver, and the assembler's is deko3d.
        let no_code = Shader { driver: Driver::Deko3d, ..Shader::default() };
        let mut state: Recorder<'_> = Recorder::new(&no_code, environment, &mut self.log);
        let (code, reflection) = self.core.compile(&mut state, options)?;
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
    fn compile(
        &mut self,
        state: &mut Recorder<'_>,
        options: &Options,
    ) -> Result<(Code, Reflection)> {
        self.passes.run(&mut self.builder, state, options)?;
        let program: &mut Program = &mut self.builder.program;
        self.usage.driver = state.driver();
        self.usage.analyze(program, options)?;
        let mut reflection = reflect(program, &self.usage);
        reflection.guesses = self.guesses.find(&reflection, options.target, state);
        let code = match options.target {
            Target::Spirv => {
                let (words, features) = self.spirv.emit(program, &self.usage, options)?;
                reflection.features |= features;
                Code::Spirv(words)
            }
            Target::Ir => Code::Text(program.to_string()),
            Target::Glsl | Target::Hlsl | Target::Msl => {
                let state: RefCell<&mut Recorder<'_>> = RefCell::new(state);
                let annotate = |address: u32, out: &mut String| {
                    out.extend(lift::instruction_text(&mut state.borrow_mut(), address))
                };
                let (text, usage) = (&mut self.text, &self.usage);
                Code::Text(if options.readable {
                    self.decompiler.emit(text, program, usage, &reflection, options, &annotate)?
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
