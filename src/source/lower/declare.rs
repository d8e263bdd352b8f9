//! Lists what a source declares for its host: resources with their addresses, members and variables.

use std::fmt;

use super::addresses::{Addresses, WHOLE};
use crate::model::declarations::{
    Declarations, DeclaredKind, DeclaredMember, DeclaredResource, DeclaredVariable, Text,
};
use crate::source::tree::{
    Class, Contents, Decorations, Global, GlobalId, Layout, LayoutId, Qualifiers, Scalar, Storage,
    Symbol, Tree, Type,
};
use crate::support::limits;
use crate::{ConstantAddress, Result, ScalarType};

/// Members of the blocks in use, at any depth. `docs/source.md` lists it.
const MOST_MEMBERS: usize = 1 << 16;
/// What the block of the uniforms that are in none is called.
const LOOSE_NAME: &str = "Uniforms";

struct Lister<'a> {
    tree: &'a Tree,
    addresses: &'a Addresses,
    out: &'a mut Declarations,
}

/// A name after those of the structs around it, as in `material.albedo`.
#[derive(Clone, Copy)]
struct Path<'a>(Option<&'a Path<'a>>, &'a str);

impl fmt::Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |outer| write!(out, "{outer}."))?;
        out.write_str(self.1)
    }
}

pub(super) fn list(tree: &Tree, addresses: &Addresses, out: &mut Declarations) -> Result<()> {
    out.clear();
    let mut lister = Lister { tree, addresses, out };
    for (id, global) in (0..).map(GlobalId).zip(&tree.globals) {
        lister.global(id, global).map_err(|error| error.at(global.position.0))?;
    }
    lister.loose_uniforms()
}

