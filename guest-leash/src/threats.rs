//! The enemies that have lately hit a follower. It fights those wherever its player is, and chases none far.

use std::collections::BTreeMap;

use kennel::prelude::*;

/// Seconds after its last hit for which an enemy is fought.
const GRUDGE: f64 = 10.0;
/// It is let go once it is this many metres from where it dealt that hit.
const CHASE: f32 = 10.0;
/// Followers this near to the victim stand by it.
const EARSHOT: f32 = 10.0;
/// A follower that is this close to its enemy is busy, and stays so.
const MELEE: f32 = 4.0;

/// By enemy.
#[derive(Default)]
pub struct Threats(BTreeMap<Id, Threat>);

struct Threat {
    struck_from: Vec3,
    scene: Vec3,
    victims: Vec<Id>,
    /// In uptime.
    until: f64,
}

impl Threats {
    pub fn note(&mut self, enemy: &Character, victim: &Character, now: f64) {
        let mut victims = self.0.remove(&enemy.id).map_or(Vec::new(), |it| it.victims);
        if !victims.contains(&victim.id) {
            victims.push(victim.id);
        }
        let threat = Threat {
            struck_from: enemy.position,
            scene: victim.position,
            victims,
            until: now + GRUDGE,
        };
        self.0.insert(enemy.id, threat);
    }

    pub fn are_over(&mut self, now: f64) -> bool {
        self.0.retain(|_, threat| now < threat.until);
        self.0.is_empty()
    }

    pub fn has_hit(&self, enemy: &Character, follower: Id) -> bool {
        (self.0.get(&enemy.id)).is_some_and(|it| it.victims.contains(&follower) && it.holds(enemy))
    }

    /// Whom the follower must fight in the place of `target`, which it would else be after. `find` gives an enemy
    /// that is still fair game, and `may_help` says whether to take one on for another follower's sake.
    pub fn answer(
        &self,
        follower: &Character,
        target: Option<Character>,
        find: impl Fn(Id) -> Option<Character>,
        may_help: impl Fn(&Character) -> bool,
    ) -> Option<Character> {
        if target.is_some_and(|it| self.has_hit(&it, follower.id)) {
            return None;
        }
        let leeway = target.map_or(f32::INFINITY, |it| it.distance(follower));
        let foes = self.0.iter().filter_map(|(id, threat)| {
            let is_own = threat.victims.contains(&follower.id);
            let is_heard = target.is_none() && threat.scene.distance(follower.position) <= EARSHOT;
            let enemy = (leeway > MELEE && (is_own || is_heard)).then(|| find(*id))??;
            let metres = enemy.distance(follower);
            (threat.holds(&enemy) && metres < leeway && (is_own || may_help(&enemy)))
                .then_some((!is_own, metres, enemy))
        });
        let first = foes.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        first.map(|(.., enemy)| enemy)
    }
}

impl Threat {
    fn holds(&self, enemy: &Character) -> bool {
        enemy.position.distance(self.struck_from) <= CHASE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::creature_at;

    #[test]
    fn an_attacker_is_fought_by_its_victim_and_those_near_until_it_has_run_ten_metres() {
        let mut threats = Threats::default();
        threats.note(&creature_at(9, 20.0), &creature_at(1, 0.0), 0.0);
        for (case, follower, enemy_x, target_x, is_fought) in [
            ("the victim", creature_at(1, 0.0), 20.0, None, true),
            ("a neighbour", creature_at(2, -10.0), 20.0, None, true),
            ("one too far off", creature_at(2, -11.0), 20.0, None, false),
            ("it has run 10 m", creature_at(1, 28.0), 30.0, None, true),
            ("and farther", creature_at(1, 28.0), 30.1, None, false),
            (
                "a farther target",
                creature_at(1, 0.0),
                20.0,
                Some(-21.0),
                true,
            ),
            (
                "a nearer one",
                creature_at(1, 0.0),
                20.0,
                Some(-19.0),
                false,
            ),
            (
                "a busy neighbour",
                creature_at(2, 0.0),
                20.0,
                Some(-21.0),
                false,
            ),
        ] {
            let target = target_x.map(|x| creature_at(8, x));
            let find = |_| Some(creature_at(9, enemy_x));
            let answer = threats.answer(&follower, target, find, |_| true);
            assert_eq!(answer.is_some(), is_fought, "{case}");
        }
        assert_eq!([9.9, 10.0].map(|now| threats.are_over(now)), [false, true]);
    }
}
