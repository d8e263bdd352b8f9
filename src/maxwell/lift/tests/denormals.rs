//! Denormals and directed rounding without exact floats.

use crate::ir::{Builder, Instruction, Program, Value};
use crate::testing::{Kernel, rebuilt};
use crate::{Features, Options, Target};

const SIGN: u32 = 0x8000_0000;
const ONE: u32 = 0x3f80_0000;
const MIXED: &str = "FADD R2, R0, R0; FADD.FTZ R1, R0, R1; MOV R0, R2";

/// The program as a host that flushes every denormal would run it.
fn flushing(program: Program) -> Program {
    use Instruction as I;

    let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let rounds = match old[value].instruction {
            I::Fadd | I::Fsub | I::Fmul | I::Ffma | I::Fmin | I::Fmax | I::Saturate => true,
            I::Feq | I::Fne | I::Flt | I::Fle | I::Fgt | I::Fge | I::Floor | I::Ceil => false,
            _ => return Ok(None),
        };
        let operands: Vec<_> = operands.iter().map(|&each| ir.flush_denormal(each)).collect();
        let result = ir.build_like(&old[value], &operands).unwrap();
        Ok(Some(if rounds { ir.flush_denormal(result) } else { result }))
    };
    rebuilt(program, |_| {}, rewrite)
}

/// Runs it on a host that keeps denormals and on one that flushes them, neither of which says so.
#[track_caller]
fn check<const M: usize>(body: &str, row: [u32; 2], expected: [u32; M]) {
    for optimize in [true, false] {
        let kernel = Kernel::rows(body, &[row]).options(|options| options.optimize = optimize);
        assert_eq!(kernel.run_rows::<M>(), [expected], "{body}");
        let flushed = kernel.interpret(&flushing(kernel.program().unwrap()), 8).unwrap();
        assert_eq!(flushed[..M], expected, "{body}, flushing");
    }
}

fn with_modes(options: &mut Options) {
    options.host.features |= Features::DENORMAL_FLUSH | Features::DENORMAL_PRESERVE;
}

fn has(program: &Program, instruction: Instruction) -> bool {
    program.values().any(|value| program[value].instruction == instruction)
}

#[test]
fn a_shader_with_both_kinds_keeps_and_flushes_on_any_host() {
    check(MIXED, [0x10, 0x10], [32, 0]);
    check("FMUL R2, R0, 2; FMUL.FTZ R1, R1, 2; MOV R0, R2", [0x10, 0x10], [32, 0]);
    check("FFMA R2, R0, 2, R0; FFMA.FTZ R1, R1, 2, R1; MOV R0, R2", [0x10, 0x10], [48, 0]);
    check("FMNMX R2, R0, R1, PT; FMNMX.FTZ R1, R0, R1, PT; MOV R0, R2", [7, 5], [5, 0]);
    check(
        "FSET.LT.AND R2, R0, R1, PT; FSET.LT.FTZ.AND R1, R0, R1, PT; MOV R0, R2",
        [5, 7],
        [!0, 0],
    );
    check("F2I.S32.F32.FLOOR R0, R0; F2I.FTZ.S32.F32.FLOOR R1, R1", [SIGN | 5; 2], [!0, 0]);
}

#[test]
fn a_compute_shader_keeps_denormals_on_any_host() {
    check("FMUL R0, R0, R1", [0x0080_0000, 0x3f00_0000], [0x0040_0000]);
    check("FADD.SAT R0, R0, -R1", [7, 5], [2]);
    check("FMNMX R0, R0, R1, !PT", [SIGN | ONE, 5], [5]);
    check("FMNMX R0, R0, R1, PT", [5, 0x7fc0_0000], [5]);
    check("FSET.GT.AND R0, R0, R1, PT", [SIGN | 5, SIGN | 7], [!0]);
    check("F2F.F32.F32.CEIL R0, R0", [0x007f_ffff, 0], [ONE]);
    check("FADD RZ.CC, R0, R1; CSET.GT.AND R0, CC, PT", [1, 1], [!0]);
}

