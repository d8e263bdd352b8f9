//! Textures whose texels say where they are, and storage images.
//!
//! Every handle names one. It is 16 by 8 texels, by 4 if it is 3D, with 4 layers if it is an array,
//! 3 levels and 4 samples. A texel is `[handle, x + 100 y + 10000 (z or layer), level, sample]`, and
//! is resident if x is below 8. Samplers take the nearest texel, repeat, and compare with green.

use super::control::Subgroup;
use super::{Interpreter, Thread, fault};
use crate::ir::{Builtin, ImageAtomic, Instruction, Node, TexelOperands, TextureAccess, Value};
use crate::model::state::TextureType;
use crate::{ConstantAddress, Dimension, Resource, Result, ScalarType};

const SIZE: [i32; 3] = [16, 8, 4];
const LAYERS: i32 = 4;
const LEVELS: i32 = 3;
const SAMPLES: i32 = 4;
const RESIDENT_COLUMNS: i32 = 8;

/// A texel's handle, its x, y, z or layer, and its sample.
pub(crate) type Place = (u32, [i32; 3], i32);

/// One thread's view of one operation.
struct Access<'a> {
    interpreter: &'a Interpreter<'a>,
    thread: &'a Thread,
    operands: TexelOperands,
    shape: TextureType,
    handle: u32,
}

impl Interpreter<'_> {
    /// The results of an operation on a texture or an image, in one lane.
    pub(super) fn access_texel(
        &mut self,
        subgroup: &Subgroup<'_>,
        lane: usize,
        node: &Node,
        operands: TexelOperands,
    ) -> Result<Vec<u32>> {
        let resource =
            self.program.resource(node.resource()).ok_or_else(|| fault("there is no resource"))?;
        let thread = &subgroup.threads[lane];
        let access = Access {
            interpreter: self,
            thread,
            operands,
            shape: resource.texture_type.unwrap_or_default(),
            handle: self.handle(thread, resource, &operands)?,
        };
        let quad_level = || {
            access.level_for([1, 2].map(|step| {
                let [near, far] = [lane & !step, lane | step].map(|lane| &subgroup.threads[lane]);
                let float = |thread, value| f32::from_bits(self.read(thread, value) as u32);
                operands.position.map(|value| float(far, value) - float(near, value))
            }))
        };
        Ok(match node.instruction {
            Instruction::Sample => {
                access.sample(node, quad_level() + access.float(operands.bias))?
            }
            Instruction::SampleLevel => access.sample(node, access.float(operands.level))?,
            Instruction::SampleGradient => {
                let steps =
                    [operands.dx, operands.dy].map(|step| step.map(|value| access.float(value)));
                access.sample(node, access.level_for(steps))?
            }
            Instruction::Gather => access.gather(node.detail())?,
            Instruction::Fetch => access.fetch(),
            Instruction::LevelOfDetail => {
                vec![(nearest_level(quad_level()) as f32).to_bits(), quad_level().to_bits()]
            }
            Instruction::TextureSize | Instruction::ImageSize => access.size(),
            Instruction::TextureLevels => vec![LEVELS as u32],
            Instruction::TextureSamples | Instruction::ImageSamples => vec![SAMPLES as u32],
            Instruction::ReadAttachment => {
                let [x, y] = [0, 1].map(|axis| {
                    let bits = thread.inputs.get(Builtin::FragCoord.component(axis));
                    f32::from_bits(bits.unwrap_or_default()) as i32
                });
                access.texel([x, y, 0], 0)
            }
            _ => {
                let (place, data) =
                    (access.place(), operands.data.map(|value| access.int(value) as u32));
                self.access_image(node, place, data)?
            }
        })
    }

    /// The handle that a host would bind for this element of `resource`, going by its reflection.
    fn handle(&self, thread: &Thread, resource: &Resource, given: &TexelOperands) -> Result<u32> {
        let [index, sampler] = [given.index, given.sampler].map(|at| self.read(thread, at) as u32);
        if resource.count == 0 {
            return Ok(index | sampler << 20);
        }
        if index >= resource.count {
            return Err(fault(format!("an array of {} has no element {index}", resource.count)));
        }
        let offset = resource.offset + 4 * index as u16;
        let word = self.memory.constant(ConstantAddress { cbuf: resource.cbuf, offset });
        let sampler = resource.sampler.map_or(0, |address| self.memory.constant(address));
        Ok(resource.handle.unwrap_or_default().handle(word, sampler))
    }

    /// Images keep components as they are given, whatever their format.
    fn access_image(&mut self, node: &Node, at: Option<Place>, data: [u32; 4]) -> Result<Vec<u32>> {
        let Some(place) = at else {
            return match node.instruction {
                Instruction::ImageAtomic => Err(fault("an atomic is outside its image")),
                _ => Ok(vec![0; 4]),
            };
        };
        let texel = self.memory.images.entry(place).or_default();
        let old = *texel;
        match node.instruction {
            Instruction::ImageStore => *texel = data,
            Instruction::ImageAtomic => {
                texel[0] = node.detail::<ImageAtomic>().operation.fold(old[0], data[0], data[1]);
            }
            _ => {}
        }
        Ok(old.to_vec())
    }
}

