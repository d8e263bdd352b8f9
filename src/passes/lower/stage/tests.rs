use crate::environment::LocationEntry;
use crate::ir::Instruction;
use crate::ir::interpreter::{Attributes, Thread};
use crate::passes::tests::{attribute, attributes, count, reflection, shader, text, warnings};
use crate::testing::Kernel;
use crate::{AttributeSet, Options, ScalarType, Target, Varying};

const ONE: u32 = 1f32.to_bits();

fn outputs(shader: &Kernel, inputs: &[(&str, &[u32])]) -> Attributes {
    shader.run_threads([attributes(inputs)]).remove(0).outputs
}

#[test]
fn unwritten_components_and_clip_distances_get_defaults() {
    let shader = Kernel::assembly(
        ".stage vertex\nMOV32I R0, 7; AST a[0x70], R0; AST a[0x94], R0; AST a[0x2c8], R0; EXIT",
    );
    let expected = attributes(&[
        ("position", &[7, 0, 0, ONE]),
        ("generic1", &[0, 7, 0, ONE]),
        ("clip_distance", &[0, 0, 7]),
    ]);
    assert_eq!(outputs(&shader, &[]), expected);
    let text = text(&shader, Options::decompile());
    // Decompiled code writes no more than the binary, so that it compiles to the same header.
    assert!(text.contains("out vec2 out_attr1;") && text.contains("gl_Position.x = "), "{text}");
}

#[test]
fn an_output_that_only_some_paths_write_has_its_default_on_the_others() {
    for body in [
        "@P0 AST a[0x7c], R0",
        "@!P0 EXIT; AST a[0x7c], R0",
        "@P0 BRA write; EXIT; write: CAL store; EXIT; store: AST a[0x7c], R0; RET",
        "again: @!P0 BRA done; AST a[0x7c], R0; ISETP.EQ.AND P0, PT, R0, 3, PT; BRA again; done: NOP",
    ] {
        let shader = Kernel::assembly(&format!(
            ".stage vertex\nALD R0, a[0x80]; ISETP.NE.AND P0, PT, R0, RZ, PT; {body}; EXIT"
        ));
        for (input, w) in [(0, ONE), (7, 7)] {
            let expected = attributes(&[("position", &[0, 0, 0, w])]);
            assert_eq!(outputs(&shader, &[("generic0", &[input])]), expected, "{body}");
        }
    }
}

#[test]
fn an_output_that_both_arms_write_is_not_written_a_third_time() {
    let shader = Kernel::assembly(
        ".stage vertex\nALD.128 R0, a[0x80]; ISETP.NE.AND P0, PT, R0, RZ, PT
         @P0 AST.128 a[0x70], R0; @!P0 AST.128 a[0x70], R4; EXIT",
    );
    assert_eq!(count(&shader, Instruction::Output), 8);
}

#[test]
fn each_emitted_vertex_gets_the_defaults() {
    let shader = Kernel::assembly(
        ".stage geometry\n.output_topology points\n.header max_output_vertices 2
         MOV32I R0, 7; AST a[0x70], R0; OUT.EMIT R9, R9, RZ; AST a[0x74], R0; OUT.EMIT R9, R9, RZ; EXIT",
    );
    let emitted = shader.run_threads([Attributes::default()]).remove(0).emitted;
    let expected = [[7, 0, 0, ONE], [0, 7, 0, ONE]].map(|it| (0, attributes(&[("position", &it)])));
    assert_eq!(emitted, expected);
}

#[test]
fn colour_0_reaches_every_target_unless_the_header_has_several() {
    let run = |header: &str| {
        let text = format!(".stage fragment\n.output color0.x\n{header}\nMOV32I R0, 7; EXIT");
        let shader = shader(&text, |state| {
            let entry = LocationEntry::new;
            state.color_outputs = vec![entry(0, ScalarType::Float), entry(2, ScalarType::Uint)];
        });
        outputs(&shader, &[])
    };
    let first = ("generic0", &[7, 0, 0, ONE][..]);
    assert_eq!(run(""), attributes(&[first, ("generic2", &[7, 0, 0, 1])]));
    assert_eq!(run(".header multiple_render_targets 1"), attributes(&[first]));
}

