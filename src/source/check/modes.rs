//! Declarations such as `layout(triangles) in;`, which set the stage's modes and later defaults.

use super::layout_qualifiers::{Key, PACKINGS, PRIMITIVES, SPACINGS};
use super::qualifiers::Qualified;
use super::types::Sizing;
use super::words::StorageWord;
use super::*;

/// What earlier declarations say of later ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Defaults {
    /// The packing of uniform blocks, and whether their matrices are row-major.
    pub uniform: (Packing, bool),
    pub buffer: (Packing, bool),
    pub stream: u32,
    pub capture_buffer: u32,
    pub is_all_invariant: bool,
    pub has_float_precision: bool,
    pub has_push_constants: bool,
    /// `gl_FragColor` and `gl_FragData`, once they are used.
    pub colors: [Option<GlobalId>; 2],
    /// There was an `out gl_PerVertex { ... };`.
    pub has_redeclared_outputs: bool,
    /// The size that arrays over vertices have been given: inputs, then outputs.
    vertices: [Option<u32>; 2],
    /// A layout has given that size.
    has_sized_vertices: bool,
}

impl Defaults {
    /// OpenGL leaves the default packing to the compiler, and Vulkan asks for these.
    pub(super) fn new(is_all_invariant: bool) -> Self {
        Self {
            uniform: (Packing::Std140, false),
            buffer: (Packing::Std430, false),
            stream: 0,
            capture_buffer: 0,
            is_all_invariant,
            has_float_precision: false,
            has_push_constants: false,
            colors: [None; 2],
            has_redeclared_outputs: false,
            vertices: [None; 2],
            has_sized_vertices: false,
        }
    }
}

/// Sets a mode, and says whether any earlier value was the same.
fn agree<T: PartialEq + Copy>(mode: &mut Option<T>, value: Option<T>) -> bool {
    value.is_none_or(|value| *mode.get_or_insert(value) == value)
}

fn vertices_of(primitive: Primitive) -> Option<u32> {
    match primitive {
        Primitive::Points => Some(1),
        Primitive::Lines => Some(2),
        Primitive::Triangles => Some(3),
        Primitive::LinesAdjacency => Some(4),
        Primitive::TrianglesAdjacency => Some(6),
        _ => None,
    }
}

