//! Which kinds of creature are passive, and in what way.

use std::collections::BTreeMap;

use kennel::components::Holder;
use kennel::prelude::*;

use crate::PassiveCreaturesSettings as Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    Territorial,
    Skittish,
    Plain,
}

#[derive(Default)]
pub struct Natures {
    lists: [PrefabList; 3],
    pub by_prefab: BTreeMap<Prefab, Nature>,
    /// The kinds whose searches for an enemy must be vetted for FollowersKeepThePeace.
    pub peacekeepers: Vec<Prefab>,
}

impl Natures {
    pub fn update(&mut self, rules: &Rules) {
        self.by_prefab.clear();
        self.peacekeepers.clear();
        if !rules.enabled {
            return;
        }
        for (list, (nature, setting, names)) in self.lists.iter_mut().zip(sorted(rules)) {
            list.update(setting, &names);
            let creatures = list.prefabs().iter().filter(|prefab| !is_boss(**prefab));
            self.by_prefab
                .extend(creatures.map(|prefab| (*prefab, nature)));
        }
        if rules.followers_keep_the_peace {
            self.peacekeepers = components::prefabs_with("Tameable").unwrap_or_default();
            self.peacekeepers.extend(self.by_prefab.keys());
        }
    }

    pub fn of(&self, creature: &Character) -> Option<Nature> {
        self.by_prefab.get(&creature.prefab).copied()
    }
}

/// Each name on the strongest list that has it, and there once, so that an unknown one gets one warning.
fn sorted(rules: &Rules) -> [(Nature, &'static str, Vec<String>); 3] {
    let mut taken = std::collections::BTreeSet::new();
    [
        (
            Nature::Territorial,
            "TerritorialCreatures",
            &rules.territorial_creatures,
        ),
        (
            Nature::Skittish,
            "SkittishCreatures",
            &rules.skittish_creatures,
        ),
        (Nature::Plain, "Creatures", &rules.creatures),
    ]
    .map(|(nature, setting, names)| {
        let new = names
            .iter()
            .filter(|name| taken.insert(name.to_ascii_lowercase()));
        (nature, setting, new.cloned().collect())
    })
}

fn is_boss(prefab: Prefab) -> bool {
    components::number(Holder::Prefab(prefab), "Character", "m_boss") == Ok(Some(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn territorial_beats_skittish_beats_plain() {
        let names = |text: &str| text.split(' ').map(String::from).collect();
        let rules = Rules {
            creatures: names("Boar Lox Hen hen"),
            skittish_creatures: names("LOX boar"),
            territorial_creatures: names("Boar"),
            ..Rules::default()
        };
        assert_eq!(
            sorted(&rules).map(|(nature, _, names)| (nature, names.join(" "))),
            [
                (Nature::Territorial, "Boar".into()),
                (Nature::Skittish, "LOX".into()),
                (Nature::Plain, "Hen".into())
            ]
        );
    }
}
