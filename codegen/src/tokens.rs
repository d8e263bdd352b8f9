//! Small pieces of Rust, as the generators write them and as the specs' expressions hold them.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::{Expr, LitInt};

pub fn identifier(name: &str) -> Ident {
    format_ident!("{name}")
}

pub fn number(value: impl Into<u128>) -> Literal {
    Literal::u128_unsuffixed(value.into())
}

pub fn hexadecimal(value: impl Into<u128>) -> LitInt {
    LitInt::new(&format!("{:#x}", value.into()), Span::call_site())
}

/// A doc comment, one line for each line of `text`.
pub fn doc(text: &str) -> TokenStream {
    let lines = text.lines().map(|line| format!(" {line}").trim_end().to_owned());
    quote!(#(#[doc = #lines])*)
}

/// The text of `tokens`, with no spaces.
pub fn compact(tokens: impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// The name that `expression` is, if it is only that.
pub fn plain_name(expression: &Expr) -> Option<&Ident> {
    if let Expr::Path(path) = expression { path.path.get_ident() } else { None }
}

/// Whether it starts with a capital. In a pattern, such a name matches only constants.
pub fn is_capital(name: &Ident) -> bool {
    name.to_string().starts_with(char::is_uppercase)
}
