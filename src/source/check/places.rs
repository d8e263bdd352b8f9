//! What may be read and written.

use super::*;

/// What the checker knows of a local, besides the tree's entry.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LocalFacts {
    pub is_const: bool,
    pub qualifiers: Qualifiers,
    pub at: Position,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Owner {
    Local(LocalId),
    Global(GlobalId),
    /// Memory behind a reference.
    Address,
    /// A texture and a sampler, put together.
    None,
}

/// What a place is a part of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub owner: Owner,
    /// Those of the variable, and of the members on the way.
    pub qualifiers: Qualifiers,
    /// The index that is applied first.
    index: Option<NodeId>,
}

impl Checker<'_> {
    pub(super) fn root(&self, mut place: NodeId) -> Root {
        let (mut qualifiers, mut index) = (Qualifiers::empty(), None);
        let owner = loop {
            place = match self.node(place).kind {
                Kind::Local(id) => break Owner::Local(id),
                Kind::Global(id) => break Owner::Global(id),
                Kind::BuiltIn(id) => {
                    break self.memory.built_ins[usize::from(id.0)]
                        .map_or(Owner::None, Owner::Global);
                }
                Kind::Dereference(_) => break Owner::Address,
                Kind::Components(whole, _) => whole,
                Kind::Index(whole, by) => {
                    index = Some(by);
                    whole
                }
                Kind::Member(whole, number) => {
                    if let Type::Struct(id) = self.node(whole).ty {
                        qualifiers |=
                            self.tree.types.members(id)[number as usize].decorations.qualifiers;
                    }
                    whole
                }
                _ => break Owner::None,
            };
        };
        qualifiers |= match owner {
            Owner::Local(id) => self.memory.local_facts[id.0 as usize].qualifiers,
            Owner::Global(id) => self.tree.globals[id.0 as usize].decorations.qualifiers,
            _ => Qualifiers::empty(),
        };
        Root { owner, qualifiers, index }
    }

    /// The storage of the global that a place is a part of.
    pub(super) fn storage_of(&self, place: NodeId) -> Option<Storage> {
        match self.root(place).owner {
            Owner::Global(id) => Some(self.tree.globals[id.0 as usize].storage),
            Owner::Address => Some(Storage::StorageBlock),
            _ => None,
        }
    }

    /// An operand's value, which is `void` only after a call that gives nothing.
    #[inline]
    pub(super) fn loaded(&mut self, operand: Operand) -> Operand {
        if operand.form != Form::Place {
            operand
        } else if self.is_readable(operand) {
            self.emit_operand(Kind::Load(operand.node), operand.ty, Form::Value, operand.at)
        } else {
            Operand::poison(operand.at)
        }
    }

    #[inline]
    pub(super) fn value(&mut self, operand: Operand) -> Operand {
        if operand.ty == Type::Void {
            return self.poisoned(operand.at, "this gives no value");
        }
        self.loaded(operand)
    }

    #[inline]
    pub(super) fn is_readable(&mut self, place: Operand) -> bool {
        place.ty.numeric().is_some() && !self.has_write_only || self.check_readable(place)
    }

    fn check_readable(&mut self, place: Operand) -> bool {
        if self.root(place.node).qualifiers.contains(Qualifiers::WRITE_ONLY)
            && place.ty != Type::Poison
        {
            self.error(place.at, "this is `writeonly`, and cannot be read");
            return false;
        }
        self.check_whole(place)
    }

    /// Whether a place's type can be copied.
    fn check_whole(&mut self, place: Operand) -> bool {
        let types = &self.tree.types;
        let fault = match (place.ty, types.innermost(place.ty)) {
            (Type::Numeric(_), _) => return true,
            (Type::Poison, _) => return false,
            (ty, _) if types.contents(ty).contains(Contents::OPAQUE) => {
                "can only be passed to a function"
            }
            (_, (Type::Struct(id), _)) if types.record(id).is_block => {
                "is a block, and is used by its members"
            }
            (_, (_, 0)) => "has no size yet, so it can only be indexed",
            _ => return true,
        };
        self.error(place.at, format!("this `{}` {fault}", self.describe(place.ty)));
        false
    }

    /// Whether the operator or call at `at` can write to an operand.
    pub(super) fn check_writable(&mut self, place: Operand, at: Position) -> bool {
        if place.is_poison() {
            return false;
        }
        let root = self.root(place.node);
        let fault = match root.owner {
            _ if place.form == Form::Constant => "it is a constant",
            _ if place.form == Form::Value => "it is not a variable",
            _ if self.repeats_component(place) => "its swizzle repeats a component",
            _ if root.qualifiers.contains(Qualifiers::READ_ONLY) => "it is `readonly`",
            Owner::Local(id) if self.memory.local_facts[id.0 as usize].is_const => "it is `const`",
            Owner::Global(id) => match self.tree.globals[id.0 as usize] {
                Global { storage: Storage::Input, .. } => {
                    "it is an input: copy it to a variable first"
                }
                Global { storage: Storage::Output, is_per_vertex: true, .. }
                    if !self.is_own_vertex(root) =>
                {
                    "an invocation writes only its own vertex, `[gl_InvocationID]`"
                }
                Global {
                    storage:
                        Storage::Private | Storage::Shared | Storage::Output | Storage::StorageBlock,
                    ..
                } => {
                    return self.check_whole(place);
                }
                _ => "it is a uniform: copy it to a variable first",
            },
            _ => return self.check_whole(place),
        };
        let name = match self.token_at(place.at).kind {
            TokenKind::Name if place.form != Form::Value => format!("`{}`", self.text_at(place.at)),
            _ => "this".to_owned(),
        };
        self.error(at, format!("{name} cannot be written, since {fault}"));
        false
    }

    fn repeats_component(&self, place: Operand) -> bool {
        let (Kind::Components(_, swizzle), Type::Numeric(numeric)) =
            (self.node(place.node).kind, place.ty)
        else {
            return false;
        };
        let used = swizzle[..numeric.rows.into()]
            .iter()
            .fold(0_u8, |used, component| used | 1 << component);
        used.count_ones() != u32::from(numeric.rows)
    }

    fn is_own_vertex(&self, root: Root) -> bool {
        let Some(Kind::Load(index)) = root.index.map(|index| self.node(index).kind) else {
            return false;
        };
        matches!(self.root(index).owner, Owner::Global(id) if self.name(self.tree.globals[id.0 as usize].name) == "gl_InvocationID")
    }
}
