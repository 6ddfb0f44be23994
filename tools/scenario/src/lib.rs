//! `kennel run`: reads a scenario, plays it in the arena, judges the trace and draws it.
//! `docs/scenarios.md` is the manual.
//!
//! ```no_run
//! use kennel_scenario::{Mods, Runner, Scenario};
//!
//! let dist = "dist".as_ref();
//! let scenario = Scenario::load("pack.toml".as_ref(), dist)?;
//! let outcome = Runner::new(dist).run(&scenario, &Mods::AsWritten)?;
//! assert!(outcome.passed(), "{outcome}");
//! # anyhow::Ok(())
//! ```

mod command;
mod comparison;
mod expect;
mod geometry;
mod happenings;
mod leftovers;
mod losses;
pub mod outputs;
mod parse;
mod places;
mod plot;
mod replay;
mod report;
mod roles;
mod runner;
mod scenario;
mod straying;
mod trace;
mod words;

pub use command::{RunArgs, no_verdict, run};
pub use expect::Verdict;
pub use leftovers::{Leftover, watch_signals};
pub use losses::Losses;
pub use places::{compiled_guests, user_cache};
pub use plot::{Panel, plot};
pub use replay::replay;
pub use report::Outcome;
pub use runner::{Mods, RealGame, RealParts, Runner};
pub use scenario::Scenario;
pub use straying::Straying;
pub use trace::{Level, Line, Observation, State, Trace};
