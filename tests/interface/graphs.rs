use crate::SWITCH;
use crate::command::Scratch;

const DIAMOND: &[u8] = b"
    SSY join
    @P0 BRA other
    CAL helper
    SYNC
other:
    SYNC
join:
    MOV R0, RZ
again:
    @P1 BRA again
    EXIT
helper:
    RET";

/// The graph's edges, with each block named by its first address.
fn edges(dot: &[u8]) -> Vec<String> {
    let dot = std::str::from_utf8(dot).unwrap();
    let address = |node| &dot.split_once(&format!("\n  {node} [label=\"")).unwrap().1[..4];
    let edge = |line: &str| {
        let (from, rest) = line.trim().split_once(" -> ")?;
        let (to, style) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(
            format!("{} {} {style}", address(from.to_owned()), address(to.to_owned()))
                .trim()
                .to_owned(),
        )
    };
    dot.lines().filter_map(edge).collect()
}

#[test]
fn branches_follow_the_stack_of_tokens() {
    let dot = Scratch::with(&[("a.sass", DIAMOND)]).succeed("graph a.sass");
    let expected = [
        "0008 0030 [label=\"taken\"]",
        "0008 0018",
        "0018 0028",
        "0018 0058 [style=dashed]",
        "0028 0038",
        "0030 0038",
        "0038 0048",
        "0048 0048 [label=\"taken\"]",
        "0048 0050",
    ];
    assert_eq!(edges(&dot), expected);
    let dot = String::from_utf8(dot).unwrap();
    assert!(dot.contains(r#"[label="0008  SSY 0x38;\l0010  @P0 BRA 0x30;\l"]"#), "{dot}");
    assert!(dot.contains(r#"[label="0038  MOV R0, RZ;\l"]"#), "{dot}");
}

#[test]
fn a_join_hangs_from_the_branch_in_the_dominator_tree() {
    let dot = Scratch::with(&[("a.sass", DIAMOND)]).succeed("graph a.sass --dominators");
    let expected = ["0008 0018", "0018 0028", "0008 0030", "0008 0038", "0038 0048", "0048 0050"];
    assert_eq!(edges(&dot), expected);
}

#[test]
fn a_jump_table_labels_its_edges_and_a_bad_branch_is_an_error() {
    let scratch = Scratch::with(&[("a.dksh", SWITCH), ("bad.sass", b"BRA 0x1008")]);
    let edges = edges(&scratch.succeed("graph a.dksh"));
    assert!(edges.iter().any(|edge| edge.contains("[label=\"0")), "{edges:?}");
    scratch.fail("graph bad.sass", "outside the program");
}
