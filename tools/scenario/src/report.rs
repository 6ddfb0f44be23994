//! The result of a run, and its pass/fail report.

use crate::expect::Verdict;
use crate::trace::{Level, Observation, Trace};
use crate::words::{counted, number, printable, shortened};
use std::fmt::{self, Display, Formatter};

const MOST_PROBLEMS_SHOWN: usize = 10;

/// Displays as the report that `kennel run` prints.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub trace: Trace,
    /// One for each expectation, in the file's order.
    pub verdicts: Vec<Verdict>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.verdicts.iter().all(Verdict::holds)
    }

    /// A guest that did not load is the usual cause of a failure, and only the log says so.
    fn write_logged_problems(&self, out: &mut Formatter) -> fmt::Result {
        let mut problems = self
            .trace
            .lines()
            .iter()
            .filter_map(|line| match &line.what {
                Observation::Log { level, text, peer } => {
                    matches!(level, Level::Warning | Level::Error)
                        .then_some((line.t, level, text, peer))
                }
                _ => None,
            });
        for (t, level, text, peer) in problems.by_ref().take(MOST_PROBLEMS_SHOWN) {
            let text = printable(&shortened(text, 300));
            let (level, t, peer) = (level.name(), number(t), printable(peer));
            writeln!(out, "  log   {level} on {peer} at {t} s: {text}")?;
        }
        match problems.count() {
            0 => Ok(()),
            more => writeln!(out, "  log   and {more} more; --trace has them all"),
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.write_logged_problems(out)?;
        for verdict in &self.verdicts {
            let mark = if verdict.holds() { "ok  " } else { "FAIL" };
            write!(out, "  {mark}  line {}: ", verdict.line)?;
            if let Some(why) = &verdict.why {
                write!(out, "{}\n        ", printable(why))?;
            }
            writeln!(out, "{}", verdict.statement)?;
            if let Some(failure) = &verdict.failure {
                writeln!(out, "        but {failure}")?;
            }
        }
        let all = counted(self.verdicts.len(), "expectation");
        match self.verdicts.iter().filter(|each| !each.holds()).count() {
            _ if self.verdicts.is_empty() => write!(out, "Ran to the end; no expectations."),
            0 => write!(out, "Passed: {all} held."),
            failed => write!(out, "Failed: {failed} of {all} did not hold."),
        }
    }
}
