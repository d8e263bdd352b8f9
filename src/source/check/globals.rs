//! The rules for variables at file scope.

use super::declarations::Declarator;
use super::layout_qualifiers::{FORMATS, Key};
use super::memory_layout::Packing;
use super::qualifiers::{AUXILIARY, Allowed, INTERPOLATION, MEMORY, Qualified};
use super::scope::Entity;
use super::types::Sizing;
use super::versions::{Feature, NEVER};
use super::words::StorageWord;
use super::*;

impl Checker<'_> {
    /// `start` is how many nodes and locals there were before the initializer.
    pub(super) fn global_variable(
        &mut self,
        qualified: &Qualified,
        declarator: Declarator,
        start: (usize, usize),
    ) {
        let Declarator { name, at, ty, value } = declarator;
        if qualified.is_const {
            self.allow(
                qualified,
                Allowed { is_const: true, ..Qualified::PLAIN }.with(Qualifiers::PRECISE),
                "a constant",
            );
            self.declare_constant(declarator, false);
            return self.tree.nodes.truncate(start.0);
        }
        if self.name(name).starts_with("gl_") && self.redeclare(qualified, declarator) {
            return;
        }
        let mut global = Global::new(name, ty, Storage::Private, at);
        global.decorations.qualifiers = qualified.qualifiers;
        if !self.check_storage(qualified, &mut global) {
            return self.declare(name, Entity::Poison, at);
        }
        if let Some(Entity::Global(earlier)) = self.own_binding(name).map(|it| it.entity)
            && let Global { storage, ty: earlier_type, .. } = *self.global(earlier)
            && storage == global.storage
            && self.resize(earlier_type, declarator)
        {
            return self.initialize(earlier, value, start);
        }
        if !global.is_per_vertex {
            global.ty = self.own_outer_array(global);
        }
        let id = self.add_global(global);
        self.declare(name, Entity::Global(id), at);
        self.initialize(id, value, start);
    }

    pub(super) fn own_outer_array(&mut self, global: Global) -> Type {
        use Storage::{Opaque, StorageBlock, UniformBlock};
        let is_resource = matches!(global.storage, Opaque | UniformBlock | StorageBlock);
        if self.open_array(global.ty).is_none() {
            global.ty
        } else if is_resource && self.has(Feature::NON_UNIFORM) {
            self.own_array(global.ty, Sizing::AtRunTime)
        } else if self.is_es() {
            self.complete(global.ty, false, global.position)
        } else {
            self.own_array(global.ty, Sizing::ByUse(0))
        }
    }

    /// Works out where a variable lives, and says whether it can.
    fn check_storage(&mut self, qualified: &Qualified, global: &mut Global) -> bool {
        let is_opaque = self.tree.types.contents(global.ty).contains(Contents::OPAQUE);
        let message = match qualified.storage {
            Some(StorageWord::Uniform) => {
                self.uniform(qualified, global);
                return true;
            }
            _ if is_opaque => format!("`{}` must be a uniform", self.describe(global.ty)),
            None => {
                let allowed = Qualified::PLAIN.with(Qualifiers::PRECISE);
                self.allow(qualified, allowed, "a variable that is no input, output or uniform");
                return true;
            }
            Some(_) if self.is_sksl => {
                "SkSL has no global `in` or `out`: use `main`'s parameters".into()
            }
            Some(StorageWord::InOut) => "only a parameter can be `inout`".to_owned(),
            Some(StorageWord::Buffer) => {
                "a `buffer` must be a block: `buffer Name { ... };`".into()
            }
            Some(StorageWord::Shared) if self.tree.stage != Stage::Compute => {
                "only a compute shader has `shared` variables".to_owned()
            }
            Some(StorageWord::Shared) => {
                let allowed = Qualified::STORED.with(Qualifiers::PRECISE | MEMORY);
                self.allow(qualified, allowed, "a shared variable");
                global.storage = Storage::Shared;
                return true;
            }
            Some(word) => {
                global.storage =
                    if word == StorageWord::In { Storage::Input } else { Storage::Output };
                return self.varying(qualified, global);
            }
        };
        self.error(global.position, message);
        false
    }

    fn initialize(&mut self, id: GlobalId, value: Option<Operand>, start: (usize, usize)) {
        let Some(value) = value.filter(|value| !value.is_poison()) else {
            return self.tree.nodes.truncate(start.0);
        };
        let Global { storage, ty, position, .. } = *self.global(id);
        let needs_constant = self.is_es() || self.is_sksl || storage == Storage::LooseUniform;
        let message = match storage {
            Storage::LooseUniform if self.is_es() || self.is_sksl => {
                "a uniform cannot have an initializer"
            }
            Storage::Private | Storage::LooseUniform if needs_constant && !value.is_constant() => {
                "this initializer must be a constant expression"
            }
            Storage::LooseUniform => {
                self.global(id).default = Some(self.constant_span(value.node));
                return self.tree.nodes.truncate(start.0);
            }
            Storage::Private => {
                let place = self.emit(Kind::Global(id), ty, position);
                self.emit_statement(Kind::Store(place, value.node), position);
                let function = self.add_function(
                    Symbol::default(),
                    Type::Void,
                    Span::new(start.1..start.1),
                    position,
                );
                let initializer = &mut self.tree.functions[function.0 as usize];
                initializer.body = Some(Span::new(start.0..self.tree.nodes.len()));
                initializer.locals.1 = self.tree.locals.len() as u32;
                return self.tree.initializers.push(function);
            }
            _ => "an input, output or shared variable cannot have an initializer",
        };
        self.error(position, message);
    }

    fn uniform(&mut self, qualified: &Qualified, global: &mut Global) {
        let (layout, at) = (&qualified.layout, global.position);
        let (element, count) = self.tree.types.innermost(global.ty);
        global.storage =
            if let Type::Opaque(_) = element { Storage::Opaque } else { Storage::LooseUniform };
        (global.set, global.binding) = (layout.get(Key::Set), layout.get(Key::Binding));
        global.decorations.location = layout.get(Key::Location);
        if self.is_sksl {
            return self.sksl_uniform(qualified, global, element);
        } else if layout.has(Key::Location) {
            let feature = Feature(430, 310, &["GL_ARB_explicit_uniform_location"]);
            self.require(at, feature, "a uniform's location");
        }
        let plain = Qualified::STORED.with(Qualifiers::PRECISE).with_keys(&[Key::Location]);
        let bound = plain.with_keys(&[Key::Binding, Key::Set]);
        let Type::Opaque(opaque) = element else {
            return self.allow(qualified, plain, "a uniform outside a block");
        };
        match opaque.class {
            Class::Image => {
                self.allow(qualified, bound.with(MEMORY).with_keys(&[Key::Format]), "an image");
                global.format = layout.get(Key::Format).map(|index| FORMATS[index as usize]);
                self.check_format(global, opaque);
            }
            Class::AtomicCounter => {
                let allowed = Qualified::STORED.with_keys(&[Key::Binding, Key::Offset]);
                self.allow(qualified, allowed, "an atomic counter");
                global.counter_offset = self.place_counters(qualified, count, at);
            }
            Class::SubpassInput => {
                self.allow(qualified, bound.with_keys(&[Key::Attachment]), "a subpass input");
                global.index = layout.get(Key::Attachment).unwrap_or(0);
                if !layout.has(Key::Attachment) || self.tree.stage != Stage::Fragment {
                    self.error(
                        at,
                        "a subpass input needs a fragment shader and an `input_attachment_index`",
                    );
                }
            }
            _ => self.allow(qualified, bound, "a texture or a sampler"),
        }
    }

    fn sksl_uniform(&mut self, qualified: &Qualified, global: &Global, element: Type) {
        self.allow(qualified, Qualified::STORED.with_keys(&[Key::Color]), "a uniform");
        let (is_allowed, is_color) = match element {
            Type::Numeric(Numeric { scalar, rows, columns, is_narrow }) => (
                (scalar == Scalar::Float || scalar == Scalar::Int && !is_narrow)
                    && (columns == 1 || columns == rows),
                scalar == Scalar::Float && rows >= 3 && columns == 1,
            ),
            Type::Opaque(_) => (element == global.ty, false),
            _ => (element == Type::Poison, true),
        };
        let ty = global.ty;
        if !is_allowed {
            self.error(
                global.position,
                format!("a uniform cannot be of type `{}`", self.describe(ty)),
            );
        } else if qualified.layout.has(Key::Color) && !is_color {
            self.error(global.position, "`layout(color)` is for three or four floats");
        }
    }

    fn check_format(&mut self, global: &Global, image: Opaque) {
        let any_format = Feature(NEVER, NEVER, &["GL_EXT_shader_image_load_formatted"]);
        let is_write_only = global.decorations.qualifiers.contains(Qualifiers::WRITE_ONLY);
        let texel = match global.format {
            Some(format) if format.ends_with("ui") => Scalar::Uint,
            Some(format) if format.ends_with('i') => Scalar::Int,
            Some(_) => Scalar::Float,
            None if is_write_only || self.has(any_format) => return,
            None => {
                self.error(global.position, "an image that is not `writeonly` needs a format")
                    .help("add one, as in `layout(rgba8)`");
                return;
            }
        };
        if texel != image.texel {
            let (format, ty) = (global.format.unwrap_or(""), self.describe(Type::Opaque(image)));
            self.error(global.position, format!("the format `{format}` does not suit `{ty}`"));
        }
    }

    /// Gives the offset of `count` atomic counters, and moves their binding's next one past them.
    fn place_counters(&mut self, qualified: &Qualified, count: u32, at: Position) -> u32 {
        let Some(binding) = qualified.layout.get(Key::Binding) else {
            self.error(at, "an atomic counter needs a `binding`");
            return 0;
        };
        let next = self.memory.counter_offsets.entry(binding).or_insert(0);
        let offset = qualified.layout.get(Key::Offset).unwrap_or(*next);
        *next = offset.saturating_add(count.saturating_mul(4));
        if !offset.is_multiple_of(4) {
            self.error(at, "an atomic counter's offset must be a multiple of 4");
        }
        offset
    }

    /// Takes a type with no name after it.
    pub(super) fn empty_declaration(&mut self, qualified: &Qualified, ty: Type) -> Parsed<()> {
        if let Type::Opaque(Opaque { class: Class::AtomicCounter, .. }) = ty {
            self.place_counters(qualified, 0, self.at);
        } else {
            let storage =
                self.flow.function.is_none() && qualified.storage != Some(StorageWord::InOut);
            let allowed = Allowed { is_const: true, storage, ..Qualified::PLAIN }.with(!MEMORY);
            self.allow(qualified, allowed, "a declaration without a name");
        }
        self.expect(TokenKind::Semicolon)
    }

    /// What an input or output of this stage may have, and what to call it.
    pub(super) fn varying_qualifiers(&self, storage: Storage) -> (Allowed, &'static str) {
        let (stage, is_input) = (self.tree.stage, storage == Storage::Input);
        let mut allowed =
            Qualified::STORED.with(Qualifiers::PRECISE).with_keys(&[Key::Location, Key::Component]);
        match (stage, is_input) {
            (Stage::Vertex, true) => return (allowed, "a vertex shader's input"),
            (Stage::Fragment, false) => {
                let allowed = allowed.with(Qualifiers::INVARIANT).with_keys(&[Key::Index]);
                return (allowed, "a fragment shader's output");
            }
            (Stage::TessellationControl, false) | (Stage::TessellationEvaluation, true) => {
                allowed = allowed.with(Qualifiers::PATCH);
            }
            (Stage::Geometry, false) => allowed = allowed.with_keys(&[Key::Stream]),
            _ => {}
        }
        allowed = allowed.with(INTERPOLATION | AUXILIARY.difference(Qualifiers::PATCH));
        match is_input {
            true if self.is_es() => (allowed, "this stage's input"),
            true => (allowed.with(Qualifiers::INVARIANT), "this stage's input"),
            false => {
                let capture = [Key::CaptureBuffer, Key::CaptureOffset, Key::CaptureStride];
                (allowed.with(Qualifiers::INVARIANT).with_keys(&capture), "this stage's output")
            }
        }
    }

    fn varying(&mut self, qualified: &Qualified, global: &mut Global) -> bool {
        let at = global.position;
        if self.tree.stage == Stage::Compute {
            self.error(at, "a compute shader has no inputs or outputs of its own");
            return false;
        }
        let (allowed, what) = self.varying_qualifiers(global.storage);
        self.allow(qualified, allowed, what);
        global.index = qualified.layout.get(Key::Index).unwrap_or(0);
        if qualified.layout.has(Key::Index) && !qualified.layout.has(Key::Location) {
            self.error(at, "`index` needs a `location`");
        }
        self.size_per_vertex(global);
        let ty = self.tree.types.vertex_type(global);
        self.decorate(qualified, &mut global.decorations, global.storage, ty, at);
        self.check_varying_type(ty, global.storage, global.decorations.qualifiers, at);
        true
    }

    pub(super) fn check_varying_type(
        &mut self,
        ty: Type,
        storage: Storage,
        qualifiers: Qualifiers,
        at: Position,
    ) {
        let contents = self.tree.types.contents(ty);
        let forbidden = match (self.tree.stage, storage) {
            (Stage::Vertex, Storage::Input) if self.is_es() => Contents::STRUCT | Contents::ARRAY,
            (Stage::Vertex, Storage::Input) => Contents::STRUCT,
            (Stage::Fragment, Storage::Output) => {
                Contents::STRUCT | Contents::MATRIX | Contents::WIDE
            }
            _ => Contents::empty(),
        };
        if contents.intersects(forbidden | Contents::BOOL) {
            let (stage, ty) = (self.stage_name(), self.describe(ty));
            let side = if storage == Storage::Input { "input" } else { "output" };
            self.error(at, format!("a {stage} shader's {side} cannot be of type `{ty}`"));
        } else if (self.tree.stage, storage) == (Stage::Fragment, Storage::Input)
            && contents.intersects(Contents::INTEGER | Contents::WIDE)
            && !qualifiers.contains(Qualifiers::FLAT)
        {
            self.error(at, "integers and doubles cannot be interpolated")
                .help("declare this input `flat`");
        }
    }

    /// Lays out shared variables and loose uniforms, once every array has its length.
    pub(super) fn lay_out_variables(&mut self) {
        for index in 0..self.tree.globals.len() {
            let Global { storage, ty, position, .. } = self.tree.globals[index];
            let layout = match storage {
                Storage::Shared => self.lay_out(ty, Packing::Std430, false),
                Storage::LooseUniform => {
                    let packing = if self.is_sksl { Packing::Tight } else { Packing::Std140 };
                    let mut layout = self.lay_out(ty, packing, false);
                    layout.offset =
                        memory_layout::round_up(self.tree.loose_uniforms_size, layout.alignment);
                    self.tree.loose_uniforms_size = layout.offset.saturating_add(layout.size);
                    layout
                }
                _ => continue,
            };
            self.check_size(layout.offset.saturating_add(layout.size), position);
            self.tree.globals[index].layout = Some(self.add_layout(layout));
        }
    }
}
