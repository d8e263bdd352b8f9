//! Stalls and barriers. Maxwell leaves it to the compiler to keep an instruction from issuing too early.
//!
//! `schedule` sets them and `check` judges them. The two share only the tables: `class` and `operands`.
//! `mend` uses both on assembly text, some of which may be scheduled already.

mod assemble;
mod check;
mod class;
mod controls;
#[rustfmt::skip]
mod generated;
mod mend;
mod operands;
mod schedule;
#[cfg(test)]
mod tests;

pub use assemble::{Assembled, assemble_checked, check_assembly};
pub(super) use assemble::{assemble, needs_unchecked};
pub use check::{Finding, FindingKind, check};
#[cfg(feature = "compile")]
pub(crate) use class::Class;
#[cfg(feature = "compile")]
pub(crate) use controls::{GROUP, address_of};
#[cfg(feature = "compile")]
pub(crate) use generated::latencies::{PREDICATE_LATENCY, class};
pub(super) use mend::Given;
#[cfg(feature = "compile")]
pub(crate) use schedule::Scheduler;
