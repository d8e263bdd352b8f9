//! The harness that unit tests share: assembly or IR text in, words out, with no GPU.
//!
//! ```text
//! let sums = Kernel::rows("IADD R0, R0, R1", &[[1, 2], [3, 4]]).run_rows::<1>();
//! assert_eq!(sums, [[3], [7]]);
//! ```
//!
//! A program finds the address of its input at `c[0][0x140]`, and of its output at `c[0][0x150]`.
//! In IR text those are storage buffers 1 and 2.

mod differential;
mod program_file;
mod programs;
mod random_guest;
mod random_ir;

use std::ops::Range;

use crate::environment::StaticEnvironment;
use crate::ir::interpreter::{Attributes, Interpreter, Memory, Thread};
use crate::ir::{Builder, Instruction, Program, Rebuilder, Rewrite, VERSION_LINE};
use crate::maxwell::assemble;
use crate::{Code, Compiler, ConstantAddress, Options, Result, Shader, Target, Translation};

const INPUT: ConstantAddress = ConstantAddress { cbuf: 0, offset: 0x140 };
const OUTPUT: ConstantAddress = ConstantAddress { cbuf: 0, offset: 0x150 };
/// The most registers that [`Kernel::rows`] loads, and those that it stores: R0 to R7.
const ROW_WORDS: usize = 8;

/// The seeds of a random test: `count` of them, or the range `START..END` in `SASSLIFT_SEEDS`.
pub(crate) fn seeds(count: u64) -> Range<u64> {
    let Ok(text) = std::env::var("SASSLIFT_SEEDS") else { return 0..count };
    let (start, end) = text.split_once("..").expect("SASSLIFT_SEEDS is START..END");
    start.parse().unwrap()..end.parse().unwrap()
}

pub(crate) fn random_words(seed: u64, count: u32) -> Vec<u32> {
    let mut rng = fastrand::Rng::with_seed(!seed);
    (0..count).map(|_| rng.u32(..)).collect()
}

/// `program` as `rewrite` changes it, in a builder that `setup` has given its passes.
pub(crate) fn rebuilt(program: Program, setup: fn(&mut Builder), rewrite: impl Rewrite) -> Program {
    let mut builder = Builder::default();
    builder.program = program;
    setup(&mut builder);
    Rebuilder::default().rewrite(&mut builder, |_| {}, rewrite).unwrap();
    builder.program
}

#[derive(Clone)]
enum Source {
    Assembly(String),
    Ir(String),
    /// IR that goes to the interpreter as it stands.
    Untranslated(String),
}

/// A program to translate and interpret.
#[derive(Clone)]
pub(crate) struct Kernel {
    source: Source,
    options: Options,
    environment: StaticEnvironment,
    memory: Memory,
    input: Vec<u32>,
    workgroups: [u32; 3],
    width: Option<u32>,
    alias: Option<(u16, u32, u32)>,
}

impl Kernel {
    fn new(source: Source) -> Self {
        Self {
            source,
            options: Options::new(Target::Ir),
            environment: StaticEnvironment::default(),
            memory: Memory::default(),
            input: Vec::new(),
            workgroups: [1; 3],
            width: None,
            alias: None,
        }
    }

    /// A whole program, with its directives and its EXIT.
    pub fn assembly(text: &str) -> Self {
        Self::new(Source::Assembly(text.to_owned()))
    }

    /// IR text without its version line and first two resources. `;` also ends a line.
    pub fn ir(text: &str) -> Self {
        let buffer = |number: u32, pointer: ConstantAddress| {
            format!("resource {number} kind=storage_buffer offset={}", pointer.offset)
        };
        let (input, output) = (buffer(1, INPUT), buffer(2, OUTPUT));
        let lines = text.replace(';', "\n");
        Self::new(Source::Ir(format!("{VERSION_LINE}\n{input}\n{output}\n{lines}")))
    }

    pub fn from_program(program: &Program) -> Self {
        Self::new(Source::Ir(program.to_string()))
    }

    /// Assembly that runs once for each row, with its words in R0 and up. It leaves R248 to R254 alone.
    pub fn rows<const N: usize>(body: &str, rows: &[[u32; N]]) -> Self {
        let each =
            |count: usize, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
        let loads = each(N, |index| format!("LDG.E R{index}, [R250+{:#x}]\n", 4 * index));
        let stores = each(ROW_WORDS, |index| format!("STG.E [R252+{:#x}], R{index}\n", 4 * index));
        let address = |low: u8, pointer: ConstantAddress| {
            let (high, offset, shift) = (low + 1, pointer.offset, (4 * ROW_WORDS).ilog2());
            format!(
                "ISCADD R{low}.CC, R248, c[0][{offset:#x}], {shift}\nIADD.X R{high}, RZ, c[0][{:#x}]",
                offset + 4
            )
        };
        let (input, output) = (address(250, INPUT), address(252, OUTPUT));
        let text = format!(
            ".workgroup_size 1 1 1\nS2R R248, SR_CTAID.X\n{input}\n{output}\n{loads}{body}\n{stores}EXIT"
        );
        let padded =
            rows.iter().flat_map(|row| row.iter().copied().chain([0; ROW_WORDS]).take(ROW_WORDS));
        let input: Vec<u32> = padded.collect();
        Self::assembly(&text).input(&input).workgroups([rows.len() as u32, 1, 1])
    }

    /// Skips the compiler, so that IR runs as the guest would run it.
    pub fn untranslated(mut self) -> Self {
        if let Source::Ir(text) = self.source {
            self.source = Source::Untranslated(text);
        }
        self
    }

