//! Indices that vary, and layouts.

use super::{check, compute, kernel, text_of};
use crate::{Options, Stage, Target};

/// An array of `length` structs, which is small enough for selects or else lies in local memory.
fn indexed_array(length: usize) -> String {
    format!(
        "struct Item {{ bool is_set; dvec2 wide; mat2 m; }};
        void main() {{
            Item items[{length}];
            for (int i = 0; i < {length}; i++) items[i] = Item(false, dvec2(i, -i), mat2(i));
            int i = given[0], j = given[1];
            items[i].is_set = true; items[i].wide[j] = 40.0lf; items[i].m[j][1 - j] = 7.0;
            Item copy = items[i];
            results[0] = int(copy.is_set) + 2 * int(items[0].is_set);
            results[1] = int(copy.wide.x + copy.wide.y);
            results[2] = int(copy.m[1][0]) + 10 * int(items[2].m[j][j]);
            items[given[2]].m[given[2]] = vec2(1);
            results[3] = 1 + int(items[given[2]].wide[given[2]] > 1e9lf);
        }}"
    )
}

#[test]
fn a_local_takes_any_index_and_stays_in_bounds() {
    for (length, is_in_memory) in [(3, false), (40, true)] {
        check(&indexed_array(length), &[1, 1, -5], &[1, 41, 27, 1]);
        let ir = text_of(Stage::Compute, &compute(1, &indexed_array(length)), Target::Ir);
        assert_eq!(ir.contains("space=local"), is_in_memory);
    }
}

#[test]
fn a_long_table_is_filled_once() {
    let squares: Vec<String> = (0..100).map(|number| (number * number).to_string()).collect();
    let text = format!(
        "const int squares[] = int[]({}); int square(int i) {{ return squares[i]; }}
        void main() {{ results[0] = square(given[0]) + square(given[1]) + ivec3(1, 2, 3)[given[1]]; }}",
        squares.join(", ")
    );
    check(&text, &[99, 2], &[9801 + 4 + 3]);
    let ir = text_of(Stage::Compute, &compute(1, &text), Target::Ir);
    assert_eq!(ir.matches("store[space=local").count(), 100);
}

#[test]
fn uniforms_lie_where_their_layout_says() {
    let text = "layout(std140, binding = 1) uniform Block { float first; layout(row_major) mat2x3 m[2]; bool flags[2]; } blocks[2];
        void main() {
            int i = given[0];
            results[0] = floatBitsToInt(blocks[0].m[i][i][2]);
            results[1] = floatBitsToInt(blocks[i].m[0][i].y);
            results[2] = int(blocks[0].flags[i]);
            results[3] = floatBitsToInt(blocks[given[1]].m[given[1]][0][0]);
        }";
    let [first, second]: [Vec<u32>; 2] = [0, 100].map(|base| (base..base + 36).collect());
    let kernel = kernel(Stage::Compute, &compute(1, text), &Options::new(Target::Ir));
    let results = kernel.constants(3, &first).constants(4, &second).input(&[1, 1 << 30]).run(4);
    assert_eq!(results, [4 + 12 + 8 + 1, 100 + 4 + 4 + 1, 1, 100 + 4 + 12]);
}

#[test]
fn an_array_of_buffers_takes_any_index() {
    let text = "layout(local_size_x = 1) in; layout(binding = 0) buffer Words { int head; ivec2 rest[]; } both[2];
        void main() { int i = both[0].head; both[i].rest[1].yx = both[i - 1].rest[0]; both[i].head = both[i].rest.length(); }";
    let results =
        kernel(Stage::Compute, text, &Options::new(Target::Ir)).input(&[1, 0, 5, 6]).run(9);
    assert_eq!(results, [3, 0, 0, 0, 6, 5, 0, 0, 0]);
}
