// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::Stages;
use crate::ir::Type;
use crate::ir::attribute::BuiltinShape;
/// An input or output that has a meaning of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    /// A vertex's position in clip space.
    Position,
    /// A point's diameter in pixels.
    PointSize,
    /// Distances to the clip planes.
    ClipDistance,
    /// The framebuffer layer that the primitive goes to.
    Layer,
    /// The viewport that the primitive goes to.
    ViewportIndex,
    /// The primitive's number in its draw.
    PrimitiveId,
    /// The vertex's index, base vertex included.
    VertexIndex,
    /// The instance's number, base instance included.
    InstanceIndex,
    /// The draw's first vertex.
    BaseVertex,
    /// The draw's first instance.
    BaseInstance,
    /// The draw's number in a multiple draw.
    DrawIndex,
    /// The output vertex of a patch, or the instance of a geometry shader.
    InvocationId,
    /// The number of vertices in the input patch.
    PatchVertices,
    /// How finely each edge of the patch is divided.
    TessLevelOuter,
    /// How finely the inside of the patch is divided.
    TessLevelInner,
    /// The vertex's place in its patch.
    TessCoord,
    /// The fragment's place in pixels, its depth, and 1 / w.
    FragCoord,
    /// The fragment's place in its point.
    PointCoord,
    /// Whether the primitive faces the viewer.
    FrontFacing,
    /// The sample's number in its pixel.
    SampleId,
    /// The sample's place in its pixel.
    SamplePosition,
    /// The samples that the fragment covers.
    SampleMask,
    /// The depth that replaces the fragment's own.
    FragDepth,
    /// The thread's place in its workgroup.
    LocalId,
    /// The thread's number in its workgroup.
    LocalIndex,
    /// The workgroup's place in its dispatch.
    WorkgroupId,
    /// The thread's number in the host's subgroup.
    SubgroupLane,
    /// The number of workgroups in the dispatch.
    WorkgroupCount,
    /// Distances to the planes that cull whole primitives.
    CullDistance,
    /// The number of lanes in the host's subgroup.
    SubgroupSize,
    /// The number of the host's subgroup in its workgroup.
    SubgroupId,
    /// The number of the host's subgroups in a workgroup.
    SubgroupCount,
}
impl Builtin {
    pub(crate) const COUNT: usize = 32;
    pub(crate) const ALL: [Self; Self::COUNT] = [
        Self::Position,
        Self::PointSize,
        Self::ClipDistance,
        Self::Layer,
        Self::ViewportIndex,
        Self::PrimitiveId,
        Self::VertexIndex,
        Self::InstanceIndex,
        Self::BaseVertex,
        Self::BaseInstance,
        Self::DrawIndex,
        Self::InvocationId,
        Self::PatchVertices,
        Self::TessLevelOuter,
        Self::TessLevelInner,
        Self::TessCoord,
        Self::FragCoord,
        Self::PointCoord,
        Self::FrontFacing,
        Self::SampleId,
        Self::SamplePosition,
        Self::SampleMask,
        Self::FragDepth,
        Self::LocalId,
        Self::LocalIndex,
        Self::WorkgroupId,
        Self::SubgroupLane,
        Self::WorkgroupCount,
        Self::CullDistance,
        Self::SubgroupSize,
        Self::SubgroupId,
        Self::SubgroupCount,
    ];
}
pub(in crate::ir) static SHAPES: [BuiltinShape; Builtin::COUNT] = [
    BuiltinShape {
        name: "position",
        ty: Type::F32,
        components: 4,
        is_array: false,
        per_vertex: true,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE).union(Stages::GEOM),
        output: Stages::VERT.union(Stages::TESC).union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "point_size",
        ty: Type::F32,
        components: 1,
        is_array: false,
        per_vertex: true,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE).union(Stages::GEOM),
        output: Stages::VERT.union(Stages::TESC).union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "clip_distance",
        ty: Type::F32,
        components: 8,
        is_array: true,
        per_vertex: true,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE).union(Stages::GEOM).union(Stages::FRAG),
        output: Stages::VERT.union(Stages::TESC).union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "layer",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::VERT.union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "viewport_index",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::VERT.union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "primitive_id",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE).union(Stages::GEOM).union(Stages::FRAG),
        output: Stages::GEOM,
    },
    BuiltinShape {
        name: "vertex_index",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "instance_index",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "base_vertex",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "base_instance",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "draw_index",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "invocation_id",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::TESC.union(Stages::GEOM),
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "patch_vertices",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE),
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "tess_level_outer",
        ty: Type::F32,
        components: 4,
        is_array: true,
        per_vertex: false,
        per_patch: true,
        input: Stages::TESE,
        output: Stages::TESC,
    },
    BuiltinShape {
        name: "tess_level_inner",
        ty: Type::F32,
        components: 2,
        is_array: true,
        per_vertex: false,
        per_patch: true,
        input: Stages::TESE,
        output: Stages::TESC,
    },
    BuiltinShape {
        name: "tess_coord",
        ty: Type::F32,
        components: 3,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::TESE,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "frag_coord",
        ty: Type::F32,
        components: 4,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "point_coord",
        ty: Type::F32,
        components: 2,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "front_facing",
        ty: Type::Bool,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "sample_id",
        ty: Type::I32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "sample_position",
        ty: Type::F32,
        components: 2,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "sample_mask",
        ty: Type::I32,
        components: 1,
        is_array: true,
        per_vertex: false,
        per_patch: false,
        input: Stages::FRAG,
        output: Stages::FRAG,
    },
    BuiltinShape {
        name: "frag_depth",
        ty: Type::F32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::empty(),
        output: Stages::FRAG,
    },
    BuiltinShape {
        name: "local_id",
        ty: Type::U32,
        components: 3,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "local_index",
        ty: Type::U32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "workgroup_id",
        ty: Type::U32,
        components: 3,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "subgroup_lane",
        ty: Type::U32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT
            .union(Stages::TESC)
            .union(Stages::TESE)
            .union(Stages::GEOM)
            .union(Stages::FRAG)
            .union(Stages::COMP),
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "workgroup_count",
        ty: Type::U32,
        components: 3,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "cull_distance",
        ty: Type::F32,
        components: 8,
        is_array: true,
        per_vertex: true,
        per_patch: false,
        input: Stages::TESC.union(Stages::TESE).union(Stages::GEOM).union(Stages::FRAG),
        output: Stages::VERT.union(Stages::TESC).union(Stages::TESE).union(Stages::GEOM),
    },
    BuiltinShape {
        name: "subgroup_size",
        ty: Type::U32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::VERT
            .union(Stages::TESC)
            .union(Stages::TESE)
            .union(Stages::GEOM)
            .union(Stages::FRAG)
            .union(Stages::COMP),
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "subgroup_id",
        ty: Type::U32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
    BuiltinShape {
        name: "subgroup_count",
        ty: Type::U32,
        components: 1,
        is_array: false,
        per_vertex: false,
        per_patch: false,
        input: Stages::COMP,
        output: Stages::empty(),
    },
];
