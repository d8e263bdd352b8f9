//! `textureGrad` as four rounds of quad shuffles and samples.

use super::*;

/// For lanes 0 to 3: x, y and z, then the derivative of x along the screen's x, and of z along y.
const LANES: [[f32; 5]; 4] = [
    [0.1, 0.1, 0.1, 1.0 / 16.0, 0.0],
    [0.6, 0.1, 0.1, 2.0 / 16.0, 0.0],
    [0.1, 0.6, 0.6, 0.0, 1.0],
    [0.6, 0.6, 0.9, 0.0, 0.25],
];
/// Green and blue of each lane's sample.
const EXPECTED: [u32; 8] = [1, 0, 4, 1, 100, 2, 30_409, 0];

/// A round for `lane`, in which FSWZADD has these patterns and `origin` keeps the coordinates.
fn round(lane: u32, origin: u32, [across, down]: [u32; 2]) -> String {
    let copies: String = (0..5)
        .map(|word| format!("SHFL.IDX PT, R{}, R{word}, {lane}, 0x1c03\n", word + 8))
        .collect();
    let to_lane = |register| format!("SHFL.IDX PT, R{register}, R{register}, {origin}, 0x1c03\n");
    let results = if origin == lane { String::new() } else { to_lane(8) + &to_lane(9) };
    let mask = 1 << lane;
    format!(
        "SAM\n{copies}FSWZADD.NDV R8, R11, R8, {across:#x}; FSWZADD.NDV R10, R12, R10, {down:#x}
        TEX.NDV R8, R8, RZ, 0x10, 3D, 0x6
        {results}
        RAM; MOV R6, R8, {mask:#x}; MOV R7, R9, {mask:#x}\n"
    )
}

/// Rounds for the first `lanes` lanes, which all sample in lane 0.
fn rounds(lanes: u32) -> String {
    (0..lanes).map(|lane| round(lane, 0, [0xcc, 0xf0])).collect()
}

fn quad(rounds: &str) -> Kernel {
    let loads: String =
        (0..5).map(|word| format!("LDG.E R{word}, [R20+{:#x}]\n", 4 * word)).collect();
    let kernel = Kernel::assembly(&format!(
        ".workgroup_size 4 1 1
        S2R R24, SR_TID.X; IMUL R25, R24, 20
        IADD R20.CC, R25, c[0][0x140]; IADD.X R21, RZ, c[0][0x144]
        ISCADD R22.CC, R24, c[0][0x150], 3; IADD.X R23, RZ, c[0][0x154]
        {loads}{rounds}STG.E.64 [R22], R6; EXIT"
    ));
    let input: Vec<u32> = LANES.as_flattened().iter().map(|float| float.to_bits()).collect();
    with_textures(kernel.input(&input), [texture(0x10, Dimension::D3)])
}

#[track_caller]
fn expect_one_sample(kernel: &Kernel) {
    assert_eq!(kernel.run(8), EXPECTED);
    assert_eq!(kernel.clone().options(|options| options.optimize = false).run(8), EXPECTED);
    assert_eq!(count(kernel, Instruction::SampleGradient), 1);
    assert_eq!(count(kernel, Instruction::SubgroupShuffle), 0);
}

#[test]
fn rounds_that_all_sample_in_lane_0_become_one_sample() {
    expect_one_sample(&quad(&rounds(4)));
}

#[test]
fn rounds_that_each_sample_in_their_own_lane_become_one_sample() {
    let patterns = [[0xcc, 0xf0], [0x77, 0xf0], [0xcc, 0x5f], [0x77, 0x5f]];
    let rounds = (0..4).map(|lane| round(lane, lane, patterns[lane as usize]));
    expect_one_sample(&quad(&rounds.collect::<String>()));
}

#[test]
fn an_axis_may_be_all_constants() {
    let kernel = quad(&format!("MOV32I R2, 0x3f000000; MOV R4, RZ\n{}", rounds(4)));
    assert_eq!(kernel.run(8), [20_001, 0, 10_004, 1, 20_401, 0, 20_409, 0]);
    assert_eq!(count(&kernel, Instruction::SampleGradient), 1);
}

#[test]
fn rounds_that_are_not_recognized_are_still_correct() {
    let kernel = quad(&rounds(4).replace("TEX.NDV", "FADD R9, R9, RZ; TEX.NDV"));
    assert_eq!(kernel.run(8), EXPECTED);
    assert_eq!(count(&kernel, Instruction::SampleGradient), 4);
}

#[test]
fn a_lane_that_no_round_writes_keeps_its_registers() {
    let results = quad(&format!("MOV R6, 7; MOV R7, 8\n{}", rounds(3))).run(8);
    assert_eq!((&results[..6], &results[6..]), (&EXPECTED[..6], &[7, 8][..]));
}
