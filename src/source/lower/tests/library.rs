//! Every overload in the modules, called once.

use std::fmt::Write;

use crate::source::Source;
use crate::source::generated::library::LIBRARY;
use crate::source::tree::{Class, Demand, Entry, Numeric, Overload, Scalar, Tree, Type, Widths};
use crate::{Compiler, Options, Stage, Target};

/// Each stage's bit in a gate, and the layout that it needs.
const STAGES: [(Stage, u8, &str); 4] = [
    (Stage::Fragment, 1 << 4, ""),
    (Stage::Compute, 1 << 5, "layout(local_size_x = 8) in;"),
    (Stage::Geometry, 1 << 3, "layout(points) in; layout(points, max_vertices = 1) out;"),
    (Stage::TessellationControl, 1 << 1, "layout(vertices = 2) out;"),
];

/// The parts of a shader.
#[derive(Default)]
struct Parts {
    globals: String,
    members: String,
    body: String,
}

/// Adds the `number`th call to a shader.
fn add_call(parts: &mut Parts, tree: &Tree, name: &str, overload: &Overload, number: usize) {
    let widened = |ty, demand| match ty {
        Type::Numeric(numeric)
            if overload.widths != Widths::Declared
                && matches!(demand, Demand::None | Demand::Broadcast) =>
        {
            tree.describe(Type::Numeric(Numeric { rows: 2, ..numeric }))
        }
        _ => tree.describe(ty),
    };
    let (Parts { globals, members, body }, mut arguments) = (parts, Vec::new());
    for (place, parameter) in LIBRARY.parameters(overload).iter().enumerate() {
        let (ty, mut variable) =
            (widened(parameter.ty, parameter.demand), format!("a{number}_{place}"));
        match (parameter.ty, parameter.demand) {
            (Type::Opaque(opaque), _) => {
                let layout = match (opaque.class, opaque.texel) {
                    (Class::Image, Scalar::Int) => "r32i, ",
                    (Class::Image, Scalar::Uint) => "r32ui, ",
                    (Class::Image, _) => "r32f, ",
                    (Class::SubpassInput, _) => "input_attachment_index = 0, ",
                    _ => "",
                };
                let binding = number + usize::from(opaque.class != Class::AtomicCounter);
                writeln!(globals, "layout({layout}binding = {binding}) uniform {ty} {variable};")
                    .unwrap();
            }
            (Type::Array(_), _) => {
                variable = format!("{ty}(ivec2(1), ivec2(2), ivec2(-20), ivec2(0))")
            }
            (_, Demand::Constant) => variable = format!("{ty}(1)"),
            (_, Demand::Interpolant) => writeln!(globals, "in {ty} {variable};").unwrap(),
            _ => write!(members, "{ty} {variable}; ").unwrap(),
        }
        arguments.push(variable);
    }
    if overload.result != Type::Void {
        write!(members, "{} r{number}; ", widened(overload.result, Demand::None)).unwrap();
        write!(body, "r{number} = ").unwrap();
    }
    writeln!(body, "{name}({});", arguments.join(", ")).unwrap();
}

/// Shaders that call a few overloads each.
fn shaders() -> Vec<(Stage, String)> {
    let mut tree = Tree::default();
    tree.types.arrays.extend(LIBRARY.arrays);
    let extensions: String = LIBRARY
        .extensions
        .iter()
        .map(|(name, _)| format!("#extension {name} : enable\n"))
        .collect();
    let mut shaders = Vec::new();
    for &(name, entry) in LIBRARY.names {
        let Entry::Function(first) = entry else { continue };
        let next = |overload: &&Overload| overload.next.map(|id| LIBRARY.overload(id));
        let mut overloads: Vec<_> =
            std::iter::successors(Some(LIBRARY.overload(first)), next).collect();
        for (stage, bit, layout) in STAGES {
            let here: Vec<_> = overloads
                .extract_if(.., |it| LIBRARY.gates[usize::from(it.gate)].stages & bit != 0)
                .collect();
            for some in here.chunks(4) {
                let mut parts = Parts::default();
                for (number, overload) in some.iter().enumerate() {
                    add_call(&mut parts, &tree, name, overload, number);
                }
                let Parts { globals, members, body } = parts;
                let block = format!("layout(binding = 0) buffer Data {{ {members} int last; }};");
                shaders.push((stage, format!("#version 460\n{extensions}{layout}\n{globals}{block}\nvoid main() {{\n{body}}}\n")));
            }
        }
    }
    shaders
}

#[test]
fn every_built_in_function_lowers_to_valid_ir_for_spirv() {
    let (shaders, mut compiler) = (shaders(), Compiler::new());
    assert!(shaders.len() > 500);
    for (stage, text) in &shaders {
        let source = Source::new("test", text, *stage);
        let translation = compiler.translate_source(
            &source,
            &mut |_| Err(String::new()),
            &(),
            &Options::new(Target::Spirv),
        );
        assert!(translation.is_ok(), "{}\n{text}", translation.unwrap_err());
    }
}
