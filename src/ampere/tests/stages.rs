//! Attributes, fragment outputs and textures. The interpreter's texels are
//! `[handle, x + 100 y + 10000 (z or layer), level, sample]`.

use super::*;
use crate::Dimension;
use crate::environment::{StaticEnvironment, TextureEntry};
use crate::ir::interpreter::Thread;
use crate::ir::{Builtin, Slot};

fn shade(text: &str, inputs: [u32; 2]) -> Thread {
    let program = translate_with(text, &(), true).unwrap();
    let inputs =
        (0..).zip(inputs).map(|(component, word)| (Slot::Generic(0).component(component), word));
    Kernel::from_program(&program).run_threads([inputs.collect()]).remove(0)
}

#[test]
fn a_vertex_shader_moves_attributes() {
    let text = ".stage vertex; .input a[0x80].xy; .output a[0x70].zw; ALD.64 R2, a[0x80]; AST.64 a[0x78], R2; EXIT";
    let outputs = shade(text, [5, 6]).outputs;
    assert_eq!(
        [2, 3].map(|axis| outputs.get(Builtin::Position.component(axis))),
        [Some(5), Some(6)]
    );
}

#[test]
fn a_fragment_shader_leaves_its_colour_in_registers_unless_it_is_killed() {
    let text = ".stage fragment; .input a[0x80].xy flat; .output color0.xyzw
        IPA.CONSTANT R1, a[0x80]; IPA.CONSTANT R0, a[0x84]; ISETP.EQ.AND P0, PT, R0, RZ, PT; KILL P0; EXIT";
    let thread = shade(text, [5, 6]);
    assert_eq!(
        (thread.is_discarded, thread.outputs.get(Slot::Generic(0).component(1))),
        (false, Some(5))
    );
    assert!(shade(text, [5, 0]).is_discarded);
}

#[test]
fn a_handle_is_found_in_a_constant_a_register_or_a_uniform_register() {
    let scalar_type = crate::ScalarType::Uint;
    let texture = TextureEntry {
        cbuf: 2,
        offset: 8,
        dimension: Dimension::D2,
        scalar_type,
        ..Default::default()
    };
    let environment = StaticEnvironment { textures: vec![texture], ..Default::default() };
    for fetch in [
        "MOV R4, 1; TLD.LL R2, R0, R0, R4, c[2][0x8], 2D, 0x7",
        "MOV R4, c[2][0x8]; MOV R5, 1; TLD.B.LL R2, R0, R0, R4, 2D, 0x7",
        "ULDC UR4, c[2][0x8]; MOV R4, 1; TLD.LL R2, R0, R0, R4, UR4, 2D, 0x7",
        "MOV R4, 1; TLD.SCR.LL R2, R0, R0, R4, c[2][0x8], 2D, 0x7",
    ] {
        assert_eq!(run_with(fetch, 1, &[[3, 2]], &environment), [[102, 203, 1]], "{fetch}");
    }
}