#[test]
fn a_vertex_index_past_the_primitive_reads_the_last_vertex() {
    for index in ["MOV32I R1, 9", "MOV R1, c[2][0]"] {
        let text = format!(
            ".stage geometry\n.output_topology points\n.header max_output_vertices 1
             {index}; ALD R0, a[0x80], R1; AST a[0x70], R0; OUT.EMIT R9, R9, RZ; EXIT"
        );
        let mut thread = Thread::new(Attributes::default());
        thread.vertices = [1, 2, 3].map(|word| attributes(&[("generic0", &[word])])).to_vec();
        let emitted = Kernel::assembly(&text).constants(2, &[9]).run_prepared(vec![thread]);
        assert_eq!(emitted[0].emitted, [(0, attributes(&[("position", &[3, 0, 0, ONE])]))]);
    }
}

#[test]
fn a_vertex_index_past_the_patch_reads_the_last_vertex() {
    let text = ".stage tessellation_control\n.header invocations 3
        MOV32I R1, 5; ALD.O R0, a[0x80], R1; MOV32I R2, 40; ALD R3, a[0x80], R2
        FADD R0, R0, R3; AST a[0x80], R0; EXIT";
    for (patch, expected) in [(None, [2, 31]), (Some(4), [2, 3])] {
        let shader = shader(text, |state| state.input_patch_vertices = patch);
        let program = shader.program().unwrap();
        let index = |wanted| {
            let node = program.nodes().iter().find(|node| node.instruction == wanted).unwrap();
            program.constant(node.inline[0]).unwrap()
        };
        assert_eq!([Instruction::ReadOutput, Instruction::VertexInput].map(index), expected);
    }
}

#[test]
fn the_winding_is_mirrored_for_every_api_but_opengl() {
    let shader = Kernel::assembly(".stage tessellation_evaluation\nAST a[0x70], RZ; EXIT");
    assert!(text(&shader, Options::new(Target::Glsl)).contains("equal_spacing, cw)"));
    assert!(text(&shader, Options::decompile()).contains("equal_spacing, ccw)"));
    let again = Kernel::ir(&text(&shader, Options::new(Target::Ir)).replace("sasslift-ir 1", ""));
    assert!(text(&again, Options::new(Target::Glsl)).contains("equal_spacing, cw)"));
}

fn locations(varyings: &[Varying]) -> Vec<u32> {
    varyings.iter().map(|varying| varying.location).collect()
}

#[test]
fn legacy_attributes_take_low_locations_on_which_both_stages_agree() {
    let vertex = |generic: &str| {
        format!(".stage vertex\nAST a[0x280], RZ; AST a[0x300], RZ; {generic}; EXIT")
    };
    let fragment = |header: &str, generic: &str| {
        let text = format!(
            ".stage fragment\n.input a[0x280].x flat\n.input a[0x300].x flat\n{header}
             .output color0.xyz\nIPA.CONSTANT R0, a[0x280]; IPA.CONSTANT R1, a[0x300]; {generic}; EXIT"
        );
        Kernel::assembly(&text).translate().unwrap().reflection
    };
    let linked = |inputs: Option<AttributeSet>, generic: &str| {
        let shader = shader(&vertex(generic), |state| state.next_stage_inputs = inputs);
        shader.translate().map(|translation| locations(&translation.reflection.outputs))
    };
    let plain = fragment("", "NOP");
    assert_eq!(locations(&plain.inputs), [14, 15]);
    assert_eq!(linked(None, "NOP").unwrap(), [14, 15]);

    let (write, read) = ("AST a[0x170], RZ", "IPA.CONSTANT R2, a[0x170]");
    let crowded = fragment(".input a[0x170].x flat", read);
    assert_eq!(locations(&crowded.inputs), [14, 15, 31]);
    assert_eq!(linked(Some(crowded.attributes_read), write).unwrap(), [14, 15, 31]);
    assert_eq!(linked(Some(plain.attributes_read), write).unwrap(), [14, 15]);
    assert!(linked(None, write).unwrap_err().message().contains("`next_stage_inputs`"));
}

fn pixel_query(query: &str, samples: Option<u32>, inputs: &[(&str, &[u32])]) -> (u32, usize) {
    let text = format!(".stage fragment\n.output color0.x\n{query}; EXIT");
    let shader = shader(&text, |state| state.sample_count = samples);
    for target in [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl] {
        shader.clone().options(|options| *options = Options::new(target)).translate().unwrap();
    }
    let word = outputs(&shader, inputs).get(attribute("generic0.0"));
    (word.unwrap(), warnings(&shader).len())
}

