//! What this game keeps in mind about a creature that it runs, and the standing orders that follow from that.

use std::collections::{BTreeMap, BTreeSet};

use kennel::orders::{Flight, Scope, Spared, Truce};
use kennel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::memory::Memory;
use crate::natures::Natures;
use crate::wariness::{Mood, Wariness};

/// The host's limits on prefabs in orders and filters, and on creatures in orders.
const MOST_PREFABS: usize = 256;
const MOST_CREATURES: usize = 1024;

pub type Minds = BTreeMap<Id, Mind>;

#[derive(Default, Serialize, Deserialize)]
pub struct Mind {
    pub prefab: Prefab,
    /// A passive creature that a player has lately hurt.
    pub is_provoked: bool,
    pub wariness: Wariness,
    /// Whom it fears, and until what uptime.
    pub fear: Option<(Id, f64)>,
    /// The players in range who outclass it, sensed or not.
    pub betters: Vec<Id>,
    /// A memory that the ZDO would not take. Without it, the creature would never fight back.
    unwritten: Option<Memory>,
}

impl Mind {
    /// Lets `think` use and change the creature's memory, and writes that back only if it has changed.
    pub fn remembering<R>(
        &mut self,
        creature: Id,
        world_time: f64,
        think: impl FnOnce(&mut Self, &mut Memory) -> R,
    ) -> R {
        let stored = Memory::read(&zdo::data(creature).unwrap_or_default());
        let mut memory = self.unwritten.take().unwrap_or_else(|| stored.clone());
        memory.bring_back_to(world_time);
        let result = think(self, &mut memory);
        if memory != stored && zdo::set_data(creature, &memory.data()).is_err() {
            self.unwritten = Some(memory);
        }
        result
    }

    pub fn turn_to_fight(&mut self, is_passive: bool) {
        *self = Self {
            prefab: self.prefab,
            is_provoked: is_passive,
            ..Self::default()
        };
    }

    /// Whether a passive creature is free to attack players.
    pub fn is_hostile(&self) -> bool {
        self.is_provoked || matches!(self.wariness.mood, Mood::Charging { .. })
    }

    fn threat(&self) -> Option<Id> {
        match self.wariness.mood {
            Mood::Running { from } | Mood::Retreating { from, .. } => Some(from),
            Mood::Calm | Mood::Charging { .. } => self.fear.map(|(player, _)| player),
        }
    }
}

/// What the host was last told. Nothing is known at first, since an earlier version's orders may be in force.
#[derive(Default)]
pub struct Issued {
    truces: Option<BTreeMap<Prefab, Vec<Id>>>,
    flights: Option<Vec<Flight>>,
    searchers: Option<BTreeSet<Prefab>>,
}

impl Issued {
    pub fn update(&mut self, minds: &Minds, natures: &Natures) {
        if let Some(truces) = if_changed(&mut self.truces, exceptions(minds, natures)) {
            let truce = |(prefab, except): (&Prefab, &Vec<Id>)| Truce {
                scope: Scope {
                    prefab: Some(*prefab),
                    ..Scope::of(&[Role::Wild])
                },
                except: except.clone(),
                spares: Spared::PLAYERS | Spared::BUILDINGS,
            };
            report(orders::set_truces(&Vec::from_iter(
                truces.iter().map(truce),
            )));
        }

        let flights = minds.iter().filter_map(|(creature, mind)| {
            Some(Flight {
                creature: *creature,
                threat: mind.threat()?,
            })
        });
        if let Some(flights) = if_changed(&mut self.flights, flights.take(MOST_CREATURES).collect())
        {
            report(orders::set_flights(flights));
        }

        // One that is not yet running could notice its better, and strike, before it is next judged.
        let searchers = minds
            .values()
            .filter(|mind| !mind.betters.is_empty() && mind.fear.is_none())
            .map(|mind| mind.prefab)
            .chain(natures.peacekeepers.iter().copied());
        if let Some(searchers) = if_changed(&mut self.searchers, searchers.collect()) {
            let roles: &[Role] = match searchers.len() {
                0 => &[],
                _ => &[Role::Wild, Role::Following],
            };
            // No prefabs admits any.
            let prefabs = searchers
                .iter()
                .copied()
                .filter(|_| searchers.len() <= MOST_PREFABS);
            report(host::narrow("find-enemy", roles, &Vec::from_iter(prefabs)));
        }
    }
}

/// For each passive kind, those of it that are fighting.
fn exceptions(minds: &Minds, natures: &Natures) -> BTreeMap<Prefab, Vec<Id>> {
    let passive = natures.by_prefab.keys().take(MOST_PREFABS);
    let mut exceptions: BTreeMap<_, _> = passive.map(|prefab| (*prefab, Vec::new())).collect();
    let hostile = minds.iter().filter(|(_, mind)| mind.is_hostile());
    for (creature, mind) in hostile.take(MOST_CREATURES) {
        if let Some(kin) = exceptions.get_mut(&mind.prefab) {
            kin.push(*creature);
        }
    }
    exceptions
}

fn if_changed<T: PartialEq>(told: &mut Option<T>, wanted: T) -> Option<&T> {
    (told.as_ref() != Some(&wanted)).then(|| &*told.insert(wanted))
}

fn report(outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        log!(Warning, "The game refused an order: {error:?}");
    }
}
