use super::*;

const COUNTS: [u32; 10] = [0, 1, 15, 31, 32, 33, 63, 64, 200, u32::MAX];

/// Each pair of edge values, with each count after it.
fn counted() -> Vec<[u32; 3]> {
    rows_of(&EDGES[3..7]).iter().flat_map(|&[a, b]| COUNTS.map(|count| [a, b, count])).collect()
}

#[test]
fn shifts_clamp_or_wrap() {
    let rows = counted();
    check_rows("SHL R0, R0, R2", &rows, |[a, _, count]| [a.unbounded_shl(count)]);
    check_rows("SHL.W R0, R0, R2", &rows, |[a, _, count]| [a.wrapping_shl(count)]);
    check_rows("SHR.U32 R0, R0, R2", &rows, |[a, _, count]| [a.unbounded_shr(count)]);
    check_rows("SHR R0, R0, R2", &rows, |[a, _, count]| [signed(a).unbounded_shr(count) as u32]);
    check_rows("SHR.U32.W.BREV R0, R0, R2", &rows, |[a, _, count]| {
        [a.reverse_bits().wrapping_shr(count)]
    });
    check("SHL R0, R0, 32; SHR R1, R1, 40", |[_, b]| [0, (signed(b) >> 40) as u32]);
    check("SHL R0, R0, 9; SHL R0, R0, 23; SHR.U32 R1, R1, 9; SHR.U32 R1, R1, 22", |[_, b]| {
        [0, b >> 31]
    });
}

#[test]
fn funnel_shifts() {
    let rows = counted();
    let check_funnel = |modifiers: &str, model: fn(u64, u32) -> u64| {
        check_rows(&format!("SHF.{modifiers} R0, R0, R2, R1"), &rows, |[a, b, count]| {
            [model(join(a, b), count) as u32]
        });
        for count in [0, 5, 32, 47] {
            check(&format!("SHF.{modifiers} R0, R0, {count}, R1"), |[a, b]| {
                [model(join(a, b), count) as u32]
            });
            check(&format!("SHF.{modifiers} R0, RZ, {count}, R0"), |[b]| {
                [model(join(0, b), count) as u32]
            });
            check(&format!("SHF.{modifiers} R0, R0, {count}, RZ"), |[a]| {
                [model(join(a, 0), count) as u32]
            });
        }
    };
    check_funnel("L", |pair, count| pair << count.min(32) >> 32);
    check_funnel("R.W", |pair, count| pair >> (count % 32));
    check_funnel("L.U64", |pair, count| pair.unbounded_shl(count) >> 32);
    check_funnel("R.W.U64", |pair, count| pair.wrapping_shr(count));
    check_funnel("R.S64", |pair, count| (pair as i64).unbounded_shr(count) as u64);
    check_funnel("R.S64.HI", |pair, count| (pair as i64).unbounded_shr(count) as u64 >> 32);
}

#[test]
fn fields_are_cut_off_at_the_top_of_the_word() {
    let places: Vec<u32> =
        rows_of(&COUNTS[..9]).iter().map(|[position, width]| position | width << 8).collect();
    let rows: Vec<[u32; 3]> = places
        .iter()
        .flat_map(|&place| [[0x9e37_79b9, place, 0x5555_aaaa], [0x61c8_8647, place, !0]])
        .collect();
    let mask = |place: u32| !u32::MAX.unbounded_shl(place >> 8);
    let unsigned = |a: u32, place: u32| a.unbounded_shr(place & 0xff) & mask(place);
    let extended = |a: u32, place: u32| {
        let spare = 64 - (place >> 8).min(64);
        signed(a).unbounded_shr(place & 0xff).unbounded_shl(spare).unbounded_shr(spare) as u32
    };
    let inserted = |a: u32, place: u32, c: u32| {
        c & !mask(place).unbounded_shl(place & 0xff) | (a & mask(place)).unbounded_shl(place & 0xff)
    };
    check_rows("BFE.U32 R0, R0, R1", &rows, |[a, place, _]| [unsigned(a, place)]);
    check_rows("BFE R0, R0, R1", &rows, |[a, place, _]| [extended(a, place)]);
    check_rows("BFI R0, R0, R1, R2", &rows, |[a, place, c]| [inserted(a, place, c)]);
    for place in [0x0004, 0x0800, 0x0808, 0x1010, 0x1018, 0x2000, 0x0820] {
        let body = format!("BFI R2, R0, {place}, R1; BFE R1, R0, {place}; BFE.U32 R0, R0, {place}");
        check(&body, |[a, c]| [unsigned(a, place), extended(a, place), inserted(a, place, c)]);
    }
}

