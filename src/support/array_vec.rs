//! Short lists that need no allocation.

use std::ops::{Deref, DerefMut};

/// Up to `N` items, in order. What could overflow it gives `None`, or does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ArrayVec<T, const N: usize> {
    /// Defaults from `count` on, so that equal lists compare equal.
    items: [T; N],
    count: u8,
}

impl<T: Copy + Default, const N: usize> ArrayVec<T, N> {
    /// For constants, which cannot ask `T` for its `default`.
    pub const fn empty(default: T) -> Self {
        const { assert!(N <= u8::MAX as usize) };
        Self { items: [default; N], count: 0 }
    }

    /// All of `items`, unless there are more than `N`.
    #[inline]
    pub fn collect(items: impl IntoIterator<Item = T>) -> Option<Self> {
        let mut list = Self::default();
        items.into_iter().try_for_each(|item| list.push(item)).map(|()| list)
    }

    /// The first `N` of `items`, or all if they are fewer.
    #[inline]
    pub fn take(items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::default();
        for (free, item) in list.items.iter_mut().zip(items) {
            *free = item;
            list.count += 1;
        }
        list
    }

    /// `None` if it is full.
    #[must_use]
    #[inline]
    pub fn push(&mut self, item: T) -> Option<()> {
        *self.items.get_mut(usize::from(self.count))? = item;
        self.count += 1;
        Some(())
    }

    #[inline]
    pub fn map<U: Copy + Default>(&self, f: impl FnMut(T) -> U) -> ArrayVec<U, N> {
        ArrayVec::take(self.iter().copied().map(f))
    }

    #[inline]
    pub fn filter(&self, f: impl FnMut(&T) -> bool) -> Self {
        Self::take(self.iter().copied().filter(f))
    }

    /// `None` as soon as `f` gives that.
    #[inline]
    pub fn try_map<U: Copy + Default>(
        &self,
        f: impl FnMut(T) -> Option<U>,
    ) -> Option<ArrayVec<U, N>> {
        Some(ArrayVec::take(self.iter().copied().map_while(f)))
            .filter(|all| all.count == self.count)
    }
}

impl<T: Copy + Default, const N: usize> Default for ArrayVec<T, N> {
    fn default() -> Self {
        Self::empty(T::default())
    }
}

impl<T: Copy + Default, const N: usize, const M: usize> From<[T; M]> for ArrayVec<T, N> {
    #[inline]
    fn from(items: [T; M]) -> Self {
        const { assert!(M <= N) };
        Self::take(items)
    }
}

impl<T, const N: usize> Deref for ArrayVec<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.count)]
    }
}

impl<T, const N: usize> DerefMut for ArrayVec<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.count)]
    }
}

#[cfg(test)]
mod tests {
    use super::ArrayVec;

    #[test]
    fn overflow_is_reported_and_changes_nothing() {
        let mut list = ArrayVec::<u8, 2>::from([7]);
        assert_eq!((list.push(8), list.push(9), &*list), (Some(()), None, &[7, 8][..]));
        assert_eq!(ArrayVec::collect(7..9), Some(list));
        assert_eq!(ArrayVec::<u8, 2>::collect(7..10), None);
        assert_eq!(list.try_map(|item| (item < 8).then_some(item)), None);
    }
}
