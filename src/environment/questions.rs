//! The one list of what a translation can ask, and all that follows from it.

use super::code::CODE_CHUNK_SIZE;
use super::log::{Argument, Subject};
use super::{
    AlphaTest, CapturedOutput, ComposedHandle, DepthRange, DrawParameters, Environment, ImageType,
    PoolSizes, Recorder, Replay, TextureConversion, TextureType, VertexConversions, YDirection,
};
use crate::{AttributeSet, ConstantAddress, InputTopology, ScalarType, Tessellation};

/// Declares, for each method of `Environment` that returns plain data, a variant of `Dependency`,
/// its check, the `Recorder` getter that logs it, and the method of `Replay` that gives it again.
macro_rules! questions {
    ($($variant:ident: $visibility:vis $getter:ident = $method:ident($($key:ident: $Key:ty)?) -> $(#[$stored:meta])? $Answer:ty;)*) => {
        /// One question that a translation asked: the argument, if it has one, then the answer.
        // Formats that store a variant's index need new variants to go at the end.
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum Dependency {
            /// [`Environment::read_code`] gave these bytes at this offset.
            Code(u32, #[cfg_attr(feature = "serde", serde(with = "super::saved::code"))] Vec<u8>),
            /// [`Environment::read_code`] gave nothing at this offset.
            CodeEnd(u32),
            /// [`Environment::transform_feedback`]
            TransformFeedback(Vec<CapturedOutput>),
            $(#[doc = concat!("[`Environment::", stringify!($method), "`]")]
            $variant($($Key,)? $(#[$stored])? $Answer),)*
        }

        /// The variants of `Dependency`, without their data.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Topic {
            Code,
            TransformFeedback,
            $($variant,)*
        }

        impl Topic {
            /// The method of `Environment` that is asked.
            pub(super) fn method(self) -> &'static str {
                match self {
                    Self::Code => "read_code",
                    Self::TransformFeedback => "transform_feedback",
                    $(Self::$variant => stringify!($method),)*
                }
            }
        }

        #[allow(unused_parens, reason = "with no argument they are the unit")]
        impl Dependency {
            /// What was asked, without the answer.
            pub(super) fn question(&self) -> (Topic, Subject) {
                match self {
                    Self::Code(..) => (Topic::Code, ().subject()),
                    Self::CodeEnd(offset) => (Topic::Code, Subject::end_of_code(*offset)),
                    Self::TransformFeedback(_) => (Topic::TransformFeedback, ().subject()),
                    $(Self::$variant($($key,)? _) => (Topic::$variant, Argument::subject(($(*$key)?))),)*
                }
            }

            /// Whether `environment` gives this very answer.
            pub(super) fn is_given_by(&self, environment: &dyn Environment) -> bool {
                match self {
                    Self::Code(offset, bytes) => has_code(environment, *offset, bytes),
                    Self::CodeEnd(offset) => environment.read_code(*offset, &mut [0; 8]) == 0,
                    Self::TransformFeedback(outputs) => environment.transform_feedback() == outputs,
                    // Floats go by their bits, since a NaN does not equal itself.
                    Self::AlphaTest(Some(test)) => environment.alpha_test().is_some_and(|now| {
                        (now.function, now.reference.to_bits()) == (test.function, test.reference.to_bits())
                    }),
                    Self::PointSize(Some(size)) => environment.point_size().map(f32::to_bits) == Some(size.to_bits()),
                    $(Self::$variant($($key,)? answer) => environment.$method($(*$key)?) == *answer,)*
                }
            }
        }

        #[allow(unused_parens, reason = "with no argument they are the unit")]
        impl Recorder<'_> {
            $($visibility fn $getter(&mut self $(, $key: $Key)?) -> $Answer {
                let answer: $Answer = self.environment.$method($($key)?);
                if Argument::log_once(($($key)?), Topic::$variant, self.log) {
                    self.log.dependencies.push(Dependency::$variant($($key,)? answer));
                } else if self.log.is_paused {
                    self.log.set_aside(Dependency::$variant($($key,)? answer));
                }
                answer
            })*
        }

        #[allow(unused_parens, reason = "with no argument they are the unit")]
        impl Environment for Replay<'_> {
            fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
                self.copy_code(offset, buffer)
            }

            fn transform_feedback(&self) -> &[CapturedOutput] {
                match self.find(Topic::TransformFeedback, ()) {
                    Some(Dependency::TransformFeedback(outputs)) => outputs,
                    _ => &[],
                }
            }

            fn known_vertex_inputs(&self) -> u32 {
                self.known_locations()
            }

            fn known_color_outputs(&self) -> u8 {
                self.known_locations() as u8
            }

            $(fn $method(&self $(, $key: $Key)?) -> $Answer {
                match self.find(Topic::$variant, ($($key)?)) {
                    Some(Dependency::$variant(.., answer)) => *answer,
                    _ => ().$method($($key)?),
                }
            })*
        }
    };
}

// The `pub(super)` getters have wrappers that consult the shader too, in `recorder.rs`, or that note
// how much of the answer matters, in `relevance.rs`.
questions! {
    Constant: pub(super) given_constant = constant(address: ConstantAddress) -> Option<u32>;
    Texture: pub(crate) texture = texture(handle: ConstantAddress) -> Option<TextureType>;
    Image: pub(crate) image = image(handle: ConstantAddress) -> Option<ImageType>;
    RenderTarget: pub(crate) render_target = render_target(handle: ConstantAddress) -> Option<u8>;
    HandleCbuf: pub(super) given_handle_cbuf = handle_cbuf() -> Option<u8>;
    VertexInput: pub(crate) vertex_input = vertex_input(location: u8) -> ScalarType;
    ColorOutput: pub(crate) color_output = color_output(location: u8) -> ScalarType;
    InputTopology: pub(crate) input_topology = input_topology() -> Option<InputTopology>;
    InputPatchVertices: pub(crate) input_patch_vertices = input_patch_vertices() -> Option<u32>;
    Tessellation: pub(super) given_tessellation = tessellation() -> Option<Tessellation>;
    PreviousStageOutputs: pub(super) given_previous_stage_outputs = previous_stage_outputs() -> Option<AttributeSet>;
    NextStageInputs: pub(super) given_next_stage_inputs = next_stage_inputs() -> Option<AttributeSet>;
    AlphaTest: pub(crate) alpha_test = alpha_test() -> Option<AlphaTest>;
    DepthRange: pub(crate) depth_range = depth_range() -> DepthRange;
    PointSize: pub(crate) point_size = point_size() -> #[cfg_attr(feature = "serde", serde(with = "crate::support::any_float::optional"))] Option<f32>;
    EarlyFragmentTests: pub(super) given_early_fragment_tests = early_fragment_tests() -> bool;
    DualSourceBlending: pub(crate) dual_source_blending = dual_source_blending() -> bool;
    InvariantPosition: pub(crate) invariant_position = invariant_position() -> bool;
    DrawParameters: pub(super) given_draw_parameters = draw_parameters() -> DrawParameters;
    YDirection: pub(crate) y_direction = y_direction() -> YDirection;
    ColorTargets: pub(crate) color_targets = color_targets() -> Option<u8>;
    SampleCount: pub(crate) sample_count = sample_count() -> Option<u32>;
    ComposedTexture: pub(crate) composed_texture = composed_texture(handle: ComposedHandle) -> Option<TextureType>;
    ComposedImage: pub(crate) composed_image = composed_image(handle: ComposedHandle) -> Option<ImageType>;
    PoolSizes: pub(crate) pool_sizes = pool_sizes() -> Option<PoolSizes>;
    ConstantBuffers: pub(crate) constant_buffers = constant_buffers() -> Option<u32>;
    TextureConversion: pub(crate) texture_conversion = texture_conversion(handle: ComposedHandle) -> TextureConversion;
    VertexConversions: pub(crate) vertex_conversions = vertex_conversions(locations: u32) -> VertexConversions;
    BgraTargets: pub(crate) bgra_targets = bgra_targets(locations: u32) -> u32;
    AlphaToCoverageDither: pub(crate) alpha_to_coverage_dither = alpha_to_coverage_dither() -> bool;
}

fn has_code(environment: &dyn Environment, mut offset: u32, mut expected: &[u8]) -> bool {
    let mut chunk = [0; CODE_CHUNK_SIZE];
    while !expected.is_empty() {
        let copied =
            environment.read_code(offset, &mut chunk).min(CODE_CHUNK_SIZE).min(expected.len());
        match expected.strip_prefix(&chunk[..copied]) {
            Some(rest) if copied > 0 => expected = rest,
            _ => return false,
        }
        offset = offset.saturating_add(copied as u32);
    }
    true
}
