//! Keeps a discarded fragment running for its neighbours, on a host that cannot demote.
//!
//! There `discard` ends the thread, and later derivatives in its quad are undefined. So it only
//! sets a flag, which holds back writes to memory, and the fragment is discarded when it returns.

use crate::ir::memory::Space;
use crate::ir::{
    Builder, Effect, Instruction, Node, Program, Rebuilder, Type, Value, Variable, keep,
};
use crate::model::profile::Profile;
use crate::{Features, Result};

const IS_DISCARDED: Variable = Variable(0);

/// Whether anything that needs the other threads of a quad may run after a discard.
pub(crate) fn must_wait(program: &Program, profile: &Profile<'_>) -> bool {
    if !program.may_contain(Instruction::Discard)
        || profile.host.has(Features::DEMOTE_TO_HELPER)
        || profile.keeps_guest_operations
    {
        return false;
    }
    let needs_helpers = |node: &Node| {
        node.instruction.effect() == Effect::Convergent || node.instruction == Instruction::IsHelper
    };
    let nodes = program.nodes();
    let Some(first) = nodes.iter().position(|node| node.instruction == Instruction::Discard) else {
        return false;
    };
    // A node above the discard may still run after it, in a loop's next round or in a later call.
    let may_come_later = |node: &Node| match node.instruction {
        Instruction::Loop => node.link().index() > first,
        Instruction::Function => program.functions().nth(1).is_some(),
        _ => false,
    };
    let start = nodes[..first].iter().position(may_come_later).unwrap_or(first);
    nodes[start..].iter().any(needs_helpers)
}

/// Moves every discard to the end of the thread. The program must have no calls.
pub(crate) fn defer(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
    rebuilder.drive(builder, |rebuilder, ir, old| {
        // The two words that each `wide_atomic` gave, in order.
        let mut wide_results: Vec<(Value, [Value; 2])> = Vec::new();
        for value in old.values() {
            let node = &old[value];
            match node.instruction {
                Instruction::Discard => ir.set(IS_DISCARDED, Value::TRUE),
                Instruction::IsHelper if ir.is_reachable() => {
                    let was_helper = ir.is_helper();
                    rebuilder.set(value, ir.or(was_helper, ir.get(IS_DISCARDED)));
                }
                Instruction::Extract
                    if old[node.inline[0]].instruction == Instruction::WideAtomic =>
                {
                    let place = wide_results.binary_search_by_key(&node.inline[0], |each| each.0);
                    if let Ok(place) = place {
                        rebuilder.set(value, wide_results[place].1[node.immediate as usize]);
                    }
                }
                _ if writes_memory(node) && ir.is_reachable() => {
                    let words = write_unless_discarded(rebuilder, ir, old, value)?;
                    rebuilder.set(value, words[0]);
                    wide_results.extend((node.ty == Type::Tuple).then_some((value, words)));
                }
                _ => {
                    if node.instruction == Instruction::Return {
                        ir.when(ir.get(IS_DISCARDED), |ir| _ = ir.discard());
                    }
                    rebuilder.copy(ir, old, value, &mut keep)?;
                    if node.instruction == Instruction::Function {
                        ir.declare(Value::FALSE);
                    }
                }
            }
        }
        Ok(())
    })
}

fn writes_memory(node: &Node) -> bool {
    use Instruction::{Atomic, ImageAtomic, ImageStore, Store, WideAtomic};
    matches!(node.instruction, Store | Atomic | WideAtomic | ImageStore | ImageAtomic)
        && node.space() != Some(Space::Local)
}

/// Copies a write under a test of the flag, and gives the words of its result. In a discarded
/// fragment an atomic finds what it expects, or zero, so that a loop which retries it ends.
fn write_unless_discarded(
    rebuilder: &mut Rebuilder,
    ir: &mut Builder,
    old: &Program,
    write: Value,
) -> Result<[Value; 2]> {
    let words = match old[write].ty {
        Type::Void => 0,
        Type::Tuple => 2,
        _ => 1,
    };
    let first = ir.next_variable();
    // The expected words are the last operands.
    for &expected in &old.operands(write)[old.operands(write).len() - words..] {
        let expected = rebuilder.get(ir, old, expected, &mut keep)?;
        ir.declare(if expected.is_some() { expected } else { Value::ZERO });
    }
    let is_live = ir.not(ir.get(IS_DISCARDED));
    ir.begin_if(is_live);
    if ir.is_reachable() {
        rebuilder.copy(ir, old, write, &mut keep)?;
        let result = rebuilder.get(ir, old, write, &mut keep)?;
        for word in 0..words as u32 {
            let value = if words == 1 { result } else { ir.extract(word, Type::U32, result) };
            ir.set(Variable(first.0 + word), value);
        }
    }
    ir.end_if();
    let high = ir.get(Variable(first.0 + 1));
    Ok([ir.release(first), high])
}

