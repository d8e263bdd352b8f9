use crate::testing::Kernel;

/// Runs IR on `threads` threads, each of which stores its `%result`. `%i` is the thread's index.
fn results(threads: u32, prelude: &str, body: &str) -> crate::Result<Vec<u32>> {
    Kernel::ir(&format!(
        "interface workgroup_size={threads},1,1 shared_memory_size=256
        %i = input[local_index]\n{prelude}
        function\n{body}
        store[space=storage resource=2] %i, _, %result\nreturn\nend"
    ))
    .untranslated()
    .try_run(threads as usize)
}

#[test]
fn phis_swap_at_once_and_lanes_leave_loops_apart() {
    let body = "loop; %a = phi 1, %b; %b = phi 2, %a; %n = phi 0, %next
            %done = uge %n, %i; if %done; break; end; %next = iadd %n, 1
        end; %result = phi %a";
    assert_eq!(results(4, "", body).unwrap(), [1, 2, 1, 2]);
}

#[test]
fn edges_that_cannot_be_reached_are_not_counted() {
    let body = "switch %i; case 0; return; case 1, 3; case; %odd = ieq %i, 2; if %odd; end; %p = phi 20, 40
        end; %result = phi 10, %p";
    assert_eq!(results(5, "", body).unwrap(), [0, 10, 20, 10, 40]);
}

#[test]
fn lanes_meet_again_at_an_end() {
    let body =
        "%low = ult %i, 2; if %low; %inside = subgroup_ballot true, 0; end; %p = phi %inside, 0
        %after = subgroup_ballot true, 0; %high = shl %after, 8; %result = bit_or %p, %high";
    assert_eq!(results(3, "", body).unwrap(), [0x703, 0x703, 0x700]);
}

#[test]
fn calls_pass_arguments_and_results() {
    let prelude =
        "%f = function; %x: u32 = parameter; %twice = iadd %x, %x; return %x, %twice; end";
    let body = "%r = call[%f] %i; %a = extract[1] %r; %s = call[%f] %a; %b = extract[1] %s
        %result = iadd %a, %b";
    assert_eq!(results(3, prelude, body).unwrap(), [0, 6, 12]);
}

#[test]
fn barriers_order_shared_memory_between_warps() {
    let body = "store[space=shared] %i, _, %i; barrier; %j = isub 63, %i; %result = load[space=shared] %j, _";
    assert_eq!(results(64, "", body).unwrap(), (0..64).rev().collect::<Vec<u32>>());
}

#[test]
fn atomics_and_narrow_stores() {
    let body = "store[space=shared] 0, _, 0; store[space=shared size=byte] 1, _, 0x1ff
        %result = atomic[operation=add space=shared] 0, _, 2, _";
    assert_eq!(results(3, "", body).unwrap(), [0xff00, 0xff02, 0xff04]);
}

#[test]
fn what_hosts_leave_undefined_is_an_error() {
    for (body, expected) in [
        (
            "%j = iadd %i, 64; %result = load[space=shared] %j, _",
            "Shared memory has nothing at 0x40",
        ),
        ("loop; if false; break; end; end; %result = copy 0", "does not end"),
    ] {
        let error = results(2, "", body).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn only_the_guest_may_leave_threads_out_of_a_barrier() {
    let kernel = Kernel::ir(
        "interface workgroup_size=2,1,1
        function; %c = ieq input[local_index], 1; if %c; return; end; barrier; return; end",
    );
    let program = kernel.clone().untranslated().program().unwrap();
    assert!(kernel.interpret(&program, 0).unwrap_err().message().contains("only some threads"));
    kernel.untranslated().interpret(&program, 0).unwrap();
}
