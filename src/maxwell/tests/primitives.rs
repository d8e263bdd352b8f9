//! Geometry and tessellation, checked by the IR that they give.

use super::*;

/// Finds the handle of vertex `index` of the input primitive, in R2.
fn find_vertex(index: &str) -> String {
    format!(
        "S2R R2, SR_INVOCATION_INFO; LOP.AND R3, R2, 0xff; BFE.U32 R2, R2, 0x810
        XMAD R2, R2, R3, {index}; ISBERD R2, [R2]"
    )
}

fn geometry(body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".stage geometry; .output_topology points; .header max_output_vertices 4
        .input a[0x80].x; .output a[0x80].x\n{body}\nEXIT"
    ))
}

fn control(body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".stage tessellation_control; .header invocations 4; .header patch_attributes 16
        .input a[0x80].x; .output a[0x80].xy
        S2R R0, SR_INVOCATION_ID\n{body}\nEXIT"
    ))
}

/// The program's writes of outputs, reads of outputs and barriers, in order.
fn steps(kernel: &Kernel) -> String {
    let letter = |instruction| match instruction {
        Instruction::Output => Some('W'),
        Instruction::ReadOutput => Some('R'),
        Instruction::Barrier => Some('|'),
        _ => None,
    };
    kernel.instructions().into_iter().filter_map(letter).collect()
}

#[test]
fn the_search_for_a_vertex_leaves_only_its_index() {
    let copy = "ALD R1, a[0x80], R2; AST a[0x80], R1";
    let fixed = geometry(&format!("MOV R4, 2; {}; {copy}; OUT.EMIT R0, RZ, RZ", find_vertex("R4")));
    assert_has(&text(&fixed), &["vertex_input[generic0.0] 2"]);
    let own = control(&format!("{}; {copy}", find_vertex("R0")));
    assert_has(&text(&own), &["vertex_input[generic0.0] input[invocation_id]"]);
    assert_eq!([arithmetic(&fixed), arithmetic(&own)], ["", ""]);
}

#[test]
fn a_vertex_goes_to_the_stream_that_out_names() {
    let fixed = geometry("AST a[0x80], RZ; OUT.EMIT.CUT R0, RZ, 0x1; OUT.EMIT R0, R0, RZ");
    assert_has(&text(&fixed), &["emit_vertex[1]", "end_primitive[1]", "emit_vertex[0]"]);
    assert_eq!(count(&fixed, Instruction::EndPrimitive), 1);
    let computed = geometry("OUT.EMIT R0, RZ, c[2][0]");
    assert_eq!(count(&computed, Instruction::EmitVertex), 4);
    assert_has(&text(&computed), &["bit_and constant_word[2:0x0], 3"]);
}

#[test]
fn an_evaluation_shader_finds_its_coordinate_with_no_need_of_its_lane() {
    let kernel = Kernel::assembly(
        ".stage tessellation_evaluation; .tessellation quads equal clockwise; .output a[0x70].xyz
        S2R R3, SR_LANEID; ALD.O.64 R0, a[0x2f0], R3; ALD.P R2, a[0x20]; AST.96 a[0x70], R0; EXIT",
    );
    assert_has(&text(&kernel), &["input[tess_coord.0]", "input[tess_coord.1]", "input[patch29.0]"]);
    let features = kernel.translate().unwrap().reflection.features;
    assert!(!features.contains(crate::Features::SUBGROUP_OPERATIONS));
}

#[test]
fn a_patchs_own_words_follow_its_levels() {
    let kernel = control("AST.P a[0xc], R0; AST.P.128 a[0x10], R0; AST.P a[0x34], R0");
    let outputs =
        ["tess_level_outer.3", "tess_level_inner.1", "patch30.2", "patch30.3", "patch28.1"];
    assert_has(&text(&kernel), &outputs);
}

#[test]
fn a_barrier_goes_between_accesses_that_may_race() {
    let (write, neighbour) = ("AST a[0x80], R0", "LOP.XOR R2, R0, 1; ALD.O R1, a[0x80], R2");
    for (body, expected) in [
        (format!("{write}; {neighbour}; AST a[0x84], R1"), "W|RW"),
        (format!("{write}; {neighbour}; AST a[0x80], R1"), "W|R|W"),
        (format!("{write}; S2R R2, SR_LANEID; ALD.O R1, a[0x80], R2; AST a[0x84], R1"), "WRW"),
        ("AST.P a[0x20], R0; ALD.P R1, a[0x20]; AST a[0x84], R1".to_owned(), "W|RW"),
        ("AST.P a[0x20], R0; AST.P a[0x24], R0".to_owned(), "WW"),
    ] {
        // Only the writes of unwritten components follow.
        let found = steps(&control(&body));
        let rest = found.strip_prefix(expected);
        assert!(rest.is_some_and(|rest| rest.chars().all(|step| step == 'W')), "{body}: {found}");
    }
}

#[test]
fn a_barrier_stays_out_of_branches_and_never_follows_a_return() {
    let (start, read) = (
        "AST a[0x80], R0; ISETP.NE.AND P0, PT, R0, RZ, PT",
        "MOV R2, 3; ALD.O R1, a[0x80], R2; AST.P a[0x0], R1",
    );
    let branching =
        control(&format!("{start}; SSY end; @P0 SYNC; {read}; SYNC; end:")).instructions();
    let place = |wanted| branching.iter().position(|&each| each == wanted).unwrap();
    assert!(place(Instruction::Barrier) < place(Instruction::If));

    // The barrier for a late read must come before any invocation leaves.
    let leaving = control(&format!("{start}; @P0 EXIT; {read}")).instructions();
    let mut after_leaving = leaving.iter().skip_while(|&&each| each != Instruction::If);
    assert!(after_leaving.all(|&each| each != Instruction::Barrier));
    assert!(leaving.contains(&Instruction::Barrier), "the read races with the write");
}

#[test]
fn unknown_primitives_have_the_vertices_that_are_read() {
    let reading = |vertex: u32| {
        let find = find_vertex("R4");
        geometry(&format!(
            "MOV R4, {vertex}; {find}; ALD R1, a[0x80], R2; AST a[0x80], R1; OUT.EMIT R0, RZ, RZ"
        ))
    };
    assert_has(&text(&reading(3)), &["input_topology=lines_adjacency"]);
    assert_has(&text(&reading(4)), &["input_topology=triangles_adjacency"]);

    let lines = crate::environment::StaticEnvironment {
        input_topology: Some(crate::InputTopology::Lines),
        ..Default::default()
    };
    let known =
        reading(4).environment(lines).options(|options| options.target = crate::Target::Glsl);
    assert_has(&text(&known), &["layout(lines", "[1].x"]);
}
