//! Each pass alone, on IR text.

use super::Optimizer;
use super::dead_code::DeadCode;
use super::inline::Inliner;
use super::standalone::Pass;
use crate::ErrorKind;
use crate::ir::{Builder, Instruction, Node, Optimizations, Program, Rebuilder, Value};
use crate::testing::Kernel;

/// A vertex shader with this body, whose lines `;` separates. It has inputs `%x` and `%y`, and a
/// condition `%c`.
fn shader(body: &str) -> Program {
    let body = body.replace(';', "\n").replace("out ", "output[position.0] ");
    let text = format!(
        "sasslift-ir 1\ninterface stage=vertex input_types=uint
        %x = input[generic0.0]\n%y = input[generic0.1]
        function\n%c = ult %x, %y\n{body}\nreturn\nend"
    );
    Program::parse(&text).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn check(pass: Pass, before: &str, after: &str) {
    let result = pass.run(&shader(before)).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(result.to_string(), shader(after).to_string());
}

#[test]
fn constant_folding() {
    let pass = Pass::Rebuild(Optimizations::FOLD);
    check(
        pass,
        "%a = iadd 2, 3; %b = imul %a, %a; %d = iadd %x, %b; out %d",
        "%d = iadd %x, 25; out %d",
    );
    check(
        pass,
        "%a = fmul 1.5, -2.0; %b = flt %a, 0.0; %d = select %b, %a, 1.0; out %d",
        "out -3.0",
    );
    check(pass, "%a = iadd %x, 0; out %a", "%a = iadd %x, 0; out %a");
}

#[test]
fn copy_propagation() {
    let pass = Pass::Rebuild(Optimizations::COPIES);
    check(pass, "%a = copy %x; %b = copy %a; %d = iadd %a, %b; out %d", "%d = iadd %x, %x; out %d");
    check(
        pass,
        "loop; %same = phi %x, %same; %i: u32 = phi 0, %next; %next = iadd %i, %same; if %c; break; end; end
         %last = phi %next; out %last",
        "loop; %i: u32 = phi 0, %next; %next = iadd %i, %x; if %c; break; end; end
         %last = phi %next; out %last",
    );
}

#[test]
fn simplification() {
    let pass = Pass::Rebuild(Optimizations::SIMPLIFY);
    check(pass, "%a = iadd 0, %x; %b = imul %a, 1; out %b", "out %x");
    check(
        pass,
        "%n = not %c; %a = select %n, %x, %y; out %a",
        "%n = uge %x, %y; %a = select %n, %x, %y; out %a",
    );
    // Adding +0 turns -0 into +0, so it has to stay.
    check(pass, "%a = fadd %x, 0.0; %b = fadd %a, -0.0; out %b", "%a = fadd %x, 0.0; out %a");
}

#[test]
fn value_numbering() {
    let pass = Pass::Rebuild(Optimizations::NUMBER);
    check(
        pass,
        "%a = iadd %x, 1; if %c; %b = iadd 1, %x; out %b; end",
        "%a = iadd %x, 1; if %c; out %a; end",
    );
    let out_of_scope =
        "if %c; %a = ineg %x; out %a; else; %b = ineg %x; out %b; end; %d = ineg %x; out %d";
    check(pass, out_of_scope, out_of_scope);
    let reads = "%a = read_output[position.0] _; out 1.0; %b = read_output[position.0] _; out %b";
    check(pass, reads, reads);
}

#[test]
fn dead_code() {
    let pass = Pass::DeadCode;
    check(
        pass,
        "%a = ineg %x; if %c; %b = ineg %a; end; %p = phi %b, 0; if %c; out %y; end",
        "if %c; out %y; end",
    );
    check(
        pass,
        "loop; %idle = phi 0, %more; %i: u32 = phi 0, %next; %more = iadd %idle, %i; %next = iadd %i, 1
         out %i; if %c; break; end; end",
        "loop; %i: u32 = phi 0, %next; %next = iadd %i, 1; out %i; if %c; break; end; end",
    );
    let chooses = "switch %x; case 1; case; if %c; end; %q = phi 2, 3; end; %p = phi 1, %q; out %p";
    check(pass, chooses, chooses);
}

#[test]
fn dead_code_leaves_the_footprint_of_what_lives() {
    // Only the phi shows that the second word is needed, after the sweep has passed its use.
    let mut program = shader(
        "%dead = iadd constant_word[3:0x0], 1
         loop; %i: u32 = phi constant_word[2:0x10], %next; out %i
         %next = iadd %i, constant_word[2:0x20]; if %c; break; end; end",
    );
    let reach = |program: &mut Program| {
        program.with_footprint(|_, footprint| Vec::from_iter(footprint.constants.ranges()))
    };
    assert_eq!(reach(&mut program), [(2, 0x10..0x24), (3, 0..4)]);
    DeadCode::default().run(&mut program);
    assert_eq!(reach(&mut program), [(2, 0x10..0x24)]);

    DeadCode::default().run(&mut program);
    let is_word = |node: &Node| node.instruction == Instruction::ConstantWord;
    let last = Value(program.nodes().iter().rposition(is_word).unwrap() as u32);
    program[last].immediate += 0x10;
    assert_eq!(reach(&mut program), [(2, 0x10..0x34)]);
}

#[test]
fn unreachable_code() {
    let pass = Pass::Rebuild(Optimizations::PRUNE);
    check(
        pass,
        "if false; out 1.0; else; out 2.0; end; %p = phi %x, %y; out %p",
        "out 2.0; out %y",
    );
    check(pass, "switch 7; case 1; out 1.0; case 2, 7; out 2.0; case; out 3.0; end", "out 2.0");
    check(pass, "out 1.0; if true; return; end; out 2.0", "out 1.0");
    check(
        pass,
        "loop; if false; break; end; if %c; break; end; end; %p = phi 1, %x; out %p",
        "loop; if %c; break; end; end; out %x",
    );
}

#[test]
fn flattening() {
    let pass = Pass::Rebuild(Optimizations::FLATTEN);
    check(
        pass,
        "if %c; %a = iadd %x, 1; else; %b = iadd %y, 2; end; %p = phi %a, %b; out %p",
        "%a = iadd %x, 1; %b = iadd %y, 2; %p = select %c, %a, %b; out %p",
    );
    check(pass, "if %c; out 1.0; end", "if %c; out 1.0; end");
}

/// Each of `depth` subroutines calls the one before it twice, and so doubles what that adds.
fn doubling_calls(depth: u32) -> Kernel {
    let function = |level: u32| {
        format!(
            "%f{level} = function; %p{level}: u32 = parameter
            %r{level} = call[%f{below}] %p{level}; %a{level} = extract[0] %r{level}
            %s{level} = call[%f{below}] %a{level}; %b{level} = extract[0] %s{level}; return %b{level}; end;",
            below = level - 1
        )
    };
    Kernel::ir(&format!(
        "%unused = function; return; end
        %f0 = function; %p: u32 = parameter; %q = bit_reverse %p; %sum = iadd %q, 3; return %sum; end; {}
        function; %r = call[%f{depth}] input[local_index]; %v = extract[0] %r
        store[space=storage resource=2] 0, _, %v; return; end",
        (1..=depth).map(function).collect::<String>()
    ))
}

#[test]
fn inlining_shared_subroutines_grows_linearly() {
    let inlined = |depth| {
        Pass::Inlining.run(&doubling_calls(depth).untranslated().program().unwrap()).unwrap()
    };
    assert_eq!(inlined(4).functions().count(), 1);
    assert!(inlined(60).nodes().len() < 4000, "{}", inlined(60).nodes().len());
    let expected = (0..1 << 13).fold(0_u32, |word, _| word.reverse_bits().wrapping_add(3));
    assert!(inlined(13).functions().count() > 1);
    assert_eq!(doubling_calls(13).interpret(&inlined(13), 1).unwrap(), [expected]);
}

#[test]
fn inlining_everything_has_a_limit() {
    let inline_all = |depth| {
        let mut builder = Builder::default();
        builder.program = doubling_calls(depth).untranslated().program()?;
        Inliner::default().inline_all(&mut builder, &mut Rebuilder::default())?;
        Ok::<_, crate::Error>(builder.program.functions().count())
    };
    assert_eq!(inline_all(13), Ok(1));
    assert_eq!(inline_all(60).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_callee_may_turn_out_never_to_return() {
    let kernel = Kernel::ir(
        "%f = function; loop; if false; break; end; end; return 1; end
        function; %c = ine input[local_index], 0; if %c; %r = call[%f]; %a = extract[0] %r; end
        %p = phi %a, 7; store[space=storage resource=2] 0, _, %p; return; end",
    );
    for inline in [false, true] {
        assert_eq!(kernel.clone().options(|options| options.inline = inline).run(1), [7]);
    }
}

#[test]
fn the_optimizer_runs_with_no_host_or_target() {
    let (mut builder, mut optimizer) = (Builder::default(), Optimizer::default());
    builder.optimizations = Optimizations::all();
    let spill = "store[space=local] 0, _, %x; %back = load[space=local] 0, _";
    let spilled = format!(
        "sasslift-ir 1; interface stage=vertex input_types=uint local_memory_size=4
        %x = input[generic0.0]; %y = input[generic0.1]; function; {spill}
        %dead = imul %x, %y; %sum = iadd %back, %y; output[position.0] %sum; return; end"
    );
    builder.program = Program::parse(&spilled.replace(';', "\n")).unwrap();
    optimizer.run(&mut builder).unwrap();
    let text = builder.program.to_string();
    assert!(text.contains("iadd"), "{text}");
    assert!(!["store", "load", "imul"].iter().any(|gone| text.contains(gone)), "{text}");
}
