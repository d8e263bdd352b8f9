//! Random nests of loops, switches and jumps, against a direct walk of them.

use std::fmt::Write;

use fastrand::Rng;

use super::check;
use crate::testing::seeds;

/// Each step mixes its number into a global and a local, and each test reads the global's bits.
enum Statement {
    Step(i32),
    If(u32, Vec<Statement>, Vec<Statement>),
    /// `for` or `do`, of three rounds.
    Loop(bool, Vec<Statement>),
    /// The arms' labels. 4 is the default.
    Switch(u32, Vec<(Vec<i32>, Vec<Statement>)>),
    Break,
    Continue,
    Return,
    Call(Vec<Statement>),
}

#[derive(Clone, Copy)]
struct Context {
    depth: u32,
    breaks: bool,
    continues: bool,
}

fn block(rng: &mut Rng, context: Context) -> Vec<Statement> {
    (0..rng.usize(1..4)).map(|_| statement(rng, context)).collect()
}

fn statement(rng: &mut Rng, context: Context) -> Statement {
    let inner = Context { depth: context.depth + 1, ..context };
    match rng.u32(if context.depth < 4 { 0 } else { 9 }..17) {
        0..4 => {
            let other = if rng.bool() { block(rng, inner) } else { Vec::new() };
            Statement::If(rng.u32(4..12), block(rng, inner), other)
        }
        4 | 5 => Statement::Loop(
            rng.bool(),
            block(rng, Context { breaks: true, continues: true, ..inner }),
        ),
        6 | 7 => {
            let mut labels = vec![0, 1, 2, 3, 4];
            rng.shuffle(&mut labels);
            labels.truncate(rng.usize(1..6));
            let arms = labels.chunks(rng.usize(1..3));
            let arms =
                arms.map(|labels| (labels.to_vec(), block(rng, Context { breaks: true, ..inner })));
            let arms = arms.collect();
            Statement::Switch(rng.u32(4..12), arms)
        }
        8 => Statement::Call(block(rng, Context { breaks: false, continues: false, ..inner })),
        9 | 10 if context.breaks => Statement::Break,
        11 if context.continues => Statement::Continue,
        12 if context.depth > 1 => Statement::Return,
        _ => Statement::Step(rng.i32(1..1000)),
    }
}

#[derive(Default)]
struct Writer {
    functions: String,
    names: u32,
}

impl Writer {
    fn block(&mut self, statements: &[Statement], leave: &str) -> String {
        statements.iter().map(|statement| self.statement(statement, leave)).collect()
    }

    fn statement(&mut self, statement: &Statement, leave: &str) -> String {
        self.names += 1;
        let name = self.names;
        match statement {
            Statement::Step(number) => format!(
                "int t{name} = all_steps * 31; own += {number}; all_steps = t{name} + own;\n"
            ),
            Statement::If(bit, then, other) => {
                let other = if other.is_empty() {
                    String::new()
                } else {
                    format!("else {{ {} }}", self.block(other, leave))
                };
                format!(
                    "if ((all_steps >> {bit} & 1) != 0) {{ {} }} {other}\n",
                    self.block(then, leave)
                )
            }
            Statement::Loop(true, body) => {
                format!(
                    "for (int i{name} = 0; i{name} < 3; i{name}++) {{ {} }}\n",
                    self.block(body, leave)
                )
            }
            Statement::Loop(false, body) => {
                format!(
                    "int i{name} = 0; do {{ {} }} while (++i{name} < 3);\n",
                    self.block(body, leave)
                )
            }
            Statement::Switch(bit, arms) => {
                let mut text = format!("switch (all_steps >> {bit} & 3) {{");
                for (labels, body) in arms {
                    for &label in labels {
                        text += &if label == 4 {
                            "default: ".to_owned()
                        } else {
                            format!("case {label}: ")
                        };
                    }
                    text += &self.block(body, leave);
                }
                text + "}\n"
            }
            Statement::Break => "break;".to_owned(),
            Statement::Continue => "continue;".to_owned(),
            Statement::Return => leave.to_owned(),
            Statement::Call(body) => {
                let body = self.block(body, "return own;");
                writeln!(self.functions, "int f{name}(int own) {{ {body} return -own; }}").unwrap();
                format!("own ^= f{name}(own + 1);\n")
            }
        }
    }
}

