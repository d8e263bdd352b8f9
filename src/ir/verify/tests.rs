use super::{NESTING_LIMIT, Verifier};
use crate::ErrorKind;
use crate::ir::{Instruction, Program, Value};

/// Lines are separated by `;`.
fn parse(interface: &str, lines: &str) -> crate::Result<Program> {
    Program::parse(&format!("sasslift-ir 1\ninterface {interface}\n{}", lines.replace(';', "\n")))
}

#[track_caller]
fn refuses(interface: &str, lines: &str, expected: &str) {
    let error = parse(interface, lines).expect_err(lines);
    assert!(error.message().contains(expected), "{lines}: {error}");
}

#[test]
fn faults_in_a_body() {
    for (body, expected) in [
        ("%a = iadd 1", "takes 2 operands, not 1"),
        ("%a = iadd 1, true", "`b` of `iadd` must be u32, not bool"),
        ("%a = iadd 1, _", "cannot be left out"),
        ("%a: f32 = iadd 1, 2", "gives u32, not f32"),
        ("%a = select true, 1, 1.0:f64", "an operand is word"),
        ("%a = iadd %a, 1", "before it is defined"),
        ("if true; %a = iadd 1, 2; end; %b = ineg %a", "out of scope"),
        ("if true; %a = iadd 1, 2; else; %b = ineg %a; end", "out of scope"),
        ("loop; %a = iadd 1, 2; break; end; %b = ineg %a", "out of scope"),
        ("if true; %a = iadd 1, 2; end; %b = phi 0, %a", "before it is defined"),
        ("if true; %a = iadd 1, 2; else; end; %b = phi 0, %a", "out of scope"),
        ("if true; end; %a = phi 1", "1 operands for 2 edges"),
        ("if true; return; end; %a = phi 1, 2", "2 operands for 1 edges"),
        ("loop; %a = phi 1; if true; break; end; end", "1 operands for 2 edges"),
        ("loop; %a = phi 1, %b; if true; %b = ineg 1; break; end; end", "out of scope"),
        ("%a = ineg 1; %b = phi %a", "must directly follow"),
        ("%a = ineg 1; %b = parameter", "must directly follow"),
        ("%a = parameter", "cannot have parameters"),
        ("if true; return 1; end", "cannot return results"),
        ("return; %a = ineg 1", "cannot be reached"),
        ("loop; end", "`return` cannot be reached"),
        ("break", "needs a loop"),
        ("loop; switch 1; case; break; end; end", "needs a loop"),
        ("if true; else; else; end", "has no `if`"),
        ("if true; case; end", "has no `switch`"),
        ("switch 1; %a = ineg 1; case; end", "cannot be reached"),
        ("switch 1; case 1; end", "must have no labels"),
        ("%a: f32 = idiom[0] 1", "only the decompiler"),
        ("switch 1; case; case 1; end", "must be the last"),
        ("switch 1; case 1; case 2, 1; case; end", "occurs twice"),
        ("switch 1; case input[local_index]; case; end", "must be a constant"),
        ("function", "cannot nest"),
        ("discard", "a compute shader cannot use `discard`"),
        ("%a = ineg input[frag_coord.0]", "no such input"),
        ("%a = ineg input[local_index]:f32", "the input is u32"),
        ("output[generic0.0] 1", "a compute shader cannot use `output`"),
        ("%a = ineg constant_word[0:2]", "not the offset of a word"),
        ("%a = indexed_constant_word[33] 0", "no constant buffer 33"),
        ("%a = exact_add[from=f64 to=f64] 1, 1", "do not suit its mode"),
        ("%a = exact_mul[] true, true", "do not suit its mode"),
        ("%a = exact_fma[from=u32] 1, 2, 3", "do not suit its mode"),
        ("%a: f32 = exact_convert[to=f64] 1, 0", "do not suit its mode"),
        ("%a: i32 = exact_convert[to=i32] 1, 0", "do not suit its mode"),
    ] {
        refuses("stage=compute", &format!("function; {body}; return; end"), expected);
    }
}

#[test]
fn faults_between_functions() {
    let callee = "%f = function; %p: bool = parameter; return 1; end";
    for (body, expected) in [
        ("call[%f]", "takes 1, not 0"),
        ("call[%f] 1", "must be bool, not word"),
        ("%r = call[%f] true; %a = extract[1] %r", "no result 1"),
        ("%r = call[%f] true; %a: bool = extract[0] %r", "is word, not bool"),
        ("call[%main]", "an earlier function"),
        ("%a = not %p", "out of scope"),
    ] {
        refuses("", &format!("{callee}; %main = function; {body}; return; end"), expected);
    }
    refuses("", "", "there is no function");
    refuses("", "function; end", "must end by `return`");
    refuses("", "function; return", "has no `end`");
    refuses("", "function; return; end; end", "outside a function");
    refuses("", "function; if true; return; end; return; end; function; return; end", "only this");
}

