use crate::maxwell::FindingKind::{self, *};
use crate::maxwell::check_assembly;

/// Each finding in `text`, with the indices of the two instructions. The last gets an EXIT after it.
fn found(text: &str) -> Vec<(FindingKind, Option<usize>, usize)> {
    let index = super::super::controls::index_at;
    let findings = check_assembly(&format!("{text}; EXIT {{stall=15}}")).unwrap();
    findings.iter().map(|it| (it.kind, it.earlier.map(index), index(it.address))).collect()
}

#[test]
fn a_stall_must_cover_the_latency() {
    let pair = |stall| found(&format!("FADD R0, R1, R2 {{stall={stall}}}; MOV R3, R0 {{stall=1}}"));
    assert_eq!((pair(5), pair(6)), (vec![(EarlyRead, Some(0), 1)], vec![]));
    // Without the yield bit, 0 drains.
    assert_eq!(pair(0), []);
    assert_eq!(found("MOV R0, R1 {yield=1}; LDS R2, [R0] {stall=1}"), [(EarlyRead, Some(0), 1)]);
    let guarded = "PSETP.AND.AND P0, PT, PT, PT, PT {stall=12}; @P0 NOP {stall=1}";
    assert_eq!(found(guarded), [(EarlyRead, Some(0), 1)]);
}

#[test]
fn every_register_of_a_wide_operand_needs_its_wait() {
    let load = "LDG.E.128 R4, [R0] {stall=2 write=0 read=1}";
    assert_eq!(found(&format!("{load}; MOV R8, R7 {{stall=1 wait=2}}")), [(EarlyRead, Some(0), 1)]);
    assert_eq!(found(&format!("{load}; MOV R7, RZ {{stall=1}}")), [(EarlyOverwrite, Some(0), 1)]);
    assert_eq!(found(&format!("{load}; MOV R1, RZ {{stall=1}}")), [(EarlyOverwrite, Some(0), 1)]);
    assert_eq!(found(&format!("{load}; MOV R1, R8 {{stall=1 wait=2}}")), []);
    assert_eq!(found(&format!("{load}; MOV R1, R7 {{stall=1 wait=1}}")), []);
}

#[test]
fn a_wait_straight_after_its_barrier_is_a_fault_and_for_uam_a_warning() {
    for (wait, is_warning) in [(1, false), (63, true)] {
        let text = format!(
            "MUFU.RCP R0, R1 {{stall=1 write=0}}; MOV R2, R0 {{stall=1 wait={wait}}}; EXIT"
        );
        let findings = check_assembly(&text).unwrap();
        assert_eq!(findings.iter().map(|it| it.is_warning).collect::<Vec<_>>(), [is_warning]);
    }
}

#[test]
fn a_queue_finishes_in_order() {
    let after = |second: &str, wait: &str| {
        found(&format!(
            "I2F R0, R1 {{stall=1}}; {second} {{stall=2 write=0}}; {wait}; MOV R4, R0 {{stall=1}}"
        ))
    };
    assert_eq!(after("I2F R2, R3", "NOP {stall=1 wait=1}"), []);
    assert_eq!(after("LDS R2, [R3]", "NOP {stall=1 wait=1}"), [(EarlyRead, Some(0), 3)]);
    assert_eq!(after("I2F R2, R3", "DEPBAR.LE SB0, 0 {stall=13}"), []);
    assert_eq!(after("I2F R2, R3", "DEPBAR.LE SB0, 1 {stall=13}"), [(EarlyRead, Some(0), 3)]);
}

#[test]
fn hazards_are_found_along_branches_loops_tokens_and_calls() {
    let (load, read) = ("LDS R0, [RZ] {stall=2 write=0}", "MOV R1, R0 {stall=1}");
    let (wait, go) = ("NOP {stall=1 wait=1}", "{stall=13}");
    for (text, earlier, index) in [
        (format!("{load}; @P0 BRA x {go}; {wait}; x: {read}"), 0, 3),
        (format!("x: {read}; {load}; @P0 BRA x {go}"), 1, 0),
        (format!("SSY x {go}; {load}; @P0 SYNC {go}; {wait}; SYNC {go}; x: {read}"), 1, 5),
        (format!("CAL f {go}; {read}; EXIT {go}; f: {load}; @P0 RET {go}; {wait}; RET {go}"), 3, 1),
    ] {
        let reads: Vec<_> = found(&text).into_iter().filter(|it| it.0 == EarlyRead).collect();
        assert_eq!(reads, [(EarlyRead, Some(earlier), index)], "{text}");
    }
}

#[test]
fn opposite_guards_do_not_meet_until_the_predicate_changes() {
    let (load, other) = ("@P0 LDS R0, [RZ] {stall=2 write=0}", "@!P0 MOV R0, RZ {stall=1}");
    assert_eq!(found(&format!("{load}; {other}")), []);
    let flip = "PSETP.AND.AND P0, PT, !P0, PT, PT {stall=13}";
    assert_eq!(found(&format!("{load}; {flip}; {other}")), [(EarlyOverwrite, Some(0), 2)]);
}

#[test]
fn exit_reads_a_fragments_outputs() {
    let program = |register| {
        format!(".stage fragment; .output color0.xy; LDC R{register}, c[2][0] {{stall=2 write=0}}")
    };
    assert_eq!(found(&program(1)), [(EarlyRead, Some(0), 1)]);
    assert_eq!(found(&program(2)), []);
}

#[test]
fn a_kept_operand_must_not_change() {
    let text = "FADD R1, R1, R2 {stall=6 yield=1 reuse=1}; FADD R3, R1, R4 {stall=1}";
    assert_eq!(found(text), [(EarlyRead, Some(0), 1)]);
}

#[test]
fn what_is_not_declared_is_reported() {
    let head = ".stage vertex; .registers 4; .input a[0x80].x; .output a[0x70].x; .constants 1";
    for (line, kind) in [
        ("LDS.64 R1, [RZ]", Misaligned),
        ("LDS.64 R4, [RZ]", UndeclaredRegister),
        ("ALD.64 R0, a[0x80]", UndeclaredAttribute),
        ("AST a[0x74], R0", UndeclaredAttribute),
        ("MOV R0, c[1][0x100]", UndeclaredConstant),
        ("LDC R0, c[1][0x100]", UndeclaredConstant),
        ("SYNC", Unchecked),
    ] {
        assert_eq!(found(&format!("{head}; {line}")), [(kind, None, 0)], "{line}");
    }
    assert_eq!(found(&format!("{head}; ALD R3, a[0x80]; MOV R0, c[1][0]; AST a[0x70], R3")), []);
}
