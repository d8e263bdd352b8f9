//! Short lists that need no allocation.

use std::ops::{Deref, DerefMut};

use crate::ir::Value;

/// Up to four scalars, in order.
pub(super) type Lanes = Few<Value, 4>;

/// Up to `N` items, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Few<T, const N: usize> {
    items: [T; N],
    count: u32,
}

impl<T, const N: usize> Few<T, N> {
    /// Does nothing to a full one.
    pub fn push(&mut self, item: T) {
        if let Some(free) = self.items.get_mut(self.count as usize) {
            *free = item;
            self.count += 1;
        }
    }
}

impl Lanes {
    pub fn are_distinct(&self) -> bool {
        (1..self.len()).all(|lane: usize| !self[..lane].contains(&self[lane]))
    }
}

impl<T: Copy + Default, const N: usize> Default for Few<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], count: 0 }
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for Few<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few: Self = Self::default();
        items.into_iter().for_each(|item: T| few.push(item));
        few
    }
}

impl<T, const N: usize> Deref for Few<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.count as usize]
    }
}

impl<T, const N: usize> DerefMut for Few<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.count as usize]
    }
}
