//! Tames toughen as the late bosses fall, so that they stay useful in the late biomes.

use crate::DefenseSettings;

const BOSS_KEYS: [&str; 4] = [
    "defeated_dragon",
    "defeated_goblinking",
    "defeated_queen",
    "defeated_fader",
];

pub fn bosses_defeated() -> usize {
    let is_set = |key: &&&str| kennel::game::has_global_key(key) == Ok(true);
    BOSS_KEYS.iter().filter(is_set).count()
}

pub fn multiplier(defense: &DefenseSettings, bosses_defeated: usize) -> f32 {
    if !defense.enabled {
        return 1.0;
    }
    let (base, max) = (
        defense.base_reduction,
        defense.max_reduction.max(defense.base_reduction),
    );
    1.0 - (base + (max - base) * bosses_defeated as f32 / BOSS_KEYS.len() as f32) / 100.0
}

pub fn warning(defense: &DefenseSettings) -> Option<String> {
    let (base, max) = (defense.base_reduction, defense.max_reduction);
    (max < base).then(|| {
        format!("Max Reduction ({max}) is below Base Reduction ({base}), so it counts as {base}.")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hits_of_40(defense: &DefenseSettings) -> [f32; 5] {
        [0, 1, 2, 3, 4].map(|bosses| 40.0 * multiplier(defense, bosses))
    }

    #[test]
    fn each_boss_takes_an_equal_step() {
        assert_eq!(
            hits_of_40(&DefenseSettings::default()),
            [40.0, 35.0, 30.0, 25.0, 20.0]
        );
    }

    #[test]
    fn a_max_below_the_base_counts_as_the_base() {
        let defense = DefenseSettings {
            base_reduction: 25.0,
            max_reduction: 10.0,
            ..Default::default()
        };
        assert_eq!(hits_of_40(&defense), [30.0; 5]);
        assert!(warning(&defense).unwrap().ends_with("counts as 25."));
        let flat = DefenseSettings {
            max_reduction: 25.0,
            ..defense
        };
        assert_eq!(warning(&flat), None);
    }
}
