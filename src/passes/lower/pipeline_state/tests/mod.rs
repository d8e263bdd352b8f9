//! Each piece of state, run on the interpreter. With the feature `external-tests`, every shader here
//! also goes through spirv-val and glslang.

mod adjustment;
mod dependencies;
mod feedback;
mod formats;
mod fragment;
mod linking;
mod vertex;

use crate::environment::StaticEnvironment;
use crate::ir::interpreter::{Attributes, Thread};
use crate::passes::tests::{
    attribute, decorations, expect_refusal, reflection, shader, spirv_operands, state, text,
};
use crate::testing::Kernel;
use crate::{Options, Target};

/// Copies generic attribute 0 to the position, and attribute 1 to output 1.
const VERTEX: &str = ".stage vertex
    ALD.128 R0, a[0x80]; AST.128 a[0x70], R0; ALD.128 R4, a[0x90]; AST.128 a[0x90], R4; EXIT";

/// Emits its input's first position, and then its second.
const GEOMETRY: &str = ".stage geometry\n.output_topology points\n.header max_output_vertices 2
    MOV R8, RZ
    again: ALD.128 R0, a[0x70], R8; AST.128 a[0x70], R0; OUT.EMIT R9, R9, RZ
    IADD R8, R8, 1; ISETP.LT.AND P0, PT, R8, 2, PT; @P0 BRA again; EXIT";

/// Copies generic attribute 0 to colour 0.
const FRAGMENT: &str = ".stage fragment\n.input a[0x80].xyzw flat\n.output color0.xyzw
    IPA.CONSTANT R0, a[0x80]; IPA.CONSTANT R1, a[0x84]
    IPA.CONSTANT R2, a[0x88]; IPA.CONSTANT R3, a[0x8c]; EXIT";

/// Floats by the name of their variable, from its first component.
fn floats(variables: &[(&str, &[f32])]) -> Attributes {
    let mut attributes = Attributes::default();
    for &(name, values) in variables {
        for (component, value) in values.iter().enumerate() {
            attributes.set(attribute(&format!("{name}.{component}")), value.to_bits());
        }
    }
    attributes
}

fn with(mut attributes: Attributes, words: &[(&str, u32)]) -> Attributes {
    words.iter().for_each(|&(name, bits)| attributes.set(attribute(name), bits));
    attributes
}

/// Runs threads with and without optimization, which must agree.
#[track_caller]
fn run_all(shader: &Kernel, threads: Vec<Thread>) -> Vec<Thread> {
    #[cfg(feature = "external-tests")]
    validate(shader);
    let plain = shader.clone().options(|options| options.optimize = false);
    let [plain, optimized] = [&plain, shader].map(|shader| shader.run_prepared(threads.clone()));
    for (a, b) in plain.iter().zip(&optimized) {
        assert_eq!((&a.outputs, &a.emitted), (&b.outputs, &b.emitted));
        assert_eq!(a.is_discarded, b.is_discarded);
    }
    optimized
}

#[track_caller]
fn run(shader: &Kernel, inputs: Attributes) -> Thread {
    run_all(shader, vec![Thread::new(inputs)]).remove(0)
}

/// What a geometry shader emits for one primitive.
#[track_caller]
fn emitted(shader: &Kernel, inputs: Attributes, vertices: &[Attributes]) -> Vec<(u32, Attributes)> {
    let mut thread = Thread::new(inputs);
    thread.vertices = vertices.to_vec();
    run_all(shader, vec![thread]).remove(0).emitted
}

fn glsl(shader: &Kernel) -> String {
    text(shader, Options::new(Target::Glsl))
}

fn has_mode(shader: &Kernel, mode: spirv::ExecutionMode) -> bool {
    spirv_operands(shader, spirv::Op::ExecutionMode).iter().any(|it| it[1..] == [mode as u32])
}

#[cfg(feature = "external-tests")]
fn validate(shader: &Kernel) {
    let folder = tempfile::tempdir().unwrap();
    let stage = reflection(shader).stage;
    let stage = ["vert", "tesc", "tese", "geom", "frag"][stage as usize];
    let for_opengl = Options { readable: false, ..Options::decompile() };
    for (options, command) in [
        (Options::default(), "spirv-val --target-env vulkan1.1"),
        (Options::new(Target::Glsl), "glslang --target-env vulkan1.1"),
        (for_opengl, "glslang"),
        (Options::decompile(), "glslang"),
    ] {
        let retarget = |old: &mut Options| {
            *old = Options { adjust_render_target: old.adjust_render_target, ..options }
        };
        let (name, bytes) = match shader.clone().options(retarget).translate().unwrap().code {
            crate::Code::Spirv(words) => {
                ("spv", words.iter().flat_map(|it| it.to_le_bytes()).collect())
            }
            crate::Code::Text(text) => (stage, text.into_bytes()),
            crate::Code::Binary(_) => unreachable!("the targets are for hosts"),
        };
        let path = folder.path().join("shader").with_extension(name);
        std::fs::write(&path, &bytes).unwrap();
        let mut words = command.split(' ');
        let mut tool = std::process::Command::new(words.next().unwrap());
        let output = tool.args(words).arg(path).current_dir(&folder).output().expect(command);
        let source = String::from_utf8(bytes).unwrap_or_default();
        assert!(output.status.success(), "{command}: {output:?}\n{source}");
    }
}
