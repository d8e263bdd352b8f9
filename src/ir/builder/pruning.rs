//! Unreachable code removal: of a branch on a constant, only the arm that is taken is built.

use crate::ir::{Builder, Optimizations, Value};

/// Which arms of a branch can still be entered.
#[derive(Clone, Copy)]
pub(crate) enum Arms {
    Any,
    /// The first that takes this selector.
    Selected(u32),
    None,
}

impl Arms {
    /// Whether the next arm can be entered, given which selectors it takes.
    pub fn enter(&mut self, takes: impl FnOnce(u32) -> bool) -> bool {
        match *self {
            Self::Any => true,
            Self::Selected(selector) if takes(selector) => {
                *self = Self::None;
                true
            }
            _ => false,
        }
    }
}

impl Builder {
    /// The arms that a branch here on `selector` may enter.
    pub(crate) fn arms_for(&self, selector: Value) -> Arms {
        match self.program.constant_bits(selector) {
            _ if !self.is_reachable() => Arms::None,
            Some(bits) if self.optimizes(Optimizations::PRUNE) => Arms::Selected(bits as u32),
            _ => Arms::Any,
        }
    }
}
