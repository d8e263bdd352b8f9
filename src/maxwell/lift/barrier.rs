//! Barriers that reduce a predicate, and their results.

use super::Lifter;
use crate::ir::{Reduction, Value};
use crate::maxwell::Source;
use crate::maxwell::fields::{B2r, Bar};
use crate::maxwell::modifiers::{BarrierMode, BarrierState};
use crate::{Error, Result, Stage};

impl Lifter<'_> {
    pub(super) fn bar(&mut self, fields: Bar) -> Result<()> {
        let Bar { threads, predicate, barrier_mode } = fields;
        // Compilers name whichever register they like when they mean the whole workgroup.
        let threads = if let Source::Immediate(count) = threads { count } else { 0 };
        let reduction = match barrier_mode {
            BarrierMode::Sync | BarrierMode::SyncAll => return self.synchronize(threads),
            BarrierMode::Count => Reduction::Count,
            BarrierMode::All => Reduction::All,
            BarrierMode::Any => Reduction::Any,
            BarrierMode::Arrive | BarrierMode::Scan => {
                return Err(Error::unsupported(
                    "hosts have no barrier that scans or does not wait",
                ));
            }
        };
        self.check_barrier(threads, &[Stage::Compute])?;
        let condition = self.predicate(predicate);
        self.ir.barrier_reduce(reduction, condition);
        Ok(())
    }

    pub(super) fn b2r(&mut self, fields: B2r) -> Result<()> {
        let B2r { dest, dest_predicate, state } = fields;
        if state != BarrierState::Result || self.ir.program.stage() != Stage::Compute {
            return Err(Error::unsupported(
                "only the result of a workgroup's reduction can be read",
            ));
        }
        let result = self.ir.barrier_result();
        let verdict = self.ir.ine(result, Value::ZERO);
        self.write(dest, result);
        self.write_predicate(dest_predicate, verdict);
        Ok(())
    }
}
