//! What lowering may rely on, checked on every tree that a test accepts.

use super::accepted;
use crate::source::tree::*;

fn is_place(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Local(_)
            | Global(_)
            | BuiltIn(_)
            | Member(..)
            | Index(..)
            | Components(..)
            | Dereference(_)
            | Combine(..)
    )
}

pub(super) fn verify(tree: &Tree) {
    assert!(tree.globals.iter().all(|it| !tree.types.contents(it.ty).contains(Contents::POISON)));
    for function in &tree.functions {
        let Some(body) = function.body else { continue };
        // Each open construct, and where its current arm starts.
        let mut open: Vec<(Kind, usize)> = Vec::new();
        let mut is_visible = vec![false; tree.nodes.len()];
        for index in body.range() {
            let node = tree.nodes[index];
            assert_ne!(node.ty, Type::Poison);
            if let Kind::Local(LocalId(id)) | Kind::Declare(LocalId(id)) = node.kind {
                assert!(function.locals.range().contains(&(id as usize)));
            }
            verify_operands(tree, node, &is_visible);
            is_visible[index] = true;
            match node.kind {
                Kind::If(..) | Kind::Loop(..) | Kind::Switch(..) => open.push((node.kind, index)),
                Kind::Else(_) | Kind::End => {
                    let (
                        Kind::If(_, end)
                        | Kind::Else(end)
                        | Kind::Loop(end, _)
                        | Kind::Switch(_, end, _),
                        start,
                    ) = open.pop().unwrap()
                    else {
                        unreachable!()
                    };
                    assert_eq!(end.0 as usize, index);
                    is_visible[start..index].fill(false);
                    open.extend((node.kind != Kind::End).then_some((node.kind, index)));
                }
                Kind::Continuing | Kind::BreakUnless(_) => {
                    assert!(matches!(open.last(), Some((Kind::Loop(..), _))))
                }
                Kind::Case(_) | Kind::Default => {
                    assert!(matches!(open.last(), Some((Kind::Switch(..), _))))
                }
                _ => {}
            }
        }
        assert!(open.is_empty());
    }
}

fn verify_operands(tree: &Tree, node: Node, is_visible: &[bool]) {
    let get = |id: NodeId, wants_place: bool| {
        let operand = tree.nodes[id.0 as usize];
        assert!(
            is_visible[id.0 as usize] && is_place(operand.kind) == wants_place,
            "{node:?} of {operand:?}"
        );
        operand.ty
    };
    let (place, value) = (|id| get(id, true), |id| get(id, false));
    let (size, scalar) =
        (|ty| tree.types.components(ty), |ty: Type| ty.numeric().map(|it| it.scalar));
    let alike = |a, b| assert_eq!((size(a), scalar(a)), (size(b), scalar(b)), "{node:?}");
    match node.kind {
        Kind::Constant(span) => assert_eq!(span.len() as u32, size(node.ty)),
        Kind::Load(a) => alike(place(a), node.ty),
        Kind::Store(a, b) => alike(place(a), value(b)),
        Kind::Member(a, _) | Kind::Components(a, _) | Kind::Length(a) => _ = place(a),
        Kind::Index(a, b) => _ = (place(a), value(b)),
        Kind::Extract(a, first) => assert!(first + size(node.ty) <= size(value(a))),
        Kind::Convert(a) | Kind::Unary(_, a) => assert_eq!(size(value(a)), size(node.ty)),
        Kind::Binary(Binary::ShiftLeft | Binary::ShiftRight, a, b) | Kind::Element(a, b) => {
            _ = (value(a), value(b))
        }
        Kind::Binary(_, a, b) | Kind::Product(a, b) => {
            assert_eq!(scalar(value(a)), scalar(value(b)))
        }
        Kind::AllEqual(a, b) => alike(value(a), value(b)),
        Kind::Select(test, a, b) => {
            _ = (alike(value(test), Type::BOOL), alike(value(a), node.ty), alike(value(b), node.ty))
        }
        Kind::If(test, _) | Kind::BreakUnless(test) => assert_eq!(value(test), Type::BOOL),
        Kind::Swizzle(a, _) | Kind::Splat(a) | Kind::Switch(a, ..) | Kind::Return(Some(a)) => {
            _ = value(a)
        }
        Kind::Construct(list) => {
            assert_eq!(
                tree.lists[list.range()].iter().map(|&id| size(value(id))).sum::<u32>(),
                size(node.ty)
            );
        }
        Kind::Call(id, list) => {
            let parameters = &tree.locals[tree.functions[id.0 as usize].parameters.range()];
            assert_eq!(parameters.len(), list.len());
            for (parameter, &argument) in parameters.iter().zip(&tree.lists[list.range()]) {
                alike(get(argument, parameter.passing != Passing::In), parameter.ty);
            }
        }
        _ => {}
    }
}

/// The names of the kinds of `main`'s nodes, without those that do nothing.
fn outline(text: &str) -> String {
    let tree = accepted(
        "comp",
        &format!("int i; float x; bool f() {{ return true; }} void main() {{ {text} }}"),
    );
    let nodes = &tree.nodes[tree.functions[tree.entry.unwrap().0 as usize].body.unwrap().range()];
    let kinds = nodes
        .iter()
        .map(|it| it.kind)
        .filter(|&it| !is_place(it) && !matches!(it, Kind::Nop | Kind::Constant(_)));
    kinds
        .map(|it| format!("{it:?}").split('(').next().unwrap().to_owned())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn only_an_operand_that_can_do_harm_gets_a_branch() {
    assert_eq!(outline("i < 1 && x > 0.0;"), "Load Binary Load Binary Binary");
    assert_eq!(outline("i < 1 || f();"), "Load Binary Declare Store Unary If Call Store End Load");
    assert_eq!(outline("i < 1 ? i : x;"), "Load Binary Load Load Convert Select");
    assert_eq!(
        outline("i < 1 ? i : x++;"),
        "Load Binary Declare If Load Convert Store Else Load Binary Store Store End Load"
    );
}

#[test]
fn nodes_stand_in_the_order_in_which_they_run() {
    assert_eq!(
        outline("for (; f(); x = 1.0) break;"),
        "Loop Call BreakUnless Break Continuing Store End"
    );
    assert_eq!(outline("max(i, i = 2);"), "Load Store CallBuiltIn");
    assert_eq!(outline("frexp(1.0, x);"), "Declare CallBuiltIn Load Convert Store");
}

#[test]
fn jumps_belong_to_the_construct_that_they_leave() {
    let tree = accepted(
        "frag",
        "int i; void main() { for (;;) switch (i) { case 0: continue; default: break; } }",
    );
    let jumps = |it: &Node| match it.kind {
        Kind::Loop(_, jumps) | Kind::Switch(_, _, jumps) => Some((jumps.breaks, jumps.continues)),
        _ => None,
    };
    assert_eq!(
        tree.nodes.iter().filter_map(jumps).collect::<Vec<_>>(),
        [(false, true), (true, true)]
    );
}
