//! Which way warps go on each host. `testing::differential` checks that every way is exact.

use crate::ir::interpreter::Attributes;
use crate::ir::{Instruction, Slot};
use crate::passes::tests::{attributes, count, expect_refusal, reflection, text, warnings};
use crate::testing::Kernel;
use crate::{ErrorKind, Features, Host, Options, Stages};

/// A compute shader of `threads` threads, each of which stores its `%result`. `%i` is its index.
fn kernel(threads: u32, subgroup_size: u32, body: &str) -> Kernel {
    Kernel::ir(&format!(
        "interface workgroup_size={threads},1,1; %i = input[local_index]; %lane = input[subgroup_lane]
        function; {body}; store[space=storage resource=2] %i, _, %result; return; end"
    ))
    .options(|options| options.host.subgroup_size = subgroup_size)
}

#[test]
fn memory_is_used_only_where_the_host_falls_short() {
    let ballot = "%result = subgroup_ballot true, 0";
    let swap = "%other = bit_xor %lane, 4; %result = subgroup_shuffle[8] %i, %other";
    let unused = "%ballot = subgroup_ballot true, 0; %result = copy %lane";
    for (threads, size, body, bytes) in [
        (64, 32, ballot, 0),
        (64, 64, ballot, 0),
        (8, 8, ballot, 0),
        (64, 8, ballot, 8),
        (64, 8, swap, 0),
        (64, 4, swap, 256),
        (64, 4, unused, 0),
    ] {
        let reflection = kernel(threads, size, body).translate().unwrap().reflection;
        assert_eq!(reflection.shared_memory_size, bytes, "{threads} threads on {size}: {body}");
        assert_eq!(reflection.warnings, []);
    }
}

#[test]
fn uniform_control_flow_stays_as_it_is() {
    let body = |bound: &str| {
        format!(
            "loop; %n = phi 0, %next; barrier; %next = iadd %n, 1; %done = uge %next, {bound}
            if %done; break; end; end; %result = phi %next"
        )
    };
    let barriers = |bound| count(&kernel(64, 32, &body(bound)), Instruction::Barrier);
    assert_eq!(barriers("input[workgroup_id.0]"), 1);
    assert_eq!(barriers("%i"), 4);
    assert_eq!(kernel(4, 32, &body("%i")).run(4), [1, 1, 2, 3]);
}

#[test]
fn a_reduction_counts_only_the_threads_that_have_not_returned() {
    for (reduction, limit, expected) in
        [("count", 5, 5), ("all", 40, 1), ("all", 39, 0), ("any", 1, 1), ("any", 0, 0)]
    {
        let body = format!(
            "%leaves = uge %i, 40; if %leaves; return; end
            %vote = ult %i, {limit}; barrier_reduce[{reduction}] %vote; %result = barrier_result"
        );
        let results = [[expected; 40].as_slice(), &[0; 24]].concat();
        assert_eq!(kernel(64, 32, &body).run(64), results, "{reduction} {limit}");
        assert_eq!(kernel(64, 32, &body).untranslated().run(64), results, "{reduction} {limit}");
    }
}

#[test]
fn graphics_stages_make_do_with_a_warning() {
    let shader = Kernel::ir(
        "interface stage=vertex output_types=uint
        function; %ballot = subgroup_ballot true, 0 @0x18; output[generic0.0] %ballot; return; end",
    );
    let narrow = shader.clone().options(|options| options.host.subgroup_size = 4);
    let alone = shader.clone().options(|options| options.host.subgroup_stages = Stages::COMP);
    for (kernel, ballot, warning) in [
        (shader, 0xff, None),
        (narrow, 0xf, Some("at 0x0018: the warp cannot be exact: it has 4 of its 32 lanes")),
        (alone, 1, Some("at 0x0018: the warp cannot be exact: it has 1 of its 32 lanes")),
    ] {
        let threads = kernel.run_threads(vec![Attributes::default(); 8]);
        assert_eq!(threads[7].outputs.get(Slot::Generic(0).component(0)), Some(ballot));
        let warnings = reflection(&kernel).warnings;
        let texts: Vec<String> = warnings.iter().map(ToString::to_string).collect();
        assert!(texts.iter().filter_map(|text| text.split(',').next()).eq(warning), "{texts:?}");
    }
}