/// Gives the jump that leaves the block, if one does.
fn walk<'a>(statements: &'a [Statement], all: &mut i32, own: &mut i32) -> Option<&'a Statement> {
    statements.iter().find_map(|statement| match statement {
        Statement::Step(number) => {
            *own = own.wrapping_add(*number);
            *all = all.wrapping_mul(31).wrapping_add(*own);
            None
        }
        Statement::If(bit, then, other) => {
            walk(if *all >> bit & 1 != 0 { then } else { other }, all, own)
        }
        Statement::Loop(_, body) => (0..3)
            .find_map(|_| walk(body, all, own).filter(|jump| !matches!(jump, Statement::Continue)))
            .filter(|jump| !matches!(jump, Statement::Break)),
        Statement::Switch(bit, arms) => {
            let arm = |label| arms.iter().position(|(labels, _)| labels.contains(&label));
            let first = arm(*all >> bit & 3).or(arm(4))?;
            let jump = arms[first..].iter().find_map(|(_, body)| walk(body, all, own));
            jump.filter(|jump| !matches!(jump, Statement::Break))
        }
        Statement::Call(body) => {
            let mut inner = own.wrapping_add(1);
            *own ^=
                if walk(body, all, &mut inner).is_some() { inner } else { inner.wrapping_neg() };
            None
        }
        jump => Some(jump),
    })
}

#[test]
fn any_nest_of_jumps_does_what_it_says() {
    for seed in seeds(150) {
        let mut rng = Rng::with_seed(seed);
        let top = Context { depth: 0, breaks: false, continues: false };
        let body: Vec<_> = (0..4).map(|_| statement(&mut rng, top)).collect();
        let mut writer = Writer::default();
        let leave = "{ results[0] = all_steps; results[1] = own; return; }";
        let main = writer.block(&body, leave);
        let text = format!(
            "int all_steps; {} void main() {{ all_steps = given[0]; int own = 0; {main} {leave} }}",
            writer.functions
        );
        let start = rng.i32(..);
        let (mut all, mut own) = (start, 0);
        walk(&body, &mut all, &mut own);
        check(&text, &[start], &[all, own]);
    }
}

#[test]
fn a_local_that_a_label_skips_can_still_be_assigned() {
    let text = "void main() { switch (given[0]) {
        case 0: int x; x = 1; break;
        case 1: if (given[1] > 0) x = 7; if (given[1] > 0) results[0] = x;
    } }";
    check(text, &[1, 1], &[7]);
}

#[test]
fn a_side_that_is_not_needed_does_not_run() {
    let text = "int count = 0; bool note(bool answer) { count++; return answer; }
        void main() {
            results[0] = 10 + (note(given[0] > 0) || note(true) ? count : -1) + (given[0] > 0 ? count : count++);
            results[1] = int(note(given[0] < 0) && note(true)) + count;
        }";
    check(text, &[1], &[12, 2]);
}

#[test]
fn a_function_that_never_returns_ends_its_caller() {
    let text = "int stuck(out int x) { for (;;) { x = 1; } return 2; }
        void main() { int x; if (given[0] > 0) results[0] = 3 + stuck(x); results[1] = 5; }";
    check(text, &[0], &[0, 5]);
}

#[test]
fn hundreds_of_early_returns_stay_within_what_hosts_nest() {
    let tests: String =
        (0..1500).map(|number| format!("y++; if (x == {number}) return y * 2;")).collect();
    let text = format!(
        "int find(int x) {{ int y = 5; {tests} return -1; }} void main() {{ results[0] = find(given[0]); }}"
    );
    check(&text, &[1400], &[2 * 1406]);
}
