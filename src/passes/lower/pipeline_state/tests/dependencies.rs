use super::*;
use crate::environment::{AlphaTest, CapturedOutput, Comparison, DepthRange, YDirection};
use crate::maxwell::assemble;
use crate::{AttributeSet, Compiler, ConstantAddress, Environment, Shader};

type Change = fn(&mut StaticEnvironment);

const CHANGES: [(&str, Change); 11] = [
    ("previous", |state| state.previous_stage_outputs = Some(AttributeSet::default())),
    ("next", |state| state.next_stage_inputs = Some([0xc0].into_iter().collect())),
    ("alpha", |state| state.alpha_test = Some(AlphaTest::new(Comparison::Less, 0.5))),
    ("depth", |state| state.depth_range = DepthRange::MinusOneToOne),
    ("point", |state| state.point_size = Some(2.0)),
    ("early", |state| state.early_fragment_tests = true),
    ("dual", |state| state.dual_source_blending = true),
    ("feedback", |state| state.transform_feedback = vec![CapturedOutput::new(0x70, 0, 0, 4)]),
    ("invariant", |state| state.invariant_position = true),
    ("draw", |state| state.draw_parameters.draw_id = Some(ConstantAddress::default())),
    ("y", |state| state.y_direction = YDirection::Negative),
];

const DRAWN: &str = ".stage vertex\nMOV R0, c[0][0]; AST a[0x80], R0; AST a[0x78], R0; EXIT";

#[test]
fn a_translation_stays_valid_exactly_while_its_code_would_be_the_same() {
    let strip = ".stage geometry\n.output_topology line_strip
        ALD R0, a[0x80], RZ; AST a[0x78], R0; OUT.EMIT R9, RZ, RZ; EXIT";
    let blended = ".stage fragment\n.output color0.w\n.output color1.x
        IPA.CONSTANT R3, a[0x80]; S2R R4, SR_Y_DIRECTION; EXIT";
    for (text, expected) in [
        (VERTEX, "next depth point feedback invariant"),
        (DRAWN, "next depth point feedback invariant draw"),
        (strip, "previous next depth feedback invariant"),
        (FRAGMENT, "previous alpha early"),
        (blended, "previous alpha early dual y"),
        ("EXIT", ""),
    ] {
        let translate = |change| {
            shader(text, change).options(|it| it.target = Target::Spirv).translate().unwrap()
        };
        let stored = translate((|_| {}) as Change);
        let mut read = Vec::new();
        for (name, change) in CHANGES {
            let (holds, fresh) = (stored.dependencies.hold_for(&state(change)), translate(change));
            assert_eq!(holds, fresh.code == stored.code, "{name} in {text}");
            assert_eq!(holds, fresh.dependencies.hold_for(&()), "{name} in {text}");
            read.extend((!holds).then_some(name));
        }
        assert_eq!(read.join(" "), expected);
    }
}

/// Guest memory that hands out its code a few bytes at a time.
struct Memory<'a>(&'a [u8]);

impl Environment for Memory<'_> {
    fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
        let code = self.0.iter().skip(offset as usize).take(13);
        buffer.iter_mut().zip(code).map(|(to, from)| *to = *from).count()
    }
}

#[test]
fn code_from_the_environment_gives_the_same_bytes_in_every_stage() {
    let two_parts = format!("{DRAWN}\n.vertex_part_b\n{VERTEX}");
    let annotated = Options { annotate: true, ..Options::new(Target::Glsl) };
    let mut compiler = Compiler::new();
    for text in [VERTEX, GEOMETRY, FRAGMENT, &two_parts] {
        let file = assemble(text).unwrap();
        let whole = Shader::parse(&file).unwrap();
        let empty = Shader { code: &[], ..whole.clone() };
        for options in [&Options::default(), &annotated] {
            let expected = compiler.translate(&whole, &(), options).unwrap();
            let found = compiler.translate(&empty, &Memory(whole.code), options).unwrap();
            assert_eq!((found.code, found.reflection), (expected.code, expected.reflection));
            assert!(found.dependencies.hold_for(&Memory(whole.code)));
            assert!(!found.dependencies.hold_for(&Memory(&whole.code[8..])));
        }
    }
}
