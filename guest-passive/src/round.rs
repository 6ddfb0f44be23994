//! Judges each wild creature that this game runs, twice a second. The rules are in the other modules; this asks the game.

use kennel::characters::{CharacterDetails, Temper};
use kennel::combat::{self, Gear};
use kennel::prelude::*;

use crate::fear::{self, Odds};
use crate::memory::Memory;
use crate::mind::{Mind, Minds};
use crate::natures::{Nature, Natures};
use crate::wariness::{Mood, Visitor, Wariness};
use crate::{Settings, anger, gear};

/// What one call affords, with a creature as 1. The rest of a crowd waits for the next tick.
const WORK_PER_TICK: u32 = 80;

/// More creatures than a few are spread over the ticks of a round, so that no one frame pays for them all.
const FEW_CREATURES: usize = 12;
const TICKS_PER_ROUND: usize = 4;

/// More metres than the radii of any creature and a player add up to.
const WIDEST_BODIES: f32 = 20.0;

struct Player {
    character: Character,
    details: CharacterDetails,
    gear: Option<Gear>,
}

#[derive(Default)]
pub struct Round {
    /// The living.
    players: Vec<Player>,
    unjudged: Vec<Character>,
    per_tick: usize,
    uptime: f64,
    world_time: f64,
}

/// All that says how a creature behaves.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub settings: &'a Settings,
    pub natures: &'a Natures,
    pub fearless: &'a [Prefab],
}

impl Round {
    pub fn begin(minds: &mut Minds, uptime: f64) -> Option<Self> {
        let everyone = characters::within(
            Vec3::new(0.0, 0.0, 0.0),
            f32::INFINITY,
            &[Role::Wild, Role::Player],
        );
        let living = everyone.ok()?.into_iter().filter(|it| !it.is(State::DEAD));
        let (players, mut creatures): (Vec<_>, Vec<_>) =
            living.partition(|it| it.role == Role::Player);
        creatures.retain(|creature| creature.is(State::RUN_HERE));
        creatures.sort_unstable_by_key(|creature| creature.id);
        minds.retain(|id, _| creatures.binary_search_by_key(id, |it| it.id).is_ok());
        let player = |character: Character| {
            Some(Player {
                character,
                details: characters::details(character.id).ok()?,
                gear: gear::read(&zdo::data(character.id).unwrap_or_default()),
            })
        };
        Some(Self {
            players: players.into_iter().filter_map(player).collect(),
            per_tick: creatures.len().div_ceil(TICKS_PER_ROUND).max(FEW_CREATURES),
            unjudged: creatures,
            uptime,
            world_time: game::world_time().ok()?,
        })
    }

    pub fn is_over(&self) -> bool {
        self.unjudged.is_empty()
    }

    pub fn advance(&mut self, minds: &mut Minds, rules: Rules) {
        let (mut work, left) = (0, self.unjudged.len().saturating_sub(self.per_tick));
        while work < WORK_PER_TICK
            && self.unjudged.len() > left
            && let Some(creature) = self.unjudged.pop()
        {
            let mind = minds.entry(creature.id).or_default();
            mind.prefab = creature.prefab;
            work += 1 + mind.remembering(creature.id, self.world_time, |mind, memory| {
                self.judge(&creature, mind, memory, rules)
            });
        }
    }

    /// Returns the work beyond the usual.
    fn judge(
        &self,
        creature: &Character,
        mind: &mut Mind,
        memory: &mut Memory,
        rules: Rules,
    ) -> u32 {
        let nature = rules.natures.of(creature);
        let grudge = grudge_seconds(rules.settings, nature).unwrap_or(0.0);
        let was_hostile = mind.is_hostile() || memory.last_hit.is_some();
        if !memory.was_hit_within(grudge, self.world_time) {
            memory.last_hit = None;
        }
        let has_grudge = memory.last_hit.is_some();

        mind.is_provoked = nature.is_some() && has_grudge;
        match nature {
            Some(nature)
                if nature != Nature::Plain && !has_grudge && !creature.is(State::ASLEEP) =>
            {
                self.watch_visitors(creature, &mut mind.wariness, nature, rules.settings);
            }
            _ => mind.wariness = Wariness::default(),
        }
        // One that retreats calms down when its flight ends.
        if nature.is_some() && was_hostile && !has_grudge && mind.wariness.mood == Mood::Calm {
            calm_down(creature);
        }
        self.watch_temper(creature, memory, rules.settings);

        mind.betters.clear();
        if nature.is_some() || has_grudge || !rules.may_frighten(creature) {
            mind.fear = None;
            return 0;
        }
        self.weigh_players(creature, mind, rules.settings)
    }

