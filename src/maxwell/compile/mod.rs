//! The IR to Maxwell machine code. `docs/compiling.md` has the rules.
//!
//! `fit` rewrites a program in the IR until the GPU has something for each operation. `select` then
//! writes the `machine` IR, whose passes give it an order, registers and timing, and `header` says
//! what the driver must know.

mod fit;
mod header;
mod machine;
mod select;
#[cfg(test)]
mod tests;

pub(crate) use self::fit::{Origin, no_transform_feedback};
use self::header::Needs;
use self::machine::{Budget, Code, Finisher, most_in_workgroup};
use super::{Finding, FindingKind, check};
use crate::ir::{Builder, Program};
use crate::model::driver::Driver;
use crate::{Error, ErrorKind, Result, Shader, Stage};

/// What is asked of the machine code.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub driver: Driver,
    pub max_registers: Option<u32>,
}

/// The back end's working memory.
#[derive(Default)]
pub(crate) struct BackEnd {
    fit: fit::Workspace,
    select: select::Workspace,
    code: Code,
    finisher: Finisher,
    words: Vec<u64>,
    /// The code, and then the compiler's constants.
    bytes: Vec<u8>,
}

impl BackEnd {
    /// Rewrites the builder's program, which must be one function, in what the GPU has. The result
    /// has dead code.
    pub fn fit(
        &mut self,
        builder: &mut Builder,
        origin: &Origin<'_>,
        driver: Driver,
    ) -> Result<()> {
        self.fit.run(builder, origin, driver)
    }

    /// Compiles a fitted program. `constants` are the input's own.
    pub fn compile(
        &mut self,
        program: &Program,
        constants: &[u8],
        settings: Settings,
    ) -> Result<Shader<'_>> {
        let driver = settings.driver;
        let registers = register_budget(program, settings.max_registers)?;
        let mut needs = Needs::new(program);
        self.select.select(program, driver, &mut self.code, &mut needs)?;
        // Promotion may have left no use for the memory that was declared.
        let local_bytes =
            if needs.has_local_memory { program.interface.local_memory_size } else { 0 };
        self.words.clear();
        let usage = self.finisher.finish(
            &mut self.code,
            Budget { registers, local_bytes },
            &mut self.words,
        )?;

        self.bytes.clear();
        self.bytes.extend(self.words.iter().flat_map(|word| word.to_le_bytes()));
        let length = self.bytes.len();
        self.bytes.extend_from_slice(if self.select.reads_constants() { constants } else { &[] });
        self.bytes.extend(self.select.pool.iter().flat_map(|word| word.to_le_bytes()));
        self.bytes.resize(self.bytes.len().next_multiple_of(16), 0);
        let (code, constants) = self.bytes.split_at(length);
        let described = needs.describe(&program.interface, usage, driver)?;
        let shader = Shader { code, constants, ..described };
        if cfg!(debug_assertions) {
            verify(&shader, self.select.reads_constants())?;
        }
        Ok(shader)
    }

    /// Whether the latest program reads constant buffer 1 for more than selection put there.
    pub fn reads_constants(&self) -> bool {
        self.select.reads_constants()
    }
}

/// Has the checker look at the result. A binary may have read past its own constants already.
fn verify(shader: &Shader<'_>, has_own_constants: bool) -> Result<()> {
    let is_ours = |it: &Finding| !(has_own_constants && it.kind == FindingKind::UndeclaredConstant);
    match check(shader).into_iter().find(is_ours) {
        Some(fault) => {
            Err(Error::new(ErrorKind::Internal, format!("the compiled code is faulty {fault}")))
        }
        None => Ok(()),
    }
}

/// The most registers that the caller allows, and that a whole workgroup can have.
fn register_budget(program: &Program, asked: Option<u32>) -> Result<u8> {
    let (least, most) = (Budget::LEAST_REGISTERS, u8::MAX);
    let asked =
        asked.map_or(Some(most), |count| u8::try_from(count).ok().filter(|&it| it >= least));
    let asked = asked.ok_or_else(|| {
        Error::invalid(format!("the most registers must be from {least} to {most}"))
    })?;
    if program.stage() != Stage::Compute {
        return Ok(asked);
    }
    Ok(asked.min(most_in_workgroup(program.interface.workgroup_threads())))
}
