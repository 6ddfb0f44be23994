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
/// Every follower weighs each threat on every tick, so only so many of the latest are kept.
const MOST: usize = 100;

#[derive(Default)]
pub struct Threats {
    by_enemy: BTreeMap<Id, Threat>,
    /// The uptime at which the enemies were last looked at.
    looked_at: f64,
}

struct Threat {
    /// None if it has died or gone.
    enemy: Option<Character>,
    struck_from: Vec3,
    scene: Vec3,
    victims: Vec<Id>,
    /// In uptime.
    until: f64,
}

impl Threats {
    pub fn note(&mut self, enemy: &Character, victim: &Character, now: f64) {
        let mut victims = self
            .by_enemy
            .remove(&enemy.id)
            .map_or(Vec::new(), |it| it.victims);
        if !victims.contains(&victim.id) {
            victims.push(victim.id);
        }
        let threat = Threat {
            enemy: Some(*enemy),
            struck_from: enemy.position,
            scene: victim.position,
            victims,
            until: now + GRUDGE,
        };
        if self.by_enemy.len() == MOST {
            let oldest = (self.by_enemy.iter()).min_by(|a, b| a.1.until.total_cmp(&b.1.until));
            let oldest = oldest.map(|(id, _)| *id);
            self.by_enemy.retain(|id, _| Some(*id) != oldest);
        }
        self.by_enemy.insert(enemy.id, threat);
    }

    /// Sees where the enemies are now, once a frame for the whole pack.
    pub fn look(&mut self, now: impl FnOnce() -> f64, living: impl Fn(Id) -> Option<Character>) {
        let now = (!self.by_enemy.is_empty()).then(now);
        if let Some(now) = now.filter(|now| *now != self.looked_at) {
            self.looked_at = now;
            for (id, threat) in &mut self.by_enemy {
                threat.enemy = threat.enemy.and_then(|_| living(*id));
            }
        }
    }

    pub fn are_over(&mut self, now: f64) -> bool {
        self.by_enemy.retain(|_, threat| now < threat.until);
        self.by_enemy.is_empty()
    }

    pub fn has_hit(&self, enemy: &Character, follower: Id) -> bool {
        (self.by_enemy.get(&enemy.id))
            .is_some_and(|it| it.victims.contains(&follower) && it.holds(enemy))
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
        if leeway <= MELEE {
            return None;
        }
        let foes = self.by_enemy.values().filter_map(|threat| {
            let enemy = threat.enemy.as_ref().filter(|it| threat.holds(it))?;
            let metres = Some(enemy.distance(follower)).filter(|it| *it < leeway)?;
            let is_own = threat.victims.contains(&follower.id);
            let is_heard =
                || target.is_none() && threat.scene.distance(follower.position) <= EARSHOT;
            (is_own || (is_heard() && may_help(enemy))).then_some((!is_own, metres, enemy.id))
        });
        let mut foes = Vec::from_iter(foes);
        std::iter::from_fn(|| {
            let nearer =
                |a: &(bool, f32, Id), b: &(bool, f32, Id)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1));
            let (first, _) = foes.iter().enumerate().min_by(|a, b| nearer(a.1, b.1))?;
            Some(foes.swap_remove(first).2)
        })
        .find_map(find)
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
        let (mut threats, mut now) = (Threats::default(), 0.0);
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
            now += 0.05;
            threats.look(|| now, find);
            let answer = threats.answer(&follower, target, find, |_| true);
            assert_eq!(answer.is_some(), is_fought, "{case}");
        }
        assert_eq!([9.9, 10.0].map(|now| threats.are_over(now)), [false, true]);
    }
}