impl Checker<'_> {
    /// Takes qualifiers that `;` follows.
    pub(super) fn default_layout(&mut self, qualified: &Qualified) -> Parsed<()> {
        use Key::*;
        let (layout, at) = (&qualified.layout, qualified.start());
        let keys: &[Key] = match (qualified.storage, self.tree.stage) {
            (Some(StorageWord::Uniform | StorageWord::Buffer), _) => &[Packing, RowMajor],
            (Some(StorageWord::In), Stage::Compute) => &[LocalSizeX, LocalSizeY, LocalSizeZ],
            (Some(StorageWord::In), Stage::Geometry) => &[Primitive, Invocations],
            (Some(StorageWord::In), Stage::TessellationEvaluation) => {
                &[Primitive, Spacing, Clockwise, PointMode]
            }
            (Some(StorageWord::In), Stage::Fragment) => &[EarlyFragmentTests, PostDepthCoverage],
            (Some(StorageWord::Out), Stage::Geometry) => {
                &[Primitive, MaxVertices, Stream, CaptureBuffer, CaptureStride]
            }
            (Some(StorageWord::Out), Stage::TessellationControl) => {
                &[Vertices, CaptureBuffer, CaptureStride]
            }
            (Some(StorageWord::Out), Stage::Vertex | Stage::TessellationEvaluation) => {
                &[CaptureBuffer, CaptureStride]
            }
            (Some(StorageWord::In | StorageWord::Out), _) => &[],
            _ => return Err(self.expected("a type")),
        };
        let allowed = Qualified::STORED.with_keys(keys);
        if !allowed.keys.contains_all(layout.keys)
            || !qualified.qualifiers.is_empty()
            || qualified.is_const
        {
            let storage = self.text_at(Position(self.at.0 - 1));
            let what = format!("`{storage}` alone in a {} shader", self.stage_name());
            self.allow(qualified, allowed, &what);
            return self.expect(TokenKind::Semicolon);
        }
        let agrees = match qualified.storage {
            Some(StorageWord::In) => self.input_modes(qualified),
            Some(StorageWord::Out) => self.output_modes(qualified),
            storage => {
                let is_uniform = storage == Some(StorageWord::Uniform);
                let default =
                    if is_uniform { &mut self.defaults.uniform } else { &mut self.defaults.buffer };
                default.0 = layout.choice(Packing, &PACKINGS).unwrap_or(default.0);
                default.1 = layout.get(RowMajor).map_or(default.1, |it| it != 0);
                if is_uniform && default.0 == memory_layout::Packing::Std430 {
                    self.error(at, "`std430` is only for `buffer` blocks and push constants");
                }
                true
            }
        };
        if !agrees {
            self.error(at, "this contradicts an earlier layout");
        }
        self.expect(TokenKind::Semicolon)
    }

    fn input_modes(&mut self, qualified: &Qualified) -> bool {
        use Primitive::{Isolines, Quads, Triangles};
        let (layout, at) = (&qualified.layout, qualified.start());
        let primitive = layout.choice(Key::Primitive, &PRIMITIVES);
        let sizes = [Key::LocalSizeX, Key::LocalSizeY, Key::LocalSizeZ].map(|key| layout.get(key));
        let size = sizes.iter().any(Option::is_some).then(|| sizes.map(|it| it.unwrap_or(1)));
        let modes = &mut self.tree.modes;
        modes.point_mode |= layout.has(Key::PointMode);
        modes.post_depth_coverage |= layout.has(Key::PostDepthCoverage);
        modes.early_fragment_tests |=
            layout.has(Key::EarlyFragmentTests) || modes.post_depth_coverage;
        let agrees = agree(&mut modes.input_primitive, primitive)
            & agree(&mut modes.workgroup_size, size)
            & agree(&mut modes.invocations, layout.get(Key::Invocations))
            & agree(&mut modes.spacing, layout.choice(Key::Spacing, &SPACINGS))
            & agree(&mut modes.is_clockwise, layout.get(Key::Clockwise).map(|it| it != 0));
        match (self.tree.stage, primitive, primitive.and_then(vertices_of)) {
            (_, None, _)
            | (Stage::TessellationEvaluation, Some(Triangles | Quads | Isolines), _) => {}
            (Stage::Geometry, _, Some(count)) if agrees => {
                self.set_vertices(Storage::Input, count, at)
            }
            (Stage::Geometry, _, Some(_)) => {}
            _ => {
                _ = self
                    .error(at, format!("a {} shader cannot take this primitive", self.stage_name()))
            }
        }
        agrees
    }

    fn output_modes(&mut self, qualified: &Qualified) -> bool {
        use Primitive::{LineStrip, Points, TriangleStrip};
        let (layout, at) = (&qualified.layout, qualified.start());
        let primitive = layout.choice(Key::Primitive, &PRIMITIVES);
        if !matches!(primitive, None | Some(Points | LineStrip | TriangleStrip)) {
            self.error(at, "a geometry shader gives `points`, `line_strip` or `triangle_strip`");
        }
        self.defaults.stream = layout.get(Key::Stream).unwrap_or(self.defaults.stream);
        self.defaults.capture_buffer =
            layout.get(Key::CaptureBuffer).unwrap_or(self.defaults.capture_buffer);
        self.set_capture_stride(self.defaults.capture_buffer, layout.get(Key::CaptureStride), at);
        let vertices = layout.get(Key::Vertices).or(layout.get(Key::MaxVertices));
        let modes = &mut self.tree.modes;
        let agrees = agree(&mut modes.output_primitive, primitive)
            & agree(&mut modes.output_vertices, vertices);
        if let Some(count) = layout.get(Key::Vertices).filter(|_| agrees) {
            self.set_vertices(Storage::Output, count, at);
        }
        agrees
    }

    /// Gives the arrays over vertices the size that a layout says.
    fn set_vertices(&mut self, storage: Storage, count: u32, at: Position) {
        let earlier =
            self.defaults.vertices[usize::from(storage == Storage::Output)].replace(count);
        if let Some(earlier) = earlier.filter(|&earlier| earlier != count) {
            self.error(
                at,
                format!("this gives {count} vertices, but an earlier array has {earlier}"),
            );
        }
        if std::mem::replace(&mut self.defaults.has_sized_vertices, true) {
            return;
        }
        for index in 0..self.tree.globals.len() {
            let global = &self.tree.globals[index];
            if let Some(id) = self
                .open_array(global.ty)
                .filter(|_| global.is_per_vertex && global.storage == storage)
            {
                self.set_length(id, count, at);
            }
        }
    }

    /// If the stage has an input or output once for each vertex, checks or gives its array's size.
    pub(super) fn size_per_vertex(&mut self, global: &mut Global) {
        let (stage, is_output) = (self.tree.stage, global.storage == Storage::Output);
        let is_arrayed = match stage {
            Stage::TessellationControl => true,
            Stage::TessellationEvaluation | Stage::Geometry => !is_output,
            _ => false,
        };
        if !is_arrayed
            || global.decorations.qualifiers.contains(Qualifiers::PATCH)
            || global.ty == Type::Poison
        {
            return;
        }
        let Type::Array(id) = global.ty else {
            self.error(global.position, "this stage has one of these for each vertex")
                .help("declare it as an array, with `[]`");
            global.ty = Type::Poison;
            return;
        };
        global.is_per_vertex = true;
        let Array { element, length } = self.tree.types.array(id);
        let known = &mut self.defaults.vertices[usize::from(is_output)];
        let is_patch_input = stage != Stage::Geometry && !is_output;
        if is_patch_input {
            *known = Some(limits::PATCH_VERTICES);
        }
        match (length, *known) {
            (0, Some(count)) if self.defaults.has_sized_vertices || is_patch_input => {
                global.ty = self.array_of(element, count, global.position);
            }
            (0, _) => global.ty = self.own_array(global.ty, Sizing::ByStage(0)),
            (_, None) => *known = Some(length),
            (_, Some(count)) if count != length => {
                self.error(
                    global.position,
                    format!("this array is over {count} vertices, not {length}"),
                )
                .help("leave its size out");
            }
            _ => {}
        }
    }
}
