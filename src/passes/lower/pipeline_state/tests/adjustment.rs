use super::*;
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::{Binding, ConstantAddress, RenderTargetAdjustment, ResourceKind};

fn adjusted(shader: Kernel, adjustment: RenderTargetAdjustment) -> Kernel {
    (shader.options(|options| options.adjust_render_target = true))
        .constants(ADJUSTMENT_BUFFER, &adjustment.to_words())
}

#[test]
fn positions_are_scaled_and_moved_and_points_grow() {
    let adjustment = RenderTargetAdjustment {
        position_scale: [2.0, 3.0],
        position_offset: [0.5, 0.25],
        ..RenderTargetAdjustment::scaled([2.0; 2])
    };
    let points = shader(GEOMETRY, |state| state.point_size = Some(3.0));
    let vertex = floats(&[("position", &[1.0, 2.0, 3.0, 4.0])]);
    let expected = (0, floats(&[("position", &[4.0, -7.0, 3.0, 4.0]), ("point_size", &[6.0])]));
    let flipped = adjusted(points, adjustment.flipped(8.0));
    let found = emitted(&flipped, floats(&[]), &[vertex.clone(), vertex]);
    assert_eq!(found, [expected.clone(), expected]);
}

/// Writes its coordinate and the derivatives of an input, then its point coordinate, its facing and
/// the input a quarter of a pixel down.
const OBSERVER: &str = ".stage fragment\n.input a[0x80].x linear
    .output color0.xyzw\n.output color1.xyzw
    IPA.PASS R0, a[0x70]; IPA.PASS R1, a[0x74]; IPA.PASS R8, a[0x80]
    SHFL.BFLY PT, R2, R8, 1, 0x1c03; FSWZADD R2, R2, R8, 0x99
    SHFL.BFLY PT, R3, R8, 2, 0x1c03; FSWZADD R3, R3, R8, 0xa5
    IPA.PASS R4, a[0x2e0]; IPA.PASS R5, a[0x2e4]; IPA.CONSTANT R6, a[0x3fc]
    MOV32I R9, 0x04000000; IPA.PASS.OFFSET R7, a[0x80], RZ, R9; EXIT";

#[test]
fn a_fragment_sees_the_guests_target_at_any_scale_and_either_way_up() {
    const HEIGHT: f32 = 8.0;
    for (scale, is_flipped) in [(1.0, false), (1.0, true), (2.0, false), (2.0, true)] {
        let upright = RenderTargetAdjustment::scaled([scale; 2]);
        let adjustment = if is_flipped { upright.flipped(HEIGHT) } else { upright };
        // A front-facing point covers the guest's target, and its input is 3x + 5y there.
        let (mut threads, mut expected) = (Vec::new(), Vec::new());
        for host in [[2.5, 2.5], [3.5, 2.5], [2.5, 3.5], [3.5, 3.5]] {
            let [x, down] = host.map(|pixels| pixels / scale);
            let y = if is_flipped { HEIGHT - down } else { down };
            let input = 3.0 * x + 5.0 * y;
            let point = [x / HEIGHT, down / HEIGHT];
            let inputs =
                floats(&[("frag_coord", &host), ("generic0", &[input]), ("point_coord", &point)]);
            threads.push(Thread::new(with(inputs, &[("front_facing", u32::from(!is_flipped))])));
            let second = [x / HEIGHT, y / HEIGHT, 0.0, input + 5.0 * 0.25 / scale];
            let outputs = floats(&[("generic0", &[x, y, 3.0, 5.0]), ("generic1", &second)]);
            expected.push(with(outputs, &[("generic1.2", u32::MAX)]));
        }
        for exact_floats in [false, true] {
            let observer = shader(OBSERVER, |_| {}).options(|it| it.exact_floats = exact_floats);
            let threads = run_all(&adjusted(observer, adjustment), threads.clone());
            let found: Vec<_> = threads.into_iter().map(|thread| thread.outputs).collect();
            assert_eq!(found, expected, "scale {scale}, flipped: {is_flipped}");
        }
    }
}

#[test]
fn the_buffer_is_declared_only_where_it_is_read_and_goes_where_the_caller_says() {
    let kind = ResourceKind::RenderTargetAdjustment;
    let bindings = |text: &str| {
        let chosen = Binding::new(kind, ConstantAddress::default(), 7);
        let shader = shader(text, |_| {}).options(|options| options.bindings.push(chosen));
        let translation = adjusted(shader, Default::default()).translate().unwrap();
        translation.reflection.resources.iter().map(|it| (it.kind, it.binding)).collect::<Vec<_>>()
    };
    assert_eq!(bindings(VERTEX), [(kind, 7)]);
    assert_eq!(bindings(FRAGMENT), []);
}
