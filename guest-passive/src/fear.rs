//! Whether a player outclasses an enemy, and which enemies stand their ground all the same.

use crate::EnemiesFearStrongPlayersSettings as Rules;

/// Seconds for which an enemy runs on after it was last found to be afraid.
pub const LINGER: f64 = 3.0;

/// One enemy against one player.
#[derive(Clone, Copy)]
pub struct Odds {
    /// None if its attacks are unknown.
    pub enemy_hit: Option<f32>,
    pub enemy_health: f32,
    pub player_hit: f32,
    pub player_health: f32,
}

impl Odds {
    pub fn hit_percent(&self) -> Option<f32> {
        Some(100.0 * self.enemy_hit? / self.player_health)
    }

    /// Infinite for a weapon that does nothing to it.
    pub fn hits_to_kill(&self) -> f32 {
        (self.enemy_health / self.player_hit).ceil()
    }

    pub fn is_outclassed(&self, rules: &Rules) -> bool {
        let is_harmless = self
            .hit_percent()
            .is_some_and(|percent| percent <= rules.max_enemy_hit_percent);
        let is_frail = self.hits_to_kill() <= rules.max_hits_to_kill as f32;
        match (rules.use_enemy_damage_check, rules.use_player_damage_check) {
            (true, true) if rules.require_both_checks => is_harmless && is_frail,
            (by_harm, by_frailty) => (by_harm && is_harmless) || (by_frailty && is_frail),
        }
    }
}

pub fn is_in_force(rules: &Rules) -> bool {
    rules.enabled && (rules.use_enemy_damage_check || rules.use_player_damage_check)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn odds(enemy_hit: Option<f32>, player_hit: f32) -> Odds {
        Odds {
            enemy_hit,
            enemy_health: 150.0,
            player_hit,
            player_health: 200.0,
        }
    }

    #[test]
    fn both_limits_are_inclusive() {
        for (case, enemy_hit, player_hit, runs) in [
            ("on both lines", Some(20.0), 50.0, true),
            ("it hits a little too hard", Some(20.1), 50.0, false),
            ("it takes a fourth hit", Some(20.0), 49.9, false),
            ("its attacks are unknown", None, 500.0, false),
            ("the weapon does nothing", Some(0.0), 0.0, false),
        ] {
            let outclassed = odds(enemy_hit, player_hit).is_outclassed(&Rules::default());
            assert_eq!(outclassed, runs, "{case}");
        }
    }

    #[test]
    fn the_switches_pick_and_combine_the_checks() {
        let (harmless, frail) = (odds(Some(1.0), 1.0), odds(Some(99.0), 150.0));
        let (both, neither) = (odds(Some(1.0), 150.0), odds(Some(99.0), 1.0));
        for (by_harm, by_frailty, require_both_checks, expected) in [
            (true, true, true, [false, false, true, false]),
            (true, true, false, [true, true, true, false]),
            (true, false, true, [true, false, true, false]),
            (false, true, true, [false, true, true, false]),
            (false, false, true, [false; 4]),
            (false, false, false, [false; 4]),
        ] {
            let rules = Rules {
                use_enemy_damage_check: by_harm,
                use_player_damage_check: by_frailty,
                require_both_checks,
                ..Rules::default()
            };
            let outclassed = [harmless, frail, both, neither].map(|it| it.is_outclassed(&rules));
            assert_eq!(outclassed, expected, "{rules:?}");
        }
    }

    #[test]
    fn fear_needs_its_switch_and_at_least_one_check() {
        for (enabled, by_harm, by_frailty, expected) in [
            (true, true, false, true),
            (true, false, true, true),
            (true, false, false, false),
            (false, true, true, false),
        ] {
            let rules = Rules {
                enabled,
                use_enemy_damage_check: by_harm,
                use_player_damage_check: by_frailty,
                ..Rules::default()
            };
            assert_eq!(is_in_force(&rules), expected, "{rules:?}");
        }
    }
}
