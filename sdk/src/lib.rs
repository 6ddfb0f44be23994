//! Write a Kennel guest in Rust: a type, a trait for each hook in its `guest.toml`, and [`guest!`].
//!
//! The modules are the interfaces of `wit/`, whose comments say when each hook runs and how guests combine.
//! `docs/writing-guests.md` has a whole guest.

mod bindings;
mod bounds;
pub mod fields;
mod generated;
mod hooks;
mod names;
mod prefab_list;
mod safe_ground;
pub mod safety;
pub mod state;
pub mod stored;
mod values;
pub mod zdo;

#[doc(hidden)]
pub mod glue;

use bindings::imports::occasions;
pub use generated::hooks::*;
pub use generated::interfaces::*;
pub use generated::types::*;
pub use generated::{Event, Point};
pub use hooks::*;
pub use names::pet_name;
pub use occasions::{Blow, Occasion};
pub use prefab_list::{PrefabList, prefab_named};

/// Makes a type, which must implement `Default`, this crate's guest.
///
/// Reads the `guest.toml` beside `Cargo.toml`, exports each hook that it lists, and defines `Settings`, with a field for
/// each section and in that one for each setting: `[settings.General."Guard Radius"]` is
/// `settings.general.guard_radius`. A table is a `Vec` of rows, each with its `name` and an `Option` for each column.
/// `Settings::default()` holds the manifest's defaults, for tests.
pub use kennel_macros::guest;

/// All that most guests need.
pub mod prelude {
    pub use crate::generated::hooks::*;
    pub use crate::generated::interfaces::*;
    pub use crate::hooks::*;
    pub use crate::{
        Character, Error, Event, Hit, Id, Occasion, Point, Prefab, PrefabList, Reason, Review,
        Role, Search, Session, State, Steering, Vec3, Verdict,
    };
    pub use crate::{fields, log, prefab_named, state, stored, text, zdo};
}

/// Writes a line to the BepInEx log: `log!(Warning, "{count} wolves")`. The level is a case of [`host::Level`].
#[macro_export]
macro_rules! log {
    ($level:ident, $($format:tt)*) => {
        $crate::host::log($crate::host::Level::$level, &::std::format!($($format)*))
    };
}

/// One of the manifest's `[texts]` in the game's language, with its gaps filled: `text!("called", count = 3)` puts 3 in
/// the place of `{count}`.
#[macro_export]
macro_rules! text {
    ($name:expr $(, $gap:ident = $value:expr)* $(,)?) => {
        $crate::glue::translated($name, &[$((::std::stringify!($gap), &$value)),*])
    };
}
