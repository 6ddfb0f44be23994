//! The host's side of each WIT import, with a module for each interface, and what the host keeps for one instance.

mod characters;
mod combat;
mod components;
mod control;
mod entry;
mod game;
mod host;
mod messages;
mod meter;
mod movement;
mod order_book;
mod orders;
mod output;
mod peers;
mod prefabs;
mod probes;
mod scan;
mod screen;
mod settings;
mod state;
mod subscriptions;
mod zdo;
mod zdo_values;

pub(crate) use entry::Entry;
pub(crate) use messages::ENVELOPE_BYTES;
pub(crate) use order_book::{OrderBook, Origin};
pub(crate) use state::{CALL_FUEL, InstanceState};
