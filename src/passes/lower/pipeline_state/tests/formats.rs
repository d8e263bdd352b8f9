use super::*;
use crate::ScalarType;
use crate::environment::{LocationEntry, TextureEntry, VertexConversion};

fn attribute_1(conversion: VertexConversion) -> Kernel {
    let entry = LocationEntry { location: 1, conversion, ..Default::default() };
    shader(VERTEX, |state| state.vertex_inputs = vec![entry])
}

fn bgra(location: u8) -> Vec<LocationEntry> {
    vec![LocationEntry { location, bgra: true, ..Default::default() }]
}

#[test]
fn scaled_attributes_are_bound_as_integers_and_disabled_ones_not_at_all() {
    let position = ("position", &[0.5, 0.0, 0.0, 0.0][..]);
    let words = [("generic1.0", 7), ("generic1.1", u32::MAX), ("generic1.3", 1)];
    let inputs = with(floats(&[("generic0", &[0.5])]), &words);
    for (conversion, expected, bound) in [
        (VertexConversion::Uscaled, [7.0, u32::MAX as f32, 0.0, 1.0], Some(ScalarType::Uint)),
        (VertexConversion::Sscaled, [7.0, -1.0, 0.0, 1.0], Some(ScalarType::Sint)),
        (VertexConversion::Disabled, [0.0, 0.0, 0.0, 1.0], None),
    ] {
        let shader = attribute_1(conversion);
        assert_eq!(
            run(&shader, inputs.clone()).outputs,
            floats(&[position, ("generic1", &expected)])
        );
        assert_eq!(reflection(&shader).inputs.get(1).map(|input| input.scalar_type), bound);
    }
}

#[test]
fn only_the_conversions_of_locations_in_use_are_dependencies() {
    let disabled = |location| {
        let conversion = VertexConversion::Disabled;
        let entry = LocationEntry { location, conversion, ..Default::default() };
        state(|state| state.vertex_inputs = vec![entry])
    };
    let dependencies = |text| Kernel::assembly(text).translate().unwrap().dependencies;
    assert_eq!([1, 2].map(|at| dependencies(VERTEX).hold_for(&disabled(at))), [false, true]);
    let swapped = |at| state(|state| state.color_outputs = bgra(at));
    let own_target = format!("{FRAGMENT}\n.header multiple_render_targets 1");
    let fragment = Kernel::assembly(&own_target).translate().unwrap().dependencies;
    assert_eq!([0, 1].map(|at| fragment.hold_for(&swapped(at))), [false, true]);
}

const TWO_COLORS: &str = ".stage fragment\n.output color0.xyzw\n.output color1.xyzw
    MOV R0, 1; MOV R1, 2; MOV R2, 3; MOV R3, 4; MOV R4, 5; MOV R5, 6; MOV R6, 7; MOV R7, 8; EXIT";

#[test]
fn red_and_blue_trade_places_in_a_bgra_target() {
    let colors = |target, is_dual| {
        let shader = shader(TWO_COLORS, |state| {
            (state.color_outputs, state.dual_source_blending) = (bgra(target), is_dual)
        });
        run(&shader, floats(&[])).outputs
    };
    let expected = |first: &[u32], second: &[u32]| {
        crate::passes::tests::attributes(&[("generic0", first), ("generic1", second)])
    };
    assert_eq!(colors(1, false), expected(&[1, 2, 3, 4], &[7, 6, 5, 8]));
    assert_eq!(colors(0, false), expected(&[3, 2, 1, 4], &[5, 6, 7, 8]));
    assert_eq!(colors(0, true), expected(&[3, 2, 1, 4], &[7, 6, 5, 8]));
}

#[test]
fn a_fetch_from_a_bgra_target_is_swapped_back() {
    let text = ".stage fragment\n.output color0.xyzw\nTLD.LZ R0, R4, RZ, 0, 2D, 0xf; EXIT";
    let red = |targets| {
        let shader = shader(text, |state| {
            state.textures = vec![TextureEntry { render_target: Some(1), ..Default::default() }];
            state.color_outputs = targets;
        });
        // Not through `run`, which also writes GLSL for OpenGL, where there is no such fetch.
        let outputs = shader.constants(0, &[9]).run_threads([floats(&[])]).remove(0).outputs;
        ["generic0.0", "generic0.2"].map(|at| outputs.get(attribute(at)).map(f32::from_bits))
    };
    assert_eq!(red(Vec::new()), [Some(9.0), Some(0.0)]);
    let both = [vec![LocationEntry::default()], bgra(1)].concat();
    assert_eq!(red(both), [Some(0.0), Some(9.0)]);
}

#[test]
fn dither_keeps_as_much_of_a_quad_as_alpha_covers() {
    let shader = shader(FRAGMENT, |state| state.alpha_to_coverage_dither = true);
    for (alpha, expected) in [
        (0.0, "...."),
        (0.25, "#..."),
        (0.5, "#..#"),
        (0.75, "##.#"),
        (1.0, "####"),
        (f32::NAN, "...."),
    ] {
        let pixel = |at: [f32; 2]| {
            Thread::new(floats(&[("frag_coord", &at), ("generic0", &[0.0, 0.0, 0.0, alpha])]))
        };
        let quad = [[4.5, 6.5], [5.5, 6.5], [4.5, 7.5], [5.5, 7.5]].map(pixel);
        let threads = run_all(&shader, quad.to_vec());
        let kept: String =
            threads.iter().map(|it| if it.is_discarded { '.' } else { '#' }).collect();
        assert_eq!(kept, expected, "alpha {alpha}");
    }
}
