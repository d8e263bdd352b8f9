//! Source that is lowered and then executed, with and without the optimizer and inlining.

mod control;
mod expressions;
mod functions;
mod library;
mod limits;
mod stages;
mod variables;

use crate::ir::Program;
use crate::source::Source;
use crate::testing::Kernel;
use crate::{Code, Compiler, Options, Result, Stage, Target, Translation};

const EXTENSIONS: &str = "#version 460
#extension GL_ARB_gpu_shader_int64 : enable
#extension GL_KHR_shader_subgroup_arithmetic : enable
#extension GL_KHR_shader_subgroup_ballot : enable
#extension GL_KHR_shader_subgroup_clustered : enable
#extension GL_KHR_shader_subgroup_quad : enable
#extension GL_KHR_shader_subgroup_shuffle : enable
#line 1
";

const BUFFERS: &str = "layout(binding = 0) buffer Input { int given[]; }; \
    layout(binding = 1) buffer Output { int results[]; };";

fn translate(stage: Stage, text: &str, options: &Options) -> Result<Translation> {
    let text = format!("{EXTENSIONS}{text}");
    Compiler::new().translate_source(
        &Source::new("test", &text, stage),
        &mut |_| Err(String::new()),
        &(),
        options,
    )
}

fn text_of(stage: Stage, text: &str, target: Target) -> String {
    match translate(stage, text, &Options::new(target))
        .unwrap_or_else(|error| panic!("{error}"))
        .code
    {
        Code::Text(text) => text,
        _ => panic!("the target is not text"),
    }
}

/// The lowered program, ready to run.
fn kernel(stage: Stage, text: &str, options: &Options) -> Kernel {
    let translation =
        translate(stage, text, options).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let Code::Text(ir) = translation.code else { panic!("the target is not IR") };
    Kernel::from_program(&Program::parse(&ir).unwrap()).untranslated()
}

fn compute(threads: u32, text: &str) -> String {
    format!("layout(local_size_x = {threads}) in; {BUFFERS} {text}")
}

/// Runs a compute shader on `given`, and checks its `results`.
#[track_caller]
fn check_with(
    threads: u32,
    text: &str,
    given: &[i32],
    expected: &[i32],
    prepare: impl Fn(&mut Options),
) {
    let (text, given) =
        (compute(threads, text), given.iter().map(|&word| word as u32).collect::<Vec<_>>());
    for (optimize, inline) in [(true, true), (false, true), (true, false), (false, false)] {
        let mut options = Options::new(Target::Ir);
        (options.optimize, options.inline) = (optimize, inline);
        prepare(&mut options);
        let results =
            kernel(Stage::Compute, &text, &options).input(&given).width(8).run(expected.len());
        let results: Vec<i32> = results.into_iter().map(u32::cast_signed).collect();
        assert_eq!(results, expected, "optimize: {optimize}, inline: {inline}\n{text}");
        options.target = Target::Spirv;
        translate(Stage::Compute, &text, &options).unwrap();
    }
}

#[track_caller]
fn check(text: &str, given: &[i32], expected: &[i32]) {
    check_with(1, text, given, expected, |_| {});
}

/// Checks that each condition holds. They may use `one`, and `unit`, which no compiler can know.
#[track_caller]
fn check_all(setup: &str, conditions: &[&str]) {
    let tests: String = (conditions.iter().enumerate())
        .map(|(place, condition)| format!("results[{place}] = ({condition}) ? {place} : -1;\n"))
        .collect();
    let text =
        format!("void main() {{ int one = given[0]; float unit = float(one); {setup}\n{tests} }}");
    check(&text, &[1], &(0..conditions.len() as i32).collect::<Vec<_>>());
}

#[track_caller]
fn refusal(stage: Stage, text: &str) -> String {
    translate(stage, text, &Options::default()).expect_err("it is refused").to_string()
}
