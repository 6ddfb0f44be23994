//! The commands that only look.

use kennel_abi::{HookId, query};
use kennel_manifest::Hook;

use crate::Runtime;
use crate::admin::Player;
use crate::background::shown;
use crate::guest::Guest;

impl Runtime {
    pub(super) fn list(&mut self) -> String {
        let winners = self.catalogue.winners();
        let describe = |guest: &Guest| {
            let path = winners
                .get(guest.id.as_str())
                .map(|(path, _)| shown(path))
                .unwrap_or_default();
            let sharing = match self.sharing(&guest.id) {
                "private" => String::new(),
                sharing => format!("; {sharing}"),
            };
            format!(
                "{} {}, {path}: {}{sharing}",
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
        lines.extend(self.network.pending_offers());
        if lines.is_empty() {
            lines.push("No guests. Put .wasm files under BepInEx/plugins.".into());
        }
        lines.extend_from_slice(self.sharing_mistakes());
        lines.extend(self.hook_notes());
        lines.extend(self.players().into_iter().map(describe_player));
        lines.join("\n")
    }

    /// What the game lacks, and the C# mods that have a say in the same things as the guests.
    pub(super) fn hook_notes(&mut self) -> Vec<String> {
        let hooks = Hook::ALL.into_iter().filter(|hook| hook.has_subject());
        let shared: Vec<_> = hooks.filter_map(|hook| self.sharers_of(hook)).collect();
        [self.switched_off.clone(), shared].concat()
    }

    fn sharers_of(&mut self, hook: Hook) -> Option<String> {
        let id = HookId(hook as u32);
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
    pub(super) fn status(&self) -> String {
        let (scans, pending) = self.host.background.progress();
        let mut lines = vec![match pending
            || self.network.is_stale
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

    pub(super) fn top(&self) -> String {
        let mut guests: Vec<_> = self.guests.iter().collect();
        guests.sort_by_key(|guest| std::cmp::Reverse(guest.usage.time()));
        let mut lines = vec![format!(
            "Costs in {:.0} s of uptime:",
            self.host.session.uptime
        )];
        lines.push(format!("Calls from the game: {}", self.crossings));
        for guest in guests {
            let (milliseconds, kilobytes) = (
                guest.usage.time().as_secs_f64() * 1e3,
                guest.memory() / 1024,
            );
            let skipped = Some(guest.usage.skipped)
                .filter(|&calls| calls > 0)
                .map(|calls| format!(", {calls} calls skipped"));
            lines.push(format!(
                "{}: {milliseconds:.2} ms, {kilobytes} KB of memory{}",
                guest.id,
                skipped.unwrap_or_default()
            ));
            lines.extend(guest.usage.totals().iter().map(|total| {
                let microseconds = total.time_each().as_secs_f64() * 1e6;
                let (name, calls, fuel) =
                    (total.entry.name(), total.calls, total.fuel / total.calls);
                format!("  {name}: {calls} calls, each {microseconds:.1} µs and {fuel} fuel")
            }));
        }
        lines.join("\n")
    }
}

fn describe_player(
    Player {
        name,
        kennel,
        guests,
    }: Player,
) -> String {
    let kennel = kennel.map_or("no Kennel".into(), |version| format!("Kennel {version}"));
    let guests: String = guests
        .iter()
        .map(|(id, standing)| format!("; {id}: {standing}"))
        .collect();
    format!("Player {name}: {kennel}{guests}")
}
