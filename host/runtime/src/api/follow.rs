//! `kennel:game/follow`

use kennel_abi::wit::follow::Steering;
use kennel_abi::wit::types::Character;

use crate::game::Action;

#[inline]
pub(super) fn steer_action(_: &(Character, Character), steering: &Steering) -> Action {
    Action::new(match steering {
        Steering::Abstain | Steering::Stop => "had it stand still",
        Steering::WalkTo(_) => "steered it at a walk",
        Steering::RunTo(_) => "steered it at a run",
    })
}