    fn watch_visitors(
        &self,
        creature: &Character,
        wariness: &mut Wariness,
        nature: Nature,
        settings: &Settings,
    ) {
        let rules = &settings.passive_creatures;
        let reach = rules.skittish_range.max(rules.territorial_range) + WIDEST_BODIES;
        let is_far = |player: &Player| player.character.distance(creature) > reach;
        if wariness.mood == Mood::Calm && self.players.iter().all(is_far) {
            return wariness.advance(nature, rules, &[], false, self.uptime);
        }
        let Ok(own) = characters::details(creature.id) else {
            return;
        };
        let visitor = |player: &Player| Visitor {
            id: player.character.id,
            gap: player.character.distance(creature) - player.details.radius - own.radius,
            is_crouching: player.details.crouching,
        };
        let visitors: Vec<_> = self.players.iter().map(visitor).collect();
        wariness.advance(nature, rules, &visitors, own.attacking, self.uptime);
        if is_steadfast(&own, settings) && !matches!(wariness.mood, Mood::Charging { .. }) {
            wariness.mood = Mood::Calm;
        }
        if let Mood::Charging { at, .. } = wariness.mood {
            // An animal that cannot fight only stands its ground.
            let _ = control::set_target(creature.id, Some(at));
        }
    }

    fn watch_temper(&self, creature: &Character, memory: &mut Memory, settings: &Settings) {
        let rules = &settings.neutral_creatures;
        anger::forget_old_strikes(memory, rules, self.world_time);
        if !rules.enabled || characters::temper_of(creature.id) != Ok(Temper::Aggravated) {
            memory.last_fight = None;
            return;
        }
        let is_fighting = target_of(creature).is_some_and(|target| {
            target.role != Role::Wild && characters::can_sense(creature.id, target.id) == Ok(true)
        });
        if anger::makes_peace(memory, is_fighting, rules, self.world_time)
            && control::set_aggravated(creature.id, false).is_ok()
        {
            calm_down(creature);
        }
    }

    /// Returns the number of players that it took the trouble over.
    fn weigh_players(&self, creature: &Character, mind: &mut Mind, settings: &Settings) -> u32 {
        let rules = &settings.enemies_fear_strong_players;
        mind.fear.take_if(|(_, until)| self.uptime >= *until);
        let mut near: Vec<_> = self
            .players
            .iter()
            .filter_map(|player| Some((player.character, player.gear.as_ref()?)))
            .filter(|(player, _)| player.distance(creature) <= rules.fear_range)
            .collect();
        if near.is_empty() {
            return 0;
        }
        let Some(own) = characters::details(creature.id)
            .ok()
            .filter(|own| !is_steadfast(own, settings))
        else {
            mind.fear = None;
            return 0;
        };
        near.sort_by_cached_key(|(player, _)| player.distance(creature).to_bits());
        let betters = near.iter().filter(|(player, gear)| {
            characters::is_enemy(creature.id, player.id) == Ok(true)
                && odds(creature.id, &own, gear).is_some_and(|odds| odds.is_outclassed(rules))
        });
        mind.betters.extend(betters.map(|(player, _)| player.id));
        let senses = |player: &&Id| characters::can_sense(creature.id, **player) == Ok(true);
        if let Some(player) = mind.betters.iter().find(senses) {
            mind.fear = Some((*player, self.uptime + fear::LINGER));
        }
        near.len() as u32
    }
}

impl Rules<'_> {
    pub fn may_frighten(self, creature: &Character) -> bool {
        fear::is_in_force(&self.settings.enemies_fear_strong_players)
            && !creature.is(State::ASLEEP)
            && !self.fearless.contains(&creature.prefab)
    }
}

pub fn is_steadfast(creature: &CharacterDetails, settings: &Settings) -> bool {
    creature.boss || (creature.raid && settings.enemies_fear_strong_players.raiders_never_flee)
}

/// For how long a player's hit makes a creature fight; none if a hit changes nothing.
pub fn grudge_seconds(settings: &Settings, nature: Option<Nature>) -> Option<f32> {
    let rules = &settings.enemies_fear_strong_players;
    match nature {
        Some(_) => Some(settings.passive_creatures.provoked_duration),
        None => (fear::is_in_force(rules) && rules.fight_back_when_attacked)
            .then_some(rules.fight_back_duration),
    }
}

/// None if the host refuses the gear's numbers, which another game wrote.
pub fn odds(creature: Id, details: &CharacterDetails, gear: &Gear) -> Option<Odds> {
    Some(Odds {
        enemy_hit: combat::strongest_hit_by(creature, *gear).ok()?,
        enemy_health: details.max_health,
        player_hit: combat::average_hit_on(creature, *gear).ok()?,
        player_health: gear.max_health,
    })
}

fn target_of(creature: &Character) -> Option<Character> {
    creature
        .is(State::HAS_TARGET)
        .then(|| characters::target(creature.id).ok()?)?
}

/// Unless it is busy with another creature. The game or the truce drops a player as its target.
fn calm_down(creature: &Character) {
    if target_of(creature).is_none_or(|target| target.role == Role::Player) {
        // It is refused only if the creature has just died or changed hands.
        let _ = control::calm(creature.id);
    }
}
