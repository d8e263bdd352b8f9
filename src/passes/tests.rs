//! What the tests of several passes do with a [`Kernel`].

use crate::environment::StaticEnvironment;
use crate::ir::immediates::Immediate;
use crate::ir::interpreter::Attributes;
use crate::ir::{Attribute, Instruction};
use crate::testing::Kernel;
use crate::{Code, Features, Options, Reflection, Target};

pub fn state(change: impl FnOnce(&mut StaticEnvironment)) -> StaticEnvironment {
    let mut environment = StaticEnvironment::default();
    change(&mut environment);
    environment
}

/// Assembly, in the default environment after `change`.
pub fn shader(text: &str, change: impl FnOnce(&mut StaticEnvironment)) -> Kernel {
    Kernel::assembly(text).environment(state(change))
}

pub fn without(kernel: &Kernel, features: Features) -> Kernel {
    kernel.clone().options(|options| options.host.features -= features)
}

pub fn attribute(name: &str) -> Attribute {
    Attribute::parse(name).unwrap()
}

/// Words by the name of their variable, from its first component.
pub fn attributes(variables: &[(&str, &[u32])]) -> Attributes {
    let mut attributes = Attributes::default();
    for &(name, words) in variables {
        for (component, &bits) in words.iter().enumerate() {
            attributes.set(attribute(&format!("{name}.{component}")), bits);
        }
    }
    attributes
}

#[track_caller]
pub fn reflection(kernel: &Kernel) -> Reflection {
    kernel.translate().unwrap().reflection
}

#[track_caller]
pub fn warnings(kernel: &Kernel) -> Vec<String> {
    reflection(kernel).warnings.into_iter().map(|warning| warning.message).collect()
}

/// Checks that the translation fails with an error that says all of `parts`.
#[track_caller]
pub fn expect_refusal(kernel: &Kernel, parts: &[&str]) {
    let error = kernel.translate().unwrap_err().to_string();
    assert!(parts.iter().all(|part| error.contains(part)), "{error}");
}

/// How many nodes of the translation have this operation.
#[track_caller]
pub fn count(kernel: &Kernel, wanted: Instruction) -> usize {
    kernel.program().unwrap().nodes().iter().filter(|node| node.instruction == wanted).count()
}

pub fn text(kernel: &Kernel, options: Options) -> String {
    let code = kernel.clone().options(|old| *old = options).translate().unwrap().code;
    let Code::Text(text) = code else { panic!("it is not text") };
    text
}

/// The operands of each SPIR-V instruction with this opcode.
pub fn spirv_operands(kernel: &Kernel, op: spirv::Op) -> Vec<Vec<u32>> {
    let kernel = kernel.clone().options(|options| options.target = Target::Spirv);
    let Code::Spirv(words) = kernel.translate().unwrap().code else { panic!("it is not SPIR-V") };
    let (mut rest, mut found) = (&words[5..], Vec::new());
    while let Some(&first) = rest.first() {
        let (instruction, after) = rest.split_at(first as usize >> 16);
        found.extend((first & 0xffff == op as u32).then(|| instruction[1..].to_vec()));
        rest = after;
    }
    found
}

/// The operands of each use of a decoration, in order.
pub fn decorations(kernel: &Kernel, decoration: spirv::Decoration) -> Vec<Vec<u32>> {
    let all = spirv_operands(kernel, spirv::Op::Decorate);
    all.iter().filter_map(|it| it[1..].strip_prefix(&[decoration as u32])).map(Vec::from).collect()
}
