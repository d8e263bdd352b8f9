use super::*;
use crate::environment::{CapturedOutput, DepthRange};
use crate::{AttributeSet, Features};

/// A buffer whose record is these attribute words. Address 0 leaves a gap.
fn record(buffer: u8, stream: u8, addresses: &[u16]) -> Vec<CapturedOutput> {
    let stride = 4 * addresses.len() as u32;
    let word = |(offset, &address)| CapturedOutput { address, buffer, stream, offset, stride };
    (0..).step_by(4).zip(addresses).map(word).filter(|word| word.address != 0).collect()
}

/// What a host writes to `buffer` for a vertex of `stream`, with -1 where it writes nothing.
fn captured(shader: &Kernel, buffer: u8, (stream, outputs): &(u32, Attributes)) -> Vec<f32> {
    let mut record = Vec::new();
    for capture in shader.program().unwrap().captures {
        if (capture.buffer, u32::from(capture.stream)) == (buffer, *stream) {
            record.resize(capture.stride as usize / 4, -1.0);
            for word in 0..capture.words {
                let bits = outputs.get(attribute(&format!("generic{}.{word}", capture.location)));
                record[capture.offset as usize / 4 + word as usize] = f32::from_bits(bits.unwrap());
            }
        }
    }
    record
}

#[test]
fn any_words_are_captured_in_any_order_as_the_guest_wrote_them() {
    let mixed = shader(VERTEX, |state| {
        state.transform_feedback = [
            record(2, 0, &[0x78, 0x9c, 0x90, 0, 0xbc, 0xb8, 0x90, 0x90, 0x94]),
            record(0, 0, &[0x94, 0x90, 0x94, 0x98, 0x9c, 0x90, 0x94, 0x98, 0x9c]),
        ]
        .concat();
        state.depth_range = DepthRange::MinusOneToOne;
        state.next_stage_inputs = Some([0x80].into_iter().collect());
    });
    let inputs =
        floats(&[("generic0", &[1.0, 2.0, 3.0, 4.0]), ("generic1", &[5.0, 6.0, 7.0, 8.0])]);
    let vertex = (0, run(&mixed, inputs).outputs);
    assert_eq!(captured(&mixed, 0, &vertex), [6.0, 5.0, 6.0, 7.0, 8.0, 5.0, 6.0, 7.0, 8.0]);
    assert_eq!(captured(&mixed, 2, &vertex), [3.0, 8.0, 5.0, -1.0, 1.0, 0.0, 5.0, 5.0, 6.0]);
    assert_eq!(vertex.1.get(attribute("position.2")), Some(3.5_f32.to_bits()));
    assert_eq!(vertex.1.get(attribute("generic0.0")), Some(0), "the next stage's is left alone");
}

#[test]
fn a_whole_output_is_captured_where_it_is_even_if_no_stage_reads_it() {
    let whole = shader(VERTEX, |state| {
        state.transform_feedback = record(1, 0, &[0, 0, 0x90, 0x94, 0x98, 0x9c]);
        state.next_stage_inputs = Some(AttributeSet::default());
    });
    let vertex = (0, run(&whole, floats(&[("generic1", &[5.0, 6.0, 7.0, 8.0])])).outputs);
    assert_eq!(captured(&whole, 1, &vertex), [-1.0, -1.0, 5.0, 6.0, 7.0, 8.0]);
    let layout = "layout(location = 1, xfb_buffer = 1, xfb_offset = 8, xfb_stride = 24) out vec4";
    assert!(glsl(&whole).contains(layout));
    use spirv::Decoration::{Offset, XfbBuffer, XfbStride};
    assert_eq!(
        [XfbBuffer, Offset, XfbStride].map(|it| decorations(&whole, it)),
        [[[1]], [[8]], [[24]]]
    );
    assert!(has_mode(&whole, spirv::ExecutionMode::Xfb));
    let reflection = reflection(&whole);
    assert_eq!(reflection.outputs.len(), 1);
    assert!(reflection.features.contains(Features::TRANSFORM_FEEDBACK));
}

#[test]
fn each_stream_fills_its_own_buffers() {
    let text = ".stage geometry\n.output_topology points\n.header max_output_vertices 2
        ALD.64 R0, a[0x80], RZ
        AST a[0x80], R0; OUT.EMIT R9, RZ, RZ; AST a[0x80], R1; OUT.EMIT R9, R9, 2; EXIT";
    let streams = shader(text, |state| {
        state.transform_feedback = [record(0, 0, &[0x80]), record(1, 2, &[0x80, 0x8c])].concat();
    });
    let vertices = emitted(&streams, floats(&[]), &[floats(&[("generic0", &[5.0, 6.0])])]);
    let buffer = |buffer| vertices.iter().flat_map(|it| captured(&streams, buffer, it)).collect();
    assert_eq!([0, 1].map::<_, Vec<f32>>(buffer), [vec![5.0], vec![6.0, 1.0]]);
    assert!(glsl(&streams).contains("xfb_stride = 8, stream = 2) out vec2"));
    assert_eq!(decorations(&streams, spirv::Decoration::Stream), [[2]]);
}

#[test]
fn what_no_host_could_capture_is_refused() {
    let word = CapturedOutput::new;
    let scattered = (0..40).map(|index| word(0x80, 0, 8 * index, 320)).collect();
    for (list, cause) in [
        (vec![word(0x82, 0, 0, 4)], "no output at 0x82"),
        (vec![word(0xfff0, 0, 0, 4)], "no output at 0xfff0"),
        (vec![word(0x80, 4, 0, 4)], "four buffers"),
        (vec![word(0x80, 0, 2, 8)], "multiples of 4"),
        (vec![word(0x80, 0, !3, 4)], "past the stride"),
        (vec![word(0x80, 0, 0, 8), word(0x84, 0, 0, 8)], "does not follow"),
        (vec![word(0x80, 0, 0, 8), word(0x84, 0, 4, 12)], "one stride"),
        (record(0, 1, &[0x80]), "no such stream"),
        (scattered, "out of locations"),
    ] {
        expect_refusal(&shader(VERTEX, |state| state.transform_feedback = list), &[cause]);
    }
}
