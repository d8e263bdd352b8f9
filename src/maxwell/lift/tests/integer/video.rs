use super::*;

fn clamp_signed(exact: i128) -> u32 {
    exact.clamp(i32::MIN.into(), i32::MAX.into()) as u32
}

fn clamp_unsigned(exact: i128) -> u32 {
    exact.clamp(0, u32::MAX.into()) as u32
}

#[test]
fn the_first_stage_is_exact() {
    let (s, u) = (|word| i128::from(signed(word)), |word| i128::from(word));
    check("VADD.SD.U32.S32.SAT R0, R0, R1, RZ", |[a, b]| [clamp_signed(u(a) + s(b))]);
    check("VADD.UD.S32.U32.SAT R0, -R0, R1, RZ", |[a, b]| [clamp_unsigned(u(b) - s(a))]);
    check("VABSDIFF.UD.S32.U32.SAT R0, R0, R1, RZ", |[a, b]| [clamp_unsigned((s(a) - u(b)).abs())]);
    check("VMNMX.SD.S32.U32.MX.SAT R0, R0, R1, RZ", |[a, b]| [clamp_signed(s(a).max(u(b)))]);
    check("VMNMX.UD.U32.S32.MN R0, R0, R1, RZ", |[a, b]| [u(a).min(s(b)) as u32]);
    check("VSHL.SD.U32.U8.SAT R0, R0, R1, RZ", |[a, b]| [clamp_signed(u(a) << (b & 0xff).min(32))]);
    check("VSHR.SD.S32.U32.W R0, R0, R1, RZ", |[a, b]| [(s(a) >> (b % 32)) as u32]);
    check("VMAD.S32.U32.SHR_15.SAT R0, R0, R1, R2", |[a, b, c]| {
        [clamp_signed((s(a) * u(b) + s(c)) >> 15)]
    });
    check("VMAD.U32.U32.PO.SAT R0, R0, R1, R2", |[a, b, c]| {
        [clamp_unsigned(u(a) * u(b) + u(c) + 1)]
    });
}

#[test]
fn the_second_stage_meets_c() {
    check("VADD.UD.U8.U16.ACC R0, R0.B1, R1.H1, R2", |[a, b, c]| {
        [c.wrapping_add((a >> 8 & 0xff) + (b >> 16))]
    });
    check("VADD.UD.U8.U8.SAT.MRG_8B2 R0, R0, R1, R2", |[a, b, c]| {
        [c & 0xff00_ffff | u32::from((a as u8).saturating_add(b as u8)) << 16]
    });
    check("VMNMX.UD.U32.U32.MX.MIN R0, R0, R1, R2", |[a, b, c]| [a.max(b).min(c)]);
}

#[test]
fn comparisons_of_mixed_signs() {
    for (name, outcomes) in COMPARISONS {
        check(&format!("VSET.{name}.S32.U32 R0, R0, R1, RZ"), |[a, b]| {
            [holds(outcomes, signed(a), b.into()) & 1]
        });
        check(
            &format!("VSETP.{name}.U32.S16.AND P0, PT, R0, R1.H1, PT; P2R R0, PR, RZ, 0x1"),
            |[a, b]| [holds(outcomes, a.into(), signed(b) >> 16) & 1],
        );
    }
}

#[test]
fn four_distances() {
    let distances = |a: u32, b: u32| {
        [0, 1, 2, 3].map(|lane| a.to_le_bytes()[lane].abs_diff(b.to_le_bytes()[lane]))
    };
    check("VABSDIFF4.UD.U8.U8.ACC R0, R0, R1, R2", |[a, b, c]| {
        [c.wrapping_add(distances(a, b).map(u32::from).iter().sum())]
    });
    check("VABSDIFF4.UD.U8.U8 R0, R0, R1.4567, R2, 0x5", |[a, b, c]| {
        [c & 0xff00_ff00 | u32::from_le_bytes(distances(a, b.swap_bytes())) & 0x00ff_00ff]
    });
}
