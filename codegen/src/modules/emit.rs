//! Writes the library as Rust, one entry a line.

use std::collections::BTreeMap;
use std::fmt::Write;

use heck::{ToShoutySnakeCase, ToUpperCamelCase};

use super::FOLDER;
use super::compile::Tables;
use super::source::tree::*;
use crate::output::{GeneratedFile, banner};

const PRELUDE: &str = "\
use crate::source::tree::*;

const fn n(kind: Kind, ty: Type) -> Node { Node { kind, ty, position: Position(0) } }
const fn l(ty: Type, passing: Passing, is_precise: bool, is_indexed: bool) -> Local {
    Local { name: Symbol(0), ty, passing, is_precise, is_indexed }
}
const fn p(ty: Type, passing: Passing, demand: Demand, allows: u16, role: u8) -> Parameter {
    Parameter { ty, passing, demand, allows: Qualifiers::from_bits_retain(allows), role: RoleId(role) }
}
const fn o(result: Type, parameters: Span, widths: Widths, body: Body, is_pure: bool, gate: u8, next: u16) -> Overload {
    Overload { result, parameters, widths, body, is_pure, gate, next: if next == 0 { None } else { Some(OverloadId(next)) } }
}
";

pub fn files(tables: &Tables<'_>) -> Vec<GeneratedFile> {
    let file = |name: &str, body: String| GeneratedFile {
        path: format!("src/source/generated/{name}.rs").into(),
        text: format!("// {}\n\n{body}", banner(FOLDER)),
    };
    let names = [
        enumeration("Intrinsic", "What lowering must implement.", &tables.intrinsics),
        enumeration("Role", "The name of an intrinsic's parameter.", &tables.roles),
        enumeration("BuiltIn", "A built-in variable.", &tables.built_ins),
    ];
    let names =
        format!("use crate::source::tree::{{BuiltInId, IntrinsicId, RoleId}};\n{}", names.concat());
    vec![
        file("library", library(tables)),
        file("names", names),
        file("operations", operations(tables)),
    ]
}

/// An enum with a variant for each id.
fn enumeration(name: &str, doc: &str, words: &[&str]) -> String {
    let variants: Vec<String> =
        words.iter().map(|word| word.trim_start_matches("gl_").to_upper_camel_case()).collect();
    let list = |prefix: &str| {
        variants.iter().map(|variant| format!("    {prefix}{variant},\n")).collect::<String>()
    };
    let (table, count) = (format!("{}S", name.to_shouty_snake_case()), words.len());
    format!(
        "\n/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub(crate) enum {name} {{\n{}}}\n\n\
         const {table}: [{name}; {count}] = [\n{}];\n\n\
         impl From<{name}Id> for {name} {{\n    fn from(id: {name}Id) -> Self {{\n        {table}[usize::from(id.0)]\n    }}\n}}\n",
        list(""),
        list(&format!("{name}::")),
    )
}

fn operations(tables: &Tables<'_>) -> String {
    let list: String = tables
        .operations
        .iter()
        .map(|name| format!("    Instruction::{},\n", name.to_upper_camel_case()))
        .collect();
    format!(
        "use crate::ir::{{self, Instruction}};\nuse crate::source::tree::OperationId;\n\n\
         /// The operation for each [`OperationId`].\n\
         pub(crate) const OPERATIONS: [Instruction; {}] = [\n{list}];\n\n\
         pub(super) fn fold(id: OperationId, operands: &[u64]) -> Option<u64> {{\n    \
         ir::fold(&ir::Node::new(OPERATIONS[usize::from(id.0)], ir::Type::Word, 0), operands)\n}}\n",
        tables.operations.len(),
    )
}

/// The constants that stand for types, by their names.
#[derive(Default)]
struct TypeNames(BTreeMap<String, String>);

