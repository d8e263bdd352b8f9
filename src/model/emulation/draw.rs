//! The guest's draw, as the kernels read it. None of it is built into a translation.

use super::Unit;

/// What the buffer of [`Role::Draw`](super::Role::Draw) holds: these fields, in this order, with no padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[non_exhaustive]
pub struct Draw {
    /// The vertices or indices of one instance.
    pub vertices: u32,
    /// The instances.
    pub instances: u32,
    /// The first vertex, or what is added to each index.
    pub base_vertex: u32,
    /// The first instance.
    pub base_instance: u32,
    /// Its number in a multiple draw.
    pub draw_index: u32,
    /// Bytes in an index: 1, 2 or 4. It is 0 without indices.
    pub index_size: u32,
    /// The first index, counted from the start of its buffer.
    pub first_index: u32,
    /// Not 0 if `restart_index` starts a new strip.
    pub restarts: u32,
    /// The index that does so. Its bits beyond an index's size do not count.
    pub restart_index: u32,
    /// The vertices of a primitive or a patch: 4 for a line with adjacency, and 6 for such a triangle.
    pub primitive_size: u32,
    /// How primitives share vertices.
    pub connection: Connection,
    /// Not 0 if a primitive's last vertex gives its flat values, as in OpenGL, and not its first.
    pub last_vertex_provokes: u32,
    /// Bytes in each transform feedback buffer.
    pub feedback_sizes: [u32; 4],
    /// By location.
    pub attributes: [VertexAttribute; 32],
}

/// How the primitives of a draw share vertices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Connection {
    /// They share none. Points and patches are always this.
    #[default]
    List,
    /// Each goes on from the one before.
    Strip,
    /// Triangles round the first vertex.
    Fan,
    /// A strip of lines, and one more back to its start.
    Loop,
}

/// Where a vertex attribute is, and what it is made of. The default reads as (0, 0, 0, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[non_exhaustive]
pub struct VertexAttribute {
    /// Bytes from the start of its buffer to the first element.
    pub offset: u32,
    /// Bytes from one element to the next.
    pub stride: u32,
    /// The instances that share an element, or 0 if each vertex has its own.
    pub divisor: u32,
    /// Bytes in its buffer. A component past them reads as its part of (0, 0, 0, 1).
    pub buffer_size: u32,
    /// The bits in each component from the lowest up, such as `[10, 10, 10, 2]`. 0 where there is none.
    pub bits: [u8; 4],
    /// What those bits mean.
    pub format: AttributeFormat,
    /// Not 0 if x and z trade places, as in BGRA.
    pub swaps_x_and_z: u32,
}

/// What the bits of an attribute's component mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum AttributeFormat {
    /// A float of 32 or 16 bits, or an unsigned one of 11 or 10.
    #[default]
    Float,
    /// From 0 to 1.
    Unorm,
    /// From -1 to 1.
    Snorm,
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// An unsigned integer that is read as a float.
    Uscaled,
    /// A signed integer that is read as a float.
    Sscaled,
}

impl Draw {
    /// One instance of a list, with no indices and no attributes.
    pub fn new(vertices: u32, primitive_size: u32) -> Self {
        Self { vertices, instances: 1, primitive_size, ..Self::default() }
    }

    /// How many of `unit` there are, in all instances.
    pub fn count(&self, unit: Unit) -> u64 {
        let Self { vertices, primitive_size: size, .. } = *self;
        let primitives = match self.connection {
            _ if size == 0 || vertices < size => 0,
            Connection::List => vertices / size,
            Connection::Loop => vertices,
            _ if size == 6 => (vertices - size) / 2 + 1,
            _ => vertices - size + 1,
        };
        let each = match unit {
            Unit::Draw => return 1,
            Unit::Vertex => vertices.into(),
            Unit::Primitive => primitives.into(),
            Unit::Corner => {
                u64::from(primitives) * u64::from(if size > 3 { size / 2 } else { size })
            }
        };
        each.saturating_mul(self.instances.into())
    }

    /// The buffer's contents.
    pub fn to_words(&self) -> [u32; 240] {
        let head = [
            self.vertices,
            self.instances,
            self.base_vertex,
            self.base_instance,
            self.draw_index,
            self.index_size,
            self.first_index,
            self.restarts,
            self.restart_index,
            self.primitive_size,
            self.connection as u32,
            self.last_vertex_provokes,
        ];
        let attributes = self.attributes.iter().flat_map(|it| {
            let (bits, format) = (u32::from_le_bytes(it.bits), it.format as u32);
            [it.offset, it.stride, it.divisor, it.buffer_size, bits, format, it.swaps_x_and_z]
        });
        let mut words = head.into_iter().chain(self.feedback_sizes).chain(attributes);
        [(); size_of::<Self>() / 4].map(|()| words.next().unwrap_or_default())
    }
}
