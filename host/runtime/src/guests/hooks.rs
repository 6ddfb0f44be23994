//! The game's questions. Each asks the interested guests, and combines their answers as `wit/` says.

use kennel_abi::{self as abi, Actor, Dismissal, Gait, Retarget, Retargeting, State, query};
use kennel_manifest::Hook;
use wasmtime::ensure;

use super::Guests;
use crate::api::Entry;
use crate::game::bindings::hooks::update_target::{self, Verdict};
use crate::game::bindings::hooks::{find_enemy, follow::Steering};
use crate::game::bindings::optional;
use crate::game::bindings::wit::types::{Hit, Id};
use crate::game::{Action, Filter, GameState};
use crate::sandbox::{Exports, Store};

/// Enough to kill anything, and far from overflowing a creature's health.
const MAX_MULTIPLIER: f32 = 1e6;

/// The guests, as the game asks them.
pub struct Hooks<'a> {
    pub(crate) guests: &'a mut Guests,
    pub(crate) game: &'a mut Box<GameState>,
}

/// Whom to ask, among the guests whose filters admit the subject.
#[derive(Clone, Copy, PartialEq)]
enum Whom {
    All,
    /// Each in turn, until one has decided.
    First,
    /// Those that have not asked to skip idle reviews.
    NotIdle,
}

