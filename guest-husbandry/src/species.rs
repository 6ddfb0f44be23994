//! The species and their numbers, as the game's components have them, other mods' included.

use std::collections::BTreeMap;

use kennel::components::Holder;
use kennel::prelude::*;

/// How many of a kind and their young may be how near an animal before it stops breeding.
#[derive(Clone, Copy)]
pub struct Cap {
    pub most: usize,
    pub range: f32,
    pub young: Prefab,
}

impl Cap {
    pub fn read(holder: Holder) -> Option<Self> {
        Some(Self {
            most: number(holder, "Procreation", "m_maxCreatures")? as usize,
            range: number(holder, "Procreation", "m_totalCheckRange")? as f32,
            young: link(holder, "m_offspring")?,
        })
    }

    /// A soft cap of 0 is none.
    pub fn lowered_to(self, soft_cap: i32) -> Self {
        let most = match soft_cap {
            1.. => self.most.min(soft_cap as usize),
            _ => self.most,
        };
        Self { most, ..self }
    }
}

/// Whom an animal needs near it to court.
#[derive(Clone, Copy)]
pub enum Partner {
    OwnKind,
    Other(Prefab),
    Nobody,
}

#[derive(Clone, Copy)]
pub struct Breeding {
    pub cap: Cap,
    pub partner: Partner,
    pub partner_range: f32,
    /// How far one stroll takes it.
    pub stroll: f32,
    pub love_points: i32,
    pub fed_seconds: f64,
}

impl Breeding {
    fn read(holder: Holder) -> Option<Self> {
        Some(Self {
            cap: Cap::read(holder)?,
            partner: match link(holder, "m_noPartnerOffspring") {
                Some(_) => Partner::Nobody,
                None => link(holder, "m_seperatePartner").map_or(Partner::OwnKind, Partner::Other),
            },
            partner_range: number(holder, "Procreation", "m_partnerCheckRange")? as f32,
            stroll: number(holder, "BaseAI", "m_randomMoveRange").unwrap_or(0.0) as f32,
            love_points: number(holder, "Procreation", "m_requiredLovePoints")? as i32,
            fed_seconds: number(holder, "Tameable", "m_fedDuration")?,
        })
    }
}

/// A kind of creature, or a thing that counts toward a cap, as an egg does.
pub struct Species {
    /// None for what is no character: an egg, or a pet that is placed as furniture.
    pub health: Option<f32>,
    pub breeding: Option<Breeding>,
}

/// All that can be tamed, with their young and partners. Components are dear to read, so it grows by a species a frame.
#[derive(Default)]
pub struct Catalogue {
    /// None before the game has been asked.
    unread: Option<Vec<Prefab>>,
    species: BTreeMap<Prefab, Species>,
    prefabs: Vec<Prefab>,
}

impl Catalogue {
    pub fn is_complete(&self) -> bool {
        self.unread.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn read_one(&mut self) {
        let Some(unread) = &mut self.unread else {
            let with = |component| components::prefabs_with(component).unwrap_or_default();
            self.unread = Some([with("Growup"), with("Tameable")].concat());
            return;
        };
        let Some(prefab) = unread.pop().filter(|new| !self.species.contains_key(new)) else {
            return;
        };
        let holder = Holder::Prefab(prefab);
        let health = number(holder, "Character", "m_health").map(|health| health as f32);
        let breeding = health.and_then(|_| Breeding::read(holder));
        if let Some(breeding) = breeding {
            unread.push(breeding.cap.young);
            if let Partner::Other(partner) = breeding.partner {
                unread.push(partner);
            }
        }
        self.species.insert(prefab, Species { health, breeding });
        self.prefabs.push(prefab);
    }

    pub fn get(&self, prefab: Prefab) -> Option<&Species> {
        self.species.get(&prefab)
    }

    pub fn prefabs(&self) -> &[Prefab] {
        &self.prefabs
    }

    /// The kinds of young that are no creatures, each with its parent.
    pub fn eggs(&self) -> impl Iterator<Item = (Prefab, Prefab)> {
        let young = (self.species.iter())
            .filter_map(|(parent, it)| Some((it.breeding?.cap.young, *parent)));
        young.filter(|(young, _)| self.get(*young).is_some_and(|it| it.health.is_none()))
    }

    /// The name and cap of each species that breeds.
    pub fn caps(&self) -> impl Iterator<Item = (String, usize)> {
        self.species.iter().filter_map(|(prefab, species)| {
            (species.breeding).map(|breeding| (name(*prefab), breeding.cap.most))
        })
    }
}

pub fn name(prefab: Prefab) -> String {
    (prefabs::name(prefab).ok().flatten()).unwrap_or_else(|| prefab.to_string())
}

/// An animal, for the log.
pub fn describe(prefab: Prefab, position: Vec3) -> String {
    format!("{} at {:.0}, {:.0}", name(prefab), position.x, position.z)
}

pub fn number(holder: Holder, component: &str, field: &str) -> Option<f64> {
    components::number(holder, component, field).ok()?
}

fn link(holder: Holder, field: &str) -> Option<Prefab> {
    components::link(holder, "Procreation", field).ok()?
}
