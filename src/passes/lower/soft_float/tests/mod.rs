//! The chain of trust: this CPU checks the reference, and the reference checks the lowered code.

mod hosts;
mod reference;
mod routines;
mod samples;

use crate::ir::{Direction, Format};
use crate::testing::Kernel;

const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Nearest, "nearest"),
    (Direction::Down, "down"),
    (Direction::Up, "up"),
    (Direction::TowardZero, "zero"),
];

fn name(format: Format) -> String {
    format!("{format:?}").to_lowercase()
}

/// IR that runs once for each row. `body` finds its operands in `%a`, `%b` and `%c`, and their words
/// in `%a0`, `%a1` and so on. It defines `%r`, whose format is `to`.
fn kernel(from: Format, to: Format, body: &str, rows: &[[u64; 3]]) -> Kernel {
    let packing = |format| if format == Format::F64 { "f64" } else { "u64" };
    let mut text = format!(
        "interface workgroup_size={},1,1; %i = input[local_index]; function; %row = imul %i, 6",
        rows.len()
    );
    for (index, operand) in ["a", "b", "c"].into_iter().enumerate() {
        for word in 0..2 {
            let at = format!("%at_{operand}{word}");
            text += &format!("; {at} = iadd %row, {}", 2 * index + word);
            text += &format!("; %{operand}{word} = load[space=storage resource=1] {at}, _");
        }
        text += &match from.bits() {
            64 => format!("; %{operand} = pack_{} %{operand}0, %{operand}1", packing(from)),
            _ => format!("; %{operand} = copy %{operand}0"),
        };
    }
    let split = match to.bits() {
        64 => format!("%low = {0}_low %r; %high = {0}_high %r", packing(to)),
        _ => "%low = copy %r; %high = copy 0".to_owned(),
    };
    let store = "store[space=storage resource=2]";
    text += &format!(
        "; {body}; {split}; %even = shl %i, 1; %odd = iadd %even, 1
        {store} %even, _, %low; {store} %odd, _, %high; return; end"
    );
    let words = rows.as_flattened().iter().flat_map(|&bits| [bits as u32, (bits >> 32) as u32]);
    Kernel::ir(&text).input(&words.collect::<Vec<u32>>())
}

fn joined(words: Vec<u32>) -> Vec<u64> {
    words.chunks(2).map(|pair| u64::from(pair[1]) << 32 | u64::from(pair[0])).collect()
}