impl Hooks<'_> {
    /// `hear` takes each answer, and says what that guest has decided by it.
    #[inline]
    fn ask<R>(
        &mut self,
        (hook, subject, whom): (Hook, &Actor, Whom),
        call: impl Fn(&Exports, &mut Store) -> wasmtime::Result<R>,
        mut hear: impl FnMut(R) -> Option<Action>,
    ) {
        let Self { guests, game } = self;
        let wants = |it: &Filter| it.admits(subject) && !(whom == Whom::NotIdle && it.skips_idle);
        for index in 0..guests.list.len() {
            if guests.list[index].filter(hook).is_some_and(wants)
                && let Ok(answer) = guests.call(index, Entry::Hook(hook), game, &call)
                && let Some(action) = hear(answer)
            {
                let journal = &mut guests.list[index].journal;
                journal.note(subject.id, action, game.uptime);
                if whom == Whom::First {
                    return;
                }
            }
        }
    }

    fn all_allow(
        &mut self,
        (hook, subject, veto): (Hook, &Actor, Action),
        call: impl Fn(&Exports, &mut Store) -> wasmtime::Result<bool>,
    ) -> bool {
        self.game.note_id(subject.id);
        let mut allowed = true;
        self.ask((hook, subject, Whom::All), call, |answer| {
            allowed &= answer;
            (!answer).then_some(veto)
        });
        allowed
    }

    /// Calls `refuse` with the index of each candidate that any guest refused.
    pub fn find_enemy(
        &mut self,
        search: &abi::Search,
        candidates: &[Actor],
        mut refuse: impl FnMut(u32),
    ) {
        self.game.note_ids(candidates);
        self.game.note_ids([&search.seeker, &search.leader]);
        self.game.note_id(search.target);
        let question = find_enemy::Search {
            seeker: (&search.seeker).into(),
            leader: optional(&search.leader),
            target: search.target.is_present().then(|| search.target.into()),
            candidates: candidates.iter().map(Into::into).collect(),
        };
        let (all, mut refused) = (candidates.len(), Vec::new());
        let call = |exports: &Exports, store: &mut Store| {
            let ids = exports.find_enemy().call_refuse(store, &question)?;
            let count = ids.len();
            ensure!(count <= all, "it refused {count} of {all} candidates");
            Ok(ids)
        };
        let key = |id: &Id| (id.user, id.number);
        self.ask((Hook::FindEnemy, &search.seeker, Whom::All), call, |ids| {
            refused.extend(ids.iter().map(key));
            (!ids.is_empty()).then_some(Action::RuledOut(ids.len() as u32, all as u32))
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
        let targets = [&review.before, &review.after, &review.dismissed];
        self.game.note_ids([&review.creature, &review.leader]);
        self.game.note_ids(targets);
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
        let is_idle = targets.iter().all(|target| !target.id.is_present());
        let whom = if is_idle { Whom::NotIdle } else { Whom::All };
        let plain = |Id { user, number }| abi::Id {
            user,
            number,
            present: 1,
        };
        let mut verdicts = Vec::new();
        self.ask(
            (Hook::UpdateTarget, &review.creature, whom),
            |exports, store| exports.update_target().call_decide(store, question),
            |verdict| {
                let action = match verdict {
                    Verdict::Abstain => return None,
                    Verdict::Hold => Action::HeldTarget(review.before.id),
                    Verdict::Switch(target) => Action::SwitchedTarget(plain(target)),
                    Verdict::Drop(target) => Action::DroppedTarget(plain(target)),
                };
                verdicts.push(verdict);
                Some(action)
            },
        );

        let is_dropped =
            |id: abi::Id| id.is_present() && verdicts.contains(&Verdict::Drop(id.into()));
        let named = verdicts
            .iter()
            .find_map(|it| named_by(it, review, self.game));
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
        let abi::Following { follower, leader } = following;
        self.game.note_ids([follower, leader]);
        let pair = (follower.into(), leader.into());
        let call = |exports: &Exports, store: &mut Store| {
            let (gait, point) = match exports.follow().call_steer(store, pair.0, pair.1)? {
                Steering::Abstain => return Ok(None),
                Steering::Stop => return Ok(Some(abi::Steering::default())),
                Steering::WalkTo(point) => (Gait::WALK, point),
                Steering::RunTo(point) => (Gait::RUN, point),
            };
            let point = point.inside_world().map_err(wasmtime::Error::msg)?;
            Ok(Some(abi::Steering { gait, point }))
        };
        let mut decided = None;
        self.ask((Hook::Follow, follower, Whom::First), call, |steering| {
            decided = steering;
            Some(Action::Steered(steering?.gait))
        });
        decided
    }

    /// The multiplier for the hit, unless it is 1.
    pub fn on_damage(&mut self, hit: &abi::Hit) -> Option<f32> {
        self.game.note_ids([&hit.victim, &hit.attacker]);
        let question = Hit::from(hit);
        let call = |exports: &Exports, store: &mut Store| {
            let factor = exports.on_damage().call_scale(store, question)?;
            let is_sound = factor.is_finite() && factor >= 0.0;
            ensure!(is_sound, "it answered {factor}, which is not a multiplier");
            Ok(factor)
        };
        let mut product = 1.0_f64;
        self.ask((Hook::OnDamage, &hit.victim, Whom::All), call, |factor| {
            product = (product * f64::from(factor)).min(f64::MAX);
            (factor != 1.0).then_some(Action::ScaledHit(factor))
        });
        Some((product as f32).min(MAX_MULTIPLIER)).filter(|&product| product != 1.0)
    }

    pub fn on_attack(&mut self, hit: &abi::Hit) {
        self.game.note_ids([&hit.victim, &hit.attacker]);
        let question = Hit::from(hit);
        self.ask(
            (Hook::OnAttack, &hit.attacker, Whom::All),
            |exports, store| exports.on_attack().call_attacked(store, question),
            |()| None,
        );
    }

    /// Whether every guest allows the point.
    pub fn wander(&mut self, stroll: &abi::Stroll) -> bool {
        let (creature, point) = ((&stroll.creature).into(), stroll.point.into());
        self.all_allow(
            (Hook::Wander, &stroll.creature, Action::RefusedStroll),
            |exports, store| exports.wander().call_allow(store, creature, point),
        )
    }

    /// Whether every guest allows the round.
    pub fn breed(&mut self, animal: &Actor) -> bool {
        self.all_allow(
            (Hook::Breed, animal, Action::SkippedCourting),
            |exports, store| exports.breed().call_allow(store, animal.into()),
        )
    }

    /// Whether every guest lets the hit anger its victim and those around it.
    pub fn aggravate(&mut self, hit: &abi::Hit) -> bool {
        self.game.note_id(hit.attacker.id);
        let question = Hit::from(hit);
        self.all_allow(
            (Hook::Aggravate, &hit.victim, Action::KeptCalm),
            |exports, store| exports.aggravate().call_allow(store, question),
        )
    }
}

/// The target that a `hold` or `switch` names, if the creature may have it.
fn named_by(
    verdict: &Verdict,
    review: &abi::Review,
    game: &mut GameState,
) -> Option<(abi::Id, Retargeting)> {
    let (target, how) = match verdict {
        Verdict::Hold if review.before.id.is_present() => (review.before.id, Retargeting::RESTORE),
        Verdict::Switch(id) => (game.check_id(*id)?, Retargeting::SWITCH),
        _ => return None,
    };
    let (first, second) = (review.creature.id, target);
    // The game has just checked the target that it kept.
    let is_fair = target == review.after.id
        || (game.ask::<query::GetActor>(&target)?.state.0 & State::DEAD.0 == 0
            && game.ask::<query::IsEnemy>(&abi::Pair { first, second }) == Some(1));
    is_fair.then_some((target, how))
}
