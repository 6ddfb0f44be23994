//! What the generated table says of each operation, and the two ways in which the runtime reaches the game.

use kennel_manifest::Capability;

use crate::codec::{self, Message, Wire};

pub trait Operation {
    const CODE: u32;
    /// What a guest must hold to call it.
    const NEEDS: Option<Capability>;
    /// What a guest is charged, apart from strings and lists. The game spends about a nanosecond for each 6.
    const FUEL: u64;
    /// A single argument is itself, and any other number of them is a tuple.
    type Arguments: Wire;
    type Answer: Wire;
}

/// The game answers it at once.
pub trait Query: Operation {}

/// The game carries it out once the native call has returned.
pub trait Effect: Operation {}

pub trait Game: Send {
    /// Answers the query numbered `code`. The reply is lent until the next query.
    fn query(&mut self, code: u32, request: &[u8]) -> Reply<'_>;

    /// The fuel for the part of the last query's work that grows with the world.
    fn surcharge(&self) -> u64;
}

pub enum Reply<'a> {
    Answer(Message<'a>),
    /// It holds an `error`.
    Refusal(Message<'a>),
    /// The game lacks a member that the query needs, or has thrown.
    Unavailable,
}

/// Effects as the loader reads them. Each is its code, the length of its message, and that message.
#[derive(Default)]
pub struct Effects(pub Vec<u8>);

impl Effects {
    pub fn push<E: Effect>(&mut self, arguments: &E::Arguments) {
        codec::append(&(E::CODE, 0_u32), &mut self.0);
        let start = self.0.len();
        codec::append(arguments, &mut self.0);
        let length = (self.0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&length.to_le_bytes());
    }

    /// The code and the message of each effect in a buffer.
    pub fn read(mut buffer: &[u8]) -> impl Iterator<Item = (u32, Message<'_>)> {
        std::iter::from_fn(move || {
            let (code, length): (u32, u32) = Message::new(buffer.split_off(..8)?).read();
            Some((code, Message::new(buffer.split_off(..length as usize)?)))
        })
    }
}
