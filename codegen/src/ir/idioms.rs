//! The decompiler's tables: its functions, what works on vectors, and its rules as trees.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use heck::ToUpperCamelCase;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use serde::Deserialize;
use syn::{Expr, ExprCall, Ident};

use super::expression::Constant;
use super::schema::RuleEntry;
use super::signature::Type;
use super::spec::Spec;
use super::template::Template;
use super::text;
use crate::keyed::unique_keys;
use crate::tokens::hexadecimal;

pub const FILE: &str = "ir-spec/idioms.ron";

/// The most names in a rule. The decompiler has as many places for what they match.
const NAMES: usize = 6;

/// All of [`FILE`].
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idioms {
    functions: Vec<Function>,
    #[serde(deserialize_with = "unique_keys")]
    lanewise: BTreeMap<String, Vec<Vec<String>>>,
    #[serde(deserialize_with = "unique_keys")]
    on_vectors: BTreeMap<String, String>,
    vectors: Vec<Vec<String>>,
    /// By operation.
    #[serde(deserialize_with = "unique_keys")]
    pub source: BTreeMap<String, SourceSpelling>,
    rules: Vec<RuleEntry>,
    polish: Vec<RuleEntry>,
}

/// An operation as the guest's own compilers take it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceSpelling {
    pub glsl: String,
    extensions: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Function {
    name: String,
    doc: String,
    #[serde(default)]
    operands: Vec<String>,
    glsl: Option<String>,
    /// It gives a scalar, whatever it takes.
    #[serde(default)]
    reduces: bool,
}

impl Function {
    fn variant(&self) -> Ident {
        format_ident!("{}", self.name.to_upper_camel_case())
    }

