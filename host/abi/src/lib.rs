//! All that passes between the runtime and the game, as one table of operations over plain structs.
//!
//! Every message is a struct and a *tail* of bytes. An *event* goes to the runtime and a *query* to the game, and each
//! is answered with a list; an *effect* is buffered for the game. [`csharp`] writes the loader's side of the table.

#[macro_use]
mod describe;
pub mod csharp;
mod plain;
mod table;

pub use describe::{Field, Operation, Row, Shape, Tail};
pub use plain::*;
pub use table::{effect, event, query};

/// The runtime's only way to the game.
pub trait Game: Send {
    /// Answers the [`query`] numbered `code` into `reply`, and returns the length of the whole answer. The runtime asks
    /// again with more room if that is longer than `reply`.
    fn query(
        &mut self,
        code: u32,
        request: &[u8],
        tail: &[u8],
        reply: &mut [u8],
    ) -> Result<usize, Status>;
}

/// The game's `GetStableHashCode`, by which it knows keys and prefabs.
pub fn stable_hash(text: &str) -> i32 {
    let mut sums = [5381_i32; 2];
    for (index, unit) in text
        .encode_utf16()
        .take_while(|&unit| unit != 0)
        .enumerate()
    {
        sums[index % 2] = sums[index % 2].wrapping_mul(33) ^ i32::from(unit);
    }
    sums[0].wrapping_add(sums[1].wrapping_mul(1_566_083_941))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_are_the_game_s() {
        assert_eq!(
            ["tamed", "Wolf", "Player"].map(stable_hash),
            [-1_779_187_331, 1_010_961_914, 1_875_862_075]
        );
        assert_eq!(stable_hash("tamed\0 and more"), stable_hash("tamed"));
    }
}
