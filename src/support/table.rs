//! Tables that keep their memory from one shader to the next.

/// A `Vec` that is used as a table.
pub(crate) trait Table<T> {
    /// Makes it `len` copies of `value`.
    fn refill(&mut self, len: usize, value: T);
}

impl<T: Clone> Table<T> for Vec<T> {
    #[inline]
    fn refill(&mut self, len: usize, value: T) {
        self.clear();
        self.resize(len, value);
    }
}
