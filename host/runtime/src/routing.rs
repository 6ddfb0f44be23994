//! Asks each interested guest, and composes their answers as `wit/` says.

use kennel_abi::{self as abi, Actor, Dismissal, Gait, Retarget, Retargeting, State, query};
use kennel_manifest::Hook;
use wasmtime::{Store, ensure};

use crate::Runtime;
use crate::bindings::hooks::{find_enemy, follow::Steering, update_target, update_target::Verdict};
use crate::bindings::optional;
use crate::bindings::wit::types::{Character, Hit, Id};
use crate::guest::{Deed, Guest};
use crate::imports::Context;
use crate::sandbox::{Entry, Exports};

/// Enough to kill anything, and far from overflowing a creature's health.
const MAX_MULTIPLIER: f32 = 1e6;

impl Runtime {
    /// Calls `refuse` with the index of each candidate that any guest refused.
    pub fn find_enemy(
        &mut self,
        search: &abi::Search,
        candidates: &[Actor],
        mut refuse: impl FnMut(u32),
    ) {
        self.host
            .session
            .show(candidates.iter().chain([&search.seeker, &search.leader]));
        self.host.session.show_id(search.target);
        let question = find_enemy::Search {
            seeker: (&search.seeker).into(),
            leader: optional(&search.leader),
            target: search.target.is_present().then(|| search.target.into()),
            candidates: candidates.iter().map(Into::into).collect(),
        };
        let key = |id: &Id| (id.user, id.number);
        let mut refused = Vec::new();
        let ask = |exports: &Exports, store: &mut Store<Context>| {
            let ids = exports
                .find_enemy
                .as_ref()
                .map_or(Ok(Vec::new()), |hook| hook.call_refuse(store, &question))?;
            ensure!(
                ids.len() <= candidates.len(),
                "it refused {} of {} candidates",
                ids.len(),
                candidates.len()
            );
            Ok(ids)
        };
        self.ask_all(Hook::FindEnemy, &search.seeker, ask, |ids| {
            refused.extend(ids.iter().map(key));
            (!ids.is_empty()).then_some(Deed::RuledOut(ids.len() as u32, candidates.len() as u32))
        });
        refused.sort_unstable();
        for (index, candidate) in question.candidates.iter().enumerate() {
            if refused.binary_search(&key(&candidate.id)).is_ok() {
                refuse(index as u32);
            }
        }
    }

    /// How to overrule the game's review, if at all.
    pub fn update_target(&mut self, review: &abi::Review) -> Option<Retarget> {
        self.host.session.show([
            &review.creature,
            &review.leader,
            &review.before,
            &review.after,
            &review.dismissed,
        ]);
        let reason = match review.reason {
            Dismissal::TOO_FAR => update_target::Reason::TooFar,
            Dismissal::GAVE_UP => update_target::Reason::GaveUp,
            _ => update_target::Reason::Other,
        };
        let question = update_target::Review {
            creature: (&review.creature).into(),
            leader: optional(&review.leader),
            before: optional(&review.before),
            after: optional(&review.after),
            dismissed: optional(&review.dismissed)
                .map(|target| update_target::Dismissal { target, reason }),
        };
        let ask = |exports: &Exports, store: &mut Store<Context>| {
            exports
                .update_target
                .as_ref()
                .map_or(Ok(Verdict::Abstain), |hook| {
                    hook.call_decide(store, question)
                })
        };
        let mut verdicts = Vec::new();
        let is_idle = [review.before, review.after, review.dismissed]
            .iter()
            .all(|target| !target.id.is_present());
        let skips = |guest: &Guest| {
            is_idle
                && guest
                    .filter(Hook::UpdateTarget)
                    .is_some_and(|filter| filter.skips_idle)
        };
        self.ask_but(
            skips,
            Hook::UpdateTarget,
            &review.creature,
            ask,
            |verdict| {
                let plain = |Id { user, number }| abi::Id {
                    user,
                    number,
                    present: 1,
                };
                let deed = match verdict {
                    Verdict::Abstain => return None,
                    Verdict::Hold => Deed::HeldTarget(review.before.id),
                    Verdict::Switch(target) => Deed::SwitchedTarget(plain(target)),
                    Verdict::Drop(target) => Deed::DroppedTarget(plain(target)),
                };
                verdicts.push(verdict);
                Some(deed)
            },
        );

        let is_dropped =
            |id: abi::Id| id.is_present() && verdicts.contains(&Verdict::Drop(id.into()));
        let named = verdicts
            .iter()
            .find_map(|verdict| self.named_by(verdict, review));
        let (target, how) = match named.filter(|(target, _)| !is_dropped(*target)) {
            Some((target, Retargeting::RESTORE)) if target == review.after.id => return None,
            Some(named) => named,
            None if is_dropped(review.after.id) => (abi::Id::default(), Retargeting::CLEAR),
            None => return None,
        };
        Some(Retarget {
            target,
            how,
            unused: 0,
        })
    }

