//! The form of the files through which an admin who has only a server's folder commands it.

use serde::{Deserialize, Serialize};

pub use crate::base::paths::{COMMAND_FILE, STATUS_FILE};
pub use crate::sharing::Player;

/// Comments in the command file. The first is copied to the answers, and the second to the log.
pub const TICKET_PREFIX: &str = "# ticket:";
pub const SENDER_PREFIX: &str = "# from:";

/// Later versions add fields, and take none away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub kennel: String,
    /// Whether a guest is still being started or swapped.
    pub busy: bool,
    /// To the latest commands, newest first.
    pub answers: Vec<Answer>,
    pub guests: Vec<Guest>,
    pub players: Vec<Player>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub command: String,
    pub ticket: Option<String>,
    pub ok: bool,
    pub output: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub id: String,
    pub version: String,
    pub hash: String,
    pub file: String,
    /// `required`, `offered` or `private`.
    pub sharing: String,
    pub running: bool,
    pub state: String,
}
