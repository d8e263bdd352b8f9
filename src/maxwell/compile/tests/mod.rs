//! Programs are compiled, lifted back and run, or their listings are read.

mod programs;
#[cfg(feature = "source")]
mod stages;

use crate::maxwell::{Listing, disassemble};
use crate::testing::Kernel;
use crate::{Code, Shader, Target, Translation};

/// The assembly of a translation to machine code.
fn listing(translation: &Translation) -> String {
    let Code::Binary(file) = &translation.code else { panic!("the target is not machine code") };
    disassemble(&Shader::parse(file).unwrap(), &Listing::default())
}

impl Kernel {
    /// The assembly that it compiles to.
    #[track_caller]
    pub(crate) fn compiled(&self, max_registers: Option<u32>) -> String {
        let kernel = self
            .clone()
            .options(|it| (it.target, it.max_registers) = (Target::Maxwell, max_registers));
        listing(&kernel.translate().unwrap())
    }
}
