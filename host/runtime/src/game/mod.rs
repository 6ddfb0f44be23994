//! The game as the runtime sees it: what can be asked of it, and what is waiting to be done to it.

pub mod bindings;
mod effects;
mod filter;
mod guest_data;
pub mod keys;
mod state;
mod transaction;

pub(crate) use effects::Effects;
pub(crate) use filter::Filter;
pub use guest_data::GuestData;
pub(crate) use state::GameState;
pub(crate) use transaction::{Action, Change, Outgoing, StandingOrder, Transaction};
