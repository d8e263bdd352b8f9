//! Programs that grow when their calls are expanded.

use super::{compute, kernel, refusal, translate};
use crate::{Options, Stage, Target};

/// Functions of which each has `body`, where `next` is the one before it.
fn chain(count: u32, body: &str) -> String {
    let link = |number| {
        format!(
            "int f{number}(int x) {{ {} }}\n",
            body.replace("next", &format!("f{}", number - 1))
        )
    };
    let functions: String = (1..=count).map(link).collect();
    format!(
        "int f0(int x) {{ return x; }}\n{functions}void main() {{ results[0] = f{count}(given[0]); }}"
    )
}

#[test]
fn calls_of_any_depth_need_no_stack() {
    for (count, body) in
        [(5000, "return next(x) + 1;"), (600, "if (x < 0) return 0; return next(x) + 1;")]
    {
        let text = compute(1, &chain(count, body));
        let lower = move || translate(Stage::Compute, &text, &Options::default()).map(|_| text);
        let text = std::thread::Builder::new()
            .stack_size(256 << 10)
            .spawn(lower)
            .unwrap()
            .join()
            .unwrap()
            .unwrap();
        assert_eq!(
            kernel(Stage::Compute, &text, &Options::new(Target::Ir)).input(&[7]).run(1),
            [7 + count]
        );
    }
}

#[test]
fn growth_past_the_limits_is_refused() {
    for (text, cause) in [
        (chain(40, "int unused[1000]; next(x); return next(x);"), "steps and scalars"),
        (chain(1000, "if (x > 0) x = next(x - 1); return x;"), "nested branches and loops"),
        (
            "void main() { int large[10000000]; large[given[0]] = 1; }".to_owned(),
            "bytes of large arrays",
        ),
    ] {
        let error = refusal(Stage::Compute, &compute(1, &text));
        assert!(error.contains(cause), "{error}");
    }
}