impl Lister<'_> {
    fn name(&mut self, symbol: Symbol) -> Text {
        self.out.store(self.tree.names.get(symbol))
    }

    fn layout(&self, id: LayoutId) -> Layout {
        self.tree.layouts[id.0 as usize]
    }

    fn global(&mut self, id: GlobalId, global: &Global) -> Result<()> {
        match global.storage {
            Storage::UniformBlock => self.block(id, global, DeclaredKind::UniformBlock, WHOLE)?,
            Storage::PushConstants => self.block(id, global, DeclaredKind::PushConstants, WHOLE)?,
            Storage::StorageBlock => self.block(id, global, DeclaredKind::StorageBlock, 0)?,
            Storage::Opaque | Storage::LooseUniform => {
                self.handles(id, global.ty, Path(None, self.tree.names.get(global.name)), 0, 1);
            }
            Storage::Input | Storage::Output => self.variables(global),
            Storage::Private | Storage::Shared => {}
        }
        Ok(())
    }

    /// Adds a resource with no members yet. One that has no address was not used, or was refused.
    fn resource(
        &mut self,
        id: GlobalId,
        part: u32,
        kind: DeclaredKind,
        name: impl fmt::Display,
        ty: Type,
    ) -> Option<&mut DeclaredResource> {
        let (global, (address, stride)) =
            (&self.tree.globals[id.0 as usize], self.addresses.find(id, part)?);
        let resource = DeclaredResource {
            kind,
            name: self.out.store(name),
            instance: Text::default(),
            glsl_type: self.out.store(self.tree.describe(ty)),
            address,
            stride,
            count: self.tree.types.innermost(ty).1.max(1),
            set: global.set,
            binding: global.binding,
            is_used: global.is_used,
            size: 0,
            members: 0..0,
        };
        self.out.resources.push(resource);
        self.out.resources.last_mut()
    }

    fn block(
        &mut self,
        id: GlobalId,
        global: &Global,
        kind: DeclaredKind,
        part: u32,
    ) -> Result<()> {
        let (tree, start) = (self.tree, self.out.members.len());
        let (Type::Struct(block), Some(layout)) =
            (tree.types.innermost(global.ty).0, global.layout)
        else {
            return Ok(());
        };
        let (layout, instance) = (self.layout(layout), self.name(global.name));
        if global.is_used {
            self.members(Type::Struct(block), layout, 0, None)?;
        }
        let members = start..self.out.members.len();
        let name = tree.names.get(tree.types.record(block).name);
        if let Some(resource) = self.resource(id, part, kind, name, global.ty) {
            (resource.instance, resource.size, resource.members) = (instance, layout.size, members);
        }
        Ok(())
    }

    /// Adds the handles in a value, of which the arrays around it make `count`.
    fn handles(&mut self, id: GlobalId, ty: Type, path: Path<'_>, part: u32, count: u32) {
        let tree = self.tree;
        let (element, own) = tree.types.innermost(ty);
        let count = count.saturating_mul(own.max(1));
        match element {
            Type::Opaque(opaque) => {
                let kind = match opaque.class {
                    Class::Combined | Class::CombinedShadow | Class::Child => {
                        DeclaredKind::Combined
                    }
                    Class::Texture => DeclaredKind::Texture,
                    Class::Sampler | Class::SamplerShadow => DeclaredKind::Sampler,
                    Class::Image => DeclaredKind::Image,
                    Class::SubpassInput => DeclaredKind::Attachment,
                    Class::AtomicCounter => DeclaredKind::Counters,
                };
                if let Some(resource) = self.resource(id, part, kind, path, ty) {
                    resource.count = if kind == DeclaredKind::Counters { 1 } else { count };
                    resource.binding = resource.binding.filter(|_| path.0.is_none());
                }
            }
            // Past the last with an address, a struct may have millions more.
            Type::Struct(record)
                if tree.types.contents(element).contains(Contents::OPAQUE)
                    && self.addresses.has_from(id, part) =>
            {
                for member in tree.types.members(record) {
                    let path = Path(Some(&path), tree.names.get(member.name));
                    self.handles(id, member.ty, path, part + member.first_component, count);
                }
            }
            _ => {}
        }
    }

    fn loose_uniforms(&mut self) -> Result<()> {
        let Some(cbuf) = self.addresses.loose_uniforms else { return Ok(()) };
        let (tree, start) = (self.tree, self.out.members.len());
        let is_loose = |global: &&Global| global.storage == Storage::LooseUniform;
        // A larger one is refused if it is read.
        let has_room = tree.loose_uniforms_size <= u32::from(u16::MAX) + 1;
        for global in tree.globals.iter().filter(is_loose).filter(|_| has_room) {
            let (layout, place) =
                (self.layout(global.layout.unwrap_or_default()), self.out.members.len());
            self.member(global.name, global.ty, layout, 0, None)
                .map_err(|error| error.at(global.position.0))?;
            if let Some(member) = self.out.members.get_mut(place) {
                member.location = global.decorations.location;
            }
            if let Some(default) = global.default {
                self.out.initial_words.resize(tree.loose_uniforms_size.div_ceil(4) as usize, 0);
                self.fill(
                    global.ty,
                    layout,
                    0,
                    &mut tree.constants[default.range()].iter().copied(),
                );
            }
        }
        let name = self.out.store(LOOSE_NAME);
        self.out.resources.push(DeclaredResource {
            kind: DeclaredKind::LooseUniforms,
            name,
            instance: Text::default(),
            glsl_type: name,
            address: ConstantAddress { cbuf, offset: 0 },
            stride: 0,
            count: 1,
            set: None,
            binding: None,
            is_used: true,
            size: tree.loose_uniforms_size,
            members: start..self.out.members.len(),
        });
        Ok(())
    }

    /// Adds the members of `ty`, if it is a struct, which starts at byte `base`.
    fn members(
        &mut self,
        ty: Type,
        layout: Layout,
        base: u32,
        parent: Option<usize>,
    ) -> Result<()> {
        let Type::Struct(id) = ty else { return Ok(()) };
        for (number, member) in (layout.inner.0..).zip(self.tree.types.members(id)) {
            self.member(member.name, member.ty, self.layout(LayoutId(number)), base, parent)?;
        }
        Ok(())
    }

    fn member(
        &mut self,
        name: Symbol,
        ty: Type,
        layout: Layout,
        base: u32,
        parent: Option<usize>,
    ) -> Result<()> {
        let (mut element, mut inner) = (ty, layout);
        while let Type::Array(id) = element {
            (element, inner) = (self.tree.types.array(id).element, self.layout(inner.inner));
        }
        // Handles take no room.
        if inner.size == 0 {
            return Ok(());
        }
        let (place, offset) = (self.out.members.len(), base.saturating_add(layout.offset));
        limits::check(place + 1, MOST_MEMBERS, "members of blocks")?;
        let is_matrix = element.numeric().is_some_and(|numeric| numeric.is_matrix());
        let member = DeclaredMember {
            name: self.name(name),
            glsl_type: self.out.store(self.tree.describe(ty)),
            offset,
            size: layout.size,
            array_stride: matches!(ty, Type::Array(_)).then_some(layout.stride),
            matrix_stride: is_matrix.then_some(inner.stride),
            is_row_major: is_matrix && inner.is_row_major,
            parent,
            ..DeclaredMember::default()
        };
        self.out.members.push(member);
        self.members(element, inner, offset, Some(place))?;
        let (own, inside) = self.out.members[place..].split_at_mut(1);
        own[0].descendants = inside.len();
        own[0].words = match element.numeric().map(|numeric| numeric.scalar) {
            Some(Scalar::Float) => ScalarType::Float,
            Some(Scalar::Int) => ScalarType::Sint,
            None if !inside.is_empty() && inside.iter().all(|it| it.words == ScalarType::Float) => {
                ScalarType::Float
            }
            _ => ScalarType::Uint,
        };
        Ok(())
    }

    /// Lays the next `components` out in the initial words, as a value in what starts at byte `base`.
    fn fill(
        &mut self,
        ty: Type,
        layout: Layout,
        base: u32,
        components: &mut dyn Iterator<Item = u64>,
    ) {
        let (types, start) = (&self.tree.types, base + layout.offset);
        match ty {
            Type::Array(id) => (0..types.array(id).length).for_each(|index| {
                self.fill(
                    types.array(id).element,
                    self.layout(layout.inner),
                    start + index * layout.stride,
                    components,
                );
            }),
            Type::Struct(id) => {
                (layout.inner.0..).zip(types.members(id)).for_each(|(number, member)| {
                    self.fill(member.ty, self.layout(LayoutId(number)), start, components);
                })
            }
            Type::Numeric(numeric) => {
                let (rows, bytes) = (u32::from(numeric.rows), numeric.scalar.bytes());
                for (place, bits) in (0..numeric.components()).zip(components) {
                    let (column, row) = (place / rows, place % rows);
                    let (vector, lane) =
                        if layout.is_row_major { (row, column) } else { (column, row) };
                    let first = (start + vector * layout.stride + lane * bytes) as usize / 4;
                    let words =
                        self.out.initial_words.iter_mut().skip(first).take(bytes as usize / 4);
                    words
                        .zip([bits as u32, (bits >> 32) as u32])
                        .for_each(|(word, bits)| *word = bits);
                }
            }
            _ => {}
        }
    }

    fn variables(&mut self, global: &Global) {
        let types = &self.tree.types;
        let ty = types.vertex_type(global);
        match ty {
            Type::Struct(id) if types.record(id).is_block => {
                for member in types.members(id) {
                    self.variable(global, member.name, member.ty, member.decorations);
                }
            }
            _ => self.variable(global, global.name, ty, global.decorations),
        }
    }

    fn variable(&mut self, global: &Global, name: Symbol, ty: Type, decorations: Decorations) {
        let Some(location) = decorations.location.filter(|_| decorations.built_in.is_none()) else {
            return;
        };
        let variable = DeclaredVariable {
            name: self.name(name),
            glsl_type: self.out.store(self.tree.describe(ty)),
            is_output: global.storage == Storage::Output,
            per_patch: decorations.qualifiers.contains(Qualifiers::PATCH),
            location,
            component: decorations.component,
            index: global.index,
            locations: self.tree.types.locations(ty),
        };
        self.out.variables.push(variable);
    }
}
