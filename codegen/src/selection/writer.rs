//! The `to` of a pattern, as calls of the selector.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::Parser;
use syn::{Block, Expr, ExprStruct, Ident, Pat, Stmt, UnOp};

use super::instruction::Instruction;
use super::matcher::Way;
use crate::ir::expression::Constant;
use crate::ir::signature::Type;
use crate::isa::model::Field;
use crate::isa::schema::Kind;
use crate::tokens::{compact, hexadecimal, plain_name};

/// Fields that take the program's own setting where a pattern just names them.
const SETTINGS: [&str; 2] = ["ftz", "denormals"];

/// What a pattern does once it has matched.
pub struct Action {
    pub statements: Vec<TokenStream>,
    /// The `Held` that it gives.
    pub result: TokenStream,
    /// Whether its last instruction takes the variable `saturate`.
    pub can_saturate: bool,
    /// The entries that it emits.
    pub entries: Vec<String>,
}

pub struct Writer<'a> {
    instructions: &'a BTreeMap<String, Instruction<'a>>,
    way: &'a Way,
    /// Each `let`, with the variable that holds its word.
    bound: Vec<(Ident, Ident)>,
    action: Action,
}

impl<'a> Writer<'a> {
    pub fn new(instructions: &'a BTreeMap<String, Instruction<'a>>, way: &'a Way) -> Self {
        let (statements, entries) = Default::default();
        let action =
            Action { statements, result: TokenStream::new(), can_saturate: false, entries };
        Self { instructions, way, bound: Vec::new(), action }
    }

