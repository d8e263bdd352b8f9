//! The files that an architecture generates, one module each.

mod decoder;
mod dispatch;
mod expressions;
mod fields;
mod forms;
mod layout;
mod modifiers;
pub(crate) mod read;
mod reference;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;

use super::Isa;
use super::meaning::{self, Library};
use super::model::Enumeration;
use crate::output::GeneratedFile;

/// Everything generated from the architecture in `isa/{name}`. Its reference goes to `page`.
pub fn files(name: &str, page: &str, isa: &Isa, library: &Library) -> Result<Vec<GeneratedFile>> {
    let meanings = meaning::check(isa, library)?;
    let origin = format!("isa/{name}/");
    let rust = |path: &str, tokens: TokenStream| {
        GeneratedFile::rust(&format!("src/{name}/{path}.rs"), &origin, tokens)
    };
    let modules = quote! {
        pub(super) mod decoder;
        pub(crate) mod fields;
        pub(super) mod forms;
        pub(crate) mod layout;
        pub(crate) mod modifiers;
    };
    Ok(vec![
        rust("generated/mod", modules)?,
        rust("generated/layout", layout::emit(name, isa))?,
        rust("generated/decoder", decoder::emit(isa))?,
        rust("generated/modifiers", modifiers::emit(isa))?,
        rust("generated/fields", fields::emit(isa))?,
        rust("generated/forms", forms::emit(isa)?)?,
        rust("lift/generated/dispatch", dispatch::emit(name, isa))?,
        rust("lift/generated/expressions", expressions::emit(name, &meanings))?,
        GeneratedFile::markdown(page, &origin, &reference::emit(isa, library, &meanings)),
    ])
}

/// The file of the enumerations that architectures share.
pub fn shared_modifiers(shared: &[Enumeration]) -> Result<GeneratedFile> {
    GeneratedFile::rust(
        "src/sass/generated/modifiers.rs",
        "isa/common/",
        modifiers::emit_shared(shared),
    )
}