#[test]
fn a_host_with_modes_is_asked_for_the_one_that_suits() {
    let modes = |body| {
        let program = Kernel::rows(body, &[[0; 2]]).options(with_modes).program().unwrap();
        assert!(!has(&program, Instruction::Call), "{program}");
        let interface = program.interface;
        let spells = has(&program, Instruction::FlushDenormal);
        (interface.flushes_denormals, interface.preserves_denormals, spells)
    };
    assert_eq!(modes("FADD.FTZ R0, R0, R1"), (true, false, false));
    assert_eq!(modes("FADD R0, R0, R1"), (false, true, false));
    assert_eq!(modes(MIXED), (false, true, true));
    assert_eq!(modes("IADD R0, R0, R1"), (false, false, false));
    assert_eq!(Kernel::rows(MIXED, &[[0x10; 2]]).options(with_modes).run_rows::<2>(), [[32, 0]]);
}

#[test]
fn a_module_needs_only_a_mode_that_the_host_has() {
    let needed = |body, change: fn(&mut Options)| {
        let kernel = Kernel::rows(body, &[[0; 2]])
            .options(change)
            .options(|options| options.target = Target::Spirv);
        kernel.translate().unwrap().reflection.features
            & (Features::DENORMAL_FLUSH | Features::DENORMAL_PRESERVE)
    };
    assert_eq!(needed("FADD.FTZ R0, R0, R1", with_modes), Features::DENORMAL_FLUSH);
    assert_eq!(needed(MIXED, with_modes), Features::DENORMAL_PRESERVE);
    assert_eq!(needed("FADD.FTZ R0, R0, R1", |_| {}) | needed(MIXED, |_| {}), Features::empty());
}

#[test]
fn a_fragment_shader_with_both_kinds_is_spelled_out_or_warned_of() {
    let kernel = Kernel::assembly(&format!(
        ".stage fragment\n.output color0.xy\nMOV R0, c[2][0]; MOV R1, c[2][4]; {MIXED}; EXIT"
    ));
    let program = kernel.program().unwrap();
    assert!(
        has(&program, Instruction::FlushDenormal) && has(&program, Instruction::Call),
        "{program}"
    );

    let readable =
        kernel.options(|options| (options.target, options.readable) = (Target::Glsl, true));
    let warnings = readable.translate().unwrap().reflection.warnings;
    assert!(
        warnings.iter().any(|warning| warning.message.contains("flush denormals")),
        "{warnings:?}"
    );
}

#[test]
fn what_compilers_write_without_ftz_costs_nothing() {
    for body in [
        "I2F.F32.S32 R0, R0; I2F.F32.S32 R1, R1; MUFU.RCP R1, R1; FMUL R0, R0, R1; F2I.S32.F32.TRUNC R0, R0",
        "FADD R0, -RZ, |R0|; FADD R1, -RZ, -R1",
        "FADD.FTZ R0, R0, R1; FSET.BF.LT.AND R1, R0, RZ, PT; FSET.BF.GT.AND R0, R0, RZ, PT; FADD R0, R0, -R1",
        "MUFU.RCP R1, R1; FMUL.FTZ.RZ R0, R1, R0",
    ] {
        let body = format!("{body}; FMUL.FTZ R0, R0, R1");
        let program = Kernel::rows(&body, &[[0; 2]]).program().unwrap();
        let is_spelled =
            has(&program, Instruction::FlushDenormal) || has(&program, Instruction::Call);
        assert!(!is_spelled, "{program}");
    }
}

#[test]
fn arithmetic_rounds_as_it_is_told() {
    let tiny = 2_f32.powi(-30).to_bits();
    check("FADD.FTZ.RP R0, R0, R1", [ONE, tiny], [ONE + 1]);
    check("FADD.FTZ.RZ R0, R0, -R1", [ONE, tiny], [ONE - 1]);
    check("FMUL.FTZ.RP R0, R0, R0", [ONE + 1, 0], [ONE + 3]);
    check("FFMA.FTZ.RM R0, R0, R0, -R1", [ONE, tiny], [ONE - 1]);
    check("MOV R2, 1; MOV R3, RZ; DADD.RP R0, R0, R2", [0, 0x3ff0_0000], [1, 0x3ff0_0000]);
}

#[test]
fn halves_are_flushed_where_the_instruction_says() {
    check("HADD2.FTZ R0, R0, R1", [0x0001_0400, 0x0400_8001], [0x0400_0400]);
    check("HMUL2.FTZ R0, R0, R1", [0x0400_0400, 0x3c00_3800], [0x0400_0000]);
    check("HADD2 R0, R0, R1", [0x0001_0400, 0x0400_8001], [0x0401_03ff]);
}
