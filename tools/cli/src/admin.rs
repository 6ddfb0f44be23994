//! `kennel admin`: leaves a command in a server's folder, and waits for the answer to appear there.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use kennel_runtime::admin::{
    Answer, COMMAND_FILE, SENDER_PREFIX, STATUS_FILE, Status, TICKET_PREFIX,
};
use kennel_scenario::Leftover;
use serde_json::json;

use crate::output::{complain, print};

const POLL: Duration = Duration::from_millis(50);

/// Apart from 1, which is the server's refusal.
const NO_ANSWER: u8 = 2;

#[derive(clap::Args)]
pub struct Args {
    /// The server's BepInEx folder, or the folder that holds it
    #[arg(value_name = "BEPINEX_DIR")]
    folder: PathBuf,
    /// list, top, enable ID, disable ID, reload ID, rollback ID, offer ID, require ID, set ID Section.Key = VALUE, or a guest's command
    #[arg(required = true, allow_negative_numbers = true)]
    command: Vec<String>,
    /// Print the answer, the guests and the players as JSON
    #[arg(long)]
    json: bool,
    /// How long to wait for the server
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

pub fn run(args: &Args) -> ExitCode {
    let (answer, status) = match ask(args) {
        Ok(answered) => answered,
        Err(error) => {
            if args.json {
                print(vec![json!({ "command": args.command.join(" "), "ok": false, "error": format!("{error:#}") }).to_string()]);
            }
            complain(&error);
            return ExitCode::from(NO_ANSWER);
        }
    };
    let is_ok = answer.ok;
    if args.json {
        let Answer {
            command,
            ok,
            output,
            ..
        } = answer;
        let Status {
            guests, players, ..
        } = status;
        print(vec![json!({ "command": command, "ok": ok, "output": output, "guests": guests, "players": players }).to_string()]);
    } else {
        print(
            answer
                .output
                .into_iter()
                .chain(outcome(&args.command, &status).filter(|_| is_ok))
                .collect(),
        );
    }
    if is_ok {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// The answer to a swap says only that it has begun.
fn outcome(command: &[String], status: &Status) -> Option<String> {
    let [verb, id] = command else {
        return None;
    };
    ["enable", "reload", "rollback"]
        .iter()
        .find(|known| known.eq_ignore_ascii_case(verb))?;
    let guest = status
        .guests
        .iter()
        .find(|guest| guest.id.eq_ignore_ascii_case(id))?;
    Some(format!(
        "{} {} ({:.8}): {}",
        guest.id, guest.version, guest.hash, guest.state
    ))
}

fn ask(args: &Args) -> Result<(Answer, Status)> {
    let (inner, line) = (args.folder.join("BepInEx"), args.command.join(" "));
    let folder = if inner.is_dir() { &inner } else { &args.folder };
    ensure!(
        folder.join("config").is_dir(),
        "{} has no config folder. Name the server's BepInEx folder",
        folder.display()
    );
    ensure!(!line.contains(['\n', '\r']), "a command is one line");
    ensure!(
        line.trim_start().starts_with(|c| c != '#'),
        "\"{line}\" is not a command"
    );
    let ticket = format!(
        "{}-{}",
        std::process::id(),
        SystemTime::UNIX_EPOCH.elapsed()?.as_micros()
    );
    let user = env::var("USER")
        .or(env::var("USERNAME"))
        .unwrap_or_default();
    let sender = kennel_runtime::one_line(&format!("kennel admin {user}"), usize::MAX);
    let text = format!("{TICKET_PREFIX} {ticket}\n{SENDER_PREFIX} {sender}\n{line}\n");

    let (path, deadline) = (
        folder.join(COMMAND_FILE),
        Instant::now() + Duration::from_secs(args.timeout),
    );
    while !leave(&path, &text).with_context(|| format!("{} cannot be written", path.display()))? {
        ensure!(
            Instant::now() < deadline,
            "an earlier command is still waiting in {}. Is the server running?",
            path.display()
        );
        thread::sleep(POLL);
    }
    let (own_path, own_text) = (path.clone(), text.clone());
    let _leftover = Leftover::new(move || _ = withdraw(&own_path, &own_text));
    loop {
        let is_late = Instant::now() >= deadline;
        match answer_to(&ticket, folder) {
            Some((answer, status)) if !status.busy || is_late => return Ok((answer, status)),
            None if is_late => break,
            _ => thread::sleep(POLL),
        }
    }
    if withdraw(&path, &text)? {
        bail!(
            "no server took the command in {} s, so it is withdrawn. Is one with Kennel running on {}?",
            args.timeout,
            folder.display()
        );
    }
    bail!(
        "the command was taken and not answered. The game may be no server, or still starting: see its log"
    )
}

/// Takes the command back, so that it cannot run later. False if a server has taken it.
fn withdraw(path: &Path, text: &str) -> std::io::Result<bool> {
    match fs::read_to_string(path).is_ok_and(|left| left == text) {
        true => fs::remove_file(path).map(|()| true),
        false => Ok(false),
    }
}

/// False if another command is waiting there.
fn leave(path: &Path, text: &str) -> Result<bool> {
    // Created as any file is: the server may run as another user.
    let mut draft = tempfile::Builder::new()
        .prefix(".kennel")
        .make_in(path.parent().unwrap_or(path), |path| {
            fs::File::create_new(path)
        })?;
    draft.write_all(text.as_bytes())?;
    match draft.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(failure.error.into()),
    }
}

fn answer_to(ticket: &str, folder: &Path) -> Option<(Answer, Status)> {
    let status: Status = serde_json::from_slice(&fs::read(folder.join(STATUS_FILE)).ok()?).ok()?;
    let answer = status
        .answers
        .iter()
        .find(|answer| answer.ticket.as_deref() == Some(ticket))?;
    Some((answer.clone(), status))
}
