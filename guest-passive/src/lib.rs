//! passive: wildlife that minds its own business. This file connects the rules to their hooks.

mod anger;
mod fear;
mod gear;
mod memory;
mod mind;
mod natures;
mod peace;
mod report;
mod roll_call;
mod round;
mod wariness;

use kennel::characters::Temper;
use kennel::game::Kind;
use kennel::messages::{self, Recipient};
use kennel::prelude::*;

use mind::{Issued, Minds};
use natures::Natures;
use roll_call::{RollCall, Step};
use round::{Round, Rules};

kennel::guest!(Passive);

const STATE_FORMAT: u8 = 1;

/// Half a second, less half a tick, so that a round falls on every fifth.
const ROUND_SECONDS: f64 = 0.45;

#[derive(Default)]
struct Passive {
    natures: Natures,
    fearless: PrefabList,
    minds: Minds,
    issued: Issued,
    round: Round,
    next_round: f64,
    roll_call: RollCall,
}

impl Lifecycle for Passive {
    fn configure(&mut self, settings: &Settings) {
        let fear = &settings.enemies_fear_strong_players;
        self.natures.update(&settings.passive_creatures);
        self.fearless
            .update("ExcludedCreatures", &fear.excluded_creatures);
        for (hook, is_needed) in [
            ("on-damage", is_any_rule_on(settings)),
            ("aggravate", settings.neutral_creatures.enabled),
        ] {
            host::narrow(hook, is_needed.then_some(Role::Wild).as_slice(), &[])
                .expect("the manifest lists these hooks");
        }
        if !is_any_rule_on(settings) {
            (self.minds, self.round) = Default::default();
        }
        self.issued.update(&self.minds, &self.natures);
    }

    fn save(&self) -> Vec<u8> {
        state::encode(STATE_FORMAT, &self.minds)
    }

    /// What must last is on the creatures' ZDOs, so state that cannot be read is no reason to refuse a swap.
    fn restore(&mut self, _version: &str, saved: &[u8]) -> Result<(), String> {
        self.minds = state::decode(STATE_FORMAT, saved).unwrap_or_default();
        self.issued.update(&self.minds, &self.natures);
        Ok(())
    }
}

impl Tick for Passive {
    fn tick(&mut self, settings: &Settings, _elapsed: f32) {
        if self.round.is_over() {
            let now = host::uptime();
            if now < self.next_round {
                return;
            }
            self.next_round = now + ROUND_SECONDS;
            if game::current_kind() != Kind::Client {
                self.call_the_roll(now);
            }
            publish_gear(settings);
            if !is_any_rule_on(settings) {
                return;
            }
            self.round = Round::begin(&mut self.minds, now).unwrap_or_default();
        }
        let rules = Rules {
            settings,
            natures: &self.natures,
            fearless: self.fearless.prefabs(),
        };
        self.round.advance(&mut self.minds, rules);
        self.issued.update(&self.minds, &self.natures);
    }
}

impl FindEnemy for Passive {
    fn refuse(&mut self, settings: &Settings, search: Search) -> Vec<Id> {
        let keeps_peace = settings.passive_creatures.followers_keep_the_peace;
        let mind = self.minds.get(&search.seeker.id);
        if search.seeker.role == Role::Following {
            let rules = self.rules(settings);
            return Vec::from_iter(
                keeps_peace
                    .then(|| peace::too_strong(&search, rules))
                    .into_iter()
                    .flatten(),
            );
        }
        if keeps_peace
            && self.natures.of(&search.seeker).is_some()
            && mind.is_none_or(|it| !it.is_provoked)
        {
            return peace::followers(&search).collect();
        }
        let candidates = search.candidates.iter().map(|candidate| candidate.id);
        candidates
            .filter(|id| mind.is_some_and(|it| it.betters.contains(id)))
            .collect()
    }
}

impl OnDamage for Passive {
    fn scale(&mut self, settings: &Settings, hit: Hit) -> f32 {
        let by_player = hit.attacker.is_some_and(|it| it.role == Role::Player);
        if by_player && hit.damage.total() > 0.0 {
            self.provoke(&hit.victim, settings);
        }
        1.0
    }
}