#[test]
fn a_fitted_program_is_not_fitted_again() {
    let fitted = kernel(64, 64, "%result = subgroup_ballot true, 0").program().unwrap();
    let again = |size| {
        Kernel::from_program(&fitted).options(|options| options.host.subgroup_size = size).program()
    };
    assert_eq!(again(64).unwrap().to_string(), fitted.to_string());
    assert_eq!(again(32).unwrap_err().kind(), ErrorKind::Environment);
}

const WIDTHS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

/// Assembly for `threads` threads. R0 is the thread's index and R1 four times that. R4 is stored.
fn assembly(threads: u32, shared_bytes: u32, body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".workgroup_size {threads}\n.shared_memory {shared_bytes}
        S2R R0, SR_TID.X; SHL R1, R0, 2; ISCADD R8.CC, R0, c[0][0x150], 2; IADD.X R9, RZ, c[0][0x154]
        {body}
        STG.E [R8], R4; EXIT"
    ))
}

fn given(kernel: &Kernel, size: u32) -> Kernel {
    kernel.clone().options(|options| options.host.subgroup_size = size)
}

#[test]
fn no_preset_knows_the_size_and_compute_is_exact_without_it() {
    for host in [Host::vulkan(), Host::opengl(), Host::direct3d12(), Host::metal()] {
        assert_eq!(host.subgroup_size, 0);
    }
    let kernel = assembly(32, 0, "SHFL.IDX PT, R4, R0, 31, 0x1f");
    for width in WIDTHS {
        assert_eq!(kernel.clone().width(width).run(32), [31; 32], "{width}");
    }
    let reflection = reflection(&kernel);
    assert!(!reflection.features.contains(Features::SUBGROUP_OPERATIONS));
    assert_eq!((reflection.required_subgroup_size, reflection.warnings), (None, vec![]));
}

#[test]
fn without_a_size_other_stages_have_a_partly_filled_warp_or_several() {
    for stage in ["vertex", "fragment"] {
        let shader = Kernel::ir(&format!(
            "interface stage={stage} input_types=uint output_types=uint; function
            %i = input[generic0.0]; %is_first = ieq %i, 0
            %ballot = subgroup_ballot true, 0; %any = subgroup_any %is_first
            %flag = select %any, 1, 0; %last = subgroup_shuffle[32] %i, 31
            output[generic0.0] %ballot; output[generic0.1] %flag; output[generic0.2] %last
            output[generic0.3] input[subgroup_lane]; return; end"
        ));
        let reflection = reflection(&shader);
        assert_eq!((reflection.required_subgroup_size, reflection.warnings), (None, vec![]));
        for width in [4, 8, 16, 32, 64, 128] {
            let inputs = (0..128).map(|i| attributes(&[("generic0", &[i])]));
            let lanes = width.min(32);
            for (i, thread) in (0..).zip(shader.clone().width(width).run_threads(inputs)) {
                let last = if lanes == 32 { i | 31 } else { i };
                let expected = [u32::MAX >> (32 - lanes), (i < lanes).into(), last, i % lanes];
                let actual =
                    [0, 1, 2, 3].map(|at| thread.outputs.get(Slot::Generic(0).component(at)));
                assert_eq!(actual, expected.map(Some), "{stage}, thread {i} of {width}");
            }
        }
    }
}