    fn template(&self) -> Result<TokenStream> {
        let Some(glsl) = &self.glsl else { return Ok(quote!(None)) };
        let template = text::tokens(&Template::parse(glsl, &self.operands)?);
        Ok(quote!(Some(&#template)))
    }
}

/// The printer's tables, and the decompiler's.
pub fn generate(spec: &Spec) -> Result<[TokenStream; 2]> {
    let Idioms { functions, lanewise, on_vectors, vectors, source, rules, polish } = &spec.idioms;
    let blame = |entry: &str| format!("{FILE}: `{entry}`");
    let count = Literal::usize_unsuffixed(functions.len());
    let variants: Vec<Ident> = functions.iter().map(Function::variant).collect();
    let docs = functions.iter().map(|function| format!(" {}", function.doc));
    let reducing = functions.iter().filter(|function| function.reduces).map(Function::variant);
    let templates: Vec<TokenStream> = (functions.iter())
        .map(|function| function.template().with_context(|| blame(&function.name)))
        .collect::<Result<_>>()?;
    let lanewise: Vec<TokenStream> = (lanewise.iter())
        .map(|(name, sets)| scalar_sets(spec, name, sets).with_context(|| blame(name)))
        .collect::<Result<_>>()?;
    let on_vectors: Vec<TokenStream> = (on_vectors.iter())
        .map(|(name, glsl)| vector_template(spec, name, glsl).with_context(|| blame(name)))
        .collect::<Result<_>>()?;
    let vectors = vectors.iter().map(|names| quote!(&[#(#names),*]));
    let mut extensions = Vec::new();
    for (name, SourceSpelling { extensions: names, .. }) in source {
        let variant = spec.operation(name).with_context(|| blame(name))?.variant();
        extensions.extend(names.iter().map(|name| quote!((Instruction::#variant, #name))));
    }
    let mut by_root: BTreeMap<String, (TokenStream, Vec<TokenStream>)> = BTreeMap::new();
    for (entries, suffix) in [(rules, quote!()), (polish, quote!(.polish()))] {
        for entry in entries {
            let (root, rule) = rule(spec, entry).with_context(|| blame(&entry.from))?;
            let (_, listed) = by_root.entry(root.to_string()).or_insert((root, Vec::new()));
            listed.push(quote!(#rule #suffix));
        }
    }
    let rules = by_root.values().map(|(root, rules)| quote!(#root => const { &[#(#rules),*] }));
    let printer = quote! {
        use crate::backend::text::idiom::Operator;
        use crate::backend::text::template::Precedence::*;
        use crate::backend::text::template::{Hole, Template};
        use crate::ir::Instruction;

        /// A function that the decompiler re-forms, and that the IR has no operation for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::backend) enum Idiom { #(#[doc = #docs] #variants,)* }

        impl Idiom {
            pub const ALL: [Self; #count] = [#(Self::#variants),*];

            /// Whether it gives a scalar, whatever it takes.
            pub fn reduces(self) -> bool {
                [#(Self::#reducing),*].contains(&self)
            }
        }

        pub(in crate::backend::text) static TEMPLATES: [Option<&Template>; #count] = [#(#templates,)*];

        impl Operator {
            /// If it works on each lane of vectors, the sets of operands that may stay scalars, as masks.
            pub fn lanewise(self) -> Option<&'static [u8]> {
                match self { #(#lanewise,)* _ => None }
            }

            /// Its template on vectors, if that is another.
            pub fn vector_template(self) -> Option<&'static Template> {
                match self { #(#on_vectors,)* _ => None }
            }
        }

        pub(in crate::backend::text) static SOURCE_EXTENSIONS: &[(Instruction, &str)] = &[#(#extensions,)*];
    };
    let decompiler = quote! {
        use crate::backend::decompile::pattern::Pattern::{Apply, Bits, Boolean, Computed, Constant, Name};
        use crate::backend::decompile::pattern::{Rule, float, is_reciprocal, tidy};
        use crate::backend::text::idiom::{Idiom, Operator};
        use crate::ir::Instruction;

        impl Operator {
            /// The rules that rewrite it, in order.
            #[allow(non_snake_case)]
            pub(in crate::backend::decompile) fn rules(self) -> &'static [Rule] {
                match self { #(#rules,)* _ => &[] }
            }
        }

        pub(in crate::backend::decompile) static VECTORS: &[&[&str]] = &[#(#vectors,)*];
    };
    Ok([printer, decompiler])
}

/// The `Operator` called `name`, and its operands' names.
fn operator(spec: &Spec, name: &str) -> Result<(TokenStream, Vec<String>)> {
    if let Some(function) = spec.idioms.functions.iter().find(|function| function.name == name) {
        let variant = function.variant();
        return Ok((quote!(Operator::Idiom(Idiom::#variant)), function.operands.clone()));
    }
    let operation = spec.operation(name)?;
    ensure!(operation.immediate.is_none(), "`{name}` has an immediate");
    let (variant, names) = (operation.variant(), operation.signature.names());
    let names: Vec<String> = names.iter().map(ToString::to_string).collect();
    Ok((quote!(Operator::Plain(Instruction::#variant)), names))
}

fn vector_template(spec: &Spec, name: &str, glsl: &str) -> Result<TokenStream> {
    let (operator, operands) = operator(spec, name)?;
    let template = text::tokens(&Template::parse(glsl, &operands)?);
    Ok(quote!(#operator => {
        static TEMPLATE: Template = #template;
        Some(&TEMPLATE)
    }))
}

fn scalar_sets(spec: &Spec, name: &str, sets: &[Vec<String>]) -> Result<TokenStream> {
    let (operator, operands) = operator(spec, name)?;
    let bit = |name: &String| -> Result<u8> {
        let position = operands.iter().position(|operand| operand == name);
        Ok(1 << position.with_context(|| format!("`{name}` is not an operand"))?)
    };
    let masks: Vec<Literal> = (sets.iter())
        .map(|set| Ok(Literal::u8_unsuffixed(set.iter().map(bit).sum::<Result<_>>()?)))
        .collect::<Result<_>>()?;
    Ok(quote!(#operator => Some(&[#(#masks),*])))
}

/// The `Operator` that a rule rewrites, and the `Rule`.
fn rule(spec: &Spec, entry: &RuleEntry) -> Result<(TokenStream, TokenStream)> {
    // `mod` is a keyword of Rust.
    let parse = |text: &str| syn::parse_str::<Expr>(&text.replace("mod(", "r#mod("));
    let mut trees = Trees { spec, names: Vec::new(), is_result: false };
    let Expr::Call(call) = parse(&entry.from)? else { bail!("a rule must match an operation") };
    let (root, from) = trees.call(&call)?;
    ensure!(trees.names.len() <= NAMES, "a rule may have {NAMES} names at most");
    trees.is_result = true;
    let to = trees.tree(&parse(&entry.to)?)?;
    let when = trees.closure(entry.when.as_deref().unwrap_or("true"))?;
    Ok((root, quote!(Rule::new(#from, #to, #when))))
}

/// Turns the two sides of a rule into `Pattern`s.
struct Trees<'a> {
    spec: &'a Spec,
    names: Vec<String>,
    /// It is on the side that builds, where no name is new.
    is_result: bool,
}

impl Trees<'_> {
    fn tree(&mut self, expression: &Expr) -> Result<TokenStream> {
        match Constant::parse(expression, Type::named("word")?)? {
            Some(Constant::Boolean(truth)) => return Ok(quote!(Boolean(#truth))),
            Some(Constant::Word(bits)) => {
                let bits = hexadecimal(bits);
                return Ok(quote!(Bits(#bits)));
            }
            _ => {}
        }
        match expression {
            Expr::Call(call) => {
                let (operator, operands) = self.call(call)?;
                Ok(quote!(Apply(#operator, #operands)))
            }
            Expr::Path(path) => self.name(path.to_token_stream().to_string()),
            Expr::Block(block) if self.is_result => {
                let rust = &block.block.stmts;
                let closure = self.closure(&quote!(#(#rust)*).to_string())?;
                Ok(quote!(Computed(#closure)))
            }
            _ => {
                bail!("`{}` is not an operation, a name or a number", expression.to_token_stream())
            }
        }
    }

    /// The `Operator`, and the `Pattern`s of its operands.
    fn call(&mut self, call: &ExprCall) -> Result<(TokenStream, TokenStream)> {
        let name = call.func.to_token_stream().to_string().replace("r#", "");
        let (operator, operands) = operator(self.spec, &name)?;
        ensure!(call.args.len() == operands.len(), "`{name}` takes {}", operands.len());
        let operands: Vec<TokenStream> =
            call.args.iter().map(|operand| self.tree(operand)).collect::<Result<_>>()?;
        Ok((operator, quote!(&[#(#operands),*])))
    }

    fn name(&mut self, name: String) -> Result<TokenStream> {
        let is_constant = name.starts_with(char::is_uppercase);
        if !self.names.contains(&name) {
            ensure!(!self.is_result, "`{name}` is not defined");
            self.names.push(name.clone());
        }
        let place = self.names.iter().take_while(|known| **known != name).count();
        let place = Literal::usize_unsuffixed(place);
        Ok(if is_constant { quote!(Constant(#place)) } else { quote!(Name(#place)) })
    }

    /// `rust` as a function of the bits of what the names matched.
    fn closure(&self, rust: &str) -> Result<TokenStream> {
        let body: Expr = syn::parse_str(rust)?;
        let is_used = |name: &str| {
            rust.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name)
        };
        let parameters = self.names.iter().map(|name| {
            let is_bound = name.starts_with(char::is_uppercase) && is_used(name);
            format_ident!("{}", if is_bound { name } else { "_" })
        });
        Ok(quote!(|[#(#parameters,)* ..]| #body))
    }
}
