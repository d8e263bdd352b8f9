//! The `name=value` lists of the `interface`, `capture` and `resource` lines.

use std::ops::Range;

use crate::ir::immediates::Immediate;
use crate::ir::{Capture, Interface, Signature};
use crate::model::driver::Driver;
use crate::model::image_format::ImageFormat;
use crate::model::state::TextureType;
use crate::support::syntax::suggestion;
use crate::{
    ConstantAddress, Dimension, HandleFormula, InputTopology, Interpolation, OutputTopology,
    Resource, ResourceKind, ScalarType, Stage, Tessellation, TessellationDomain,
    TessellationOutput, TessellationSpacing,
};

/// A value whose text has no spaces.
trait Property: Sized {
    fn to_text(&self) -> String;

    fn from_text(text: &str) -> Option<Self>;
}

/// A struct of properties.
pub(super) trait Record: Default {
    /// `name=value` for each field that differs from `base`.
    fn items(&self, base: &Self) -> Vec<String>;

    /// Sets a field from `name=value`.
    fn set(&mut self, item: &str) -> Result<(), String>;
}

macro_rules! immediate_properties {
    ($($ty:ty),*) => {$(
        impl Property for $ty {
            fn to_text(&self) -> String {
                let mut text: String = String::new();
                let _ = Immediate::write(*self, &mut text);
                text
            }

            fn from_text(text: &str) -> Option<Self> {
                Immediate::parse(text)
            }
        }
    )*};
}

macro_rules! enum_properties {
    ($($ty:ty { $($variant:ident = $text:literal),+ })*) => {$(
        impl Property for $ty {
            fn to_text(&self) -> String {
                match self { $(Self::$variant => $text),+ }.to_owned()
            }

            fn from_text(text: &str) -> Option<Self> {
                match text { $($text => Some(Self::$variant),)+ _ => None }
            }
        }
    )*};
}

/// The pattern in `items` names every field, so that a new one cannot be left out of the text.
macro_rules! records {
    ($($ty:ty { $($field:ident),+ $(; $left_out:ident)? })*) => {$(
        impl Record for $ty {
            fn items(&self, base: &Self) -> Vec<String> {
                let Self { $($field),+ $(, $left_out: _)? } = self;
                let item = |name: &str, text: String| format!("{name}={text}");
                [$((*$field != base.$field).then(|| item(stringify!($field), $field.to_text()))),+]
                    .into_iter()
                    .flatten()
                    .collect()
            }

            fn set(&mut self, item: &str) -> Result<(), String> {
                let (name, text) = item.split_once('=').ok_or("expected `name=value`")?;
                let refusal = || format!("`{text}` is not a value of `{name}`");
                match name {
                    $(stringify!($field) => self.$field = Property::from_text(text).ok_or_else(refusal)?,)+
                    _ => {
                        let hint: String = suggestion(name, [$(stringify!($field)),+]);
                        return Err(format!("there is no property `{name}`{hint}"));
                    }
                }
                Ok(())
            }
        }
    )*};
}

immediate_properties!(bool, u8, u16, u32, ConstantAddress, Dimension);

impl Property for i8 {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

enum_properties! {
    Stage {
        Vertex = "vertex", TessellationControl = "tessellation_control",
        TessellationEvaluation = "tessellation_evaluation", Geometry = "geometry",
        Fragment = "fragment", Compute = "compute"
    }
    Driver { Deko3d = "deko3d", Nvn = "nvn" }
    ScalarType { Float = "float", Sint = "sint", Uint = "uint" }
    Interpolation { Perspective = "perspective", Linear = "linear", Flat = "flat" }
    InputTopology {
        Points = "points", Lines = "lines", LinesAdjacency = "lines_adjacency",
        Triangles = "triangles", TrianglesAdjacency = "triangles_adjacency"
    }
    OutputTopology { Points = "points", LineStrip = "line_strip", TriangleStrip = "triangle_strip" }
    TessellationDomain { Isolines = "isolines", Triangles = "triangles", Quads = "quads" }
    TessellationSpacing {
        Equal = "equal", FractionalOdd = "fractional_odd", FractionalEven = "fractional_even"
    }
    TessellationOutput {
        Points = "points", Lines = "lines", CounterClockwise = "counter_clockwise",
        Clockwise = "clockwise"
    }
    ResourceKind {
        ConstantBuffer = "constant_buffer", StorageBuffer = "storage_buffer", Texture = "texture",
        Image = "image", InputAttachment = "input_attachment",
        RenderTargetAdjustment = "render_target_adjustment", TexturePool = "texture_pool",
        ImagePool = "image_pool", PushConstants = "push_constants"
    }
}

records! {
    Interface {
        stage, driver, local_memory_size, shared_memory_size, workgroup_size, subgroup_size,
        requires_subgroup_size, requires_full_subgroups, flushes_denormals, preserves_denormals,
        may_contract, from_source, tessellation, lacks_tessellation, is_tessellated, has_no_bases, signatures,
        input_vertices, output_vertices, invocations, input_topology, output_topology, early_fragment_tests,
        post_depth_coverage, per_sample_shading, is_per_pixel, has_no_color, has_one_color,
        patches_count_down, invariant_position, dual_source_blending,
        legacy_inputs, legacy_outputs, interpolation, input_types, output_types
    }
    Resource {
        kind, cbuf, offset, count, set, binding, sampler_binding, sampler, handle, read, written,
        used_bytes, texture_type, depth_compare, format, color_target, scale_bit;
        // Only a reflection has it.
        declaration
    }
    Capture { location, words, buffer, stream, offset, stride }
    HandleFormula { shift, mask, sampler_shift, sampler_mask, literal }
    Signature { locations, clip_distances, scalars }
    Tessellation { domain, spacing, output }
    TextureType { dimension, array, multisample, scalar_type }
}

/// A record within a record: its items, in parentheses.
impl<T: Record> Property for T {
    fn to_text(&self) -> String {
        format!("({})", self.items(&Self::default()).join(","))
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut record = Self::default();
        let mut items = text.strip_prefix('(')?.strip_suffix(')')?.split_terminator(',');
        items.try_for_each(|item| record.set(item)).ok()?;
        Some(record)
    }
}

impl Property for ImageFormat {
    fn to_text(&self) -> String {
        self.name().to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == text)
    }
}

impl Property for Range<u32> {
    fn to_text(&self) -> String {
        format!("{self:?}")
    }

    fn from_text(text: &str) -> Option<Self> {
        let (start, end) = text.split_once("..")?;
        Some(u32::from_text(start)?..u32::from_text(end)?)
    }
}

impl<T: Property> Property for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map_or_else(|| "none".to_owned(), T::to_text)
    }

    fn from_text(text: &str) -> Option<Self> {
        if text == "none" { Some(None) } else { T::from_text(text).map(Some) }
    }
}

/// The elements with commas between, but for the defaults at the end.
impl<T: Property + Copy + Default + PartialEq, const N: usize> Property for [T; N] {
    fn to_text(&self) -> String {
        let last = self.iter().rposition(|item| *item != T::default()).unwrap_or(0);
        self.iter().take(last + 1).map(T::to_text).collect::<Vec<String>>().join(",")
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut array = [T::default(); N];
        for (index, item) in text.split(',').enumerate() {
            *array.get_mut(index)? = T::from_text(item)?;
        }
        Some(array)
    }
}

/// What a `resource` line starts from.
pub(super) fn blank_resource() -> Resource {
    Resource::new(ResourceKind::ConstantBuffer, ConstantAddress::default())
}