#[cfg(test)]
mod tests {
    use crate::ir::{Instruction::*, Slot};
    use crate::passes::tests::attributes;
    use crate::testing::Kernel;
    use crate::{Host, Options, Target};

    const KILL: &str = "@P0 KIL";
    const SAMPLE: &str = "TEX R0, R0, RZ, 0x8, 2D, 0x1";

    /// P0 says whether the input is not zero.
    fn kernel(body: &str, host: Host) -> Kernel {
        Kernel::assembly(&format!(
            ".stage fragment; .input a[0x80].x flat; .output color0.xy
            IPA.CONSTANT R0, a[0x80]; ISETP.NE.AND P0, PT, R0, RZ, PT; {body}; EXIT"
        ))
        .options(|options| *options = Options { host, ..Options::new(Target::Ir) })
    }

    fn is_discarded_after_sampling(body: &str, host: Host) -> bool {
        let program = kernel(body, host).program().unwrap();
        let last = |wanted| program.nodes().iter().rposition(|node| node.instruction == wanted);
        let ends_loop = |node: &crate::ir::Node| {
            node.instruction == End && program[node.link()].instruction == Loop
        };
        let discard = last(Discard).unwrap();
        discard > last(Sample).unwrap() && !program.nodes()[discard..].iter().any(ends_loop)
    }

    #[test]
    fn a_discard_waits_for_samples_unless_the_host_demotes() {
        for body in [
            format!("{KILL}; {SAMPLE}"),
            format!("again: {SAMPLE}; {KILL}; ISETP.NE.AND P1, PT, R0, RZ, PT; @P1 BRA again"),
            format!("CAL callee; {SAMPLE}; EXIT; callee: {KILL}; RET"),
        ] {
            assert!(is_discarded_after_sampling(&body, Host::opengl()), "{body}");
            assert!(!is_discarded_after_sampling(&body, Host::vulkan()), "{body}");
        }
    }

    #[test]
    fn a_discard_in_a_subroutine_waits_for_the_samples_of_its_next_call() {
        let body = format!("CAL callee; CAL callee; EXIT; callee: {SAMPLE}; {KILL}; RET");
        let kernel = kernel(&body, Host::opengl()).options(|options| options.inline = false);
        let program = kernel.program().unwrap();
        let order = program.nodes().iter().map(|node| node.instruction);
        let order: Vec<_> = order.filter(|it| matches!(it, Sample | Discard | Call)).collect();
        assert_eq!(order, [Sample, Sample, Discard]);
    }

    #[test]
    fn a_discarded_fragment_is_a_helper_and_writes_nothing() {
        // R1 sums the atomic's result and both words of the buffer.
        let body = format!(
            "MOV R4, c[0][0x140]; MOV R5, c[0][0x144]; MOV R2, 10; {KILL}
            S2R R0, SR_THREAD_KILL; ATOM.E.ADD R1, [R4], R2; STG.E [R4+4], R0
            LDG.E.CV R2, [R4]; LDG.E.CV R3, [R4+4]; IADD3 R1, R1, R2, R3"
        );
        let kernel = kernel(&body, Host::opengl()).input(&[100, 1000]);
        let generic = |component| Slot::Generic(0).component(component);
        for (input, expected) in [(0, [0, 210]), (1, [u32::MAX, 1100])] {
            let thread = kernel.run_threads([attributes(&[("generic0", &[input])])]).remove(0);
            assert_eq!(thread.is_discarded, input == 1);
            assert_eq!([0, 1].map(|at| thread.outputs.get(generic(at)).unwrap()), expected);
        }
    }
}