#[test]
fn the_reflection_asks_for_a_given_size_where_it_matters() {
    let vote = "VOTE.ANY R4, PT, PT";
    for (threads, size, body, required, is_full) in [
        (64, 32, vote, Some(32), true),
        (64, 64, vote, Some(64), true),
        (40, 32, vote, Some(32), false),
        (64, 8, vote, None, false),
        (64, 8, "SHFL.BFLY PT, R4, R0, 4, 0x1f", Some(8), true),
        (64, 32, "S2R R4, SR_LANEID", Some(32), true),
        (64, 32, "S2R R4, SR_LANEID; LOP.AND R4, R4, 3", None, false),
        (32, 32, "STS [R1], R0; MEMBAR.CTA; LDS R4, [0]", Some(32), true),
        (64, 32, "STS [R1], R0; BAR.SYNC 0; LDS R4, [0]", None, false),
    ] {
        let reflection = given(&assembly(threads, 256, body), size).translate().unwrap().reflection;
        let asked = (reflection.required_subgroup_size, reflection.full_subgroups);
        assert_eq!(asked, (required, is_full), "{threads} threads on {size}: {body}");
    }
}

#[test]
fn a_reader_sees_the_guests_own_operations() {
    let kernel = assembly(32, 0, "SHFL.IDX PT, R4, R0, 31, 0x1f");
    let text = text(&kernel, Options::decompile());
    assert!(!text.contains("barrier") && !text.contains("shared"), "{text}");
    let kernel = kernel.options(|options| *options = Options::decompile());
    assert_eq!(reflection(&kernel).required_subgroup_size, Some(32));
}

#[test]
fn shared_memory_does_not_grow_past_the_hosts_limit() {
    let body = "STS [R1], R0; BAR.SYNC 0; LDS R4, [R1+0x20]; SHFL.IDX PT, R4, R4, 31, 0x1f";
    let kernel = assembly(1024, 0xc000, body);
    for size in [0, 8] {
        let growth = "needs 53248: 4096 of those bytes emulate warps";
        expect_refusal(&given(&kernel, size), &["`max_shared_memory` is 49152", growth]);
    }
    assert_eq!(given(&kernel, 32).translate().unwrap().reflection.shared_memory_size, 0xc000);
}

#[test]
fn threads_that_count_on_lockstep_get_barriers() {
    let mirror = "LOP.XOR R2, R1, 124";
    let bodies = [
        format!("{mirror}; STS [R1], R0; MEMBAR.CTA; LDS R4, [R2]"),
        format!("{mirror}; STS [R1], R0; LDS R4, [R2]"),
        // A read, and then another thread's write.
        format!("{mirror}; STS [R1], R0; BAR.SYNC 0; LDS R4, [R2]; STS [R1], RZ"),
        // Two writes.
        format!("{mirror}; STS [R1], RZ; STS [R2], R0; BAR.SYNC 0; LDS R4, [R1]"),
        // The first lane tells its warp.
        "LOP.AND R2, R1, 0x80; ISETP.EQ.AND P0, PT, R1, R2, PT; IADD R3, R0, 7
        STS [R1], RZ; BAR.SYNC 0; @!P0 ATOMS.ADD RZ, [R2], R3; LDS R4, [R2]"
            .into(),
        // An atomic that reads what another left.
        "LOP.AND R2, R1, 0x80; STS [R1], RZ; BAR.SYNC 0
        ATOMS.ADD RZ, [R2], R0; ATOMS.OR R4, [R2], RZ"
            .into(),
        // Through a buffer.
        "STG.E [R8], R0; MEMBAR.GL; LOP.XOR R2, R0, 31
        ISCADD R2.CC, R2, c[0][0x150], 2; IADD.X R3, RZ, c[0][0x154]; LDG.E R4, [R2]; MEMBAR.GL"
            .into(),
        // A sum by halves, under a branch and in a subroutine.
        "STS [R1], R0; MOV R4, R0; MOV R3, 64; LOP.AND R5, R0, 31; ISETP.LT.AND P1, PT, R5, 16, PT
        again: @!P1 BRA next; CAL step
        next: SHR R3, R3, 1; ISETP.GE.AND P0, PT, R3, 4, PT; @P0 BRA again; BRA done
        step: IADD R2, R1, R3; LDS R2, [R2]; IADD R4, R4, R2; STS [R1], R4; RET
        done:"
            .into(),
        // Each warp goes round as often as it likes.
        format!(
            "{mirror}; STS [R1], R0; SHR R3, R0, 5; BAR.SYNC 0
            again: LDS R4, [R2]; IADD R4, R4, R0; STS [R1], R4
            IADD R3, R3, -1; ISETP.GE.AND P0, PT, R3, -1, PT; @P0 BRA again"
        ),
    ];
    for (body, threads) in bodies.iter().flat_map(|body| [(body, 32), (body, 64)]) {
        let kernel = assembly(threads, 256, body).options(|options| options.inline = false);
        let expected = given(&kernel, 32).run(threads as usize);
        let unaware = given(&kernel, 32).width(4).try_run(threads as usize);
        assert_ne!(unaware.as_ref(), Ok(&expected), "lockstep does not matter to {body}");
        for (size, width) in WIDTHS.map(|width| (0, width)).into_iter().chain([(8, 8)]) {
            let actual = given(&kernel, size).width(width).run(threads as usize);
            assert_eq!(actual, expected, "{threads} threads on {width}: {body}");
        }
    }
}

