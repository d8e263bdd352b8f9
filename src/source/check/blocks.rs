//! Interface blocks.

use super::layout_qualifiers::{Key, PACKINGS};
use super::memory_layout::{Packing, round_up};
use super::qualifiers::{INTERPOLATION, MEMORY, Qualified};
use super::scope::Entity;
use super::types::Sizing;
use super::versions::Feature;
use super::words::StorageWord;
use super::*;

/// A block whose members are being read.
struct OpenBlock<'a> {
    qualified: &'a Qualified,
    storage: Storage,
    packing: Packing,
    is_row_major: bool,
    /// The next free byte, location and captured byte.
    end: u32,
    location: Option<u32>,
    captured: Option<u32>,
    /// The member that is an open array, which must be the last.
    open_member: Option<Position>,
}

impl Checker<'_> {
    pub(super) fn block(&mut self, qualified: &Qualified) -> Parsed<()> {
        let (name, at) = self.new_name()?;
        let storage = self.block_storage(qualified, at)?;
        if self.name(name) == "gl_PerVertex" {
            return self.redeclare_per_vertex(qualified, storage, name, at);
        }
        let (packing, is_row_major) = match storage {
            Storage::UniformBlock => self.defaults.uniform,
            Storage::StorageBlock => self.defaults.buffer,
            _ => (Packing::Std430, false),
        };
        let layout = &qualified.layout;
        let mut block = OpenBlock {
            qualified,
            storage,
            packing: layout.choice(Key::Packing, &PACKINGS).unwrap_or(packing),
            is_row_major: layout.get(Key::RowMajor).map_or(is_row_major, |it| it != 0),
            end: 0,
            location: layout.get(Key::Location),
            captured: layout.get(Key::CaptureOffset),
            open_member: None,
        };
        if storage == Storage::UniformBlock && block.packing == Packing::Std430 {
            self.error(at, "`std430` is only for `buffer` blocks and push constants");
        }
        let first = self.memory.members.len();
        self.member_list(|this, qualified, member| {
            this.block_member(&mut block, qualified, member)
        })?;
        let layout = self.block_layout(&block, first, at);
        let ty = self.add_struct(name, first, true, at);
        if let Some(offset) = qualified.layout.get(Key::CaptureOffset) {
            self.check_capture_offset(offset, ty, at);
        }
        if qualified.layout.has(Key::Reference) {
            return self.reference_block(ty, layout, name, at);
        }
        self.claim_block_name(name, storage, at);
        let mut global = Global::new(Symbol::default(), ty, storage, at);
        if self.is_name(self.token) && !self.is_name(self.peek(1)) {
            (global.name, global.position) = self.new_name()?;
            let dimensions = self.dimensions(ty)?;
            global.ty = self.complete(dimensions, true, global.position);
        }
        global.layout = layout;
        self.declare_block(qualified, global, ty);
        self.expect(TokenKind::Semicolon)
    }

    fn block_storage(&mut self, qualified: &Qualified, at: Position) -> Parsed<Storage> {
        let memory = Qualified::STORED.with_keys(&[Key::Packing, Key::RowMajor, Key::Align]);
        let bound = memory.with_keys(&[Key::Binding, Key::Set]);
        let (storage, (allowed, what)) = match (qualified.storage, self.tree.stage) {
            (Some(StorageWord::Uniform), _) if qualified.layout.has(Key::PushConstant) => {
                (Storage::PushConstants, (memory.with_keys(&[Key::PushConstant]), "push constants"))
            }
            (Some(StorageWord::Uniform), _) => (Storage::UniformBlock, (bound, "a uniform block")),
            (Some(StorageWord::Buffer), _) if qualified.layout.has(Key::Reference) => {
                let allowed = memory.with(MEMORY).with_keys(&[Key::Reference, Key::ReferenceAlign]);
                (Storage::StorageBlock, (allowed, "a buffer reference"))
            }
            (Some(StorageWord::Buffer), _) => {
                (Storage::StorageBlock, (bound.with(MEMORY), "a buffer block"))
            }
            (Some(StorageWord::In), Stage::Vertex | Stage::Compute)
            | (Some(StorageWord::Out), Stage::Fragment | Stage::Compute) => {
                let side =
                    if qualified.storage == Some(StorageWord::In) { "input" } else { "output" };
                self.error(
                    at,
                    format!("a {} shader cannot have an {side} block", self.stage_name()),
                );
                return Err(Stop);
            }
            (Some(word @ (StorageWord::In | StorageWord::Out)), _) => {
                self.require(
                    at,
                    Feature(0, 320, &["GL_EXT_shader_io_blocks"]),
                    "an input or output block",
                );
                let storage =
                    if word == StorageWord::In { Storage::Input } else { Storage::Output };
                if qualified.layout.has(Key::Component) {
                    self.error(at, "a block cannot have a `component`");
                }
                (storage, self.varying_qualifiers(storage))
            }
            _ => {
                self.error(at, "a block must be `in`, `out`, `uniform` or `buffer`");
                return Err(Stop);
            }
        };
        self.allow(qualified, allowed, what);
        Ok(storage)
    }

    fn claim_block_name(&mut self, name: Symbol, storage: Storage, at: Position) {
        self.refuse_prefix(name, at);
        let blocks = &mut self.memory.words[name.0 as usize].blocks;
        let bit = 1 << storage as u8;
        if std::mem::replace(blocks, *blocks | bit) & bit != 0 {
            self.error(at, format!("there is already a block `{}`", self.name(name)));
        } else if let Some(earlier) = self.own_binding(name) {
            self.refuse_again(name, at, earlier.at);
        }
        if storage == Storage::PushConstants
            && std::mem::replace(&mut self.defaults.has_push_constants, true)
        {
            self.error(at, "a shader has only one block of push constants");
        }
    }

    fn block_member(
        &mut self,
        block: &mut OpenBlock<'_>,
        qualified: &Qualified,
        member: &mut Member,
    ) -> Layout {
        let at = member.position;
        if qualified.storage.is_some_and(|own| Some(own) != block.qualified.storage) {
            self.error(at, "a member's storage qualifier must be its block's");
        }
        if let Some(open) = block.open_member.take() {
            self.error(open, "only the last member of a buffer can be an array without a size");
        }
        member.ty = self.complete(member.ty, true, at);
        if self.tree.types.contents(member.ty).contains(Contents::OPAQUE) {
            self.error(at, format!("a block cannot hold a `{}`", self.describe(member.ty)))
                .help("declare it as a uniform of its own");
        }
        let mut inherited = block.qualified.qualifiers;
        if qualified.qualifiers.intersects(INTERPOLATION) {
            inherited -= INTERPOLATION;
        }
        member.decorations.qualifiers = qualified.qualifiers | inherited;
        if matches!(block.storage, Storage::Input | Storage::Output) {
            self.varying_member(block, qualified, member);
            return Layout::default();
        }
        let allowed = Qualified::STORED.with(Qualifiers::PRECISE).with_keys(&[
            Key::RowMajor,
            Key::Offset,
            Key::Align,
        ]);
        if block.storage == Storage::StorageBlock {
            self.allow(qualified, allowed.with(MEMORY), "a buffer's member");
            block.open_member = self.open_array(member.ty).map(|_| at);
            member.ty = self.own_array(member.ty, Sizing::AtRunTime);
        } else {
            self.allow(qualified, allowed, "a uniform block's member");
            member.ty = self.complete(member.ty, false, at);
        }
        self.place_member(block, qualified, member)
    }

    fn place_member(
        &mut self,
        block: &mut OpenBlock<'_>,
        qualified: &Qualified,
        member: &Member,
    ) -> Layout {
        let (own, at) = (&qualified.layout, member.position);
        let is_row_major = own.get(Key::RowMajor).map_or(block.is_row_major, |it| it != 0);
        let mut layout = self.lay_out(member.ty, block.packing, is_row_major);
        let align = own.get(Key::Align).or(block.qualified.layout.get(Key::Align));
        if block.packing == Packing::Unspecified && (align.is_some() || own.has(Key::Offset)) {
            self.error(at, "`offset` and `align` need a `std140` or `std430` block");
            block.packing = Packing::Std140;
        }
        let (offset, alignment) = (own.get(Key::Offset), layout.alignment);
        match offset {
            Some(offset) if !offset.is_multiple_of(alignment) => {
                self.error(at, format!("the offset {offset} is not a multiple of this member's alignment, {alignment}"));
            }
            Some(offset) if offset < block.end => {
                let end = block.end;
                self.error(
                    at,
                    format!("the offset {offset} lies before the end of the last member, {end}"),
                );
            }
            _ => {}
        }
        layout.offset = round_up(offset.unwrap_or(block.end), alignment.max(align.unwrap_or(1)));
        block.end = layout.offset.saturating_add(layout.size);
        layout
    }

    fn varying_member(
        &mut self,
        block: &mut OpenBlock<'_>,
        qualified: &Qualified,
        member: &mut Member,
    ) {
        let (at, outer) = (member.position, &block.qualified.layout);
        let (allowed, what) = self.varying_qualifiers(block.storage);
        self.allow(qualified, allowed, what);
        member.ty = self.own_array(member.ty, Sizing::ByUse(0));
        self.check_varying_type(member.ty, block.storage, member.decorations.qualifiers, at);
        let mut merged = *qualified;
        for (key, default) in [
            (Key::Stream, self.defaults.stream),
            (Key::CaptureBuffer, self.defaults.capture_buffer),
        ] {
            let value = outer.get(key).unwrap_or(default);
            if qualified.layout.get(key).is_some_and(|own| own != value) {
                self.error(at, "a member's `stream` and `xfb_buffer` must be its block's");
            }
            merged.layout.set(key, value);
        }
        if let (None, Some(location)) = (merged.layout.get(Key::Location), block.location) {
            merged.layout.set(Key::Location, location);
        }
        if let (None, Some(offset)) = (merged.layout.get(Key::CaptureOffset), block.captured) {
            merged
                .layout
                .set(Key::CaptureOffset, round_up(offset, self.capture_alignment(member.ty)));
        }
        self.decorate(&merged, &mut member.decorations, block.storage, member.ty, at);
        let after = |start: u32, size: u32| start.saturating_add(size);
        let locations = self.tree.types.locations(member.ty);
        block.location =
            block.location.and(member.decorations.location).map(|it| after(it, locations));
        block.captured = block
            .captured
            .and(member.decorations.capture)
            .map(|it| after(it.1, self.capture_size(member.ty)));
    }

    /// Moves the members' layouts into the tree, for a block that lies in memory.
    fn block_layout(
        &mut self,
        block: &OpenBlock<'_>,
        first: usize,
        at: Position,
    ) -> Option<LayoutId> {
        let members = &self.memory.members[first..];
        if matches!(block.storage, Storage::Input | Storage::Output) {
            let placed = members.iter().filter(|it| it.0.decorations.location.is_some()).count();
            if placed != 0 && placed != members.len() {
                self.error(
                    at,
                    "a block without a `location` needs one on all of its members or on none",
                );
            }
            return None;
        }
        let alignment =
            members.iter().map(|it| it.1.alignment).fold(block.packing.aggregate(1), u32::max);
        let inner = LayoutId(self.tree.layouts.len() as u32);
        self.tree.layouts.extend(members.iter().map(|it| it.1));
        self.check_size(block.end, at);
        Some(self.add_layout(Layout { size: block.end, alignment, inner, ..Layout::default() }))
    }

    fn reference_block(
        &mut self,
        ty: Type,
        layout: Option<LayoutId>,
        name: Symbol,
        at: Position,
    ) -> Parsed<()> {
        let reference = match ty {
            Type::Struct(id) => {
                self.tree.types.structs[usize::from(id.0)].layout = layout;
                Type::Reference(id)
            }
            _ => Type::Poison,
        };
        self.declare(name, Entity::Type(reference), at);
        self.expect(TokenKind::Semicolon)
    }

    fn declare_block(&mut self, qualified: &Qualified, mut global: Global, block: Type) {
        let layout = &qualified.layout;
        (global.set, global.binding) = (layout.get(Key::Set), layout.get(Key::Binding));
        global.decorations.qualifiers = qualified.qualifiers;
        if matches!(global.storage, Storage::Input | Storage::Output) {
            self.size_per_vertex(&mut global);
            let mut own = *qualified;
            // The members have taken the capture.
            own.layout.remove(Key::CaptureOffset);
            self.decorate(&own, &mut global.decorations, global.storage, block, global.position);
        } else if global.storage == Storage::PushConstants && global.ty != block {
            self.error(global.position, "push constants cannot be an array");
        }
        if !global.is_per_vertex {
            global.ty = self.own_outer_array(global);
        }
        let id = self.add_global(global);
        if global.name != Symbol::default() {
            self.declare(global.name, Entity::Global(id), global.position);
        } else if let Type::Struct(block) = block {
            for (number, index) in (0..).zip(self.tree.types.record(block).members.range()) {
                let Member { name, position, .. } = self.tree.types.members[index];
                self.declare(name, Entity::Member(id, number), position);
            }
        }
    }
}
