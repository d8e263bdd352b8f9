//! Counts of registers: small sums over an entry's modifiers, such as `1 + wide_address`.

use anyhow::{Context, Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{BinOp, Expr};

use crate::isa::emit::read;
use crate::isa::model::Entry;
use crate::isa::schema::Kind;
use crate::keyed::{Map, Named};
use crate::tokens::{identifier, number};

/// Numbers for the values of an enumeration. A key lists variants, or is `_` for all the others.
pub type Table = Map<u8>;

const OTHERS: &str = "_";

/// Translates the counts of one entry.
pub struct Counter<'a> {
    pub entry: &'a Entry,
    pub tables: &'a Named<Table>,
}

impl Counter<'_> {
    /// A `u8` expression over `word`. It may return a reserved code's error.
    pub fn translate(&self, text: &str) -> Result<TokenStream> {
        let expression = syn::parse_str(text).with_context(|| format!("`{text}`"))?;
        self.count(&expression).with_context(|| format!("`{text}`"))
    }

    fn count(&self, expression: &Expr) -> Result<TokenStream> {
        Ok(match expression {
            Expr::Lit(literal) => literal.to_token_stream(),
            Expr::Path(_) => {
                let (index, value) = self.field(&text(expression))?;
                let is_flag =
                    matches!(self.entry.fields[index].kind, Kind::Flag(_) | Kind::Either(..));
                ensure!(is_flag, "only a flag is a count by itself");
                quote!(u8::from(#value))
            }
            Expr::Binary(sum)
                if matches!(sum.op, BinOp::Add(_) | BinOp::Sub(_) | BinOp::Mul(_)) =>
            {
                let (left, operator, right) =
                    (self.count(&sum.left)?, sum.op, self.count(&sum.right)?);
                quote!(#left #operator #right)
            }
            Expr::Call(call) => {
                let function = text(&call.func);
                match (function.as_str(), &call.args.iter().collect::<Vec<_>>()[..]) {
                    ("min" | "max", [left, right]) => {
                        let (left, right) = (self.count(left)?, self.count(right)?);
                        let function = identifier(&function);
                        quote!(u8::#function(#left, #right))
                    }
                    ("ones", [field]) => {
                        let (_, value) = self.field(&text(field))?;
                        quote!(u32::count_ones(#value) as u8)
                    }
                    (table, [field]) => self.look_up(table, field)?,
                    _ => bail!("{function} does not take these arguments"),
                }
            }
            _ => bail!("a count has only numbers, flags, + - * and calls"),
        })
    }

    /// The place and the value of the field that `name` names.
    pub fn field(&self, name: &str) -> Result<(usize, TokenStream)> {
        let entry = self.entry;
        let index = (entry.fields.iter().position(|field| field.name == name))
            .with_context(|| format!("there is no field {name}"))?;
        Ok((index, read::by_form(entry, |form| read::field_value(entry, form, index))))
    }

    fn look_up(&self, name: &str, field: &Expr) -> Result<TokenStream> {
        let Map(table) =
            self.tables.get(name).with_context(|| format!("there is no table {name}"))?;
        let (index, value) = self.field(&text(field))?;
        let field = &self.entry.fields[index];
        let (Kind::Enum(enumeration), Some(values)) = (&field.kind, &field.values) else {
            bail!("{} is not an enumeration", field.name)
        };
        let listed = || table.keys().flat_map(|key| key.split_whitespace());
        for variant in listed().filter(|&variant| variant != OTHERS) {
            ensure!(values.variant(variant).is_some(), "{enumeration} has no value {variant}");
        }
        for variant in &values.variants {
            let is_covered = listed().any(|key| key == variant.name || key == OTHERS);
            ensure!(is_covered, "{name} leaves out {}", variant.name);
        }
        let enumeration = identifier(enumeration);
        // `_` sorts after every variant's name.
        let arms = table.iter().map(|(key, &count)| {
            let count = number(count);
            if key == OTHERS {
                return quote!(_ => #count,);
            }
            let variants = key.split_whitespace().map(identifier);
            quote!(#(#enumeration::#variants)|* => #count,)
        });
        Ok(quote!((match #value { #(#arms)* })))
    }
}

fn text(expression: &Expr) -> String {
    expression.to_token_stream().to_string()
}