#[test]
fn faults_of_a_stage() {
    let geometry = "stage=geometry input_vertices=3 invocations=1";
    for (interface, body, expected) in [
        ("workgroup_size=64,64,1", "", "workgroup_size must be from 1"),
        ("stage=tessellation_control input_vertices=3", "", "output_vertices must be from 1"),
        ("stage=geometry input_vertices=2", "", "to match input_topology"),
        (geometry, "emit_vertex[4]", "no stream 4"),
        (geometry, "%a = fneg input[position.0]", "use `vertex_input`"),
        ("stage=vertex", "output[frag_depth] 1.0", "no such output"),
        ("stage=fragment", "output[generic8.0] 1.0", "no such output"),
        ("stage=vertex", "%a = read_output[position.0] 1", "belongs to no vertex"),
        ("\nresource 1 kind=image texture_type=() format=r32i", "", "of another scalar_type"),
        ("\nresource 1 kind=texture", "", "resource 1: a texture or an image needs"),
        ("stage=vertex\ncapture words=1 stride=4\ncapture words=1 stride=4", "", "captured twice"),
    ] {
        refuses(interface, &format!("function; {body}; return; end"), expected);
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| {
        format!("function; {} {} return; end", "if true;".repeat(depth), "end;".repeat(depth))
    };
    parse("", &nested(NESTING_LIMIT)).unwrap();
    refuses("", &nested(NESTING_LIMIT + 1), "nesting is deeper");
}

#[test]
fn a_broken_link_is_an_internal_error_that_shows_the_line() {
    let mut program = parse("", "function; loop; break @0x28; end; return; end").unwrap();
    Verifier::default().verify(&program).unwrap();
    let is_break = |&value: &Value| program[value].instruction == Instruction::Break;
    let broken = program.values().find(is_break).unwrap();
    program[broken].immediate = 0;
    let error = Verifier::default().verify(&program).unwrap_err();
    assert_eq!((error.kind(), error.address()), (ErrorKind::Internal, Some(0x28)));
    assert!(error.message().ends_with("    loop\n  > break @0x28"), "{error}");
}

#[test]
fn faults_of_an_access() {
    let declarations = "shared_memory_size=8
        resource 1 kind=storage_buffer
        resource 2 kind=texture texture_type=(array=true) depth_compare=true
        resource 3 kind=image texture_type=(dimension=cube)";
    let sample = "%t = sample_level[resource=2] _, _, 0, 0, _, 0, 0, 0";
    for (body, expected) in [
        ("%a = load[space=storage resource=4] 0, _", "there is no resource 4"),
        ("%a = load[space=storage resource=2] 0, _", "names a storage buffer"),
        ("%a = load[space=storage resource=1] 0, 0", "`upper` is for"),
        ("%a = load[space=global] 0, _", "`upper` is for"),
        ("%a = load[space=shared] 2, _", "beyond the 8 bytes"),
        ("%a = load[space=local] input[local_index], _", "beyond the 0 bytes"),
        ("%a = atomic[operation=add space=shared] 0, _, 1, 2", "only `compare_exchange`"),
        ("%a = atomic[operation=add space=generic] 0, 0, 1, _", "has no atomics"),
        ("%a = wide_atomic[operation=increment space=shared] 0, _, 1, 1, _, _", "no 64-bit form"),
        ("%a = texture_levels[3] _", "needs a resource of its kind"),
        ("%a = texture_samples[2] _", "does not suit"),
        ("%a = sample[resource=2] _, _, 0, 0, _, 0, 0, _, _", "shader cannot use"),
        ("%a = gather[sparse=true resource=2] _, _, 0, 0, _, 0, 0, _, _", "does not suit"),
        ("%a = image_atomic[operation=add resource=3] _, 0, 0, _, 0, _, 1, _", "does not suit"),
        ("%a = sample_level[resource=2] _, _, 0, 0, _, _, 0, 0", "1 operands for its layer"),
        ("%a = image_load[3] _, 0, 0, 0, 0, _", "2 operands for its coordinates"),
        (&format!("{sample}; %a = extract[1] %t"), "no result 1"),
        (&format!("{sample}; %a: bool = extract[4] %t"), "no result 4"),
        ("%a = request_read[] 0, 0", "only inside a translation"),
    ] {
        refuses(declarations, &format!("function; {body}; return; end"), expected);
    }
}
