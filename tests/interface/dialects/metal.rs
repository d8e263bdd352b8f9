//! What Metal asks of MSL, and what it leaves to the shader.

use sasslift::{Options, Target};

use super::{bindings, lift, resources, translate, with_host};

const DEPTH: &str =
    ".output color0.x\n.output depth\nMOV R0, c[2][0x0];\nMOV R2, c[2][0x4];\nEXIT;";

fn msl() -> Options {
    Options::new(Target::Msl)
}

fn text(source: &str, state: &str, options: &Options) -> String {
    lift(source, state, options).unwrap().0
}

/// Adds up a texel of each of this many textures.
fn summing(instruction: &str, textures: u32) -> String {
    let reads: String = (0..textures)
        .map(|at| format!("{instruction} R1, R2, RZ, {:#x}, 2D, 0x1;\nFADD R0, R0, R1;\n", 8 + at))
        .collect();
    format!(".stage fragment\n.output color0.x\nMOV R0, RZ;\n{reads}EXIT;")
}

#[test]
fn a_depth_that_nothing_uses_is_dropped() {
    let late = format!(".stage fragment\n{DEPTH}");
    let early = format!(".stage fragment\n.early_fragment_tests\n{DEPTH}");
    for (target, depth) in [(Target::Msl, "[[depth(any)]]"), (Target::Hlsl, "SV_Depth")] {
        assert!(text(&late, "{}", &Options::new(target)).contains(depth));
        assert!(!text(&early, "{}", &Options::new(target)).contains(depth));
        assert!(!text(&late, "{}", &with_host(target, "depth_output", "false")).contains(depth));
    }
    assert!(text(&early, "{}", &msl()).contains("[[early_fragment_tests]]"));
}

#[test]
fn the_point_size_can_be_dropped() {
    let source = ".stage vertex\n.output a[0x6c]\nMOV R0, c[2][0x0];\nAST a[0x6c], R0;\nEXIT;";
    assert!(text(source, "{}", &msl()).contains("[[point_size]]"));
    let without = text(source, "{}", &with_host(Target::Msl, "point_size_output", "false"));
    assert!(!without.contains("[[point_size]]") && without.contains("[[position]]"), "{without}");
}

#[test]
fn a_colour_with_no_target_is_dropped_but_still_tested() {
    let source =
        ".stage fragment\n.header multiple_render_targets 1\n.output color0.w\n.output color1.x
        MOV R0, c[2][0x0];\nMOV R1, c[2][0x4];\nEXIT;";
    let second = text(source, "{}", &with_host(Target::Msl, "color_output_mask", "2"));
    assert!(second.contains("[[color(1)]]") && !second.contains("[[color(0)]]"), "{second}");

    let state = r#"{"alpha_test": {"function": "less", "reference": 0.5}}"#;
    let none = text(source, state, &with_host(Target::Msl, "color_output_mask", "0"));
    assert!(
        none.contains("fragment void main0") && none.contains("dropped_color0.w < 0.5f"),
        "{none}"
    );
}

#[test]
fn a_fetch_takes_no_sampler() {
    let (text, reflection) = lift(&summing("TLD.LZ", 17), "{}", &msl()).unwrap();
    assert!(!text.contains("sampler"), "{text}");
    assert_eq!(bindings(&reflection), (0..17).map(|at| (at, None)).collect::<Vec<_>>());
}