    /// `text`, for an operation whose result has the type `ty`.
    pub fn write(mut self, text: &str, ty: Type) -> Result<Action> {
        let statements = Block::parse_within.parse_str(text)?;
        let Some((Stmt::Expr(Expr::Struct(last), None), earlier)) = statements.split_last() else {
            bail!("it does not end with an instruction");
        };
        for statement in earlier {
            match statement {
                Stmt::Expr(Expr::Struct(instruction), Some(_)) => {
                    _ = self.instruction(instruction, None)?
                }
                Stmt::Local(syn::Local { pat: Pat::Ident(name), init: Some(init), .. }) => {
                    let Expr::Struct(instruction) = &*init.expr else {
                        bail!("`let` names an instruction")
                    };
                    let word = self.instruction(instruction, None)?;
                    self.bound.push((name.ident.clone(), word));
                }
                _ => bail!("`{}` is not an instruction", statement.to_token_stream()),
            }
        }
        let result = self.instruction(last, Some(ty))?;
        self.action.result =
            if ty.is_wide() { quote!(Held::Pair(pair)) } else { quote!(#result.into()) };
        Ok(self.action)
    }

    fn name(&mut self, value: TokenStream) -> Ident {
        let name = format_ident!("step{}", self.action.statements.len());
        self.action.statements.push(quote!(let #name = #value;));
        name
    }

    /// Emits it, and gives the variable that holds its result. `root` is the type of the last one's.
    fn instruction(&mut self, written: &ExprStruct, root: Option<Type>) -> Result<Ident> {
        let name = written.path.to_token_stream().to_string();
        let instruction =
            self.instructions.get(&name).with_context(|| format!("there is no `{name}`"))?;
        let given = given_fields(instruction, written)?;
        let (mut operands, mut fields) = (Vec::new(), Vec::new());
        for field in &instruction.entry.fields {
            let key = format_ident!("{}", field.name);
            match (&field.kind, given.get(&field.name)) {
                (Kind::Source, Some(value)) => {
                    let operand = self.operand(value, &|it| instruction.takes(it, &field.name))?;
                    operands.push(self.name(operand).into_token_stream());
                }
                (Kind::Source, None) => operands.push(quote!(Operand::bits(0))),
                (_, Some(value)) => {
                    let value = self.modifier(field, value)?;
                    fields.push(quote!(#key: #value));
                }
                (_, None)
                    if field.name == "saturate" && root.is_some_and(|ty| ty.name == "f32") =>
                {
                    self.action.can_saturate = true;
                    fields.push(quote!(saturate));
                }
                (_, None) => {}
            }
        }
        let (key, fresh) = if !instruction.entry.has_field("dest") {
            (quote!(dest_predicate), quote!(self.code.truth()))
        } else if root.is_some_and(Type::is_wide) {
            self.action.statements.push(quote!(let pair = [self.code.word(), self.code.word()];));
            (quote!(dest), quote!(self.code.vector(&pair)))
        } else {
            (quote!(dest), quote!(self.code.word()))
        };
        let (result, method, entry) = (self.name(fresh), instruction.method(), &written.path);
        self.action.statements.push(quote! {
            self.#method(#(#operands,)* encode::#entry { #key: #result, #(#fields,)* ..Default::default() });
        });
        self.action.entries.push(name);
        Ok(result)
    }

    /// The value of a field that is no operand.
    fn modifier(&mut self, field: &Field, value: &Expr) -> Result<TokenStream> {
        let word = plain_name(value);
        let enumeration = field.values.as_ref().and_then(|values| values.name.as_ref());
        Ok(match (&field.kind, word, enumeration) {
            (Kind::Predicate, None, _) => match compact(value).as_str() {
                "true" => quote!(Truth::TRUE),
                "false" => quote!(Truth::FALSE),
                other => bail!("`{other}` is not a name, `true` or `false`"),
            },
            (Kind::Predicate, Some(name), _) => {
                let variable =
                    &self.way.find(name).with_context(|| format!("no `{name}`"))?.variable;
                self.name(quote!(self.truth(#variable))).into_token_stream()
            }
            (_, Some(name), _) if SETTINGS.iter().any(|setting| name == setting) => {
                quote!(self.#name())
            }
            (_, Some(variant), Some(enumeration)) => {
                let enumeration = format_ident!("{enumeration}");
                quote!(encode::#enumeration::#variant)
            }
            _ => value.to_token_stream(),
        })
    }

    /// An `Operand`, for a field that `takes` some modifiers.
    fn operand(&mut self, value: &Expr, takes: &dyn Fn(&str) -> bool) -> Result<TokenStream> {
        if let Some(Constant::Word(bits)) = Constant::parse(value, Type::named("word")?)? {
            let bits = hexadecimal(bits);
            return Ok(quote!(Operand::bits(#bits)));
        }
        let (inner, modifier, method) = match value {
            Expr::Paren(inner) => return self.operand(&inner.expr, takes),
            Expr::Block(rust) => {
                let rust = &rust.block.stmts;
                return Ok(quote!(Operand::bits(#(#rust)*)));
            }
            Expr::Struct(instruction) => {
                let word = self.instruction(instruction, None)?;
                return Ok(quote!(Operand::from(#word)));
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Neg(_)) => {
                (&*it.expr, "negate", quote!(negated))
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Not(_)) => {
                (&*it.expr, "invert", quote!(inverted))
            }
            Expr::Call(call) if call.args.len() == 1 => {
                match plain_name(&call.func).map(Ident::to_string).as_deref() {
                    Some("abs") => (&call.args[0], "absolute", quote!(magnitude)),
                    Some("register") => {
                        let inner = self.operand(&call.args[0], takes)?;
                        let inner = self.name(inner);
                        return Ok(quote!(self.in_register(#inner)));
                    }
                    _ => bail!("only `abs` and `register` can be called"),
                }
            }
            _ => return self.named(value, takes),
        };
        ensure!(takes(modifier), "this field cannot be `{}`", value.to_token_stream());
        let inner = self.operand(inner, takes)?;
        Ok(quote!(#inner.#method()))
    }

    fn named(&self, value: &Expr, takes: &dyn Fn(&str) -> bool) -> Result<TokenStream> {
        let unknown = || format!("`{}` is not an operand", value.to_token_stream());
        let name = plain_name(value).with_context(unknown)?;
        if let Some((_, word)) = self.bound.iter().find(|(known, _)| known == name) {
            return Ok(quote!(Operand::from(#word)));
        }
        let matched = self.way.find(name).with_context(unknown)?;
        let (variable, is_float) = (&matched.variable, matched.ty.is_float());
        Ok(match (takes("negate"), takes("absolute")) {
            (negate, absolute) if is_float && (negate || absolute) => {
                quote!(self.float(#variable, #negate, #absolute))
            }
            _ if takes("invert") => quote!(self.invertible(#variable)),
            _ => quote!(self.operand(#variable)),
        })
    }
}

/// The expression for each field that a pattern gives.
fn given_fields<'w>(
    instruction: &Instruction<'_>,
    written: &'w ExprStruct,
) -> Result<BTreeMap<String, &'w Expr>> {
    let name = &instruction.entry.name;
    ensure!(written.dot2_token.is_none(), "`{name}` takes no `..`");
    let mut given = BTreeMap::new();
    for value in &written.fields {
        let field = compact(&value.member);
        ensure!(instruction.entry.has_field(&field), "`{name}` has no field `{field}`");
        ensure!(
            !instruction.is_operand_modifier(&field),
            "`{field}` is written on its operand, with `-`, `abs` or `!`"
        );
        ensure!(!given.contains_key(&field), "`{field}` is given twice");
        given.insert(field, &value.expr);
    }
    Ok(given)
}
