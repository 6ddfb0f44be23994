//! The console command `kennel`, and the way to guests' own commands.

mod control;
mod reports;
mod why;

use std::fmt;

use kennel_abi::effect;

use crate::Runtime;
use crate::sandbox::Entry;
use crate::text::{for_display, one_line};

const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 600;

const HELP: &str = "\
kennel list: each guest, and why it is not running
kennel status: whether changed files are still being taken in
kennel enable ID, kennel disable ID: switch a guest on or off, for good. Enabling ends a quarantine
kennel reload ID: swap in a new instance from the guest's file
kennel rollback ID: go back to the version before, until a new one is installed or the game restarts
kennel top: what each guest has cost
kennel why [NAME]: which guests are behind what the creature that you look at, or name, is doing
kennel set ID Section.Key = VALUE: change a setting. Without a value, or a key, show them
kennel log ID LEVEL: log only a guest's lines of at least debug, info, warning or error, or none with off
kennel server COMMAND: have the server run one of these, or a guest's command, if you are its admin
kennel forget: be asked again about this server's guests; at the menu, about every server's";

/// Our commands that a server takes from afar. Any other word is a guest's command.
const ADMIN_VERBS: [&str; 10] = [
    "list", "status", "top", "enable", "disable", "reload", "rollback", "set", "log", "help",
];

/// What to print. An error is a refusal.
type Answer = Result<String, String>;

pub(crate) enum Asker {
    Console,
    /// The command file, and who it says wrote it.
    File(Option<String>),
    /// A player on another game.
    Admin(String),
}

impl fmt::Display for Asker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Console => f.write_str("the console"),
            Self::File(None) => f.write_str("the command file"),
            Self::File(Some(sender)) => write!(f, "the command file, from {sender}"),
            Self::Admin(name) => write!(f, "the admin {name}"),
        }
    }
}

impl Runtime {
    /// Serves a console line that begins with one of our commands.
    pub fn command(&mut self, line: &str) {
        let (name, rest) = first_word(line);
        let (Ok(output) | Err(output)) = match name.as_str() {
            "" => return,
            "kennel" => self.own_command(rest, &Asker::Console),
            name => self.guest_command(name, &rest.split_whitespace().collect::<Vec<_>>()),
        };
        self.print(&output);
    }

    /// Serves a line meant for the server, which may leave out the word `kennel`.
    pub(crate) fn obey_admin(&mut self, line: &str, asker: &Asker) -> Answer {
        tracing::info!("Asked by {asker}: {}", one_line(line, MAX_LINE_CHARS));
        let line = match first_word(line) {
            (word, rest) if word == "kennel" => rest,
            _ => line,
        };
        match first_word(line) {
            (verb, _) if verb.is_empty() || ADMIN_VERBS.contains(&verb.as_str()) => {
                self.own_command(line, asker)
            }
            (name, rest) if self.published.server_of(&name).is_some() => {
                self.guest_command(&name, &rest.split_whitespace().collect::<Vec<_>>())
            }
            (name, _) => Err(format!(
                "\"{name}\" is neither a command of a guest that runs on the server, nor one of: {}.",
                ADMIN_VERBS.join(", ")
            )),
        }
    }

    pub(crate) fn print(&mut self, output: &str) {
        for (index, line) in output.lines().take(MAX_LINES + 1).enumerate() {
            let line = if index == MAX_LINES {
                "…".into()
            } else {
                for_display(line, MAX_LINE_CHARS)
            };
            self.host.session.outbox.push_text::<effect::Print>(&line);
        }
    }

    fn own_command(&mut self, line: &str, asker: &Asker) -> Answer {
        let (verb, rest) = first_word(line);
        match (verb.as_str(), rest) {
            ("list", "") => Ok(self.list()),
            ("status", "") => Ok(self.status()),
            ("top", "") => Ok(self.top()),
            ("enable" | "disable" | "reload" | "rollback", _) => match first_word(rest) {
                (id, "") if !id.is_empty() => self.control(&verb, &id, asker),
                _ => Err(format!("Name one guest: kennel {verb} ID")),
            },
            ("why", _) => self.why(rest),
            ("log", _) => self.set_log_level(rest),
            ("set", _) => self.set(rest, asker),
            ("server", "") => Err("Name a command: kennel server list".into()),
            ("server", _) if self.host.session.is_server() => self.obey_admin(rest, asker),
            ("server", _) => self.ask_server(rest.into(), None),
            ("forget", "") => Ok(self.forget_consent()),
            ("" | "help", "") => Ok(HELP.into()),
            _ => Err(format!(
                "\"kennel {line}\" is not a command. These are:\n{HELP}"
            )),
        }
    }

    fn guest_command(&mut self, name: &str, arguments: &[&str]) -> Answer {
        let server = self.published.server_of(name);
        let Some(guest) = self
            .guests
            .iter_mut()
            .find(|guest| Some(guest.id.as_str()) == server)
        else {
            return Err(format!("No running guest has the command \"{name}\"."));
        };
        let arguments: Vec<String> = arguments.iter().map(|&word| word.into()).collect();
        let mark = self.host.session.outbox.mark();
        let answer = guest.call(&mut self.host, Entry::Command, |exports, store| {
            exports
                .command
                .as_ref()
                .map_or(Ok(Ok(String::new())), |hook| {
                    hook.call_run(store, name, &arguments)
                })
        });
        match answer {
            Some(Ok(output)) => Ok(output),
            Some(Err(cause)) => {
                self.host.session.outbox.roll_back(mark);
                Err(format!("{name}: {cause}"))
            }
            None => Err(format!(
                "{name}: the guest {} failed. The log has the cause.",
                guest.id
            )),
        }
    }
}

/// The first word, in lower case, and the rest as it was typed.
fn first_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}
