//! Spells types, for messages and for reflection.

use std::fmt;

use super::words::{SHAPES, SKSL_SCALARS};
use super::*;

impl Checker<'_> {
    /// How the program's language spells a type.
    #[cold]
    pub(super) fn describe(&self, ty: Type) -> String {
        self.tree.describe(ty).to_string()
    }
}

impl Tree {
    /// How the program's language spells a type.
    pub(crate) fn describe(&self, ty: Type) -> impl fmt::Display {
        Spelling(self, ty)
    }
}

struct Spelling<'a>(&'a Tree, Type);

impl fmt::Display for Spelling<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(tree, mut ty) = *self;
        match tree.types.innermost(ty).0 {
            Type::Void => out.write_str("void"),
            Type::Poison | Type::Array(_) => out.write_str("?"),
            Type::Numeric(numeric) => describe_numeric(out, numeric, tree.language),
            Type::Opaque(opaque) => describe_opaque(out, opaque),
            Type::Struct(id) | Type::Reference(id) => {
                match tree.names.get(tree.types.record(id).name) {
                    "" => out.write_str("struct"),
                    name => out.write_str(name),
                }
            }
        }?;
        while let Type::Array(id) = ty {
            let Array { element, length } = tree.types.array(id);
            if length == 0 { out.write_str("[]") } else { write!(out, "[{length}]") }?;
            ty = element;
        }
        Ok(())
    }
}

fn describe_numeric(
    out: &mut fmt::Formatter<'_>,
    Numeric { scalar, rows, columns, is_narrow }: Numeric,
    language: Language,
) -> fmt::Result {
    let (name, prefix) = match scalar {
        Scalar::Bool => ("bool", "b"),
        Scalar::Int => ("int", "i"),
        Scalar::Uint => ("uint", "u"),
        Scalar::Int64 => ("int64_t", "i64"),
        Scalar::Uint64 => ("uint64_t", "u64"),
        Scalar::Float => ("float", ""),
        Scalar::Double => ("double", "d"),
    };
    let name =
        SKSL_SCALARS.iter().find(|it| (it.1, it.2) == (scalar, is_narrow)).map_or(name, |it| it.0);
    match (language, rows, columns) {
        (_, 1, _) => out.write_str(name),
        (Language::Sksl, _, 1) => write!(out, "{name}{rows}"),
        (Language::Sksl, ..) => write!(out, "{name}{columns}x{rows}"),
        (_, _, 1) => write!(out, "{prefix}vec{rows}"),
        _ if rows == columns => write!(out, "{prefix}mat{rows}"),
        _ => write!(out, "{prefix}mat{columns}x{rows}"),
    }
}

fn describe_opaque(
    out: &mut fmt::Formatter<'_>,
    Opaque { class, shape, texel }: Opaque,
) -> fmt::Result {
    let prefix = match texel {
        Scalar::Int => "i",
        Scalar::Uint => "u",
        _ => "",
    };
    let shape = SHAPES.iter().find(|it| it.1 == shape).map_or("", |it| it.0);
    match class {
        Class::Combined => write!(out, "{prefix}sampler{shape}"),
        Class::CombinedShadow => write!(out, "sampler{shape}Shadow"),
        Class::Texture => write!(out, "{prefix}texture{shape}"),
        Class::Image => write!(out, "{prefix}image{shape}"),
        Class::SubpassInput => write!(out, "{prefix}subpassInput{}", &shape[2..]),
        Class::Sampler => out.write_str("sampler"),
        Class::SamplerShadow => out.write_str("samplerShadow"),
        Class::AtomicCounter => out.write_str("atomic_uint"),
        Class::Child => out.write_str("shader"),
    }
}
