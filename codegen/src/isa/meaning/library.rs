//! What an expression can call: the IR's plain operations, and the semantic functions, whose
//! signatures and prose are read from their Rust.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, FnArg, ImplItem, Item, ItemStruct, ReturnType, Signature, Visibility};

use super::types::Type;
use crate::ir::Spec;
use crate::ir::schema::{Effect, Trait};
use crate::source::SpecFile;
use crate::tokens::compact;

/// Everything that one architecture's expressions can call.
pub struct Library {
    pub(in crate::isa) functions: BTreeMap<String, Function>,
    pub(in crate::isa) records: BTreeMap<String, Record>,
    ir: Spec,
}

/// A semantic function, or an operation of the IR.
#[derive(Clone)]
pub struct Function {
    pub doc: String,
    pub parameters: Vec<(String, Type)>,
    pub result: Type,
    /// The Rust that names it, in a method of the lifter.
    pub callee: TokenStream,
    /// The arguments that come first, which the expression does not give.
    pub context: Vec<TokenStream>,
    /// Whether it may refuse the instruction.
    pub can_fail: bool,
}

/// A struct that semantic functions take or give.
pub struct Record {
    pub doc: String,
    /// Those that an expression can read.
    pub fields: Vec<(String, Type)>,
}

impl Library {
    /// Reads the shared functions, those of this architecture, and the IR's spec.
    pub fn read(root: &Path, architecture: &str) -> Result<Self> {
        let mut library =
            Self { functions: BTreeMap::new(), records: BTreeMap::new(), ir: Spec::read(root)? };
        let own = format!("src/{architecture}/lift/semantics");
        for (folder, module) in [("src/sass/semantics", quote!(shared)), (&own, quote!(own))] {
            for file in SpecFile::read_all(root, folder, "rs")? {
                library.add_file(&file, &module).with_context(|| file.name.clone())?;
            }
        }
        for folder in
            ["src/sass/lift", "src/sass/lift/texture", &format!("src/{architecture}/lift")]
        {
            for file in SpecFile::read_all(root, folder, "rs")? {
                library.add_methods(&file).with_context(|| file.name.clone())?;
            }
        }
        Ok(library)
    }

