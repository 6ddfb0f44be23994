//! A server's console for an admin who has only its folder: a file of commands in, and a file of status out.

use std::collections::{BTreeMap, VecDeque};

use kennel_abi::GameKind;
use serde::{Deserialize, Serialize};

use crate::Runtime;
use crate::background::{Chore, shown};
use crate::console::Asker;
use crate::text::one_line;

/// Under the BepInEx folder. It holds a command on each line, and is renamed once it has been read.
pub const COMMAND_FILE: &str = "config/kennel-commands.txt";

/// Under the BepInEx folder. It holds a [`Status`].
pub const STATUS_FILE: &str = "config/kennel-status.json";

/// Comments in the command file. The first is copied to the answers, and the second to the log.
pub const TICKET_PREFIX: &str = "# ticket:";
pub const SENDER_PREFIX: &str = "# from:";

const MAX_COMMANDS: usize = 50;
const MAX_CHARS: usize = 1000;
const MAX_OUTPUT_LINES: usize = 200;
const MAX_NOTE_CHARS: usize = 64;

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// Its version.
    pub kennel: Option<String>,
    /// What became of each offer, by guest id.
    pub guests: BTreeMap<String, String>,
}

#[derive(Default)]
pub(crate) struct Desk {
    answers: VecDeque<Answer>,
    written: Option<Status>,
}

impl Runtime {
    pub(crate) fn obey_command_file(&mut self, text: Result<String, String>) {
        if !self.host.session.is_server() {
            return tracing::warn!(
                "{COMMAND_FILE} is not obeyed: only a server obeys it, once its world has loaded."
            );
        }
        let text = text.unwrap_or_else(|cause| {
            self.refuse_command_file(&format!("it cannot be read: {cause}"));
            String::new()
        });
        let lines = || text.split(['\n', '\r']).map(str::trim);
        let note = |prefix| {
            lines()
                .find_map(|line| Some(one_line(line.strip_prefix(prefix)?.trim(), MAX_NOTE_CHARS)))
        };
        let commands: Vec<_> = lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .collect();
        if commands.len() > MAX_COMMANDS {
            return self.refuse_command_file(&format!("it has more than {MAX_COMMANDS} commands"));
        }
        let asker = Asker::File(note(SENDER_PREFIX));
        for command in commands {
            let result = self.obey_admin(command, &asker);
            self.record_answer(command, note(TICKET_PREFIX), result);
        }
    }

    /// A player who hosts gets the file only on asking, since it names their friends and `config/` is shared.
    pub(crate) fn write_status(&mut self) {
        let kind = self.host.session.world.map(|world| world.kind);
        if kind != Some(GameKind::DEDICATED)
            && (kind != Some(GameKind::HOST) || self.desk.answers.is_empty())
        {
            return;
        }
        let status = self.status_of_server();
        if self.desk.written.as_ref() != Some(&status) {
            let text = serde_json::to_string_pretty(&status).expect("plain data can be written");
            self.host
                .background
                .ask(Chore::Write(STATUS_FILE, text + "\n"));
            self.desk.written = Some(status);
        }
    }

    fn refuse_command_file(&mut self, cause: &str) {
        let refusal = format!("{COMMAND_FILE} is not obeyed: {cause}.");
        tracing::warn!("{refusal}");
        self.record_answer("", None, Err(refusal));
    }

    fn record_answer(
        &mut self,
        command: &str,
        ticket: Option<String>,
        result: Result<String, String>,
    ) {
        let (Ok(output) | Err(output)) = &result;
        self.desk.answers.push_front(Answer {
            command: one_line(command, MAX_CHARS),
            ticket,
            ok: result.is_ok(),
            output: output
                .lines()
                .take(MAX_OUTPUT_LINES)
                .map(|line| one_line(line, MAX_CHARS))
                .collect(),
        });
        self.desk.answers.truncate(MAX_COMMANDS);
        self.network.is_stale = true;
    }

    fn status_of_server(&self) -> Status {
        let winners = self.catalogue.winners();
        let describe = |guest: &crate::guest::Guest| Guest {
            id: guest.id.clone(),
            version: guest.program().manifest.version.to_string(),
            hash: guest.program().hash.clone(),
            file: winners
                .get(guest.id.as_str())
                .map(|(path, _)| shown(path))
                .unwrap_or_default(),
            sharing: self.sharing(&guest.id).into(),
            running: guest.is_running(),
            state: guest.state(),
        };
        Status {
            kennel: env!("CARGO_PKG_VERSION").into(),
            busy: self.guests.iter().any(|guest| guest.is_changing()),
            answers: self.desk.answers.iter().cloned().collect(),
            guests: self.guests.iter().map(describe).collect(),
            players: self.players(),
        }
    }
}
