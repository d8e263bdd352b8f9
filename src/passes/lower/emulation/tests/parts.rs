use super::*;
use crate::{Guess, Options, Stage, Target};

const STREAMS: &str = ".stage geometry\n.output_topology points\n.header max_output_vertices 2
    ALD R0, a[0x80], RZ; AST a[0x80], R0; OUT.EMIT R9, RZ, RZ; OUT.EMIT R9, R9, 2; EXIT";

#[test]
fn only_what_the_host_lacks_is_emulated() {
    let [control, evaluation] = super::tessellation::stages();
    let captured = Kernel::ir(NUMBERED).environment(capturing(&[(0, &[0x80])]));
    let features = [
        Features::GEOMETRY_SHADER,
        Features::GEOMETRY_STREAMS,
        Features::TESSELLATION_SHADER,
        Features::TRANSFORM_FEEDBACK,
    ];
    for (shader, expected) in [
        (Kernel::ir(NUMBERED), [false; 4]),
        (Kernel::assembly(STREAMS), [true, true, false, false]),
        (control, [false, false, true, false]),
        (evaluation, [false, false, true, false]),
        (captured, [false, false, false, true]),
    ] {
        let is_emulated = features.map(|feature| {
            let reflection = reflection(
                &shader
                    .clone()
                    .options(|options| options.host = Host::vulkan())
                    .options(|options| options.host.features -= feature),
            );
            assert!(!reflection.features.contains(feature));
            reflection.emulation.is_some()
        });
        assert_eq!(is_emulated, expected);
    }
}

#[test]
fn every_target_has_every_part() {
    let [control, evaluation] = super::tessellation::stages();
    let captured = [Kernel::ir(NUMBERED), Kernel::assembly(STREAMS)]
        .map(|it| it.environment(capturing(&[(0, &[0x80])])));
    for target in [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl] {
        let options = Options { host: Host::metal(), ..Options::new(target) };
        for shader in [&control, &evaluation].into_iter().chain(&captured) {
            let shader = shader.clone().options(|old| *old = options.clone());
            for step in plan(&shader).steps {
                let reflection = reflection(&with_part(&shader, &step.part));
                let is_dispatch = step.action == crate::model::emulation::Action::Dispatch;
                assert_eq!(
                    reflection.stage,
                    if is_dispatch { Stage::Compute } else { Stage::Vertex }
                );
                let own = reflection
                    .resources
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.cbuf == Emulation::CBUF);
                let mut listed: Vec<usize> = reflection
                    .emulation
                    .unwrap()
                    .buffers
                    .iter()
                    .map(|it| it.resource as usize)
                    .collect();
                listed.sort_unstable();
                assert_eq!(own.map(|(place, _)| place).collect::<Vec<_>>(), listed);
            }
        }
    }
}

#[test]
fn a_part_that_a_shader_lacks_is_refused() {
    let fragment = ir("interface stage=fragment; function; return; end");
    expect_refusal(&with_part(&fragment, &Part::Kernel), &["fragment shader has no part `kernel`"]);
    expect_refusal(&with_part(&fragment, &Part::Relay(32)), &["no location 32"]);
    expect_refusal(
        &with_part(&ir(NUMBERED), &Part::Capture),
        &["vertex shader has no part `capture`"],
    );
    expect_refusal(&with_part(&ir(NUMBERED), &Part::Relay(1)), &["no part `relay`"]);
}

#[test]
fn a_parts_text_leads_back_to_it() {
    for part in [Part::Main, Part::Factors, Part::Relay(7), Part::Fold("a:b".to_owned())] {
        assert_eq!(format!("{part}\n").parse(), Ok(part));
    }
    assert!("kernal".parse::<Part>().unwrap_err().message().contains("kernel"));
}

#[test]
fn a_guessed_topology_is_still_reported() {
    assert_eq!(reflection(&on_metal(Kernel::assembly(STREAMS))).guesses, [Guess::InputTopology]);
}

#[test]
fn a_generated_draw_adds_none_of_the_guests_bases() {
    let mut state = capturing(&[(0, &[0x80])]);
    state.draw_parameters.base_vertex = Some(crate::ConstantAddress { cbuf: 0, offset: 0 });
    let direct3d = Kernel::ir(NUMBERED)
        .environment(state)
        .options(|options| *options = Options::new(Target::Hlsl));
    let reflection = reflection(&with_part(&direct3d, &Part::Draw));
    assert!(
        reflection.resources.iter().all(|it| it.cbuf == Emulation::CBUF)
            && reflection.guesses.is_empty()
    );
}
