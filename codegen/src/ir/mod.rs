//! From `ir-spec/`: the `Instruction` enum, the constant folder, the builder's methods with the
//! rewrite rules in them, and the emitter tables.

mod atomics;
mod builder;
mod builtins;
mod cases;
pub(crate) mod expression;
mod fold;
mod idioms;
mod instruction;
mod pattern;
mod reference;
pub(crate) mod schema;
pub(crate) mod signature;
mod spec;
mod spirv;
mod targets;
mod template;
mod text;

use std::path::Path;

use anyhow::Result;
use proc_macro2::TokenStream;

pub use self::spec::Spec;
pub use self::targets::Targets;
use crate::output::GeneratedFile;

/// Every file that the IR's specs generate.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    generate_from(&Spec::read(root)?)
}

/// Every file that `spec` generates.
pub fn generate_from(spec: &Spec) -> Result<Vec<GeneratedFile>> {
    let rust = |path: &str, tokens: TokenStream| GeneratedFile::rust(path, "ir-spec/", tokens);
    let [idioms, rules] = idioms::generate(spec)?;
    Ok(vec![
        rust("src/model/generated/abilities.rs", targets::generate(&spec.targets))?,
        rust("src/ir/generated/instruction.rs", instruction::generate(spec))?,
        rust("src/ir/generated/builtin.rs", builtins::generate(spec))?,
        rust("src/ir/generated/atomic.rs", atomics::generate(spec)?)?,
        rust("src/ir/generated/fold.rs", fold::generate(spec)?)?,
        rust("src/ir/generated/builder.rs", builder::generate(spec)?)?,
        rust("src/backend/spirv/generated/spelling.rs", spirv::generate(spec)?)?,
        rust("src/backend/text/generated/templates.rs", text::generate(spec)?)?,
        rust("src/backend/text/generated/idioms.rs", idioms)?,
        rust("src/backend/decompile/generated/rules.rs", rules)?,
        rust("src/ir/generated/cases.rs", cases::generate(spec)?)?,
        GeneratedFile::markdown("docs/generated/ir.md", "ir-spec/", &reference::generate(spec)),
    ])
}
