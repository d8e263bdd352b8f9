//! The languages' rules, from the table in `rules.txt`.

use super::{accepted, refused};

/// Each case's stage, its text, and what its one error says if it has one.
pub(super) fn cases() -> impl Iterator<Item = (&'static str, String, Option<&'static str>)> {
    let lines = include_str!("rules.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.map(|line| {
        let (stage, rest) = line.split_once(' ').unwrap();
        let (text, says) =
            rest.split_once(" => ").map_or((rest, None), |(text, says)| (text, Some(says)));
        let text = text.replace("\\n", "\n");
        match stage == "sksl" && !text.contains("main") {
            true => (stage, format!("half4 main(float2 p) {{ {text} return p.xyxy; }}"), says),
            false => (stage, text, says),
        }
    })
}

#[test]
fn each_rule_accepts_or_refuses() {
    for (stage, text, says) in cases() {
        match says {
            Some(says) => _ = refused(stage, &text, says),
            None => _ = accepted(stage, &text),
        }
    }
}