    pub fn follow(&mut self, following: &abi::Following) -> Option<abi::Steering> {
        self.host
            .session
            .show([&following.follower, &following.leader]);
        let (follower, leader): (Character, Character) =
            ((&following.follower).into(), (&following.leader).into());
        let ask = |exports: &Exports, store: &mut Store<Context>| {
            let (gait, point) = match exports
                .follow
                .as_ref()
                .map_or(Ok(Steering::Abstain), |hook| {
                    hook.call_steer(store, follower, leader)
                })? {
                Steering::Abstain => return Ok(None),
                Steering::Stop => return Ok(Some(abi::Steering::default())),
                Steering::WalkTo(point) => (Gait::WALK, point),
                Steering::RunTo(point) => (Gait::RUN, point),
            };
            Ok(Some(abi::Steering {
                gait,
                point: point.inside_world().map_err(wasmtime::Error::msg)?,
            }))
        };
        self.guests.iter_mut().find_map(|guest| {
            guest
                .wants(Hook::Follow, &following.follower, &self.host)
                .then_some(())?;
            let steering = guest.call(&mut self.host, Entry::Hook(Hook::Follow), ask)??;
            guest.journal.note(
                following.follower.id,
                Deed::Steered(steering.gait),
                self.host.session.uptime,
            );
            Some(steering)
        })
    }

    /// The multiplier for the hit, unless it is 1.
    pub fn on_damage(&mut self, hit: &abi::Hit) -> Option<f32> {
        self.host.session.show([&hit.victim, &hit.attacker]);
        let question = Hit::from(hit);
        let ask = |exports: &Exports, store: &mut Store<Context>| {
            let multiplier = exports
                .on_damage
                .as_ref()
                .map_or(Ok(1.0), |hook| hook.call_scale(store, question))?;
            ensure!(
                multiplier.is_finite() && multiplier >= 0.0,
                "it answered {multiplier}, which is not a multiplier"
            );
            Ok(multiplier)
        };
        let mut product = 1.0_f64;
        self.ask_all(Hook::OnDamage, &hit.victim, ask, |multiplier| {
            product = (product * f64::from(multiplier)).min(f64::MAX);
            (multiplier != 1.0).then_some(Deed::ScaledHit(multiplier))
        });
        Some((product as f32).min(MAX_MULTIPLIER)).filter(|&product| product != 1.0)
    }

    pub fn on_attack(&mut self, hit: &abi::Hit) {
        self.host.session.show([&hit.victim, &hit.attacker]);
        let question = Hit::from(hit);
        let tell = |exports: &Exports, store: &mut Store<Context>| {
            exports
                .on_attack
                .as_ref()
                .map_or(Ok(()), |hook| hook.call_attacked(store, question))
        };
        self.ask_all(Hook::OnAttack, &hit.attacker, tell, |()| None);
    }

