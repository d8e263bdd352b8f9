//! The `from` of a pattern, as tests on the IR.

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Expr, ExprCall, Ident};

use crate::ir::Spec;
use crate::ir::expression::{Constant, matched, matched_inside};
use crate::ir::schema::Trait;
use crate::ir::signature::Type;
use crate::tokens::{hexadecimal, is_capital, plain_name};

/// A name in a pattern.
#[derive(Clone)]
pub struct Name {
    pub name: Ident,
    /// The Rust variable that holds what it matched.
    pub variable: Ident,
    /// The type that its operation reads it as.
    pub ty: Type,
}

impl Name {
    /// Whether it matches only constants. The name itself is then a variable with their bits.
    pub fn is_constant(&self) -> bool {
        is_capital(&self.name)
    }
}

/// One way for a pattern to match, with one order for each commutative operation in it.
#[derive(Clone, Default)]
pub struct Way {
    pub tests: Vec<TokenStream>,
    pub names: Vec<Name>,
}

pub struct Matcher<'a> {
    pub spec: &'a Spec,
    /// Whether something else may need an inner operation.
    pub is_shared: bool,
    /// Whether the inner operations must be free to contract.
    pub is_inexact: bool,
    /// The whole pattern.
    pub text: &'a str,
}

/// The variables for the operands of the operation in `parent`.
pub fn operand_variables(parent: &str, count: usize) -> Vec<Ident> {
    (0..count).map(|index| format_ident!("{parent}{index}")).collect()
}

impl Matcher<'_> {
    /// Each way for the arguments of `call` to match the values in `variables`.
    pub fn operands(&self, call: &ExprCall, variables: &[Ident], so_far: &Way) -> Result<Vec<Way>> {
        let operation = matched(self.spec, call)?;
        let mut orders = vec![variables.to_vec()];
        if operation.has(Trait::Commutative) && self.needs_both_orders(call) {
            orders.push(variables.to_vec());
            orders[1].swap(0, 1);
        }
        let mut all = Vec::new();
        for order in orders {
            let mut ways = vec![so_far.clone()];
            for ((pattern, variable), operand) in
                call.args.iter().zip(&order).zip(&operation.signature.operands)
            {
                let further =
                    ways.into_iter().map(|way| self.value(pattern, variable, operand.ty, way));
                ways = further.collect::<Result<Vec<_>>>()?.concat();
            }
            all.append(&mut ways);
        }
        Ok(all)
    }

    /// The builder keeps constants on the right, and names that stand once match either way round.
    fn needs_both_orders(&self, call: &ExprCall) -> bool {
        let is_particular = |pattern: &Expr| match plain_name(pattern).map(Ident::to_string) {
            Some(name) => {
                self.text.split(['(', ')', ',', ' ']).filter(|it| *it == name).count() > 1
            }
            None => matches!(pattern, Expr::Call(_)),
        };
        let second = &call.args[1];
        let may_vary = matches!(second, Expr::Call(_))
            || plain_name(second).is_some_and(|name| !is_capital(name));
        may_vary && (is_particular(&call.args[0]) || is_particular(second))
    }

    fn value(&self, pattern: &Expr, variable: &Ident, ty: Type, mut way: Way) -> Result<Vec<Way>> {
        if let Some(Constant::Word(bits)) = Constant::parse(pattern, ty)? {
            let bits = hexadecimal(bits);
            way.tests.push(quote!(self.program.constant(#variable) == Some(#bits)));
        } else if let Expr::Call(call) = pattern {
            let variant = matched_inside(self.spec, call)?.variant();
            let inner = operand_variables(&variable.to_string(), call.args.len());
            way.tests.push(quote!(let Some([#(#inner),*]) = self.program.matches(#variable, Instruction::#variant)));
            way.tests.extend((!self.is_shared).then(|| quote!(self.may_absorb(#variable))));
            way.tests.extend(self.is_inexact.then(|| quote!(self.may_contract(#variable))));
            return self.operands(call, &inner, &way);
        } else {
            let name = plain_name(pattern).with_context(|| {
                format!("`{}` is not an operation, a name or a word", pattern.to_token_stream())
            })?;
            let new = Name { name: name.clone(), variable: variable.clone(), ty };
            if let Some(Name { variable: earlier, .. }) = way.find(name) {
                way.tests.push(quote!(#variable == #earlier));
            } else {
                let bits = quote!(let Some(#name) = self.program.constant(#variable));
                way.tests.extend(new.is_constant().then_some(bits));
                way.names.push(new);
            }
        }
        Ok(vec![way])
    }
}

impl Way {
    pub fn find(&self, wanted: &Ident) -> Option<&Name> {
        self.names.iter().find(|known| known.name == *wanted)
    }
}
