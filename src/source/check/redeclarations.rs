//! Declarations that add to a built-in variable, or to one that is already declared.

use super::declarations::Declarator;
use super::layout_qualifiers::{DEPTHS, Key, Keys};
use super::qualifiers::{Allowed, Qualified};
use super::scope::Entity;
use super::types::Sizing;
use super::unknown::Sort;
use super::words::StorageWord;
use super::*;

/// `gl_MaxClipDistances`, which no built-in array that the shader sizes may pass.
pub(super) const LONGEST_BUILT_IN: u32 = 8;

impl Checker<'_> {
    /// Reads the names of `invariant a, b;` or `precise a;`.
    pub(super) fn requalify(&mut self, qualified: &Qualified) -> Parsed<()> {
        let (allowed, added) = (Qualifiers::INVARIANT | Qualifiers::PRECISE, qualified.qualifiers);
        if !added.intersects(allowed) {
            self.error(self.at, format!("expected a type before `{}`", self.text_at(self.at)));
            return Err(Stop);
        }
        self.allow(
            qualified,
            Qualified::PLAIN.with(allowed),
            "a variable that is already declared",
        );
        loop {
            let (name, at) = self.new_name()?;
            match self.binding(name).map(|it| it.entity).or_else(|| self.built_in(name, at)) {
                Some(entity) => self.add_qualifiers(entity, added, at),
                None => self.refuse_unknown(at, Sort::Variable),
            }
            if !self.accept(TokenKind::Comma) {
                return self.expect(TokenKind::Semicolon);
            }
        }
    }

    fn add_qualifiers(&mut self, entity: Entity, added: Qualifiers, at: Position) {
        let is_invariant = added.contains(Qualifiers::INVARIANT);
        let message = match entity {
            Entity::Poison => return,
            _ if is_invariant && self.flow.function.is_some() => {
                "`invariant` belongs at file scope"
            }
            Entity::Local(id) => return self.tree.locals[id.0 as usize].is_precise = true,
            Entity::Global(id) | Entity::Member(id, _) => {
                let Global { storage, is_used, ty, .. } = *self.global(id);
                let is_varying = storage == Storage::Output
                    || storage == Storage::Input
                        && self.tree.stage != Stage::Vertex
                        && !self.is_es();
                match (entity, ty) {
                    _ if is_invariant && !is_varying => "only an output can be `invariant`",
                    (Entity::Member(_, number), Type::Struct(block)) => {
                        let index = self.tree.types.record(block).members.0 + number;
                        return self.tree.types.members[index as usize].decorations.qualifiers |=
                            added;
                    }
                    _ if is_used => "this qualifier must come before any use of the variable",
                    _ => return self.global(id).decorations.qualifiers |= added,
                }
            }
            _ => "only a variable can have this qualifier",
        };
        self.error(at, message);
    }

    /// Takes a declaration of a built-in variable, and says whether it was one.
    pub(super) fn redeclare(&mut self, qualified: &Qualified, declarator: Declarator) -> bool {
        let Declarator { name, at, ty, value } = declarator;
        let Some(Variable { meaning: Meaning::Variable(..), .. }) = self.built_in_variable(name)
        else {
            return false;
        };
        let Some(Entity::Global(id)) = self.built_in(name, at) else { return true };
        let mut global = *self.global(id);
        let (allowed, what) = self.varying_qualifiers(global.storage);
        let keys: &[Key] = match self.name(name) {
            "gl_FragCoord" => &[Key::OriginUpperLeft, Key::PixelCenterInteger],
            "gl_FragDepth" => &[Key::Depth],
            _ => &[Key::Stream, Key::CaptureBuffer, Key::CaptureOffset, Key::CaptureStride],
        };
        self.allow(qualified, Allowed { keys: Keys::of(keys), ..allowed }, what);
        let storage =
            if global.storage == Storage::Input { StorageWord::In } else { StorageWord::Out };
        if qualified.storage != Some(storage) || value.is_some() || !self.retype(global.ty, ty, at)
        {
            let word = if storage == StorageWord::In { "in" } else { "out" };
            let message = format!(
                "`{}` is built in as `{word} {}`",
                self.name(name),
                self.describe(global.ty)
            );
            self.error(at, message);
        }
        let is_first =
            !std::mem::replace(&mut self.memory.words[name.0 as usize].is_redeclared, true);
        if let [key @ (Key::OriginUpperLeft | Key::Depth), ..] = *keys {
            self.redeclare_fragment_layout(qualified, key, is_first, global.is_used, at);
        }
        global.decorations.qualifiers |= qualified.qualifiers;
        self.decorate(qualified, &mut global.decorations, global.storage, global.ty, at);
        *self.global(id) = global;
        true
    }

    /// Whether a built-in of one type may be declared with another, whose size it then takes.
    fn retype(&mut self, built_in: Type, ty: Type, at: Position) -> bool {
        let declarator = Declarator { name: Symbol::default(), at, ty, value: None };
        ty == Type::Poison
            || self.tree.types.same(self.sized_like(ty, built_in), built_in)
            || self.resize(built_in, declarator)
    }

    fn redeclare_fragment_layout(
        &mut self,
        qualified: &Qualified,
        key: Key,
        is_first: bool,
        is_used: bool,
        at: Position,
    ) {
        let (layout, modes) = (&qualified.layout, &mut self.tree.modes);
        let before = (modes.origin_upper_left, modes.pixel_center_integer, modes.depth);
        if key == Key::Depth {
            modes.depth = layout.choice(Key::Depth, &DEPTHS);
        } else {
            modes.origin_upper_left = layout.has(Key::OriginUpperLeft);
            modes.pixel_center_integer = layout.has(Key::PixelCenterInteger);
        }
        if !is_first && before != (modes.origin_upper_left, modes.pixel_center_integer, modes.depth)
        {
            self.error(at, "this contradicts an earlier layout");
        } else if is_first && is_used {
            self.error(at, format!("`{}` must be redeclared before it is used", self.text_at(at)));
        }
    }

    /// A member of `gl_PerVertex` as the library declares it.
    fn per_vertex_member(&mut self, name: Symbol, position: Position) -> Option<Member> {
        let entry =
            self.library_entry(name).filter(|_| self.library.per_vertex.contains(&self.name(name)));
        let variable = Self::variables(self.library, entry).next()?;
        let Meaning::Variable(id, ..) = variable.meaning else { return None };
        let decorations = Decorations { built_in: Some(id), ..Decorations::default() };
        let ty = self.own_array(variable.ty, Sizing::ByUse(0));
        Some(Member { name, ty, position, first_component: 0, decorations })
    }

    /// The type of an element of `gl_in` or `gl_out` that is not redeclared.
    pub(super) fn per_vertex_block(&mut self, at: Position) -> Type {
        let first = self.memory.members.len();
        for name in self.library.per_vertex {
            let name = self.symbol_for(name);
            let member = self.per_vertex_member(name, at);
            self.memory.members.extend(member.map(|member| (member, Layout::default())));
        }
        let name = self.symbol_for("gl_PerVertex");
        self.add_struct(name, first, true, at)
    }

    /// Whether a redeclaration of the output block has dropped this variable.
    pub(super) fn is_left_out(&self, name: Symbol) -> bool {
        self.defaults.has_redeclared_outputs && self.library.per_vertex.contains(&self.name(name))
    }

    pub(super) fn redeclare_per_vertex(
        &mut self,
        outer: &Qualified,
        storage: Storage,
        name: Symbol,
        at: Position,
    ) -> Parsed<()> {
        let instance = match (storage, self.tree.stage) {
            (Storage::Input, Stage::Fragment)
            | (Storage::UniformBlock | Storage::StorageBlock | Storage::PushConstants, _) => {
                self.error(at, "there is no such `gl_PerVertex` to redeclare");
                return Err(Stop);
            }
            (Storage::Input, _) => Some("gl_in"),
            (_, Stage::TessellationControl) => Some("gl_out"),
            _ => None,
        };
        let first = self.memory.members.len();
        self.member_list(|this, qualified, member| {
            let (allowed, what) = this.varying_qualifiers(storage);
            let qualifiers = allowed.qualifiers - Qualifiers::PATCH;
            this.allow(qualified, Allowed { qualifiers, ..allowed }, what);
            match this.per_vertex_member(member.name, member.position) {
                Some(known) if this.retype(known.ty, member.ty, member.position) => *member = known,
                _ => {
                    _ = this.error(
                        member.position,
                        "`gl_PerVertex` has no member of this name and type",
                    )
                }
            }
            let mut merged = *qualified;
            if let Some(buffer) = outer.layout.get(Key::CaptureBuffer) {
                merged.layout.set(Key::CaptureBuffer, buffer);
            }
            member.decorations.qualifiers = qualified.qualifiers | outer.qualifiers;
            this.decorate(&merged, &mut member.decorations, storage, member.ty, member.position);
            Layout::default()
        })?;
        let buffer = outer.layout.get(Key::CaptureBuffer).unwrap_or(self.defaults.capture_buffer);
        self.set_capture_stride(buffer, outer.layout.get(Key::CaptureStride), at);
        if outer.layout.has(Key::CaptureOffset) {
            self.error(at, "give `xfb_offset` to the members of `gl_PerVertex`, not to the block");
        }
        match instance {
            Some(instance) => {
                let block = self.add_struct(name, first, true, at);
                self.redeclare_vertices(instance, block, storage)?;
            }
            None => self.redeclare_outputs(first, at),
        }
        self.expect(TokenKind::Semicolon)
    }

    fn is_in_use(&self, id: BuiltInId) -> bool {
        self.memory.built_ins.get(usize::from(id.0)).is_some_and(Option::is_some)
    }

    fn redeclare_outputs(&mut self, first: usize, at: Position) {
        let is_member = |it: &Global| {
            it.storage == Storage::Output && self.library.per_vertex.contains(&self.name(it.name))
        };
        if self.tree.globals.iter().any(is_member) {
            self.error(
                at,
                "`gl_PerVertex` can be redeclared only once, before any use of its members",
            );
        }
        self.defaults.has_redeclared_outputs = true;
        for index in first..self.memory.members.len() {
            let Member { name, ty, position, decorations, .. } = self.memory.members[index].0;
            self.add_global(Global {
                decorations,
                ..Global::new(name, ty, Storage::Output, position)
            });
        }
        self.memory.members.truncate(first);
    }

    fn redeclare_vertices(&mut self, instance: &str, block: Type, storage: Storage) -> Parsed<()> {
        if self.text_at(self.at) != instance {
            return Err(self.expected(&format!("`{instance}[]`")));
        }
        let (name, at) = self.new_name()?;
        let ty = self.dimensions(block)?;
        let Some(Variable { meaning: Meaning::Vertices(id, _), .. }) = self.built_in_variable(name)
        else {
            return Ok(());
        };
        let mut global = Global::new(name, ty, storage, at);
        global.decorations.built_in = Some(id);
        self.size_per_vertex(&mut global);
        if self.is_in_use(id) {
            self.error(at, format!("`{instance}` can be redeclared only once, before any use"));
        } else if global.is_per_vertex && self.tree.types.vertex_type(&global) != block {
            self.error(at, format!("`{instance}` has one dimension"));
        }
        self.add_global(global);
        Ok(())
    }
}
