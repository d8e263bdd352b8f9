//! The decompiler's tables: its functions, what works on vectors, and its rules as code.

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

/// What generated code calls the operands of the operation that it is matching.
const OPERANDS: [&str; 3] = ["first", "second", "third"];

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
    let mut by_root: BTreeMap<String, Vec<TokenStream>> = BTreeMap::new();
    for (entries, phase) in [(rules, quote!()), (polish, quote!(self.phase == Phase::Vectors &&))] {
        for entry in entries {
            let (root, rule) = rule(spec, entry, &phase).with_context(|| blame(&entry.from))?;
            by_root.entry(root).or_default().push(rule);
        }
    }
    let (mut arms, mut rewriters) = (Vec::new(), Vec::new());
    for (root, rules) in &by_root {
        let (operator, operands) = operator(spec, root)?;
        let (method, count) =
            (format_ident!("rewrite_{root}"), Literal::usize_unsuffixed(operands.len()));
        arms.push(quote!(#operator => self.#method(*operands.first_chunk()?, fuel)));
        rewriters.push(quote! {
            #[inline(never)]
            fn #method(&mut self, operands: [Value; #count], fuel: u32) -> Option<Value> {
                #(#rules)*
                None
            }
        });
    }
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
            pub const fn lanewise(self) -> Option<&'static [u8]> {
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
        use crate::backend::decompile::graph::Graph;
        use crate::backend::decompile::pattern::{bind, float, in_any_order, is_reciprocal, tidy};
        use crate::backend::decompile::rules::Phase;
        use crate::backend::text::idiom::{Idiom, Operator};
        use crate::ir::{Instruction, Value};

        #[allow(non_snake_case, unused_variables)]
        impl Graph {
            /// What the first rule that matches makes of an operation.
            #[inline(always)]
            pub(in crate::backend::decompile) fn rewrite(&mut self, operator: Operator, operands: &[Value], fuel: u32) -> Option<Value> {
                match operator { #(#arms,)* _ => None }
            }

            #(#rewriters)*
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

/// The name of what a rule rewrites, and the statements that try it. `phase` starts their test.
fn rule(spec: &Spec, entry: &RuleEntry, phase: &TokenStream) -> Result<(String, TokenStream)> {
    // `mod` is a keyword of Rust.
    let parse = |text: &str| syn::parse_str::<Expr>(&text.replace("mod(", "r#mod("));
    let mut writer = RuleWriter { spec, names: Vec::new() };
    let Expr::Call(call) = parse(&entry.from)? else { bail!("a rule must match an operation") };
    let (operator, test) = writer.operands_test(&call)?;
    let when = entry.when.as_deref().map(|rust| writer.on_bits(rust)).transpose()?.into_iter();
    let result = writer.result(&parse(&entry.to)?)?;
    let names = writer.names.iter().map(|name| format_ident!("{name}"));
    let statements = quote! {
        #(let mut #names = Value::NONE;)*
        if #phase in_any_order(#operator, operands, #test) #(&& #when)* {
            return Some(#result);
        }
    };
    Ok((callee(&call), statements))
}

fn callee(call: &ExprCall) -> String {
    call.func.to_token_stream().to_string().replace("r#", "")
}

fn is_constant(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// Turns the two sides of a rule into Rust.
struct RuleWriter<'a> {
    spec: &'a Spec,
    /// Those that are bound so far.
    names: Vec<String>,
}

impl RuleWriter<'_> {
    fn operator(&self, call: &ExprCall) -> Result<TokenStream> {
        let name = callee(call);
        let (operator, operands) = operator(self.spec, &name)?;
        ensure!(call.args.len() == operands.len(), "`{name}` takes {}", operands.len());
        Ok(operator)
    }

    /// The `Operator`, and a closure that tests its operands. Plain names are matched before nested
    /// patterns, so that those find them bound and do not bind them the wrong way round.
    fn operands_test(&mut self, call: &ExprCall) -> Result<(TokenStream, TokenStream)> {
        let operator = self.operator(call)?;
        let operands =
            OPERANDS.get(..call.args.len()).context("a pattern has too many operands")?;
        let operands: Vec<Ident> = operands.iter().map(|name| format_ident!("{name}")).collect();
        let mut pairs: Vec<(&Expr, &Ident)> = call.args.iter().zip(&operands).collect();
        pairs.sort_by_key(|(pattern, _)| matches!(pattern, Expr::Call(_)));
        let tests: Vec<TokenStream> = pairs
            .into_iter()
            .map(|(pattern, value)| self.test(pattern, value))
            .collect::<Result<_>>()?;
        Ok((operator, quote!(#[inline(always)] |[#(#operands),*]| #(#tests)&&*)))
    }

    /// Whether `value` matches `pattern`.
    fn test(&mut self, pattern: &Expr, value: &Ident) -> Result<TokenStream> {
        Ok(match (Constant::parse(pattern, Type::named("word")?)?, pattern) {
            (Some(Constant::Boolean(truth)), _) => quote!(#value == Value::from_bool(#truth)),
            (Some(Constant::Word(bits)), _) => {
                let bits = hexadecimal(bits);
                quote!(self.program.constant(#value) == Some(#bits))
            }
            (_, Expr::Call(call)) => {
                let (operator, test) = self.operands_test(call)?;
                quote!(self.matches(#value, #operator, #test))
            }
            (_, Expr::Path(path)) => {
                let name = path.to_token_stream().to_string();
                ensure!(!OPERANDS.contains(&name.as_str()), "`{name}` is reserved");
                let constant =
                    is_constant(&name).then(|| quote!(self.program.constant(#value).is_some() &&));
                if self.names.contains(&name) {
                    quote!(#constant self.same(#path, #value))
                } else {
                    self.names.push(name);
                    quote!(#constant bind(&mut #path, #value))
                }
            }
            _ => bail!("`{}` is not an operation, a name or a number", pattern.to_token_stream()),
        })
    }

    /// Adds the nodes of `expression`, and gives its value.
    fn result(&self, expression: &Expr) -> Result<TokenStream> {
        Ok(match (Constant::parse(expression, Type::named("word")?)?, expression) {
            (Some(Constant::Boolean(truth)), _) => quote!(Value::from_bool(#truth)),
            (Some(Constant::Word(bits)), _) => {
                let bits = hexadecimal(bits);
                quote!(self.constant(#bits))
            }
            (_, Expr::Call(call)) => {
                let operator = self.operator(call)?;
                let operands: Vec<TokenStream> =
                    call.args.iter().map(|operand| self.result(operand)).collect::<Result<_>>()?;
                quote!({
                    let operands = [#(#operands),*];
                    self.build(#operator, &operands, fuel)
                })
            }
            (_, Expr::Path(path)) => {
                let name = path.to_token_stream().to_string();
                ensure!(self.names.contains(&name), "`{name}` is not defined");
                quote!(#path)
            }
            (_, Expr::Block(block)) => {
                let rust = &block.block.stmts;
                let bits = self.on_bits(&quote!(#(#rust)*).to_string())?;
                quote!(self.constant(#bits))
            }
            _ => {
                bail!("`{}` is not an operation, a name or a number", expression.to_token_stream())
            }
        })
    }

    /// `rust`, where each constant's name stands for its bits.
    fn on_bits(&self, rust: &str) -> Result<TokenStream> {
        let body: Expr = syn::parse_str(rust)?;
        let is_used = |name: &str| {
            rust.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name)
        };
        let used = self.names.iter().filter(|name| is_constant(name) && is_used(name));
        let used = used.map(|name| format_ident!("{name}"));
        Ok(quote!({ #(let #used = self.program[#used].immediate;)* #body }))
    }
}