#[test]
fn searches_and_counts() {
    check("FLO.U32 R0, R0", |[a]| [a.checked_ilog2().unwrap_or(u32::MAX)]);
    check("FLO R0, R0", |[a]| {
        [(if signed(a) < 0 { !a } else { a }).checked_ilog2().unwrap_or(u32::MAX)]
    });
    check("FLO.U32.SH R0, R0", |[a]| [if a == 0 { u32::MAX } else { a.leading_zeros() }]);
    check("BFE.U32.BREV R0, R0, 0x2000; FLO.U32.SH R0, R0", |[a]| {
        [if a == 0 { u32::MAX } else { a.trailing_zeros() }]
    });
    check("POPC R0, ~R0", |[a]| [a.count_zeros()]);
}

#[test]
fn every_truth_table() {
    // These operands hold each row of a table, so the result is the table.
    for first in (0..=255).step_by(8) {
        let body = |operands: &str| {
            let lines =
                (0..8).map(|index| format!("LOP3.LUT R{index}, {operands}, {}\n", first + index));
            format!("MOV R10, R0; MOV R11, R1; MOV R12, R2\n{}", lines.collect::<String>())
        };
        let row = [[0xf0f0_f0f0, 0xcccc_cccc, 0xaaaa_aaaa]];
        let tables: [u32; 8] = std::array::from_fn(|index| first + index as u32);
        check_rows(&body("R10, R11, R12"), &row, |_| tables.map(|table| table * 0x0101_0101));
        check_rows(&body("R10, RZ, R12"), &row, |_| {
            tables.map(|table| (table & 0x33) * 0x0505_0505)
        });
    }
}

#[test]
fn logic_tests_its_result() {
    check("LOP.AND.NZ P0, R0, R0, ~R1; P2R R1, PR, RZ, 0x1", |[a, b]| {
        [a & !b, u32::from(a & !b != 0)]
    });
    check("LOP.XOR RZ.CC, R0, R2; LOP.XOR.X RZ.CC, R1, R3; P2R R0, CC, RZ, 0x1", |[a, b, c, d]| {
        [u32::from((a, b) == (c, d))]
    });
}

#[test]
fn permutations() {
    let permute = |low: u32, high: u32, selector: u32| {
        u32::from_le_bytes([0, 4, 8, 12].map(|place| {
            let byte = join(low, high).to_le_bytes()[(selector >> place & 7) as usize];
            if selector >> place & 8 == 0 { byte } else { (byte as i8 >> 7) as u8 }
        }))
    };
    let (low, high) = (0x8322_9100, 0x77e6_55c4);
    for selector in
        [0x3210, 0x0123, 0x5410, 0x4441, 0xe9c3, 0x8880, 0x9991, 0xaaa2, 0xbbb3, 0x9910, 0xbb32]
    {
        for b in ["R2".to_owned(), selector.to_string()] {
            let rows = [[low, high, selector], [!low, high, selector]];
            check_rows(&format!("PRMT R0, R0, {b}, R1"), &rows, |[a, c, _]| {
                [permute(a, c, selector)]
            });
        }
    }
    let rows = [0, 1, 2, 7].map(|selector| [low, high, selector]);
    check_rows(
        "PRMT.F4E R0, R0, R2, R1",
        &rows,
        |[a, c, b]| [(join(a, c) >> (8 * (b & 3))) as u32],
    );
    check_rows("PRMT.RC8 R0, R0, R2, R1", &rows, |[a, _, b]| {
        [(a >> (8 * (b & 3)) & 0xff) * 0x0101_0101]
    });
}

#[test]
fn conversions() {
    check("I2I.S32.S8 R0, -|R0|.B3", |[a]| [-(signed(a) >> 24).abs() as u32]);
    check("I2I.S16.S32 R0, R0", |[a]| [a & 0xffff]);
    check("I2I.S8.S32.SAT R0, R0", |[a]| [signed(a).clamp(-128, 127) as u32]);
    check("I2I.S32.U32.SAT R0, R0", |[a]| [a.min(0x7fff_ffff)]);
    check("I2I.U16.S32.SAT R0, -R0", |[a]| [(-signed(a)).clamp(0, 0xffff) as u32]);
    check("I2I.S32.S32.SAT R0, |R0|", |[a]| [(a as i32).saturating_abs() as u32]);
}
