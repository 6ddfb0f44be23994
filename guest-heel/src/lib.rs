//! heel: followers catch up, and parked tames stay out of harm. This file connects the two jobs to their hooks.

mod arc;
mod catch_up;
mod claims;
mod follower;
mod ground;
mod leader;
mod loaded;
mod minding;
mod reason;
mod report;
mod roster;
mod search;
mod sighting;
mod trail;
mod trigger;
mod walkers;
mod way;

use kennel::game::Kind;
use kennel::prelude::*;

use catch_up::CatchUp;
use follower::Rules;
use minding::Minding;
use reason::Reason;

kennel::guest!(Heel);

const STATE_FORMAT: u8 = 1;

#[derive(Default)]
struct Heel {
    catch_up: CatchUp,
    minding: Option<Minding>,
    excluded: PrefabList,
}

impl Lifecycle for Heel {
    fn start(&mut self, _settings: &Settings) -> Result<(), String> {
        if game::current_kind() == Kind::Dedicated {
            log!(Info, "{}", report::NO_MINDING);
        }
        Ok(())
    }

    fn configure(&mut self, settings: &Settings) {
        let kind = game::current_kind();
        if switched_off_by(settings, kind).is_some() {
            self.catch_up.stop();
        }
        let section = &settings.catch_up;
        self.excluded
            .update("ExcludedCreatures", &section.excluded_creatures);
        self.catch_up.rules = Rules {
            adrift_distance: section.adrift_distance,
            delay: section.catch_up_delay,
            spacing: section.arrival_spacing,
            enter_dungeons: section.enter_dungeons,
            excluded: self.excluded.prefabs().into(),
        };
        if kind != Kind::Dedicated {
            self.minding = Minding::start(minding::shunned(settings));
        }
    }

    fn save(&self) -> Vec<u8> {
        state::encode(STATE_FORMAT, &self.catch_up.roster)
    }

    /// Followers are found again, so state that cannot be read is no reason to refuse a swap.
    fn restore(&mut self, _version: &str, saved: &[u8]) -> Result<(), String> {
        self.catch_up.roster = state::decode(STATE_FORMAT, saved).unwrap_or_default();
        Ok(())
    }
}

impl Tick for Heel {
    fn tick(&mut self, settings: &Settings, _elapsed: f32) {
        let (kind, now) = (game::current_kind(), host::uptime());
        // A call cannot afford the probes of both.
        let has_sought_a_spot =
            switched_off_by(settings, kind).is_none() && self.catch_up.advance(kind, now);
        if let Some(minding) = self.minding.as_mut().filter(|_| !has_sought_a_spot) {
            minding.advance(self.excluded.prefabs(), now);
        }
    }
}

impl Wander for Heel {
    fn allow(&mut self, _settings: &Settings, creature: Character, point: Vec3) -> bool {
        self.minding
            .as_mut()
            .is_none_or(|minding| minding.allows(&creature, point, host::uptime()))
    }
}

impl MoveEnded for Heel {
    fn ended(&mut self, settings: &Settings, creature: Id, outcome: Result<(), Error>) {
        if let (Some(follower), Err(error)) =
            (self.catch_up.roster.followers.get_mut(&creature), outcome)
        {
            log!(Info, "A follower did not stay where it was put: {error:?}");
            follower.refused(
                Reason::MoveFailed,
                host::uptime() + f64::from(settings.catch_up.catch_up_delay),
            );
        }
    }
}

impl Command for Heel {
    fn run(
        &mut self,
        settings: &Settings,
        _name: &str,
        arguments: &[&str],
    ) -> Result<String, String> {
        let kind = game::current_kind();
        let is_now = match arguments {
            [] => false,
            [word] if word.eq_ignore_ascii_case("now") => true,
            _ => return Err("type `heel` for the list, or `heel now` to skip the delay".into()),
        };
        if let Some(setting) = switched_off_by(settings, kind) {
            let note = if kind == Kind::Dedicated {
                report::NO_MINDING
            } else {
                ""
            };
            return Ok(
                format!("heel is off here, because {setting} is false. {note}")
                    .trim_end()
                    .into(),
            );
        }
        if is_now {
            return Ok(format!("Followers called: {}", self.catch_up.hurry()));
        }
        let CatchUp {
            roster,
            rules,
            search,
            ..
        } = &self.catch_up;
        let mut lines = report::followers(roster, rules.delay, host::uptime());
        lines.push(match kind {
            Kind::Dedicated => report::parked_in_world(search.census),
            Kind::Host | Kind::Client => report::parked_here(self.minding.as_ref()),
        });
        Ok(lines.join("\n"))
    }
}

fn switched_off_by(settings: &Settings, kind: Kind) -> Option<&'static str> {
    if !settings.general.enabled {
        Some("Enabled")
    } else if kind == Kind::Dedicated && !settings.server.server_side {
        Some("ServerSide")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_dedicated_server_reads_server_side() {
        let mut settings = Settings::default();
        settings.server.server_side = false;
        let kinds = [Kind::Host, Kind::Client, Kind::Dedicated];
        assert_eq!(
            kinds.map(|kind| switched_off_by(&settings, kind)),
            [None, None, Some("ServerSide")]
        );
        settings.general.enabled = false;
        assert_eq!(
            kinds.map(|kind| switched_off_by(&settings, kind)),
            [Some("Enabled"); 3]
        );
    }
}
