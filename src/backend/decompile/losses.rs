//! Says, in comments, where decompiled text may not do what the binary does.

use std::fmt::{Display, Write};
use std::mem::discriminant;

use crate::backend::text::idiom::{Idiom, Operator};
use crate::backend::usage::CONSTANT_BUFFER_SIZE;
use crate::ir::memory::Space;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::{Assumption, ConstantAddress, Features, Options, Reflection, Stage};

/// What GLSL as people write it leaves open, and the binary does not.
#[derive(Clone, Copy)]
enum Loss {
    Floats,
    Halves,
    Conversions,
    Edges,
    Bounds,
    Wrapping,
    Helpers,
    Warps,
    Elements,
}

/// What is said of each.
const SENTENCES: [&str; Loss::Elements as usize + 1] = [
    "Floats match within rounding. NaN, infinities, denormals and the sign of zero may not.",
    "The binary rounds each operation on halves. Here `toHalf` rounds a whole expression.",
    "The binary saturates a conversion that is out of range. Here it is undefined.",
    "The binary's `smoothstep` also takes edges in falling order. Here that is undefined.",
    "The binary reads 0 outside a constant buffer, and its offsets wrap. Here that is undefined.",
    "The binary's byte offsets wrap at 32 bits. Here an index that large is undefined.",
    "In the binary a discarded fragment goes on as a helper. Here it may stop.",
    "The binary's subgroups have 32 threads, and each may read from a different one.",
    "In the binary each thread may pick its own element of an array of resources.",
];

/// The commonest operations, which need no look once floats are known to be lost.
static LOSES_ONLY_FLOATS: [bool; Instruction::COUNT] = {
    use Instruction::*;
    Instruction::table(&[
        Nop,
        Constant,
        ConstantWord,
        Input,
        Extract,
        Fadd,
        Fmul,
        Ffma,
        Fneg,
        Select,
        Phi,
    ])
};

/// Fills `out` for the `original` program, which was decompiled to `vectors`. `said` is working
/// memory, for the place of the first warning with each message.
pub(super) fn describe(
    original: &Program,
    vectors: &Program,
    skips_rounding: bool,
    reflection: &Reflection,
    options: &Options,
    said: &mut Vec<usize>,
    out: &mut String,
) {
    out.clear();
    let mut is_lost = [false; SENTENCES.len()];
    is_lost[Loss::Halves as usize] = skips_rounding;
    // With a loop or a call, a discard further down may still run first.
    let mut has_discarded = original.may_contain(Instruction::Discard)
        && (original.may_contain(Instruction::Loop) || original.may_contain(Instruction::Call));
    for node in original.nodes() {
        if is_lost[Loss::Floats as usize] && LOSES_ONLY_FLOATS[node.instruction as usize] {
            continue;
        }
        has_discarded |= node.instruction == Instruction::Discard;
        if let Some(loss) = loss_in(original, node) {
            is_lost[loss as usize] = true;
        }

        let needs_helpers = node.instruction.effect() == Effect::Convergent
            || node.instruction == Instruction::IsHelper;
        is_lost[Loss::Helpers as usize] |= needs_helpers && has_discarded;
    }
    is_lost[Loss::Edges as usize] =
        vectors.nodes().iter().any(|node| may_have_falling_edges(vectors, node));
    if options.writes_source() {
        is_lost[Loss::Warps as usize] = reflection.features.contains(Features::SUBGROUP_OPERATIONS);
        is_lost[Loss::Elements as usize] = reflection.resources.iter().any(|array| array.count > 1);
    }

    for (sentence, _) in SENTENCES.iter().zip(is_lost).filter(|&(_, is_lost)| is_lost) {
        comment(out, sentence);
    }
    if let Some(output) = &options.only_output {
        comment(out, format_args!("Only the output `{output}` is kept."));
    }
    for Assumption { address: ConstantAddress { cbuf, offset }, bits } in &options.assumptions {
        comment(out, format_args!("c{cbuf}[{offset:#x}] is assumed to hold {bits:#x}."));
    }
    let (warnings, guesses) = (&original.warnings, &reflection.guesses);
    said.clear();
    said.extend(0..warnings.len());
    said.sort_unstable_by_key(|&place| (&warnings[place].message, place));
    said.dedup_by_key(|place| &warnings[*place].message);
    said.sort_unstable();
    said.iter().for_each(|&place| comment(out, format_args!("Warning: {}.", warnings[place])));

    let mut before = "// Guessed, since the binary does not say: ";
    for kind in guesses.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        let _ = write!(out, "{before}{}", kind[0]);
        before = ", ";
    }
    out.push_str(if guesses.is_empty() { "" } else { ".\n" });
}

fn loss_in(program: &Program, node: &Node) -> Option<Loss> {
    match node.instruction {
        Instruction::F32ToI32Sat | Instruction::F32ToU32Sat => Some(Loss::Conversions),
        Instruction::IndexedConstantWord => {
            let is_table = node.immediate == u32::from(COMPILER_CBUF) && !program.table.is_empty();
            let words =
                if is_table { program.table.len() as u32 } else { CONSTANT_BUFFER_SIZE / 4 };
            (program.bounds(node.inline[0]).1 >= words).then_some(Loss::Bounds)
        }
        _ if node.space().is_some_and(|space| space != Space::Global) => {
            may_wrap(program, program.operands_of(node)[0]).then_some(Loss::Wrapping)
        }
        instruction => {
            let description = instruction.description();
            let mut types =
                description.operands.iter().map(|operand| operand.ty).chain([description.result]);
            let computes = instruction.effect() == Effect::Pure;
            (computes && types.any(|ty| matches!(ty, Type::F32 | Type::F64)))
                .then_some(Loss::Floats)
        }
    }
}

/// Whether a word's index may have bits that scaling it to bytes drops. A thread's number has none.
fn may_wrap(program: &Program, index: Value) -> bool {
    let is_own_number =
        program.stage() == Stage::Compute && program[index].instruction == Instruction::Input;
    !is_own_number && program.bounds(index).1 > u32::MAX / 4
}

fn may_have_falling_edges(program: &Program, node: &Node) -> bool {
    let edge = |place: usize| program.constant(node.inline[place]).map(f32::from_bits);
    Operator::Idiom(Idiom::Smoothstep).computes(node)
        && !edge(0).zip(edge(1)).is_some_and(|(low, high)| low < high)
}

/// Adds one line. No character of `text` can end it early, or join the next to it.
fn comment(out: &mut String, text: impl Display) {
    let start = out.len();
    // Writing to a `String` cannot fail.
    let _ = write!(out, "// {text}");
    let is_unsafe = |letter: char| !matches!(letter, ' '..='~') || letter == '\\';
    if out[start..].contains(is_unsafe) {
        let line = out.split_off(start).replace(is_unsafe, "?");
        out.push_str(&line);
    }
    out.push('\n');
}
