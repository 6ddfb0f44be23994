//! What one game's Kennel says to another's, and the checks on it that need no game.
//!
//! A packet is a [`Packet`] in postcard's encoding, as the one argument of the per-connection RPC `Kennel`. All of it
//! comes from a stranger, so [`Packet::decode`] bounds every length and name before the runtime sees them.

mod packet;
mod parcel;

pub use packet::{Greeting, Offer, OfferStatus, Packet, Recipient, Ruling};
pub use parcel::{hash_of, largest_parcel, pack, unpack};

/// Games with different numbers exchange nothing but [`Packet::Hello`] and [`Packet::Farewell`].
pub const PROTOCOL: u16 = 1;

/// Rises with each packet that is added. One is sent only to a game whose revision has it.
pub const REVISION: u8 = 1;

/// Room for the largest settings file, and under Steam's 512 KB, beyond which a message jams its connection.
pub const MAX_PACKET_BYTES: usize = 400 * 1024;

pub const MAX_MESSAGE_BYTES: usize = 4096;
pub const MAX_OFFERS: usize = 64;
pub const MAX_LINE_BYTES: usize = 9 * 1024;

#[cfg(test)]
mod tests;