    /// Adds the lifter's methods that are plain `pub`. They are how a meaning reaches memory,
    /// attributes and the warp.
    fn add_methods(&mut self, file: &SpecFile) -> Result<()> {
        for item in syn::parse_file(&file.text)?.items {
            let Item::Impl(block) = item else { continue };
            if !compact(&block.self_ty).starts_with("Lifter<") {
                continue;
            }
            for item in block.items {
                if let ImplItem::Fn(method) = item
                    && matches!(method.vis, Visibility::Public(_))
                {
                    let name = &method.sig.ident;
                    self.add_function(&method.sig, &method.attrs, quote!(self.#name))?;
                }
            }
        }
        Ok(())
    }

    fn add_function(
        &mut self,
        signature: &Signature,
        attributes: &[Attribute],
        callee: TokenStream,
    ) -> Result<()> {
        let name = signature.ident.to_string();
        let is_new = !self.functions.contains_key(&name) && self.ir.operation(&name).is_err();
        ensure!(is_new, "`{name}`: another function or an operation has this name");
        let function =
            function(signature, attributes, callee).with_context(|| format!("`{name}`"))?;
        self.functions.insert(name, function);
        Ok(())
    }

    fn add_file(&mut self, file: &SpecFile, parent: &TokenStream) -> Result<()> {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
        let module = format_ident!("{stem}");
        for item in syn::parse_file(&file.text)?.items {
            match item {
                Item::Fn(item) if is_offered(&item.vis) => {
                    let name = &item.sig.ident;
                    self.add_function(&item.sig, &item.attrs, quote!(#parent::#module::#name))?;
                }
                Item::Struct(item) if is_offered(&item.vis) => {
                    self.records.insert(item.ident.to_string(), record(&item)?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The function or operation called `name`.
    pub(super) fn callable(&self, name: &str) -> Result<Function> {
        if let Some(function) = self.functions.get(name) {
            return Ok(function.clone());
        }
        let Ok(operation) = self.ir.operation(name) else {
            bail!("there is no semantic function or IR operation `{name}`");
        };
        ensure!(
            !operation.has(Trait::Precise),
            "`{name}` knows nothing of rounding, denormals and exact floats: call a semantic function, such as `float_add`"
        );
        let signature = &operation.signature;
        let parameters = (signature.operands.iter())
            .map(|operand| Some((operand.name.to_string(), Type::from_ir(operand.ty.name)?)));
        let is_plain = operation.effect == Effect::Pure
            && operation.immediate.is_none()
            && !(signature.takes_type() || signature.takes_list());
        let (true, Some(parameters), Some(result)) =
            (is_plain, parameters.collect(), Type::from_ir(signature.result.name))
        else {
            bail!("`{name}` is more than a function of its operands, and needs a lifter in Rust");
        };
        let method = operation.method();
        let (doc, callee) = (operation.doc.clone(), quote!(self.ir.#method));
        Ok(Function { doc, parameters, result, callee, context: Vec::new(), can_fail: false })
    }
}

fn is_offered(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Restricted(to) if to.path.is_ident("crate"))
}

fn function(
    signature: &Signature,
    attributes: &[Attribute],
    callee: TokenStream,
) -> Result<Function> {
    let (mut context, mut parameters) = (Vec::new(), Vec::new());
    for input in &signature.inputs {
        let FnArg::Typed(input) = input else { continue };
        let supplied = match compact(&input.ty).as_str() {
            "&mutBuilder" | "&Builder" => quote!(self.ir),
            "&mutFloats" => quote!(&mut self.floats),
            "&Floats" => quote!(&self.floats),
            ty => {
                let syn::Pat::Ident(name) = &*input.pat else { bail!("a parameter has no name") };
                parameters.push((name.ident.to_string(), named_type(ty)?));
                continue;
            }
        };
        ensure!(parameters.is_empty(), "`ir` and `floats` must come first");
        context.push(supplied);
    }
    let result = match &signature.output {
        ReturnType::Type(_, result) => compact(result),
        ReturnType::Default => "()".to_owned(),
    };
    let inner = result.strip_prefix("Result<").and_then(|rest| rest.strip_suffix('>'));
    let doc = doc(attributes);
    ensure!(!doc.is_empty(), "it has no documentation for the reference");
    Ok(Function {
        doc,
        parameters,
        result: named_type(inner.unwrap_or(&result))?,
        callee,
        context,
        can_fail: inner.is_some(),
    })
}

fn record(item: &ItemStruct) -> Result<Record> {
    let public = item.fields.iter().filter(|field| matches!(field.vis, Visibility::Public(_)));
    let fields = public
        .filter_map(|field| Some((field.ident.as_ref()?, compact(&field.ty))))
        .map(|(name, ty)| Ok((name.to_string(), named_type(&ty)?)));
    Ok(Record { doc: doc(&item.attrs), fields: fields.collect::<Result<_>>()? })
}

fn named_type(name: &str) -> Result<Type> {
    let name = match name {
        "()" => "Nothing",
        "implDestination" => "Register",
        _ => name,
    };
    ensure!(name != "Value", "say which `Value` it is: `Word`, `F32`, `F64` or `Truth`");
    ensure!(name.chars().all(char::is_alphanumeric), "expressions have no type `{name}`");
    Ok(Type::from_rust(name))
}

fn doc(attributes: &[Attribute]) -> String {
    let lines =
        attributes.iter().filter(|each| each.path().is_ident("doc")).filter_map(|each| match &each
            .meta
            .require_name_value()
            .ok()?
            .value
        {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        });
    lines.collect::<String>().trim().to_owned()
}
