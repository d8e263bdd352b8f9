//! Meets a request with a known descriptor: declares the resource, and builds what a host can do.

use crate::environment::{ComposedHandle, Recorder, TextureType};
use crate::ir::{Action, Builder, RESIDENCY, Request, Texel, TexelOperands, Type, Value};
use crate::model::profile::Profile;
use crate::{ConstantAddress, HandleFormula, Resource, ResourceKind, Result, ScalarType, Stage};

/// The bits of [`Request::wanted`] that ask for components.
pub(super) const COMPONENTS: u8 = 0xf;

/// The descriptor that a handle stands for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Descriptor {
    /// Where the handle is, or the first of an array's. None for the pool.
    pub address: Option<ConstantAddress>,
    /// As [`Resource::count`].
    pub count: u32,
    /// As [`Resource::sampler`].
    pub sampler: Option<ConstantAddress>,
    pub formula: Option<HandleFormula>,
    /// The element of an array or a pool.
    pub index: Value,
    /// The element of the pool of samplers.
    pub sampler_index: Value,
}

impl Descriptor {
    /// The one whose whole handle is the word at `address`.
    #[inline]
    pub fn at(address: ConstantAddress) -> Self {
        Self { address: Some(address), count: 1, ..Self::default() }
    }

    /// How its handle is made, if that is more than reading a word.
    pub fn composed(&self) -> Option<ComposedHandle> {
        let (address, formula) = self.address.zip(self.formula)?;
        Some(ComposedHandle { address, sampler: self.sampler, formula })
    }

    /// Its declaration as a texture or as an image.
    #[inline]
    pub fn resource(&self, is_image: bool, texture_type: TextureType) -> Resource {
        let kind = match (self.address, is_image) {
            (Some(_), false) => ResourceKind::Texture,
            (Some(_), true) => ResourceKind::Image,
            (None, false) => ResourceKind::TexturePool,
            (None, true) => ResourceKind::ImagePool,
        };
        Resource {
            count: self.count,
            sampler: self.sampler,
            handle: self.formula,
            texture_type: Some(texture_type),
            ..Resource::new(kind, self.address.unwrap_or_default())
        }
    }
}

/// A front end's [`BindTexture`](crate::ir::BindTexture), when the program is for a host.
pub(crate) fn bind_early(
    ir: &mut Builder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
    address: ConstantAddress,
    request: Request,
    operands: &mut TexelOperands,
) -> Option<Result<Texel>> {
    let (descriptor, mut binder) =
        (Descriptor::at(address), Binder { ir, state, profile, request });
    // A query does not say what its texture is, but a later access to the same one may.
    let must_wait = request.action.is_query() && binder.declaration(&descriptor).is_none();
    (!must_wait).then(|| binder.access(&descriptor, operands))
}

/// Turns one request into operations on declared resources, for the lifter and for the pass.
pub(super) struct Binder<'a, 'state> {
    pub ir: &'a mut Builder,
    pub state: &'a mut Recorder<'state>,
    pub profile: &'a Profile<'a>,
    pub request: Request,
}

impl Binder<'_, '_> {
    /// Does what the request asks of `descriptor`.
    #[inline]
    pub fn access(
        &mut self,
        descriptor: &Descriptor,
        operands: &mut TexelOperands,
    ) -> Result<Texel> {
        (operands.index, operands.sampler) = (descriptor.index, descriptor.sampler_index);
        match self.request.action {
            Action::Sample | Action::Gather | Action::Fetch | Action::LevelOfDetail => {
                self.read_texture(descriptor, operands)
            }
            Action::Size | Action::Samples => self.query(descriptor, operands.level),
            Action::Load | Action::Store | Action::Atomic => {
                self.access_image(descriptor, operands)
            }
        }
    }

    #[inline]
    pub fn is_fragment(&self) -> bool {
        self.ir.program.stage() == Stage::Fragment
    }

    /// The results in `tuple`. A read that cannot be `sparse` finds every texel resident.
    #[inline]
    pub fn texel(&mut self, tuple: Value, ty: ScalarType, wanted: u8, sparse: bool) -> Texel {
        let ty = match ty {
            ScalarType::Float => Type::F32,
            ScalarType::Sint => Type::I32,
            ScalarType::Uint => Type::U32,
        };
        let mut texel =
            self.ir.take_apart(tuple, ty, if sparse { wanted } else { wanted & COMPONENTS });
        if !sparse {
            texel[RESIDENCY as usize] = Value::TRUE;
        }
        texel
    }

    /// The elements of a size, as they go with [`TexelOperands::coordinates`].
    pub fn extents(&mut self, size: Value, shape: TextureType) -> [Value; 3] {
        let [first, second, third, ..] =
            self.ir.take_apart(size, Type::I32, (1 << shape.size_elements()) - 1);
        [first, second, third]
    }

    /// Moves integer coordinates to the nearest texel of a resource with these extents.
    pub fn clamp_coordinates(&mut self, operands: &mut TexelOperands, extents: [Value; 3]) {
        let coordinates = operands.position.iter_mut().chain([&mut operands.layer]);
        for (coordinate, extent) in coordinates.filter(|value| value.is_some()).zip(extents) {
            let last = self.ir.with_literal(Builder::isub, extent, 1);
            let below = self.ir.smin(*coordinate, last);
            *coordinate = self.ir.smax(below, Value::ZERO);
        }
    }
}

/// Adds or drops the layer to suit the resource. As on the guest, a missing layer is layer 0.
#[inline]
pub(super) fn match_layer(operands: &mut TexelOperands, is_layered: bool) {
    if is_layered != operands.layer.is_some() {
        operands.layer = if is_layered { Value::ZERO } else { Value::NONE };
    }
}
