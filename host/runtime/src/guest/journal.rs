//! What a guest has lately decided about each creature, for `kennel why`.

use std::collections::HashMap;

use bytemuck::pod_read_unaligned;
use kennel_abi::{self as abi, Gait, Id, Operation, effect};
use rustc_hash::FxBuildHasher;

pub(crate) const REMEMBERED_SECONDS: f64 = 60.0;

const FEW_ENOUGH: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    /// This many of that many candidates.
    RuledOut(u32, u32),
    HeldTarget(Id),
    SwitchedTarget(Id),
    DroppedTarget(Id),
    Steered(Gait),
    ScaledHit(f32),
    RefusedStroll,
    SkippedCourting,
    KeptCalm,
    GaveTarget(Id),
    Alerted(bool),
    Aggravated(bool),
    SentStrolling,
    Teleported,
    HandedOver(Id),
    /// The key's hash.
    Wrote(i32),
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub deed: Deed,
    /// In uptime.
    pub at: f64,
}

/// Keeps the last deed of each kind, so that steering twenty times a second crowds nothing out.
#[derive(Default)]
pub(crate) struct Journal {
    notes: HashMap<(i64, u32, Topic), Note, FxBuildHasher>,
    count_after_sweep: usize,
}

type Topic = (std::mem::Discriminant<Deed>, i32);

impl Journal {
    #[inline]
    pub fn note(&mut self, creature: Id, deed: Deed, now: f64) {
        let topic = (
            std::mem::discriminant(&deed),
            if let Deed::Wrote(hash) = deed {
                hash
            } else {
                0
            },
        );
        let (key, note) = (
            (creature.user, creature.number, topic),
            Note { deed, at: now },
        );
        if let Some(earlier) = self.notes.get_mut(&key) {
            *earlier = note;
            return;
        }
        self.notes.insert(key, note);
        if self.notes.len() > 2 * self.count_after_sweep + FEW_ENOUGH {
            self.notes
                .retain(|_, note| now - note.at < REMEMBERED_SECONDS);
            self.count_after_sweep = self.notes.len();
        }
    }

    /// Notes an effect, if it is done to an object.
    pub fn note_effect(&mut self, code: u32, request: &[u8], now: f64) {
        let (creature, deed) = match code {
            effect::SetTarget::CODE | effect::HandOver::CODE => {
                let abi::Pair { first, second } = pod_read_unaligned(request);
                (
                    first,
                    if code == effect::HandOver::CODE {
                        Deed::HandedOver(second)
                    } else {
                        Deed::GaveTarget(second)
                    },
                )
            }
            effect::SetAlerted::CODE => {
                let alert: abi::Alert = pod_read_unaligned(request);
                (alert.creature, Deed::Alerted(alert.alerted != 0))
            }
            effect::SetAggravated::CODE => {
                let anger: abi::Anger = pod_read_unaligned(request);
                (anger.creature, Deed::Aggravated(anger.aggravated != 0))
            }
            effect::WanderNow::CODE => (pod_read_unaligned(request), Deed::SentStrolling),
            effect::Place::CODE => (
                pod_read_unaligned::<abi::Route>(request).creature,
                Deed::Teleported,
            ),
            effect::WriteKey::CODE => {
                let key: abi::Key = pod_read_unaligned(request);
                (key.id, Deed::Wrote(key.hash))
            }
            _ => return,
        };
        self.note(creature, deed, now);
    }

    /// In no order.
    pub fn about(&self, creature: Id, now: f64) -> impl Iterator<Item = Note> {
        let notes = self.notes.iter().filter(move |((user, number, _), _)| {
            (*user, *number) == (creature.user, creature.number)
        });
        notes
            .map(|(_, note)| *note)
            .filter(move |note| now - note.at < REMEMBERED_SECONDS)
    }
}