impl TypeNames {
    fn of(&mut self, ty: Type) -> String {
        let value = match ty {
            Type::Numeric(Numeric { scalar, rows, columns, .. }) => {
                format!("Type::Numeric(Numeric::new(Scalar::{scalar:?}, {rows}, {columns}))")
            }
            Type::Opaque(Opaque { class, shape, texel }) => {
                format!(
                    "Type::Opaque(Opaque {{ class: Class::{class:?}, shape: Shape::{shape:?}, texel: Scalar::{texel:?} }})"
                )
            }
            _ => return format!("Type::{ty:?}"),
        };
        let name = Tree::default().describe(ty).to_string().to_uppercase();
        self.0.insert(name.clone(), value);
        name
    }
}

fn table<T>(out: &mut String, field: &str, items: &[T], mut spell: impl FnMut(&T) -> String) {
    let _ = writeln!(out, "    {field}: &[");
    for item in items {
        let _ = writeln!(out, "        {},", spell(item));
    }
    out.push_str("    ],\n");
}

fn library(tables: &Tables<'_>) -> String {
    let (mut types, mut text) = (TypeNames::default(), String::new());
    let out = &mut text;
    table(out, "names", &tables.names, |(name, entry)| format!("({name:?}, Entry::{entry:?})"));
    table(out, "overloads", &tables.overloads, |it| {
        let Overload { parameters, widths, body, is_pure, gate, .. } = it;
        let (result, next) = (types.of(it.result), it.next.map_or(0, |id| id.0));
        format!(
            "o({result}, {parameters:?}, Widths::{widths:?}, Body::{body:?}, {is_pure}, {gate}, {next})"
        )
    });
    table(
        out,
        "parameters",
        &tables.parameters,
        |&Parameter { ty, passing, demand, allows, role }| {
            format!(
                "p({}, Passing::{passing:?}, Demand::{demand:?}, {}, {})",
                types.of(ty),
                allows.bits(),
                role.0
            )
        },
    );
    table(out, "variables", &tables.variables, |&Variable { ty, meaning, gate, next }| {
        let meaning = match meaning {
            Meaning::Constant(span) => format!("Constant({span:?})"),
            Meaning::Vertices(id, storage) => format!("Vertices({id:?}, Storage::{storage:?})"),
            Meaning::Variable(id, storage, qualifiers) => {
                format!(
                    "Variable({id:?}, Storage::{storage:?}, Qualifiers::from_bits_retain({}))",
                    qualifiers.bits()
                )
            }
        };
        format!(
            "Variable {{ ty: {}, meaning: Meaning::{meaning}, gate: {gate}, next: {next:?} }}",
            types.of(ty)
        )
    });
    table(out, "per_vertex", &tables.per_vertex, |name| format!("{name:?}"));
    table(out, "gates", &tables.gates, |gate| format!("{gate:?}"));
    table(out, "extensions", &tables.extensions, |(name, bits)| format!("({name:?}, {bits:#x})"));
    table(out, "arrays", &tables.arrays, |it| {
        format!("Array {{ element: {}, length: {} }}", types.of(it.element), it.length)
    });
    table(out, "routines", &tables.routines, |routine| format!("{routine:?}"));
    table(out, "nodes", &tables.nodes, |node| {
        let kind = format!("{:?}", node.kind)
            .replace("Unary(", "Unary(Unary::")
            .replace("Binary(", "Binary(Binary::");
        format!("n(Kind::{kind}, {})", types.of(node.ty))
    });
    let rows = |items: Vec<String>| items.chunks(8).map(|row| row.join(", ")).collect::<Vec<_>>();
    table(
        out,
        "lists",
        &rows(tables.lists.iter().map(|id| format!("{id:?}")).collect()),
        String::clone,
    );
    table(
        out,
        "constants",
        &rows(tables.constants.iter().map(|bits| format!("{bits:#x}")).collect()),
        String::clone,
    );
    table(
        out,
        "locals",
        &tables.locals,
        |&Local { ty, passing, is_precise, is_indexed, .. }| {
            format!("l({}, Passing::{passing:?}, {is_precise}, {is_indexed})", types.of(ty))
        },
    );
    let types: String =
        types.0.iter().map(|(name, value)| format!("const {name}: Type = {value};\n")).collect();
    format!(
        "{PRELUDE}\n{types}\n/// Every built-in of the source languages.\n\
         pub(crate) static LIBRARY: Library<'static> = Library {{\n{text}    fold: super::operations::fold,\n}};\n"
    )
}
