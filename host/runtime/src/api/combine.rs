//! The ways to combine answers that any hook may name.

use kennel_abi::wit::types::Id;
use wasmtime::{Result, ensure};

use super::question::Asker;

/// Enough to kill anything, and far from overflowing a creature's health.
const MAX_MULTIPLIER: f32 = 1e6;

pub(super) fn is_multiplier(answer: &f32) -> Result<()> {
    ensure!(
        answer.is_finite() && *answer >= 0.0,
        "it answered {answer}, which is not a multiplier"
    );
    Ok(())
}

pub(super) fn product(answers: &[f32]) -> Option<f32> {
    let times = |product: f64, answer: &f32| (product * f64::from(*answer)).min(f64::MAX);
    Some((answers.iter().fold(1.0, times) as f32).min(MAX_MULTIPLIER))
}

/// Sorted, so that the loader can search it, and without made-up ids.
pub(super) fn union<H>(answers: &mut Vec<Vec<Id>>, game: &Asker<'_, H>) -> Option<Vec<Id>> {
    let mut all = answers.pop()?;
    all.extend(answers.drain(..).flatten());
    all.retain(|id| game.knows(id));
    all.sort_unstable_by_key(|id| (id.user, id.number));
    Some(all)
}
