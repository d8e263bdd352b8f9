//! The table of ids: those of the program's values, and of what was loaded for them.
//!
//! Operands are loaded where they are first wanted, and casts made there. Such an id serves until
//! the current arm or loop ends.

use std::cell::Cell;

use super::module::{ID_LIMIT, Id};
use crate::ir::{PackedAttribute, Type, Value};
use crate::model::declarations::ROW_BYTES;

/// How many images and rows of constant buffers are remembered at once.
const LOADS: usize = 512;
/// The table starts with a slot for each of those, and one for each input.
const FIXED: usize = LOADS + PackedAttribute::SLOTS;
/// A slot holds an id plus its module's base, so what earlier modules left needs no clearing.
const GENERATION: u32 = ID_LIMIT + 1;

/// Above any packed address, so that a matrix's key is no row's.
const MATRIX_MARK: u32 = 1 << 28;

/// A value's slots, by [`view`].
pub(super) type Pair = [Cell<u32>; 2];

/// Which of a value's two ids has this type.
#[inline(always)]
pub(super) const fn view(ty: Type) -> bool {
    matches!(ty, Type::F32)
}

/// The memory of [`Slots`], between modules.
#[derive(Default)]
pub(super) struct SlotMemory {
    slots: Vec<u32>,
    base: u32,
    keys: Vec<u64>,
    pub scoped: Vec<u32>,
}

impl SlotMemory {
    /// Forgets all, after a module whose ids may have passed the limit.
    pub fn reset(&mut self) {
        self.slots.clear();
    }
}

pub(super) struct Slots<'a> {
    all: &'a [Cell<u32>],
    /// The part of `all` that has the ids of each node.
    pub values: &'a [Pair],
    base: u32,
    loads: &'a [Cell<u32>; LOADS],
    /// What each of those slots holds, if it is not empty.
    keys: &'a mut [u64; LOADS],
    /// The slots to empty when scopes end, oldest first.
    pub scoped: Vec<u32>,
    /// Whether the current scope ends before the module does.
    is_nested: bool,
    next_spare: usize,
}

impl<'a> Slots<'a> {
    /// An empty table for this many nodes, with `spare` slots to [`reserve`](Self::reserve).
    #[inline]
    pub fn new(memory: &'a mut SlotMemory, nodes: usize, spare: usize) -> Self {
        let SlotMemory { slots, base, keys, scoped } = memory;
        *base = base.checked_add(GENERATION).unwrap_or_else(|| {
            slots.clear();
            GENERATION
        });
        slots.resize(slots.len().max(FIXED + 2 * nodes + spare), 0);
        scoped.clear();
        keys.resize(LOADS, 0);
        let all = Cell::from_mut(slots.as_mut_slice()).as_slice_of_cells();
        Self {
            all,
            values: &all[FIXED..].as_chunks().0[..nodes],
            base: *base,
            loads: &all.as_chunks().0[0],
            keys: &mut keys.as_chunks_mut().0[0],
            scoped: std::mem::take(scoped),
            is_nested: false,
            next_spare: FIXED + 2 * nodes,
        }
    }

    /// The slot of `value`, read as `ty`.
    #[inline(always)]
    pub fn of_value(value: Value, ty: Type) -> usize {
        FIXED + value.index() * 2 + usize::from(view(ty))
    }

    /// The slot of a whole input.
    #[inline(always)]
    pub fn of_input(input: PackedAttribute) -> usize {
        LOADS + input.slot()
    }

    /// Names a row of a constant buffer by its packed address, and by what is added to that, if anything.
    #[inline(always)]
    pub fn row_key(address: u32, base: Value) -> u64 {
        u64::from(base.0) << 32 | u64::from(address / ROW_BYTES)
    }

    /// Names a matrix of a constant buffer by its packed address, in matrices.
    #[inline(always)]
    pub fn matrix_key(matrix: u32) -> u64 {
        (matrix | MATRIX_MARK).into()
    }

    /// Names the image at this place among the descriptors, or an element of an array of them.
    #[inline(always)]
    pub fn image_key(place: usize, index: Value) -> u64 {
        u64::from(index.0) << 32 | u64::from(!(place as u32))
    }

    /// The first of `count` spare slots.
    pub fn reserve(&mut self, count: usize) -> usize {
        self.next_spare += count;
        self.next_spare - count
    }

    #[inline(always)]
    pub fn read(&self, slot: &Cell<u32>) -> Option<Id> {
        slot.get().checked_sub(self.base)
    }

    #[inline(always)]
    fn write(&self, slot: &Cell<u32>, id: Id) {
        slot.set(id.wrapping_add(self.base));
    }

    /// Says that `id`, of type `ty`, is the value whose slots are `own`.
    #[inline(always)]
    pub fn define(&self, own: &Pair, ty: Type, id: Id) {
        self.write(&own[usize::from(view(ty))], id);
    }

    /// The same, until the current scope ends.
    #[inline(always)]
    pub fn remember_own(&mut self, own: &Pair, ty: Type, id: Id) {
        self.define(own, ty, id);
        if self.is_nested {
            self.will_forget_own(&own[usize::from(view(ty))]);
        }
    }

    #[inline(never)]
    fn will_forget_own(&mut self, slot: &Cell<u32>) {
        let bytes = std::ptr::from_ref(slot).addr() - self.all.as_ptr().addr();
        self.scoped.push((bytes / size_of::<u32>()) as u32);
    }

    #[inline(always)]
    pub fn value(&self, value: Value, as_float: bool) -> Option<Id> {
        self.read(&self.values[value.index()][usize::from(as_float)])
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<Id> {
        self.read(&self.all[slot])
    }

    /// Fills a slot until the current scope ends.
    #[inline]
    pub fn remember(&mut self, slot: usize, id: Id) -> Id {
        self.write(&self.all[slot], id);
        self.will_forget(slot);
        id
    }

    /// Empties a slot when the current scope ends.
    #[inline(always)]
    fn will_forget(&mut self, slot: usize) {
        if self.is_nested {
            self.scoped.push(slot as u32);
        }
    }

    /// What was remembered under `key`, unless another has taken its slot.
    #[inline(always)]
    pub fn loaded(&self, key: u64) -> Option<Id> {
        let slot = load_slot(key);
        self.read(&self.loads[slot]).filter(|_| self.keys[slot] == key)
    }

    #[inline(always)]
    pub fn remember_load(&mut self, key: u64, id: Id) -> Id {
        let slot = load_slot(key);
        self.keys[slot] = key;
        self.write(&self.loads[slot], id);
        self.will_forget(slot);
        id
    }

    pub fn open_scope(&mut self) -> Scope {
        Scope { start: self.scoped.len(), is_nested: std::mem::replace(&mut self.is_nested, true) }
    }

    /// Empties the slots that were filled since `scope` was opened.
    #[inline]
    pub fn forget_since(&mut self, scope: Scope) {
        let all = self.all;
        self.scoped[scope.start..].iter().for_each(|&slot| all[slot as usize].set(0));
        self.scoped.truncate(scope.start);
    }

    pub fn close_scope(&mut self, scope: Scope) {
        self.is_nested = scope.is_nested;
    }
}

/// The state of the table at the start of a construct.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    start: usize,
    is_nested: bool,
}

/// Keeps the first rows of neighbouring buffers apart, and the same row at different indices.
#[inline(always)]
fn load_slot(key: u64) -> usize {
    (key ^ key >> 6 ^ key >> 29) as usize % LOADS
}