impl Aggravate for Passive {
    fn allow(&mut self, settings: &Settings, hit: Hit) -> bool {
        let (Some(player), Ok(now)) = (hit.attacker, game::world_time()) else {
            return true;
        };
        let mind = self.minds.entry(hit.victim.id).or_default();
        mind.remembering(hit.victim.id, now, |_, memory| {
            anger::is_last_straw(memory, identity(&player), &settings.neutral_creatures, now)
        })
    }
}

impl Message for Passive {
    fn received(&mut self, _settings: &Settings, sender: Session, data: Vec<u8>) {
        if data == roll_call::CALL && messages::server() == Some(sender) {
            // The server calls again.
            let _ = messages::send(Recipient::Server, roll_call::ANSWER);
        } else if data == roll_call::ANSWER && self.roll_call.hear(sender, host::uptime()) {
            let players = peers::players().unwrap_or_default();
            if let Some(player) = players.iter().find(|player| player.session == sender) {
                log!(Info, "{}'s game now runs passive.", player.name);
            }
        }
    }
}

impl Command for Passive {
    fn run(
        &mut self,
        settings: &Settings,
        _name: &str,
        arguments: &[&str],
    ) -> Result<String, String> {
        if !arguments.is_empty() {
            return Err("type `passive` alone".into());
        }
        report::nearest(self.rules(settings))
    }
}

impl Passive {
    fn rules<'a>(&'a self, settings: &'a Settings) -> Rules<'a> {
        Rules {
            settings,
            natures: &self.natures,
            fearless: self.fearless.prefabs(),
        }
    }

    /// The orders change at once, so that the game can send the creature after its attacker as it always does.
    fn provoke(&mut self, victim: &Character, settings: &Settings) -> Option<()> {
        let now = game::world_time().ok()?;
        if characters::details(victim.id).ok()?.boss {
            return None;
        }
        let nature = self.natures.of(victim);
        let is_angry = settings.neutral_creatures.enabled
            && characters::temper_of(victim.id) == Ok(Temper::Aggravated);
        let mind = self.minds.entry(victim.id).or_default();
        mind.prefab = victim.prefab;
        mind.remembering(victim.id, now, |mind, memory| {
            if is_angry {
                memory.last_fight = Some(now);
            }
            if round::grudge_seconds(settings, nature).is_some() {
                memory.last_hit = Some(now);
                mind.turn_to_fight(nature.is_some());
            }
        });
        self.issued.update(&self.minds, &self.natures);
        Some(())
    }

    fn call_the_roll(&mut self, now: f64) -> Option<()> {
        let (own, players) = (game::current_session().ok()?, peers::players().ok()?);
        self.roll_call
            .keep_only(|game| players.iter().any(|player| player.session == game));
        // One who has not spawned may still be loading the guest.
        let spawned = players.iter().filter(|player| player.avatar.is_some());
        for player in spawned.filter(|player| player.session != own) {
            match self.roll_call.step(player.session, now) {
                Step::Wait => {}
                Step::Call => {
                    let sent = messages::send(Recipient::Game(player.session), roll_call::CALL);
                    // Nobody is named for missing a call that was never made.
                    if sent.is_err() {
                        self.roll_call.keep_only(|game| game != player.session);
                    }
                }
                Step::Name => log!(
                    Warning,
                    "{}'s game does not run passive, so the creatures that it runs behave as unmodded.",
                    player.name
                ),
            }
        }
        Some(())
    }
}

fn is_any_rule_on(settings: &Settings) -> bool {
    settings.passive_creatures.enabled
        || fear::is_in_force(&settings.enemies_fear_strong_players)
        || settings.neutral_creatures.enabled
}

/// One that fails is tried again in the next round.
fn publish_gear(settings: &Settings) -> Option<()> {
    let player = characters::local_player().ok()??.id;
    let data = if fear::is_in_force(&settings.enemies_fear_strong_players) {
        gear::data(&kennel::combat::local_gear().ok()??)
    } else {
        Vec::new()
    };
    if zdo::data(player).ok()? != data {
        zdo::set_data(player, &data).ok()?;
    }
    Some(())
}

/// The same after a respawn or a restart, unlike an id, and different for namesakes.
fn identity(player: &Character) -> u32 {
    match zdo::read(player.id, "playerID", zdo::Kind::Long) {
        Ok(Some(zdo::Value::Long(id))) => (id ^ (id >> 32)) as u32,
        _ => 0,
    }
}