    /// Whether every guest allows the point.
    pub fn wander(&mut self, stroll: &abi::Stroll) -> bool {
        let (creature, point): (Character, _) = ((&stroll.creature).into(), stroll.point.into());
        self.all_allow(
            Hook::Wander,
            Deed::RefusedStroll,
            &stroll.creature,
            |exports, store| {
                exports
                    .wander
                    .as_ref()
                    .map_or(Ok(true), |hook| hook.call_allow(store, creature, point))
            },
        )
    }

    /// Whether every guest allows the round.
    pub fn breed(&mut self, animal: &Actor) -> bool {
        self.all_allow(
            Hook::Breed,
            Deed::SkippedCourting,
            animal,
            |exports, store| {
                exports
                    .breed
                    .as_ref()
                    .map_or(Ok(true), |hook| hook.call_allow(store, animal.into()))
            },
        )
    }

    /// Whether every guest lets the hit anger its victim and those around it.
    pub fn aggravate(&mut self, hit: &abi::Hit) -> bool {
        self.host.session.show([&hit.attacker]);
        let question = Hit::from(hit);
        self.all_allow(
            Hook::Aggravate,
            Deed::KeptCalm,
            &hit.victim,
            |exports, store| {
                exports
                    .aggravate
                    .as_ref()
                    .map_or(Ok(true), |hook| hook.call_allow(store, question))
            },
        )
    }

    fn all_allow(
        &mut self,
        hook: Hook,
        veto: Deed,
        subject: &Actor,
        ask: impl Fn(&Exports, &mut Store<Context>) -> wasmtime::Result<bool>,
    ) -> bool {
        self.host.session.show([subject]);
        let mut allowed = true;
        self.ask_all(hook, subject, ask, |answer| {
            allowed &= answer;
            (!answer).then_some(veto)
        });
        allowed
    }

    fn ask_all<R>(
        &mut self,
        hook: Hook,
        subject: &Actor,
        ask: impl Fn(&Exports, &mut Store<Context>) -> wasmtime::Result<R>,
        hear: impl FnMut(R) -> Option<Deed>,
    ) {
        self.ask_but(|_| false, hook, subject, ask, hear);
    }

    /// `hear` takes each answer, and says what that guest has decided by it.
    fn ask_but<R>(
        &mut self,
        is_excused: impl Fn(&Guest) -> bool,
        hook: Hook,
        subject: &Actor,
        ask: impl Fn(&Exports, &mut Store<Context>) -> wasmtime::Result<R>,
        mut hear: impl FnMut(R) -> Option<Deed>,
    ) {
        for guest in self.guests.iter_mut().filter(|guest| !is_excused(guest)) {
            if guest.wants(hook, subject, &self.host)
                && let Some(deed) = guest
                    .call(&mut self.host, Entry::Hook(hook), &ask)
                    .and_then(&mut hear)
            {
                guest
                    .journal
                    .note(subject.id, deed, self.host.session.uptime);
            }
        }
    }

    /// The target that a `hold` or `switch` names, if the creature may have it.
    fn named_by(
        &mut self,
        verdict: &Verdict,
        review: &abi::Review,
    ) -> Option<(abi::Id, Retargeting)> {
        let session = &mut self.host.session;
        let (target, how) = match verdict {
            Verdict::Hold if review.before.id.is_present() => {
                (review.before.id, Retargeting::RESTORE)
            }
            Verdict::Switch(id) => (session.vouch_for(*id)?, Retargeting::SWITCH),
            _ => return None,
        };
        // The game has just checked the target that it kept.
        let is_fair = target == review.after.id
            || (session
                .query::<query::GetActor>(&target, &[])
                .ok()??
                .state
                .0
                & State::DEAD.0
                == 0
                && session.query::<query::IsEnemy>(
                    &abi::Pair {
                        first: review.creature.id,
                        second: target,
                    },
                    &[],
                ) == Ok(Some(1)));
        is_fair.then_some((target, how))
    }
}
