//! A server's console for an admin who has only its folder: a file of commands in, and a file of status out.

use kennel_abi::wit::game::Kind as GameKind;

use super::admin::{self, Answer, COMMAND_FILE, SENDER_PREFIX, STATUS_FILE, Status, TICKET_PREFIX};
use super::{Address, Asker, Console};
use crate::base::text::one_line;
use crate::guests::Guest;
use crate::workers::IoJob;

const MAX_COMMANDS: usize = 50;
const MAX_CHARS: usize = 1000;
const MAX_OUTPUT_LINES: usize = 200;
const MAX_NOTE_CHARS: usize = 64;

#[derive(Default)]
pub(crate) struct AdminFiles {
    /// Newest first.
    answers: Vec<Answer>,
    answer_count: u64,
    /// That count, and the revisions of the guests and of sharing, when the status was last looked at.
    seen: [u64; 3],
    written: Option<Status>,
}

impl AdminFiles {
    pub fn obey(text: Result<String, String>, console: &mut Console<'_>) {
        if !console.game.is_server() {
            return tracing::warn!(
                "{COMMAND_FILE} is not obeyed: only a server obeys it, once its world has loaded."
            );
        }
        let text = match text {
            Ok(text) => text,
            Err(cause) => return refuse(&format!("it cannot be read: {cause}"), console),
        };
        let lines = || text.split(['\n', '\r']).map(str::trim);
        let note = |prefix| {
            let note = lines().find_map(|line| line.strip_prefix(prefix))?;
            Some(one_line(note.trim(), MAX_NOTE_CHARS))
        };
        let commands = || lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        if commands().count() > MAX_COMMANDS {
            return refuse(
                &format!("it has more than {MAX_COMMANDS} commands"),
                console,
            );
        }
        let asker = Asker::File(note(SENDER_PREFIX));
        for command in commands() {
            let result = console.obey_admin(command, &asker);
            let (command, ticket) = (command.into(), note(TICKET_PREFIX));
            console.reply(Address::File { command, ticket }, result);
        }
    }

    /// A player who hosts gets the file only on asking, since it names their friends and `config/` is shared.
    pub fn write_status(&mut self, console: &Console<'_>) {
        let (guests, sharing) = (&console.guests, &console.sharing);
        let now = [self.answer_count, guests.edited_at(), sharing.revision()];
        let is_wanted = match console.game.world.map(|world| world.kind) {
            Some(GameKind::Dedicated) => true,
            kind => kind == Some(GameKind::Host) && !self.answers.is_empty(),
        };
        if std::mem::replace(&mut self.seen, now) == now || !is_wanted {
            return;
        }
        let describe = |guest: &Guest| admin::Guest {
            id: guest.id.clone(),
            version: guest.program().manifest.version.to_string(),
            hash: guest.program().hash.clone(),
            file: guests.catalogue().source_of(&guest.id),
            sharing: sharing.terms_of(&guest.id).into(),
            running: guest.is_running(),
            state: guest.state(),
        };
        let status = Status {
            kennel: env!("CARGO_PKG_VERSION").into(),
            busy: guests.iter().any(Guest::is_changing),
            answers: self.answers.clone(),
            guests: guests.iter().map(describe).collect(),
            players: sharing.players(guests.config().shows_accounts).collect(),
        };
        if self.written.as_ref() != Some(&status) {
            let text = serde_json::to_string_pretty(&status).expect("plain data can be written");
            console.workers.io(IoJob::Write(STATUS_FILE, text + "\n"));
            self.written = Some(status);
        }
    }

    pub fn record(
        &mut self,
        command: &str,
        ticket: Option<String>,
        result: Result<String, String>,
    ) {
        let (Ok(output) | Err(output)) = &result;
        let lines = output.lines().take(MAX_OUTPUT_LINES);
        let answer = Answer {
            command: one_line(command, MAX_CHARS),
            ticket,
            ok: result.is_ok(),
            output: lines.map(|line| one_line(line, MAX_CHARS)).collect(),
        };
        self.answers.insert(0, answer);
        self.answers.truncate(MAX_COMMANDS);
        self.answer_count += 1;
    }
}

fn refuse(cause: &str, console: &mut Console<'_>) {
    let refusal = format!("{COMMAND_FILE} is not obeyed: {cause}.");
    tracing::warn!("{refusal}");
    let (command, ticket) = Default::default();
    console.reply(Address::File { command, ticket }, Err(refusal));
}
