//! The commands that only look.

use kennel_abi::{GAME_HOOKS, op};
use kennel_manifest::Hook;

use super::{Asker, Console};
use crate::base::paths::shown;
use crate::guests::Guest;
use crate::sharing::Player;

impl Console<'_> {
    pub(super) fn list(&mut self, asker: &Asker) -> String {
        let catalogue = self.guests.catalogue();
        let winners = catalogue.winners();
        let describe = |guest: &Guest| {
            let (id, program, state) = (&guest.id, guest.program(), guest.state());
            let line = format!("{id} {program}, {}: {state}", catalogue.source_of(id));
            match self.sharing.terms_of(id) {
                "private" => line,
                terms => format!("{line}; {terms}"),
            }
        };
        let mut lines: Vec<String> = self.guests.iter().map(describe).collect();
        for (path, file) in catalogue.files() {
            let program = file.program.as_ref();
            let winner = program.and_then(|it| winners.get(it.manifest.id.as_str()));
            let name = shown(path);
            match (&file.problem, winner) {
                (Some(problem), _) => lines.push(format!("{name} is not loaded: {problem}")),
                (None, Some((used, _))) if *used != path => {
                    let used = shown(used);
                    lines.push(format!("{name} is not used: {used} has the same id"));
                }
                _ => {}
            }
        }
        lines.extend(self.sharing.pending_offers(None));
        if lines.is_empty() {
            lines.push("No guests. Put .wasm files under BepInEx/plugins.".into());
        }
        lines.extend_from_slice(&self.guests.config().mistakes);
        lines.extend_from_slice(self.guests.misnamed());
        lines.extend_from_slice(self.sharing.mistakes());
        lines.extend(self.hook_notes());
        let shows_accounts =
            self.guests.config().shows_accounts || !matches!(asker, Asker::File(_));
        lines.extend(self.sharing.players(shows_accounts).map(describe_player));
        lines.join("\n")
    }

    /// What the game lacks, and the C# mods that have a say in the same things as the guests.
    pub(super) fn hook_notes(&mut self) -> Vec<String> {
        let hooks = GAME_HOOKS.into_iter();
        let shared: Vec<_> = hooks.filter_map(|hook| self.sharers_of(hook)).collect();
        [self.loader.switched_off.clone(), shared].concat()
    }

    fn sharers_of(&mut self, hook: Hook) -> Option<String> {
        self.guests.iter().find_map(|guest| guest.filter(hook))?;
        let others = self.game.ask::<op::patches::Others>(&hook.name().into());
        let (name, others) = (hook.name(), others.join(", "));
        (!others.is_empty())
            .then(|| format!("The hook {name} is shared with the C# mods: {others}"))
    }

    /// The first line's form is public: tools wait on it.
    pub(super) fn status(&self) -> String {
        let (scans, pending) = self.workers.progress();
        let is_settled = self.guests.is_reconciled(self.game.uptime)
            && self.sharing.is_up_to_date(self.guests)
            && self.guests.has_checked_names();
        let mut lines = vec![match pending || !is_settled {
            true => format!("busy after scan {scans}: changes are being taken in"),
            false => format!("idle after scan {scans}"),
        }];
        lines.extend(self.guests.catalogue().files().map(|(path, file)| {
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
        let mut lines = vec![format!("Costs in {:.0} s of uptime:", self.game.uptime)];
        lines.push(format!("Calls from the game: {}", self.loader.crossings));
        for guest in guests {
            let milliseconds = guest.usage.time().as_secs_f64() * 1e3;
            let (id, kilobytes) = (&guest.id, guest.memory() / 1024);
            let skipped = match guest.usage.skipped {
                0 => String::new(),
                calls => format!(", {calls} calls skipped"),
            };
            lines.push(format!(
                "{id}: {milliseconds:.2} ms, {kilobytes} KB of memory{skipped}"
            ));
            lines.extend(guest.usage.totals().map(|(entry, total)| {
                let microseconds = total.time_each().as_secs_f64() * 1e6;
                let (name, calls, fuel) = (entry.name(), total.calls, total.fuel / total.calls);
                format!("  {name}: {calls} calls, each {microseconds:.1} µs and {fuel} fuel")
            }));
            lines.extend(guest.usage.orders.iter().map(|(set, (times, time))| {
                let milliseconds = time.as_secs_f64() * 1e3;
                format!("  orders for {set}: applied {times} times, in {milliseconds:.2} ms")
            }));
        }
        lines.join("\n")
    }
}

fn describe_player(player: Player) -> String {
    let kennel = player.kennel.map(|version| format!("Kennel {version}"));
    let kennel = kennel.as_deref().unwrap_or("no Kennel");
    let guests = player
        .guests
        .iter()
        .map(|(id, status)| format!("; {id}: {status}"));
    format!(
        "Player {}: {kennel}{}",
        player.name,
        String::from_iter(guests)
    )
}
