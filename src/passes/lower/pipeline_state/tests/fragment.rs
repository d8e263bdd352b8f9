use super::*;
use crate::environment::{AlphaTest, Comparison, LocationEntry, YDirection};
use crate::{Features, ScalarType};

const INTEGER_TARGET: LocationEntry = LocationEntry::new(0, ScalarType::Uint);

#[test]
fn the_alpha_test_discards_what_fails_it() {
    let threads = [0.25, 0.5, 0.75, f32::NAN]
        .map(|alpha| Thread::new(floats(&[("generic0", &[0.5, 0.5, 0.5, alpha])])));
    for (function, passes) in [
        (Comparison::Never, [0, 0, 0, 0]),
        (Comparison::Less, [1, 0, 0, 0]),
        (Comparison::Equal, [0, 1, 0, 0]),
        (Comparison::LessOrEqual, [1, 1, 0, 0]),
        (Comparison::Greater, [0, 0, 1, 0]),
        (Comparison::NotEqual, [1, 0, 1, 1]),
        (Comparison::GreaterOrEqual, [0, 1, 1, 0]),
        (Comparison::Always, [1, 1, 1, 1]),
    ] {
        let tested =
            shader(FRAGMENT, |state| state.alpha_test = Some(AlphaTest::new(function, 0.5)));
        let threads = run_all(&tested, threads.to_vec());
        let found: Vec<_> = threads.iter().map(|thread| u8::from(!thread.is_discarded)).collect();
        assert_eq!(found, passes, "{function:?}");
    }
}

#[test]
fn an_unwritten_alpha_is_one_and_an_integer_one_is_not_tested() {
    for (reference, is_discarded) in [(0.5, false), (1.0, true)] {
        let opaque = shader(".stage fragment\n.output color0.xyz\nEXIT", |state| {
            state.alpha_test = Some(AlphaTest::new(Comparison::Greater, reference));
        });
        assert_eq!(run(&opaque, floats(&[])).is_discarded, is_discarded);
    }
    let integer = shader(FRAGMENT, |state| {
        state.alpha_test = Some(AlphaTest::new(Comparison::Never, 0.0));
        state.color_outputs.push(INTEGER_TARGET);
    });
    assert!(!run(&integer, floats(&[])).is_discarded);
}

#[test]
fn the_second_colour_is_the_second_source() {
    let text =
        ".stage fragment\n.output color0.x\n.output color1.x\n.output color2.x\n.output depth
        MOV32I R0, 1; MOV32I R4, 2; MOV32I R8, 3; MOV32I R13, 0x3f000000; EXIT";
    let dual = shader(text, |state| {
        state.dual_source_blending = true;
        state.color_outputs.push(INTEGER_TARGET);
    });
    let expected = floats(&[
        ("frag_depth", &[0.5]),
        ("generic0", &[1, 0, 0, 1].map(f32::from_bits)),
        ("generic1", &[2, 0, 0, 1].map(f32::from_bits)),
    ]);
    assert_eq!(run(&dual, floats(&[])).outputs, expected);
    assert!(glsl(&dual).contains("layout(location = 0, index = 1) out uvec4"));
    assert_eq!(decorations(&dual, spirv::Decoration::Location), [[0], [0]]);
    assert_eq!(decorations(&dual, spirv::Decoration::Index), [[1]]);
    let reflection = reflection(&dual);
    assert!(reflection.features.contains(Features::DUAL_SOURCE_BLENDING));
    assert_eq!(reflection.warnings.len(), 1);
}

#[test]
fn early_tests_are_declared() {
    let colour = floats(&[("generic0", &[2.0; 4])]);
    for is_early in [false, true] {
        let fragment = shader(FRAGMENT, |state| state.early_fragment_tests = is_early);
        assert_eq!(has_mode(&fragment, spirv::ExecutionMode::EarlyFragmentTests), is_early);
        assert_eq!(glsl(&fragment).contains("early_fragment_tests"), is_early);
        assert_eq!(run(&fragment, colour.clone()).outputs, colour);
    }
}

#[test]
fn the_y_direction_is_a_sign() {
    let text = ".stage fragment\n.output color0.x\nS2R R0, SR_Y_DIRECTION; EXIT";
    for (direction, sign) in [(YDirection::Positive, 1.0), (YDirection::Negative, -1.0)] {
        let outputs =
            run(&shader(text, |state| state.y_direction = direction), floats(&[])).outputs;
        assert_eq!(outputs, floats(&[("generic0", &[sign, 0.0, 0.0, 1.0])]));
    }
}
