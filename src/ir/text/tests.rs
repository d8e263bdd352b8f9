use crate::ir::Program;
use crate::ir::interpreter::{Interpreter, Memory};
use crate::{ConstantAddress, ErrorKind};

const EVERYTHING: &str = "\
sasslift-ir 1
interface stage=fragment local_memory_size=0x40 tessellation=(domain=quads) early_fragment_tests=true \
interpolation=perspective,flat input_types=float,uint
resource 1 kind=storage_buffer offset=0x140
resource 2 kind=texture cbuf=2 count=4 sampler=3:0x10 texture_type=(dimension=cube,array=true)
resource 3 kind=image texture_type=() format=rgba8

%1 = function
    %2: u32 = parameter
    %3 = iadd %2, 0xdeadbeef @0x18
    return %3, true, -2.5:f64
end

%4 = function
    %5 = call[%1] input[generic1.2]
    %6: u32 = extract[0] %5
    %7: bool = extract[1] %5
    loop
        %8: f32 = phi -0.0, %10
        if %7
            break
        end
        %9 = fadd %8, constant_word[2:0x10]
        %10 = ffma %9, 0x7fc00001, inf
    end
    switch %6
    case 1, 2, 3, 4, 5
        discard
        return
    case 7
        %11 = smin %6, -3
    case
    end
    %12: u32 = phi %11, 0
    %13: word = select %7, 0.5, -1
    %14: f32 = read_output[generic0.0] _
    output[generic0.1] 1e-40
    return
end
";

#[test]
fn text_prints_as_it_was_parsed() {
    assert_eq!(Program::parse(EVERYTHING).unwrap().to_string(), EVERYTHING);
}

#[test]
fn names_comments_and_types_are_free() {
    let program: Program = "
        // A comment may come first.
        sasslift-ir 1
        interface stage=vertex
        function
            %half = 0.5
            %x = input[generic0.0]
            %is_big = fgt %x, 2   // Read as a float.
            %y = select %is_big, %x, %half
            output[position.0] %y
            return
        end"
    .parse()
    .unwrap();
    let text = program.to_string();
    assert!(text.contains("%2 = fgt input[generic0.0], 2.0\n"), "{text}");
    assert!(text.contains("%3: f32 = select %2, input[generic0.0], 0.5\n"), "{text}");
}

#[test]
fn every_faulty_line_is_reported() {
    let error = Program::parse(
        "sasslift-ir 1
interface stag=vertex
function
  %a = fmull 1.0, 2.0
  %b = iadd %a, %c
  %b = iadd 0x100000000, 1
  %d = iadd 0x100000000, 1
  %e: f33 = copy 1
  output[generic99.0] 1.0
end",
    )
    .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Syntax);
    let headlines: Vec<&str> = error.message().lines().step_by(3).collect();
    assert_eq!(
        headlines,
        [
            "line 2, column 11: there is no property `stag`; did you mean `stage`?",
            "line 4, column 8: there is no operation `fmull`; did you mean `fmul`?",
            "line 5, column 17: `%c` is not defined",
            "line 6, column 3: `%b` is defined twice",
            "line 7, column 13: `0x100000000` is not a number of 32 bits",
            "line 8, column 7: there is no type `f33`",
            "line 9, column 10: `[generic99.0]` is not an immediate of `output`",
        ]
    );
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let saved = format!("\u{feff}{}", EVERYTHING.replace('\n', "\r\n"));
    assert_eq!(Program::parse(&saved).unwrap().to_string(), EVERYTHING);
}

fn parse_body(body: &str) -> crate::Result<Program> {
    Program::parse(&format!("sasslift-ir 1\ninterface stage=vertex\nfunction\n{body}\nreturn\nend"))
}

#[test]
fn a_nop_has_no_result_and_no_operands() {
    for body in ["%x: f32 = nop\noutput[position.0] %x", "nop 1"] {
        let error = parse_body(body).expect_err(body);
        assert!(error.message().contains("`nop` has no result and no operands"), "{error}");
    }
}

#[test]
fn lines_that_do_nothing_leave_no_nodes_to_search_past() {
    let count = |body: &str| parse_body(body).unwrap().nodes().len();
    assert_eq!(count(&"nop\ninput[generic0.0]\n".repeat(9)), count("input[generic0.0]"));
}

#[test]
fn other_versions_are_refused() {
    for text in ["", "sasslift-ir 2", "function\nreturn\nend"] {
        assert!(Program::parse(text).unwrap_err().message().contains("expected `sasslift-ir 1`"));
    }
}

#[test]
fn damaged_text_is_refused_or_round_trips() {
    let lines: Vec<&str> = EVERYTHING.lines().collect();
    let mut texts: Vec<String> = Vec::new();
    for first in 0..lines.len() {
        for second in 0..first {
            let mut swapped = lines.clone();
            swapped.swap(first, second);
            texts.push(swapped.join("\n"));
        }
    }
    for index in 0..EVERYTHING.len() {
        texts.push(format!("{}{}", &EVERYTHING[..index], &EVERYTHING[index + 1..]));
    }
    let survivors: Vec<Program> = texts.iter().filter_map(|text| text.parse().ok()).collect();
    assert!(!survivors.is_empty() && survivors.len() < texts.len() / 2);
    for text in survivors.iter().map(Program::to_string) {
        assert_eq!(Program::parse(&text).unwrap().to_string(), text);
    }
}

#[test]
fn the_manuals_example_counts_bits() {
    let example = include_str!("../../../docs/ir.md").split("```ir").nth(1).unwrap();
    let program = Program::parse(example.split("```").next().unwrap()).unwrap();
    let mut memory = Memory::default();
    let words: Vec<u32> = (0..64).map(|index| index * 0x0101).collect();
    let buffer = memory.bind(ConstantAddress { cbuf: 0, offset: 0x140 }, &words);
    let mut interpreter = Interpreter::new(&program, memory);
    interpreter.dispatch([1, 1, 1]).unwrap();
    assert!(
        interpreter.memory.words(buffer).into_iter().eq(words.iter().map(|word| word.count_ones()))
    );
}
