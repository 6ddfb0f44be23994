//! Idle tames think less often, the farther they are from a player. The host does the skipping, on standing orders.

use kennel::orders::Scope;
use kennel::prelude::*;

use crate::{Settings, ThrottleSettings};

/// Whom to throttle, and to one tick in how many.
pub fn orders(settings: &Settings) -> Vec<(Scope, u32)> {
    let throttle = &settings.throttle;
    if !settings.general.enabled || !throttle.throttle_idle {
        return Vec::new();
    }
    let far = throttle.far_range.max(throttle.near_range);
    let idle = |beyond, within| Scope {
        unless: State::ALERTED | State::HAS_TARGET | State::RIDDEN,
        beyond,
        within,
        ..Scope::of(&[Role::Parked])
    };
    [
        (idle(throttle.near_range, far), throttle.mid_skip as u32),
        (idle(far, f32::INFINITY), throttle.far_skip as u32),
    ]
    .into_iter()
    .filter(|(scope, interval)| *interval > 1 && scope.beyond < scope.within)
    .collect()
}

pub fn warning(settings: &ThrottleSettings) -> Option<String> {
    let (near, far) = (settings.near_range, settings.far_range);
    (far < near).then(|| format!("FarRange ({far}) is below NearRange, so it counts as {near}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval_at(settings: &Settings, metres: f32, role: Role, state: State) -> u32 {
        let order = orders(settings).into_iter().find(|(scope, _)| {
            scope.roles.contains(&role)
                && !state.intersects(scope.unless)
                && (scope.beyond..scope.within).contains(&metres)
        });
        order.map_or(1, |(_, interval)| interval)
    }

    #[test]
    fn only_an_idle_tame_is_slowed_and_by_its_distance() {
        let calm = State::empty();
        for (case, metres, role, state, expected) in [
            ("near", 23.9, Role::Parked, calm, 1),
            ("between", 24.0, Role::Parked, calm, 4),
            ("far", 48.0, Role::Parked, calm, 10),
            ("wild", 60.0, Role::Wild, calm, 1),
            ("following", 60.0, Role::Following, calm, 1),
            ("alerted", 60.0, Role::Parked, State::ALERTED, 1),
            ("hunting", 60.0, Role::Parked, State::HAS_TARGET, 1),
            ("ridden", 60.0, Role::Parked, State::RIDDEN, 1),
        ] {
            let interval = interval_at(&Settings::default(), metres, role, state);
            assert_eq!(interval, expected, "{case}");
        }
    }

    #[test]
    fn a_far_range_below_the_near_range_counts_as_that() {
        let mut settings = Settings::default();
        settings.throttle.far_range = settings.throttle.near_range;
        assert_eq!(warning(&settings.throttle), None);
        settings.throttle.far_range = 10.0;
        let at = |metres| interval_at(&settings, metres, Role::Parked, State::empty());
        assert_eq!([at(20.0), at(24.0)], [1, 10]);
        assert!(warning(&settings.throttle).is_some());
    }

    #[test]
    fn either_switch_withdraws_the_orders() {
        let [mut disabled, mut unthrottled] = [(); 2].map(|()| Settings::default());
        disabled.general.enabled = false;
        unthrottled.throttle.throttle_idle = false;
        assert!(orders(&disabled).is_empty() && orders(&unthrottled).is_empty());
    }

    /// The shortest interval wins, so an order of 1 would undo another guest's throttle.
    #[test]
    fn a_skip_of_one_or_a_band_of_no_width_is_no_order() {
        let [mut unskipped, mut no_band] = [(); 2].map(|()| Settings::default());
        unskipped.throttle.mid_skip = 1;
        no_band.throttle.far_range = no_band.throttle.near_range;
        for settings in [unskipped, no_band] {
            assert!(matches!(orders(&settings)[..], [(_, 10)]));
        }
    }
}
