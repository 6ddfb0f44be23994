//! Kennel's runtime: finds guests, runs them in a sandbox, routes the game's hooks to them, and swaps them live.
//!
//! It knows the game only as [`kennel_abi::Game`], and no guest by name. All of [`Runtime`] runs on the game's thread
//! and never waits; compiling, instantiating and all file access happen in the background.

pub mod admin;
mod background;
mod bindings;
mod catalogue;
mod config;
mod console;
mod draft;
mod filter;
mod guest;
mod guest_data;
mod imports;
mod keys;
mod logging;
mod moves;
mod network;
mod outbox;
mod publish;
mod rate;
mod routing;
mod runtime;
mod sandbox;
mod session;
mod settings;
pub mod survey;
mod text;

pub use config::{Limits, host_manifest};
pub use draft::move_into_place;
pub use guest_data::GuestData;
pub use logging::LogQueue;
pub use runtime::{Options, Runtime};
pub use sandbox::{check, read_within};
pub use text::one_line;
