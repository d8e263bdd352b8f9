//! Gives each local and global its place.

use super::Lowerer;
use super::place::{LOCATION_WORDS, Place, PlaceId, Port, Root};
use crate::ir::{Value, Variable};
use crate::source::tree::{
    Contents, Global, GlobalId, Kind, LocalId, NodeId, Scalar, Storage, Type,
};
use crate::support::limits::{self, MAX_MEMORY_BYTES};
use crate::{Error, Result};

/// Up to this many words, an index that varies costs less as selects than as local memory.
const MOST_INDEXED_WORDS: u32 = 64;
/// The same where no driver optimizes afterwards: for a variable, and for a constant, which is then
/// read from a constant buffer.
const MOST_ON_GUEST: [u32; 2] = [16, 4];
/// Past this many, even what is never indexed lies in local memory, and costs nothing to declare.
const MOST_WORDS: u32 = 1024;

impl Lowerer<'_> {
    /// Makes room for a variable of the current body. `is_merged` if paths may differ on its value.
    #[inline]
    pub(super) fn allocate(
        &mut self,
        ty: Type,
        is_indexed: bool,
        is_merged: bool,
    ) -> Result<PlaceId> {
        let most_words = if is_indexed { self.most_indexed_words(false) } else { MOST_WORDS };
        self.allocate_within(most_words, ty, is_merged)
    }

    fn most_indexed_words(&self, is_constant: bool) -> u32 {
        if self.profile.runs_on_guest {
            MOST_ON_GUEST[usize::from(is_constant)]
        } else {
            MOST_INDEXED_WORDS
        }
    }

    /// Makes room for a variable, in local memory if it has more than `most_words`.
    #[inline]
    fn allocate_within(&mut self, most_words: u32, ty: Type, is_merged: bool) -> Result<PlaceId> {
        let types = &self.tree.types;
        let step = if types.contents(ty).contains(Contents::WIDE) { 2 } else { 1 };
        let words = types.components(ty).saturating_mul(step);
        let (root, offset) = if words > most_words {
            (Root::LocalMemory, self.take_local_memory(words)?)
        } else if is_merged {
            self.charge(words as usize)?;
            let first = self.ir.next_variable().0;
            (0..words).for_each(|_| _ = self.ir.declare(Value::NONE));
            (Root::Variables, first)
        } else {
            self.charge(words as usize)?;
            let first = self.mark();
            self.own.values.resize((first + words) as usize, Value::NONE);
            (Root::Values, first)
        };
        Ok(self.add_place(Place { step, ..Place::new(root, ty, offset) }))
    }

    fn take_local_memory(&mut self, words: u32) -> Result<u32> {
        let (first, end) = (self.local_words, self.local_words.saturating_add(words));
        limits::check(4 * end as usize, MAX_MEMORY_BYTES, "bytes of large arrays in one thread")?;
        self.local_words = end;
        let size = &mut self.ir.program.interface.local_memory_size;
        *size = (*size).max(4 * end);
        Ok(first)
    }

    #[inline]
    pub(super) fn get_word(&self, root: Root, offset: u32) -> Value {
        match root {
            Root::Values => self.own.values[offset as usize],
            _ => self.ir.get(Variable(offset)),
        }
    }

    #[inline]
    pub(super) fn set_word(&mut self, root: Root, offset: u32, word: Value) {
        match root {
            Root::Values => self.own.values[offset as usize] = word,
            _ => self.ir.set(Variable(offset), word),
        }
    }

    pub(super) fn clear_local(&mut self, local: LocalId) -> Result<()> {
        self.clear(self.home_of(local))
    }

    /// Makes a variable that has no value yet zero, since a join would take it to be dead.
    pub(super) fn clear(&mut self, id: PlaceId) -> Result<()> {
        let &Place { root, ty, mut offset, step, .. } = self.at(id);
        if matches!(root, Root::Values | Root::Variables) {
            self.for_each_run(ty, &mut |this, scalar, count| {
                let zero = if scalar == Scalar::Bool { Value::FALSE } else { Value::ZERO };
                for word in offset..offset + count * step {
                    this.set_word(root, word, zero);
                }
                offset += count * step;
            });
        }
        Ok(())
    }

    pub(super) fn place_globals(&mut self) -> Result<()> {
        for (id, global) in (0..).map(GlobalId).zip(&self.tree.globals) {
            self.ir.address = global.position.0;
            let home = match global.storage {
                Storage::Shared if !global.is_used => PlaceId::NONE,
                Storage::Private => {
                    let home = match self.profile.inline {
                        true => self.allocate(global.ty, global.is_indexed, true)?,
                        // The builder's variables do not reach into functions.
                        false => self.allocate_within(0, global.ty, true)?,
                    };
                    self.at_mut(home).qualifiers = global.decorations.qualifiers;
                    self.clear(home)?;
                    home
                }
                _ => {
                    let place = self.place_of_global(id, global)?;
                    self.add_place(Place { qualifiers: global.decorations.qualifiers, ..place })
                }
            };
            self.own.built_ins.extend(global.decorations.built_in.map(|id| (id, home)));
            self.own.homes.push(home);
        }
        Ok(())
    }

    fn place_of_global(&mut self, id: GlobalId, global: &Global) -> Result<Place> {
        let (types, layout) = (&self.tree.types, global.layout.unwrap_or_default());
        let at = |root, offset| Place { layout, ..Place::new(root, global.ty, offset) };
        let element = |ty: &Type| match *ty {
            Type::Array(array) => Some(types.array(array).element),
            _ => None,
        };
        let outer_dimensions = std::iter::successors(element(&global.ty), element).count() as u8;
        let (block, count) = types.innermost(global.ty);
        Ok(match global.storage {
            Storage::Input | Storage::Output => {
                let built_in = global.decorations.built_in;
                let is_block = matches!(block, Type::Struct(id) if types.record(id).is_block);
                let port = Port { is_output: global.storage == Storage::Output, built_in };
                let location = global.decorations.location.unwrap_or(0) + global.index;
                let offset = location * LOCATION_WORDS + u32::from(global.decorations.component);
                // A block's members have their own locations.
                let offset = if is_block || built_in.is_some() { 0 } else { offset };
                let outer_dimensions = global.is_per_vertex.into();
                Place { outer_dimensions, ..at(Root::Stage(port), offset) }
            }
            Storage::Shared => {
                let size = &mut self.ir.program.interface.shared_memory_size;
                let first = *size;
                *size +=
                    self.tree.layouts[layout.0 as usize].size.min(u32::MAX / 2).next_multiple_of(4);
                limits::check(*size as usize, MAX_MEMORY_BYTES, "bytes of shared memory")?;
                at(Root::SharedMemory, first / 4)
            }
            Storage::LooseUniform => at(Root::Uniform(id), self.layout(layout).offset / 4),
            _ if count == 0 && global.is_used => {
                return Err(Error::unsupported("an array of descriptors needs a size"));
            }
            Storage::StorageBlock => Place { outer_dimensions, ..at(Root::Buffer(id), 0) },
            Storage::Opaque => {
                Place { outer_dimensions, ..at(Root::Handle(id), global.counter_offset / 4) }
            }
            _ => Place { outer_dimensions, ..at(Root::Uniform(id), 0) },
        })
    }

    /// Makes room in local memory for each long constant array that has an index that varies.
    pub(super) fn place_tables(&mut self) -> Result<()> {
        let tree = self.tree;
        let may_run = (0..).zip(&tree.functions).filter(|&(id, function)| {
            function.calls > 0
                || tree
                    .entry
                    .into_iter()
                    .chain(tree.initializers.iter().copied())
                    .any(|root| root.0 == id)
        });
        for (_, function) in may_run {
            for node in &tree.nodes[function.body.unwrap_or_default().range()] {
                if let Kind::Element(whole, _) = node.kind
                    && let Kind::Constant(bits) = self.node(whole).kind
                    && bits.len() > self.most_indexed_words(true) as usize
                    && self.table_of(whole).is_none()
                {
                    self.ir.address = node.position.0;
                    self.charge(self.own.tables.len())?;
                    let table = self.allocate_within(0, self.node(whole).ty, true)?;
                    self.own.tables.push((whole, table));
                }
            }
        }
        Ok(())
    }

    pub(super) fn fill_tables(&mut self) -> Result<()> {
        for index in 0..self.own.tables.len() {
            let (constant, table) = self.own.tables[index];
            let value = self.value(constant)?;
            self.store(table, value)?;
        }
        Ok(())
    }

    /// Where a constant lies, if it is such a table.
    pub(super) fn table_of(&self, constant: NodeId) -> Option<PlaceId> {
        let node = self.node(constant);
        let is_this = |&&(other, _): &&(NodeId, PlaceId)| {
            let other = &self.tree.nodes[other.0 as usize];
            !self.frame.is_library
                && node.kind == other.kind
                && self.tree.types.same(other.ty, node.ty)
        };
        self.own.tables.iter().find(is_this).map(|&(_, table)| table)
    }
}