#[test]
fn accesses_that_cannot_meet_get_no_barrier() {
    for (body, barriers) in [
        ("STS [R1], R0; LDS R4, [R1]; STS [R1+0x100], R4", 0),
        ("SHL R2, R0, 3; STS [R2], R0; LDS R4, [R2+4]", 0),
        ("LOP.AND R2, R1, 12; ATOMS.ADD RZ, [R2], R0; ATOMS.ADD RZ, [R2+4], R0", 0),
        ("LOP.AND R2, R1, 0xf0; STS.128 [R2], R0", 0),
        ("STS [R1], R0; MEMBAR.CTA; BAR.SYNC 0; LDS R4, [8]", 1),
    ] {
        assert_eq!(count(&assembly(64, 512, body), Instruction::Barrier), barriers, "{body}");
    }
}

#[test]
fn a_warp_that_waits_for_another_is_not_made_to_hang() {
    let waiting = |then: &str| {
        let body = format!(
            "STS [0], RZ; BAR.SYNC 0; ISETP.LT.AND P1, PT, R0, 32, PT; MOV R4, 1; @P1 BRA on
            wait: LDS R4, [0]; ISETP.EQ.AND P0, PT, R4, RZ, PT; @P0 BRA wait
            on: {then}; STS [0], R4"
        );
        assembly(64, 4, &body)
    };
    let fenced = waiting("MEMBAR.CTA");
    assert_eq!(fenced.clone().width(8).run(64), [1; 64]);
    assert!(warnings(&fenced)[0].contains("waits here"));

    let voting = waiting("VOTE.ANY R4, PT, PT");
    expect_refusal(&voting, &["LDS R4", "waits here for another"]);
    assert_eq!(given(&voting, 32).run(64), [u32::MAX; 64]);
}

#[test]
fn opengl_shuffles_by_broadcasts_of_one_lane_at_a_time() {
    let opengl = |options: &mut Options| {
        (options.target, options.glsl_flavor) = (crate::Target::Glsl, crate::GlslFlavor::OpenGl);
        options.host.features = Host::opengl().features;
    };
    let body = "%other = bit_xor %lane, 21; %result = subgroup_shuffle[32] %i, %other";
    for size in [32, 64] {
        let kernel = kernel(64, size, body).width(size).options(opengl);
        let program = kernel.finished().unwrap();
        assert_eq!(kernel.interpret(&program, 64), Ok(Vec::from_iter((0..64).map(|i| i ^ 21))));
        let shuffles =
            program.nodes().iter().filter(|it| it.instruction == Instruction::SubgroupShuffle);
        let lanes = Vec::from_iter(shuffles.map(|it| program[it.inline[1]].instruction));
        assert_eq!(lanes, [Instruction::Phi], "the lane is the loop's counter");

        let glsl = |kernel: Kernel| format!("{:?}", kernel.translate().unwrap().code);
        let arb = glsl(kernel.clone());
        assert!(arb.contains("readInvocationARB") && !arb.to_lowercase().contains("khr"), "{arb}");
        let khr = glsl(kernel.options(|it| it.host.features |= Features::KHR_SHADER_SUBGROUP));
        assert!(khr.contains("subgroupShuffle") && !khr.contains("ARB"), "{khr}");
    }
}
