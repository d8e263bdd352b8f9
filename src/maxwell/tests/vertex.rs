//! A vertex shader's attributes.

use super::*;
use crate::environment::{DrawParameters, LocationEntry, StaticEnvironment};
use crate::ir::Builtin;
use crate::{ScalarType, Varying};

fn vertex(text: &str) -> Kernel {
    Kernel::assembly(&format!(".stage vertex\n{text}\nEXIT"))
}

fn locations(varyings: &[Varying]) -> Vec<u32> {
    varyings.iter().map(|varying| varying.location).collect()
}

#[test]
fn a_wide_load_reads_its_address_before_it_overwrites_it() {
    let kernel = vertex(
        ".input a[0x80].x; .input a[0x90].xy; .input a[0xa0].xy; .output a[0x70].xy
        ALD R0, a[0x80]; SHL R0, R0, 4; AL2P R0, R0, 0x90; ALD.64 R0, a[R0]; AST.64 a[0x70], R0",
    );
    let outputs =
        shade(&kernel, &[(generic(0, 0), 1), (generic(2, 0), 5), (generic(2, 1), 6)]).outputs;
    assert_eq!(
        [0, 1].map(|axis| outputs.get(Builtin::Position.component(axis))),
        [Some(5), Some(6)]
    );
}

#[test]
fn an_indexed_store_reaches_only_outputs_that_the_header_enables() {
    let kernel = vertex(
        ".input a[0x80].x; .output a[0x80].y; .output a[0x90].y; .output a[0x2c0].y
        ALD R0, a[0x80]; MOV R1, 7; AST a[R0+0x84], R1",
    );
    let places = [generic(0, 1), generic(1, 1), Builtin::ClipDistance.component(1)];
    for (offset, written) in [(0, Some(0)), (0x10, Some(1)), (0x20, None), (0x240, Some(2))] {
        let outputs = shade(&kernel, &[(generic(0, 0), offset)]).outputs;
        assert_eq!(places.iter().position(|&place| outputs.get(place) == Some(7)), written);
    }
    assert_eq!(locations(&kernel.translate().unwrap().reflection.outputs), [0, 1]);
}

#[test]
fn an_indexed_store_reaches_the_built_in_that_it_starts_at() {
    for store in ["AST a[R0+0x70], R1", "MOV R0, 0x74; AST a[R0], R1"] {
        let kernel = vertex(&format!(
            ".input a[0x80].x; .output a[0x70].xyzw; ALD R0, a[0x80]; MOV R1, 7; {store}"
        ));
        let outputs = shade(&kernel, &[(generic(0, 0), 4)]).outputs;
        assert_eq!(outputs.get(Builtin::Position.component(1)), Some(7), "{store}");
    }
}

#[test]
fn the_caller_gives_an_inputs_type_whatever_its_use() {
    let kernel = vertex(
        ".input a[0x80].x; .input a[0x90].x; .output a[0x70].xy
        ALD R0, a[0x80]; FADD R0, R0, R0; ALD R1, a[0x90]; IADD R1, R1, R1; AST.64 a[0x70], R0",
    )
    .environment(StaticEnvironment {
        vertex_inputs: vec![LocationEntry::new(0, ScalarType::Sint)],
        ..StaticEnvironment::default()
    });
    let inputs = kernel.translate().unwrap().reflection.inputs;
    assert_eq!(
        [inputs[0].scalar_type, inputs[1].scalar_type],
        [ScalarType::Sint, ScalarType::Float]
    );
}

#[test]
fn ids_include_their_bases_only_where_the_guests_do() {
    let kernel = vertex(
        ".input a[0x2f8]; .input a[0x2fc]; .output a[0x80].xy\nALD.64 R0, a[0x2f8]; AST.64 a[0x80], R0",
    );
    let opposite = DrawParameters {
        vertex_id_includes_base: false,
        instance_id_includes_base: true,
        ..DrawParameters::default()
    };
    let inputs = [
        (Builtin::InstanceIndex, 23),
        (Builtin::BaseInstance, 20),
        (Builtin::VertexIndex, 105),
        (Builtin::BaseVertex, 100),
    ];
    for (draw_parameters, expected) in [(DrawParameters::default(), [3, 105]), (opposite, [23, 5])]
    {
        let kernel =
            kernel.clone().environment(StaticEnvironment { draw_parameters, ..Default::default() });
        let outputs =
            shade(&kernel, &inputs.map(|(builtin, bits)| (builtin.component(0), bits))).outputs;
        assert_eq!([0, 1].map(|component| outputs.get(generic(0, component))), expected.map(Some));
    }
}

#[test]
fn stages_agree_on_the_locations_of_legacy_attributes() {
    // The front colour, fog, and the first and last texture coordinates.
    for (address, location) in [(0x280, 15), (0x2e8, 9), (0x300, 14), (0x390, 1)] {
        let writer = vertex(&format!(".output a[{address}]; AST a[{address}], RZ"));
        let reader = Kernel::assembly(&format!(
            ".stage fragment; .input a[{address}]; .output color0.x; IPA.PASS R0, a[{address}]; EXIT"
        ));
        assert_eq!(locations(&writer.translate().unwrap().reflection.outputs), [location]);
        assert_eq!(locations(&reader.translate().unwrap().reflection.inputs), [location]);
    }
    let clash =
        refusal(".stage vertex; .output a[0x270].x; .output a[0x280]; AST a[0x280], RZ; EXIT");
    assert_error(&clash, ErrorKind::Unsupported, 8, "location 31");
}

#[test]
fn a_vertex_is_never_a_helper() {
    let kernel = vertex(".output a[0x80].x; S2R R0, SR_THREAD_KILL; AST a[0x80], R0");
    assert_eq!(shade(&kernel, &[]).outputs.get(generic(0, 0)), Some(0));
}