    /// Changes the options. Only a program for `Target::Ir` can run.
    pub fn options(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }

    pub fn environment(self, environment: StaticEnvironment) -> Self {
        Self { environment, ..self }
    }

    pub fn input(self, words: &[u32]) -> Self {
        Self { input: words.to_vec(), ..self }
    }

    /// Fills a constant buffer from its start.
    pub fn constants(mut self, cbuf: u8, words: &[u32]) -> Self {
        self.memory.set_constants(ConstantAddress { cbuf, offset: 0 }, words);
        self
    }

    pub fn workgroups(self, workgroups: [u32; 3]) -> Self {
        Self { workgroups, ..self }
    }

    /// Runs it on subgroups of this size, whatever the translation was told.
    pub fn width(self, width: u32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Binds `bytes` of the input, from `start` on, as a buffer whose pointer is at `c[0][offset]`.
    pub fn alias(self, offset: u16, start: u32, bytes: u32) -> Self {
        Self { alias: Some((offset, start, bytes)), ..self }
    }

    /// What the compiler makes of it, with its reflection and warnings.
    pub fn translate(&self) -> Result<Translation> {
        self.translate_with(&mut Compiler::new())
    }

    /// The program that the back end is given, whatever the target.
    pub fn finished(&self) -> Result<Program> {
        let mut compiler = Compiler::new();
        self.translate_with(&mut compiler)?;
        Ok(compiler.program().expect("it was translated").clone())
    }

    fn translate_with(&self, compiler: &mut Compiler) -> Result<Translation> {
        match &self.source {
            Source::Assembly(text) => {
                let file = assemble(text)?;
                compiler.translate(&Shader::parse(&file)?, &self.environment, &self.options)
            }
            Source::Ir(text) | Source::Untranslated(text) => {
                compiler.translate_ir(text, &self.environment, &self.options)
            }
        }
    }

    /// The program that runs. It has been printed and parsed, and so verified.
    pub fn program(&self) -> Result<Program> {
        if let Source::Untranslated(text) = &self.source {
            return Program::parse(text);
        }
        let Code::Text(text) = self.translate()?.code else { panic!("the target is not IR") };
        Program::parse(&text)
    }

    /// The operation of each node of [`program`](Self::program).
    #[track_caller]
    pub fn instructions(&self) -> Vec<Instruction> {
        let program = self.expect(self.program());
        program.values().map(|value| program[value].instruction).collect()
    }

    /// The output buffer after a dispatch. It has `words` words, which start as zeros.
    pub fn try_run(&self, words: usize) -> Result<Vec<u32>> {
        self.interpret(&self.program()?, words)
    }

    /// Like [`try_run`](Self::try_run), with another program in this one's place.
    pub fn interpret(&self, program: &Program, words: usize) -> Result<Vec<u32>> {
        let (mut interpreter, output) = self.interpreter(program, words)?;
        interpreter.dispatch(self.workgroups)?;
        Ok(interpreter.memory.words(output))
    }

    #[track_caller]
    pub fn run(&self, words: usize) -> Vec<u32> {
        self.expect(self.try_run(words))
    }

    /// For each row of [`rows`](Self::rows), what the first `M` registers hold afterwards.
    #[track_caller]
    pub fn run_rows<const M: usize>(&self) -> Vec<[u32; M]> {
        let words = self.run(self.input.len());
        words.chunks(ROW_WORDS).map(|row| std::array::from_fn(|index| row[index])).collect()
    }

    /// Runs a vertex or fragment program once for each set of inputs, all in one warp.
    #[track_caller]
    pub fn run_threads(&self, inputs: impl IntoIterator<Item = Attributes>) -> Vec<Thread> {
        self.run_prepared(inputs.into_iter().map(Thread::new).collect())
    }

    /// Like [`run_threads`](Self::run_threads), for threads that have vertices too.
    #[track_caller]
    pub fn run_prepared(&self, mut threads: Vec<Thread>) -> Vec<Thread> {
        let run = |program: Program| self.interpreter(&program, 0)?.0.run(&mut threads);
        self.expect(self.program().and_then(run));
        threads
    }

    fn interpreter<'a>(
        &self,
        program: &'a Program,
        words: usize,
    ) -> Result<(Interpreter<'a>, usize)> {
        let mut memory = self.memory.clone();
        if let Source::Assembly(text) = &self.source {
            let file = assemble(text)?;
            let shader = Shader::parse(&file)?;
            let words: Vec<u32> =
                shader.constants.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
            memory.set_constants(ConstantAddress { cbuf: 1, offset: 0 }, &words);
        }
        memory.unaligned_bits = self.options.storage_alignment.saturating_sub(1).into();
        memory.bind(INPUT, &self.input);
        if let Some((offset, start, bytes)) = self.alias {
            memory.alias(ConstantAddress { cbuf: 0, offset }, INPUT, start, bytes);
        }
        let output = memory.bind(OUTPUT, &vec![0; words]);
        let mut interpreter = Interpreter::new(program, memory);
        interpreter.allows_ragged_barriers = matches!(self.source, Source::Untranslated(_));
        interpreter.width = self.width.unwrap_or(interpreter.width);
        Ok((interpreter, output))
    }

    #[track_caller]
    fn expect<T>(&self, outcome: Result<T>) -> T {
        let (Source::Assembly(text) | Source::Ir(text) | Source::Untranslated(text)) = &self.source;
        match outcome {
            Ok(value) => value,
            Err(error) => panic!("{error}\n\nin\n\n{text}"),
        }
    }
}
