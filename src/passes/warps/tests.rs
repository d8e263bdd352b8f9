//! Which way warps go on each host. `testing::differential` checks that every way is exact.

use crate::ir::interpreter::Attributes;
use crate::ir::{Instruction, Program, Slot};
use crate::testing::Kernel;
use crate::{ErrorKind, Stages};

/// A compute shader of `threads` threads, each of which stores its `%result`. `%i` is its index.
fn kernel(threads: u32, subgroup_size: u32, body: &str) -> Kernel {
    Kernel::ir(&format!(
        "interface workgroup_size={threads},1,1; %i = input[local_index]; %lane = input[subgroup_lane]
        function; {body}; store[space=storage resource=2] %i, _, %result; return; end"
    ))
    .options(|options| options.host.subgroup_size = subgroup_size)
}

fn count(program: &Program, instruction: Instruction) -> usize {
    program.values().filter(|&value| program[value].instruction == instruction).count()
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
    let barriers =
        |bound| count(&kernel(64, 32, &body(bound)).program().unwrap(), Instruction::Barrier);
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
        let warnings = kernel.translate().unwrap().reflection.warnings;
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