#[test]
fn every_pixel_query_translates() {
    assert_eq!(pixel_query("PIXLD.MSCOUNT R0", Some(4), &[]), (4, 0));
    assert_eq!(pixel_query("PIXLD.MSCOUNT R0", None, &[]), (1, 1));
    // The second of four samples is at (0.875, 0.375).
    let (own, offset) = ("PIXLD.MY_INDEX R1; PIXLD.OFFSET R0, [R1]", 0xFE00_0600);
    let place = [0.875f32, 0.375].map(f32::to_bits);
    assert_eq!(pixel_query(own, Some(4), &[("sample_id", &[1])]), (offset, 0));
    assert_eq!(pixel_query(own, None, &[("sample_position", &place)]), (offset, 0));
    assert_eq!(pixel_query("PIXLD.OFFSET R0, [0x1]", None, &[]), (0, 1));
    for (mask, expected) in [(0xF, 0), (0x6, offset)] {
        let found = pixel_query("PIXLD.CENTROID_OFFSET R0", Some(4), &[("sample_mask", &[mask])]);
        assert_eq!(found, (expected, 0));
    }
}

#[test]
fn the_handle_of_an_output_vertex_is_its_index() {
    let shader = Kernel::assembly(
        ".stage tessellation_control\n.header invocations 3
         MOV32I R9, 1; ISBERD.O R9, [R9]; ALD.O R1, a[0x80], R9; AST.P a[0x0], R1; EXIT",
    );
    let source = text(&shader, Options::new(Target::Glsl));
    assert!(source.contains("out_attr0[1].x"), "{source}");
}

#[test]
fn an_interlock_is_dropped_with_a_warning_and_what_it_guards_stays() {
    let shader = Kernel::assembly(
        ".stage fragment\n.output color0.x
         CAL address
         wait: LDG.E.CG R7, [R2]; SHR.U32 R7, R7, 16; ISETP.NE.U32.AND P0, PT, R7, R4, PT; @P0 BRA wait
         MOV R8, c[0][0x150]; MOV R9, c[0][0x154]; STG.E [R8], RZ
         MOV32I R0, 7; MEMBAR.VC; MOV32I R7, 0x10000; RED.E.ADD [R2], R7; EXIT
         address: S2R R4, SR_ORDERING_TICKET; LOP32I.AND R6, R4, 0xff
         ISCADD R2.CC, R6, c[0][0x650], 2; IADD.X R3, RZ, c[0][0x654]; SHR.U32 R4, R4, 16; RET",
    )
    .options(|options| options.inline = false);
    let reflection = reflection(&shader);
    assert!(reflection.warnings.iter().any(|warning| warning.message.contains("interlock")));
    let written = reflection.resources.iter().filter(|it| it.used_bytes.is_none());
    assert_eq!(written.map(|buffer| buffer.offset).collect::<Vec<_>>(), [0x150]);
    let count = |wanted| count(&shader, wanted);
    assert_eq!([Instruction::Load, Instruction::Atomic, Instruction::Store].map(count), [0, 0, 1]);
}

#[test]
fn a_viewport_mask_is_exact_or_says_that_it_is_not() {
    let warnings = |mask: &str| {
        let text = format!(".stage vertex\nALD R1, a[0x80]; {mask}; AST a[0x3a0], R0; EXIT");
        Kernel::assembly(&text).translate().map(|translation| translation.reflection.warnings.len())
    };
    assert_eq!(warnings("MOV R0, 1; SHL.W R0, R0, R1"), Ok(0));
    assert_eq!(warnings("MOV R0, R1"), Ok(1));
    assert!(warnings("MOV R0, 3").unwrap_err().message().contains("several viewports"));
}

#[test]
fn defaults_can_be_added_to_a_loop_that_assigns_a_register_its_own_value() {
    let shader = Kernel::assembly(
        ".stage vertex\nALD R0, a[0x80]; MOV R1, RZ; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 AST a[0x7c], R0
        again: MOV R0, R0; IADD R1, R1, 1; ISETP.LT.AND P0, PT, R1, 5, PT; @P0 BRA again
        AST a[0x70], R1; EXIT",
    );
    assert_eq!(
        outputs(&shader, &[("generic0", &[0])]),
        attributes(&[("position", &[5, 0, 0, ONE])])
    );
}
