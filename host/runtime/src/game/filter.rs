//! Which characters a subscription is about.

use kennel_abi::{Actor, Roles, stable_hash};
use kennel_manifest::{Role, Subscription};

/// The default admits nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub roles: Roles,
    /// Sorted. Empty admits any.
    pub prefabs: Vec<i32>,
    /// For `update-target`: it leaves out a review that has no target in it.
    pub skips_idle: bool,
}

impl Filter {
    pub fn new(roles: Roles, mut prefabs: Vec<i32>) -> Self {
        if roles == Roles::NONE {
            return Self::default();
        }
        prefabs.sort_unstable();
        prefabs.dedup();
        Self {
            roles,
            prefabs,
            skips_idle: false,
        }
    }

    pub fn declared(subscription: &Subscription) -> Self {
        let bit = |role: &Role| match role {
            Role::Wild => Roles::WILD.0,
            Role::Parked => Roles::PARKED.0,
            Role::Following => Roles::FOLLOWING.0,
            Role::Player => Roles::PLAYER.0,
        };
        let prefabs = subscription
            .prefabs
            .iter()
            .map(|name| stable_hash(name))
            .collect();
        Self::new(Roles(subscription.roles.iter().map(bit).sum()), prefabs)
    }

    pub fn is_silent(&self) -> bool {
        self.roles == Roles::NONE
    }

    #[inline]
    pub fn admits(&self, actor: &Actor) -> bool {
        self.roles.0 & actor.role.0 != 0 && self.admits_prefab(actor.prefab)
    }

    /// Admits what both admit.
    pub fn intersection(&self, other: &Self) -> Self {
        let named = self.prefabs.iter().chain(&other.prefabs).copied();
        let prefabs: Vec<_> = named
            .filter(|&prefab| self.admits_prefab(prefab) && other.admits_prefab(prefab))
            .collect();
        if prefabs.is_empty() && !self.prefabs.is_empty() {
            return Self::default();
        }
        Self::new(Roles(self.roles.0 & other.roles.0), prefabs)
    }

    /// Admits what either admits, and maybe more.
    pub fn widened_by(self, other: &Self) -> Self {
        if other.is_silent() {
            return self;
        }
        let any_prefab = other.prefabs.is_empty() || (self.prefabs.is_empty() && !self.is_silent());
        let prefabs = if any_prefab {
            Vec::new()
        } else {
            [&self.prefabs[..], &other.prefabs].concat()
        };
        Self {
            skips_idle: other.skips_idle && (self.skips_idle || self.is_silent()),
            ..Self::new(Roles(self.roles.0 | other.roles.0), prefabs)
        }
    }

    fn admits_prefab(&self, prefab: i32) -> bool {
        self.prefabs.is_empty() || self.prefabs.binary_search(&prefab).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_needs_one_of_the_roles_and_one_of_the_prefabs() {
        let filter = Filter::new(Roles::WILD, vec![9, 3]);
        let admitted =
            [(Roles::WILD, 9), (Roles::WILD, 4), (Roles::PARKED, 9)].map(|(role, prefab)| {
                filter.admits(&Actor {
                    role,
                    prefab,
                    ..Actor::default()
                })
            });
        assert_eq!(admitted, [true, false, false]);
    }

    #[test]
    fn idle_reviews_are_skipped_only_if_every_guest_skips_them() {
        for guests in [[true, true], [true, false], [false, true]] {
            let filters = guests.map(|skips_idle| Filter {
                skips_idle,
                ..Filter::new(Roles::WILD, Vec::new())
            });
            let merged = filters.iter().fold(Filter::default(), Filter::widened_by);
            assert_eq!(merged.skips_idle, guests == [true, true], "{guests:?}");
        }
    }

    #[test]
    fn narrowing_is_exact_and_widening_loses_nobody() {
        let lists = [vec![], vec![1], vec![2], vec![1, 2]];
        let filters: Vec<_> = (0..4)
            .flat_map(|roles| lists.clone().map(|list| Filter::new(Roles(roles), list)))
            .collect();
        let actors = [1, 2].map(|role| {
            [1, 2, 3].map(|prefab| Actor {
                role: Roles(role),
                prefab,
                ..Actor::default()
            })
        });
        for (a, b) in filters
            .iter()
            .flat_map(|a| filters.iter().map(move |b| (a, b)))
        {
            for actor in actors.as_flattened() {
                assert_eq!(
                    a.intersection(b).admits(actor),
                    a.admits(actor) && b.admits(actor),
                    "{a:?} {b:?}"
                );
                assert!(
                    a.clone().widened_by(b).admits(actor) || !(a.admits(actor) || b.admits(actor)),
                    "{a:?} {b:?}"
                );
            }
            assert_eq!(&Filter::default().widened_by(a), a);
        }
    }
}
