//! The console command `kennel`, and the way to guests' own commands.

use kennel_abi::{HookId, effect, query};
use kennel_manifest::{Hook, did_you_mean};

use crate::Runtime;
use crate::background::shown;
use crate::guest::Guest;
use crate::sandbox::Entry;
use crate::text::for_display;

const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 600;

const HELP: &str = "\
kennel list: each guest, and why it is not running
kennel status: whether changed files are still being taken in
kennel enable ID, kennel disable ID: switch a guest on or off, for good. Enabling ends a quarantine
kennel reload ID: swap in a new instance from the guest's file
kennel rollback ID: go back to the version before, until a new one is installed or the game restarts
kennel top: what each guest has cost";

impl Runtime {
    /// Serves a console line that begins with one of our commands.
    pub fn command(&mut self, line: &str) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((name, arguments)) = words.split_first() else {
            return;
        };
        let output = match name.to_ascii_lowercase().as_str() {
            "kennel" => self.own_command(arguments),
            name => self.guest_command(name, arguments),
        };
        let lines: Vec<_> = output.lines().take(MAX_LINES + 1).collect();
        for (index, line) in lines.iter().enumerate() {
            let line = if index == MAX_LINES {
                "…".into()
            } else {
                for_display(line, MAX_LINE_CHARS)
            };
            self.host.session.outbox.push_text::<effect::Print>(&line);
        }
    }

    fn own_command(&mut self, arguments: &[&str]) -> String {
        let words: Vec<String> = arguments
            .iter()
            .map(|word| word.to_ascii_lowercase())
            .collect();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["list"] => self.list(),
            ["status"] => self.status(),
            ["top"] => self.top(),
            [verb @ ("enable" | "disable" | "reload" | "rollback"), id] => self.control(verb, id),
            [verb @ ("enable" | "disable" | "reload" | "rollback"), ..] => {
                format!("Name one guest: kennel {verb} ID")
            }
            [] | ["help"] => HELP.into(),
            _ => format!(
                "\"kennel {}\" is not a command. These are:\n{HELP}",
                arguments.join(" ")
            ),
        }
    }

    fn guest_command(&mut self, name: &str, arguments: &[&str]) -> String {
        let server = self.published.server_of(name);
        let Some(guest) = self
            .guests
            .iter_mut()
            .find(|guest| Some(guest.id.as_str()) == server)
        else {
            return format!("{name}: its guest is not running.");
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
            Some(Ok(output)) => output,
            Some(Err(cause)) => {
                self.host.session.outbox.roll_back(mark);
                format!("{name}: {cause}")
            }
            None => format!(
                "{name}: the guest {} failed. The log has the cause.",
                guest.id
            ),
        }
    }

    fn control(&mut self, verb: &str, id: &str) -> String {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) else {
            return format!(
                "There is no guest \"{id}\".{}",
                did_you_mean(id, self.guests.iter().map(|guest| guest.id.as_str()))
            );
        };
        let is_disabled = self
            .host
            .config
            .disabled
            .iter()
            .any(|disabled| disabled == id);
        match verb {
            "reload" | "rollback" if is_disabled => {
                format!("{id} is disabled. First: kennel enable {id}")
            }
            "reload" => {
                guest.reload();
                format!("Reloading {id}.")
            }
            "rollback" => match guest.roll_back() {
                Some(program) => format!("Rolling {id} back to {program}."),
                None => format!(
                    "No other version of {id} has run since it was installed or the game started."
                ),
            },
            _ => {
                guest.pardon();
                let others = self
                    .host
                    .config
                    .disabled
                    .iter()
                    .map(String::as_str)
                    .filter(|disabled| *disabled != id);
                let disabled: Vec<_> = others.chain((verb == "disable").then_some(id)).collect();
                let edited = self.own_settings.edit(
                    "Guests",
                    "Disabled",
                    &disabled.join(", "),
                    &self.host.background,
                );
                self.apply_config();
                edited.map_or_else(
                    |cause| format!("Nothing has changed: {cause}."),
                    |()| format!("{id} is {verb}d."),
                )
            }
        }
    }

    fn list(&mut self) -> String {
        let winners = self.catalogue.winners();
        let describe = |guest: &Guest| {
            let path = winners
                .get(guest.id.as_str())
                .map(|(path, _)| shown(path))
                .unwrap_or_default();
            format!(
                "{} {}, {path}: {}",
                guest.id,
                guest.program(),
                guest.state()
            )
        };
        let mut lines: Vec<String> = self.guests.iter().map(describe).collect();
        for (path, file) in self.catalogue.files() {
            let winner = file
                .program
                .as_ref()
                .and_then(|program| winners.get(program.manifest.id.as_str()));
            match (&file.problem, winner) {
                (Some(problem), _) => {
                    lines.push(format!("{} is not loaded: {problem}", shown(path)))
                }
                (None, Some((used, _))) if *used != path => {
                    lines.push(format!(
                        "{} is not used: {} has the same id",
                        shown(path),
                        shown(used)
                    ));
                }
                _ => {}
            }
        }
        if lines.is_empty() {
            lines.push("No guests. Put .wasm files under BepInEx/plugins.".into());
        }
        lines.extend(
            Hook::ALL
                .into_iter()
                .filter(|hook| hook.has_subject())
                .filter_map(|hook| self.hook_note(hook)),
        );
        lines.join("\n")
    }

    fn hook_note(&mut self, hook: Hook) -> Option<String> {
        let id = HookId(hook as u32);
        if let Some((_, cause)) = self.hooks_off.iter().find(|(off, _)| *off == id) {
            return Some(format!("The hook {} is off: {cause}", hook.name()));
        }
        self.guests.iter().find_map(|guest| guest.filter(hook))?;
        let others = String::from_utf8_lossy(
            self.host
                .session
                .query_bytes::<query::OtherPatchers>(&id, &[])
                .ok()?,
        );
        let others: Vec<_> = others.lines().collect();
        (!others.is_empty()).then(|| {
            format!(
                "The hook {} is shared with the C# mods: {}",
                hook.name(),
                others.join(", ")
            )
        })
    }

    /// The first line's form is public: tools wait on it.
    fn status(&self) -> String {
        let (scans, pending) = self.host.background.progress();
        let mut lines = vec![match pending
            || self.guests.iter().any(|guest| guest.is_due(&self.host))
        {
            true => format!("busy after scan {scans}: changes are being taken in"),
            false => format!("idle after scan {scans}"),
        }];
        lines.extend(self.catalogue.files().map(|(path, file)| {
            match (&file.problem, &file.program) {
                (None, Some(program)) => format!("{} {}", program.hash, shown(path)),
                _ => format!("refused {}", shown(path)),
            }
        }));
        lines.join("\n")
    }

    fn top(&self) -> String {
        let mut guests: Vec<_> = self.guests.iter().collect();
        let time = |guest: &Guest| {
            guest
                .usage
                .totals
                .iter()
                .map(|total| total.time)
                .sum::<std::time::Duration>()
        };
        guests.sort_by_key(|guest| std::cmp::Reverse(time(guest)));
        let mut lines = vec![format!(
            "Costs in {:.0} s of uptime:",
            self.host.session.uptime
        )];
        for guest in guests {
            let (milliseconds, kilobytes) =
                (time(guest).as_secs_f64() * 1e3, guest.memory() / 1024);
            let skipped = Some(guest.usage.skipped)
                .filter(|&calls| calls > 0)
                .map(|calls| format!(", {calls} calls skipped"));
            lines.push(format!(
                "{}: {milliseconds:.2} ms, {kilobytes} KB of memory{}",
                guest.id,
                skipped.unwrap_or_default()
            ));
            lines.extend(guest.usage.totals.iter().map(|total| {
                let microseconds = total.time.as_secs_f64() * 1e6 / total.calls as f64;
                let (name, calls, fuel) =
                    (total.entry.name(), total.calls, total.fuel / total.calls);
                format!("  {name}: {calls} calls, each {microseconds:.1} µs and {fuel} fuel")
            }));
        }
        lines.join("\n")
    }
}