fn nearest_level(level: f32) -> i32 {
    ((level - 0.5).ceil() as i32).clamp(0, LEVELS - 1)
}

impl Access<'_> {
    /// An operand that is not there is 0.
    fn int(&self, value: Value) -> i32 {
        self.interpreter.read(self.thread, value) as i32
    }

    fn float(&self, value: Value) -> f32 {
        f32::from_bits(self.int(value) as u32)
    }

    fn size(&self) -> Vec<u32> {
        let level = self.int(self.operands.level);
        let axes = self.shape.size_elements() - usize::from(self.shape.array);
        let extents = SIZE[..axes].iter().map(|extent| (extent >> (level & 31)).max(1));
        extents.chain(self.shape.array.then_some(LAYERS)).map(|extent| extent as u32).collect()
    }

    fn level_for(&self, derivatives: [[f32; 3]; 2]) -> f32 {
        let square = |(step, extent): (f32, i32)| (step * extent as f32).powi(2);
        let [across, down] =
            derivatives.map(|steps| steps.into_iter().zip(SIZE).map(square).sum::<f32>());
        across.max(down).log2() / 2.0
    }

    /// The texel that integer coordinates name, if there is one.
    fn place(&self) -> Option<Place> {
        let TexelOperands { position, layer, sample, .. } = self.operands;
        let mut extents = self.size();
        if self.shape.dimension == Dimension::Cube {
            extents = vec![extents[0], extents[1], 6 * extents.get(2).unwrap_or(&1)];
        }
        let is_inside = |(value, extent): (Value, u32)| (self.int(value) as u32) < extent;
        let [x, y, z] = position.map(|value| self.int(value));
        (self.operands.coordinates().zip(extents).all(is_inside))
            .then(|| (self.handle, [x, y, z + self.int(layer)], self.int(sample)))
    }

    fn fetch(&self) -> Vec<u32> {
        let level = self.int(self.operands.level);
        self.place().map_or(vec![0, 0, 0, 0, 1], |(_, place, _)| self.texel(place, level))
    }

    fn sample(&self, node: &Node, level: f32) -> Result<Vec<u32>> {
        let level = nearest_level(level.max(self.float(self.operands.min_level)));
        let offset = node.detail::<TextureAccess>().offset.0.map(i32::from);
        self.filter(level, 0.0, offset)
    }

    fn gather(&self, access: TextureAccess) -> Result<Vec<u32>> {
        let [x, y] = [0, 1]
            .map(|axis| i32::from(access.offset.0[axis]) + self.int(self.operands.offset[axis]));
        let corner = |[right, down]: [i32; 2]| {
            Ok(self.filter(0, -0.5, [x + right, y + down, 0])?[usize::from(access.component)])
        };
        [[0, 1], [1, 1], [1, 0], [0, 0]].into_iter().map(corner).collect()
    }

    /// The texel at the float coordinates, moved by `nudge` before rounding and `offset` after.
    fn filter(&self, level: i32, nudge: f32, offset: [i32; 3]) -> Result<Vec<u32>> {
        if self.shape.dimension == Dimension::Cube {
            return Err(fault("the interpreter has no cubes to sample"));
        }
        let mut place: [i32; 3] = [0, 0, (self.float(self.operands.layer) as i32).min(LAYERS - 1)];
        for axis in 0..self.shape.axes() {
            let extent: i32 = (SIZE[axis] >> level).max(1);
            let scaled = self.float(self.operands.position[axis]) * extent as f32 + nudge;
            place[axis] = (scaled.floor() as i32 + offset[axis]).rem_euclid(extent);
        }
        let mut texel = self.texel(place, level);
        if self.operands.reference.is_some() {
            let passes = self.float(self.operands.reference) <= f32::from_bits(texel[1]);
            texel[0] = f32::from(passes).to_bits();
        }
        Ok(texel)
    }

    fn texel(&self, [x, y, z]: [i32; 3], level: i32) -> Vec<u32> {
        let sample = self.int(self.operands.sample);
        let components = [self.handle as i32, x + 100 * y + 10_000 * z, level, sample];
        let encode = |number: i32| match self.shape.scalar_type {
            ScalarType::Float => (number as f32).to_bits(),
            _ => number as u32,
        };
        components.map(encode).into_iter().chain([u32::from(x < RESIDENT_COLUMNS)]).collect()
    }
}