#[test]
fn samplers_past_the_table_are_in_an_argument_buffer() {
    let (text, reflection) = lift(&summing("TEX.LZ", 16), "{}", &msl()).unwrap();
    assert!(text.starts_with("// Metal 2.4") && reflection.sampler_buffer.is_none());

    let (text, reflection) = lift(&summing("TEX.LZ", 17), "{}", &msl()).unwrap();
    assert_eq!((bindings(&reflection)[16], reflection.sampler_buffer), ((16, Some(16)), Some(0)));
    for part in [
        "// Metal 3.0",
        "[[sampler(15)]]",
        "samplers [[buffer(0)]]",
        "tex16.sample(samplers[16].item",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert!(!text.contains("[[sampler(16)]]"));

    let (text, reflection) = translate(&resources(17), &msl()).unwrap();
    assert_eq!(reflection.sampler_buffer, Some(3));
    assert!(text.contains("samplers[0 + ") && !text.contains("[[sampler("), "{text}");
}

/// Stores a word through the pointer at this place, and orders it.
fn storing(stage: &str, cbuf: u8, offset: u16) -> String {
    format!(
        ".stage {stage}\nMOV R2, c[{cbuf}][{offset:#x}];\nMOV R3, c[{cbuf}][{:#x}];\nSTG.E [R2+0x8], RZ;\nMEMBAR.GL;\nEXIT;",
        offset + 4
    )
}

#[test]
fn a_vertex_function_has_a_fence_and_no_barrier() {
    let text = text(&storing("vertex", 0, 0xb0), "{}", &msl());
    assert!(text.starts_with("// Metal 3.2") && !text.contains("barrier"), "{text}");
    for part in
        ["atomic_thread_fence", "coherent device", "math_mode(safe)", "defined(__FAST_MATH__)"]
    {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn an_access_is_checked_against_the_size_in_the_drivers_table() {
    let (text, reflection) = lift(&storing("vertex", 0, 0xb0), "{}", &msl()).unwrap();
    assert!(text.contains("if (2u < ((min(c0[11].z, 0xfffffffcu) + 3u) >> 2u)) {"), "{text}");
    assert_eq!(
        (&reflection.resources[0].used_bytes, reflection.warnings.len()),
        (&Some(0xb8..0xbc), 0)
    );

    // The word after any other pointer may be anything.
    let (text, reflection) = lift(&storing("vertex", 3, 0), "{}", &msl()).unwrap();
    assert!(!text.contains("if ("), "{text}");
    assert!(reflection.warnings[0].message.contains("no size to check"));
}

#[test]
fn an_interpolation_offset_counts_from_the_corner() {
    let source = ".stage fragment\n.input a[0x80].x linear\n.output color0.x
        MOV R1, c[2][0x0];\nIPA.PASS.OFFSET R0, a[0x80], RZ, R1;\nEXIT;";
    assert!(text(source, "{}", &msl()).contains(") + 0.5f)"));
    let mut mirrored = msl();
    mirrored.adjust_render_target = true;
    assert!(text(source, "{}", &mirrored).contains(" + 0.5f, float2(0.9375f, 0.9375f))"));
}

fn evaluation(mode: &str) -> String {
    format!(
        "interface stage=tessellation_evaluation input_vertices=3 tessellation=({mode})\nfunction
        output[position.0] input[tess_coord.2]\noutput[position.1] input[patch29.0]\nreturn\nend"
    )
}

#[test]
fn evaluation_is_a_post_tessellation_vertex_function() {
    for (domain, parts) in [
        (
            "triangles",
            [
                "[[patch(triangle, 1)]]\nvertex",
                "float3 position_in_patch [[",
                "x = position_in_patch.z",
            ],
        ),
        ("quads", ["[[patch(quad, 1)]]\nvertex", "float2 position_in_patch [[", "x = 0.0f"]),
    ] {
        let (text, reflection) =
            translate(&evaluation(&format!("domain={domain}")), &msl()).unwrap();
        assert!(
            parts.iter().all(|part| text.contains(part)) && !text.contains("stage_in"),
            "{text}"
        );
        // Metal's domain is the guest's upside down.
        let mode = reflection.emulation.unwrap().tessellation.unwrap();
        assert_eq!(mode.output, sasslift::TessellationOutput::Clockwise);
    }
    for mode in ["domain=isolines", "output=points"] {
        let error = translate(&evaluation(mode), &msl()).unwrap_err();
        assert_eq!(error.message(), "Metal's tessellator makes no lines or points");
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_command_takes_each_part_as_the_reflection_names_it() {
    const VERTEX: &str =
        ".stage vertex\nALD.128 R0, a[0x80]\nAST.128 a[0x70], R0\nAST a[0x90], R0\nEXIT";
    const LAYERED: &str =
        ".stage geometry\n.header passthrough 1\nALD R0, a[0x90], RZ\nAST a[0x64], R0\nEXIT";
    let scratch = crate::command::Scratch::with(&[
        ("v.sass", VERTEX.as_bytes()),
        ("g.sass", LAYERED.as_bytes()),
    ]);
    scratch.succeed("translate g.sass -t msl --reflect g.json");
    let plan = &scratch.json("g.json")["emulation"];
    assert_eq!(plan["steps"], serde_json::json!([]));
    let mut command = scratch.command("translate v.sass -t msl --part");
    let folded = command.arg(plan["previous_part"].as_str().unwrap()).output().unwrap().stdout;
    assert!(String::from_utf8(folded).unwrap().contains("[[render_target_array_index]]"));

    scratch.succeed("translate g.sass -t msl --part kernel --reflect g.json");
    let json = scratch.json("g.json");
    assert_eq!(json["emulation"]["steps"][1]["action"], "draw_triangles");
    let stored: sasslift::Reflection = serde_json::from_value(json).unwrap();
    assert_eq!(stored.emulation.unwrap().previous_part, sasslift::emulation::Part::Kernel);
    scratch.fail("translate g.sass -t msl --part kernal", "expected main, kernel");
}
