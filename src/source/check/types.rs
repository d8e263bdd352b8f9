//! Reads types, and makes array and struct types.

use super::qualifiers::Qualified;
use super::scope::Entity;
use super::unknown::Sort;
use super::versions::Feature;
use super::words::{Keyword, WordClass};
use super::*;

/// Where an array type gets its length. All but the first belong to one variable, and have the least
/// length that its constant indices ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sizing {
    /// As written, which may be `[]`.
    Written,
    /// From a later declaration, or else from its indices, which must be constant.
    ByUse(u32),
    /// From the layout of the stage's primitive or patch.
    ByStage(u32),
    /// From the size of the buffer or the number of descriptors.
    AtRunTime,
}

/// Most programs have this few array types, which a search finds sooner than a hash.
const FEW_ARRAYS: usize = 32;

impl Checker<'_> {
    /// The type that a token names, if it names one.
    #[inline]
    pub(super) fn type_named(&self, token: Token) -> Option<Type> {
        let class = self.class_of(token)?;
        if let WordClass::Type(ty) = class {
            return Some(ty);
        }
        match (self.binding(token.symbol()).map(|binding| binding.entity), class) {
            (Some(Entity::Type(ty)), _) | (None, WordClass::PredeclaredType(ty)) => Some(ty),
            _ => None,
        }
    }

    /// Reads a type with its dimensions. It may define a struct.
    pub(super) fn type_specifier(&mut self) -> Parsed<Type> {
        let ty = if let Some(ty) = self.type_named(self.token) {
            self.advance();
            ty
        } else if self.keyword() == Some(Keyword::Struct) {
            self.nested(Self::struct_specifier)?
        } else if self.is_name(self.token) && self.peek(1).kind == TokenKind::Name {
            self.unknown_type()?
        } else {
            return Err(self.expected("a type"));
        };
        self.dimensions(ty)
    }

    #[cold]
    fn unknown_type(&mut self) -> Parsed<Type> {
        match self.binding(self.token.symbol()).map(|binding| binding.entity) {
            None => self.refuse_unknown(self.at, Sort::Type),
            Some(Entity::Poison) => {}
            Some(_) => {
                _ = self.error(self.at, format!("`{}` is not a type", self.text_at(self.at)))
            }
        }
        self.advance();
        // Before a type or a block's name, it was meant as a qualifier.
        let is_variable = self.is_name(self.token) && self.peek(1).kind != TokenKind::OpenBrace;
        if is_variable { Ok(Type::Poison) } else { Err(Stop) }
    }

    /// Reads any `[...]`, the first of which is the outermost.
    #[inline]
    pub(super) fn dimensions(&mut self, element: Type) -> Parsed<Type> {
        if self.token.kind == TokenKind::OpenBracket {
            self.nested(|this| this.dimension(element))
        } else {
            Ok(element)
        }
    }

    fn dimension(&mut self, element: Type) -> Parsed<Type> {
        let at = self.advance();
        let length = match self.token.kind {
            TokenKind::CloseBracket => Some(0),
            _ => self.constant_integer("an array's size", 1)?,
        };
        self.expect(TokenKind::CloseBracket)?;
        let element = self.dimensions(element)?;
        Ok(self.written_array(element, length, at))
    }

    fn written_array(&mut self, element: Type, length: Option<u32>, at: Position) -> Type {
        let Some(length) = length else { return Type::Poison };
        let message = match element {
            Type::Void => "there are no arrays of `void`",
            Type::Array(_) if self.is_sksl => "an array has only one dimension in SkSL",
            _ if self.is_sksl && length == 0 => "an array needs a size in SkSL",
            Type::Array(_)
                if !self.require(at, Feature::ARRAYS_OF_ARRAYS, "an array of arrays") =>
            {
                return Type::Poison;
            }
            _ => return self.array_of(element, length, at),
        };
        self.poisoned(at, message).ty
    }

    /// Reads a constant integer that is `least` or more.
    pub(super) fn constant_integer(&mut self, what: &str, least: i64) -> Parsed<Option<u32>> {
        let start = self.tree.nodes.len();
        let operand = self.conditional()?;
        let value = self
            .integer_value(operand)
            .filter(|_| operand.is_constant() && operand.ty != Type::BOOL);
        self.tree.nodes.truncate(start);
        let message = match value {
            _ if operand.is_poison() => return Ok(None),
            Some(value) if value >= least && value <= i32::MAX.into() => {
                return Ok(Some(value as u32));
            }
            Some(value) if value < least => format!("{what} must be at least {least}, not {value}"),
            Some(value) => format!("{what} cannot be as large as {value}"),
            None if operand.is_constant() => {
                format!("{what} must be an integer, not `{}`", self.describe(operand.ty))
            }
            None => format!("{what} must be a constant expression"),
        };
        self.error(operand.at, message);
        Ok(None)
    }

    fn depth_of(&self, mut ty: Type) -> u32 {
        let mut depth = 0;
        while let Type::Array(id) = ty {
            (ty, depth) = (self.tree.types.array(id).element, depth + 1);
        }
        if let Type::Struct(id) = ty { depth + self.tree.types.record(id).depth } else { depth }
    }

    /// Whether a type of this depth and size is within the limits.
    pub(super) fn admits(&mut self, depth: u32, components: u64, at: Position) -> bool {
        let message = if depth > limits::TYPE_DEPTH {
            format!("this type has over {} levels of arrays and structs", limits::TYPE_DEPTH)
        } else if components > limits::COMPONENTS.into() {
            format!("this type has over {} components", limits::COMPONENTS)
        } else {
            return true;
        };
        self.error(at, message);
        false
    }

    pub(super) fn array_of(&mut self, element: Type, length: u32, at: Position) -> Type {
        let components = u64::from(self.tree.types.components(element)) * u64::from(length);
        if element == Type::Poison || !self.admits(self.depth_of(element) + 1, components, at) {
            return Type::Poison;
        }
        let mut first = self.tree.types.arrays.iter().zip(&self.memory.sizings).take(FEW_ARRAYS);
        let found = first.position(|(array, sizing)| {
            (array.element, array.length, *sizing) == (element, length, Sizing::Written)
        });
        if let Some(index) = found {
            return Type::Array(ArrayId(index as u16));
        } else if self.tree.types.arrays.len() < FEW_ARRAYS {
            return self.add_array(Array { element, length }, Sizing::Written);
        } else if let Some(&id) = self.memory.array_ids.get(&(element, length)) {
            return Type::Array(id);
        }
        let ty = self.add_array(Array { element, length }, Sizing::Written);
        if let Type::Array(id) = ty {
            self.memory.array_ids.insert((element, length), id);
        }
        ty
    }

    fn add_array(&mut self, array: Array, sizing: Sizing) -> Type {
        let index = self.tree.types.arrays.len();
        if index == limits::TYPES {
            self.refuse_size("array types", limits::TYPES);
            return Type::Poison;
        }
        self.tree.types.arrays.push(array);
        self.memory.sizings.push(sizing);
        Type::Array(ArrayId(index as u16))
    }

    /// The array that a type is, if it has no length yet.
    pub(super) fn open_array(&self, ty: Type) -> Option<ArrayId> {
        match ty {
            Type::Array(id) if self.tree.types.array(id).length == 0 => Some(id),
            _ => None,
        }
    }

    /// Gives a variable its own copy of an array type without a length, to be filled in later.
    pub(super) fn own_array(&mut self, ty: Type, sizing: Sizing) -> Type {
        self.open_array(ty).map_or(ty, |id| self.add_array(self.tree.types.array(id), sizing))
    }

    /// Fills in the length of a variable's own array type.
    pub(super) fn set_length(&mut self, id: ArrayId, length: u32, at: Position) {
        if let Sizing::ByUse(least) | Sizing::ByStage(least) =
            self.memory.sizings[usize::from(id.0)]
            && least > length
        {
            let index = least - 1;
            self.error(
                at,
                format!("a size of {length} is too small for the earlier index {index}"),
            );
        }
        let element = self.tree.types.components(self.tree.types.array(id).element);
        if self.admits(0, u64::from(element) * u64::from(length), at) {
            self.tree.types.arrays[usize::from(id.0)].length = length;
        }
    }

    /// Refuses `void`, and a dimension without a size, except perhaps the outermost.
    pub(super) fn complete(&mut self, ty: Type, may_be_open: bool, at: Position) -> Type {
        let inner = match ty {
            Type::Void => return self.poisoned(at, "only a function's result can be `void`").ty,
            Type::Array(id) if may_be_open => self.tree.types.array(id).element,
            Type::Array(_) => ty,
            _ => return ty,
        };
        match self.tree.types.innermost(inner).1 {
            0 if may_be_open => self.poisoned(at, "only the first dimension may lack a size").ty,
            0 => self.poisoned(at, "this array needs a size").ty,
            _ => ty,
        }
    }

    fn struct_specifier(&mut self) -> Parsed<Type> {
        let start = self.advance();
        let name = match self.token.kind {
            TokenKind::OpenBrace if !self.is_sksl => None,
            _ => Some(self.new_name()?),
        };
        if self.is_sksl && self.flow.function.is_some() {
            self.error(start, "SkSL declares structs at file scope only");
        }
        let first = self.memory.members.len();
        self.member_list(|this, qualified, member| {
            this.allow(qualified, Qualified::PLAIN.with(Qualifiers::PRECISE), "a struct's member");
            member.decorations.qualifiers = qualified.qualifiers;
            member.ty = this.complete(member.ty, false, member.position);
            if this.is_sksl && this.tree.types.contents(member.ty).contains(Contents::OPAQUE) {
                this.error(member.position, "a struct cannot hold a child");
            }
            Layout::default()
        })?;
        let ty = self.add_struct(name.map_or(Symbol::default(), |it| it.0), first, false, start);
        if let Some((name, at)) = name {
            self.declare(name, Entity::Type(ty), at);
        }
        Ok(ty)
    }

    /// Reads `{ ... }` onto the stack of members. `finish` checks each, and lays it out.
    pub(super) fn member_list(
        &mut self,
        mut finish: impl FnMut(&mut Self, &Qualified, &mut Member) -> Layout,
    ) -> Parsed<()> {
        let (start, first) = (self.at, self.memory.members.len());
        self.expect(TokenKind::OpenBrace)?;
        loop {
            let qualified = self.qualifiers()?;
            if self.keyword() == Some(Keyword::Struct) {
                self.error(self.at, "a struct cannot be defined inside a struct or a block")
                    .help("define it above");
                return Err(Stop);
            }
            let base = self.type_specifier()?;
            self.check_precision(&qualified, base);
            loop {
                let (name, position) = self.new_name()?;
                let ty = self.dimensions(base)?;
                if self.memory.words[name.0 as usize].member_of.replace(start) == Some(start) {
                    self.error(
                        position,
                        format!("there is already a member `{}`", self.name(name)),
                    );
                }
                if self.memory.members.len() - first == limits::MEMBERS {
                    return Err(self.refuse_size("members", limits::MEMBERS));
                }
                let decorations = Decorations::default();
                let mut member = Member { name, ty, position, first_component: 0, decorations };
                let layout = finish(self, &qualified, &mut member);
                if member.decorations.built_in.is_none() {
                    self.refuse_prefix(name, position);
                }
                self.memory.members.push((member, layout));
                if !self.accept(TokenKind::Comma) {
                    break;
                }
            }
            if self.token.kind == TokenKind::Assign {
                self.error(self.at, "a member cannot have an initializer");
                return Err(Stop);
            }
            self.expect(TokenKind::Semicolon)?;
            if self.accept(TokenKind::CloseBrace) {
                return Ok(());
            }
        }
    }

    /// Makes a type of the stack's members from `first` on, and takes them off it.
    pub(super) fn add_struct(
        &mut self,
        name: Symbol,
        first: usize,
        is_block: bool,
        at: Position,
    ) -> Type {
        let types = &mut self.tree.types;
        let (start, index) = (types.members.len(), types.structs.len());
        types.members.extend(self.memory.members.drain(first..).map(|(member, _)| member));
        let members = Span::new(start..types.members.len());
        if index == limits::TYPES {
            self.refuse_size("struct types", limits::TYPES);
            return Type::Poison;
        }
        let contents = Contents::empty();
        let empty = Struct {
            name,
            members,
            components: 0,
            locations: 0,
            depth: 0,
            contents,
            is_block,
            layout: None,
        };
        types.structs.push(empty);
        let id = StructId(index as u16);
        if self.measure_struct(id, at) { Type::Struct(id) } else { Type::Poison }
    }

    /// Sums up a struct's members, and says whether it is within the limits.
    pub(super) fn measure_struct(&mut self, id: StructId, at: Position) -> bool {
        let mut record = *self.tree.types.record(id);
        (record.components, record.locations) = (0, 0);
        for index in record.members.range() {
            let types = &mut self.tree.types;
            let ty = types.members[index].ty;
            types.members[index].first_component = record.components;
            record.components = record.components.saturating_add(types.components(ty));
            record.locations = record.locations.saturating_add(types.locations(ty));
            record.contents |= types.contents(ty);
            record.depth = record.depth.max(self.depth_of(ty) + 1);
        }
        self.tree.types.structs[usize::from(id.0)] = record;
        self.admits(record.depth, record.components.into(), at)
    }
}
