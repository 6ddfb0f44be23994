//! What `leash` prints.

use kennel::prelude::*;
use kennel::safety::Danger;

use crate::caution::Caution;
use crate::spacing::Spacing;
use crate::{Settings, defense};

const MOST_LINES: usize = 50;

pub fn all(settings: &Settings, caution: &Caution) -> Result<String, Error> {
    let Some(me) = characters::local_player()? else {
        return Ok("You have not spawned yet.".into());
    };
    let mut pack = characters::within(me.position, f32::INFINITY, &[Role::Following])?;
    pack.retain(|it| matches!(characters::leader(it.id), Ok(Some(leader)) if leader.id == me.id));
    let spacing = Spacing::new(&settings.follow);
    let mut lines = vec![format!("Followers nearby: {}", pack.len())];
    lines.extend(pack.iter().take(MOST_LINES).map(|follower| {
        let name = kennel::pet_name(follower.id, follower.prefab);
        match (
            me.position.is_in_dungeon(),
            follower.position.is_in_dungeon(),
        ) {
            (true, false) => return format!("  {name} is outside the dungeon"),
            (false, true) => return format!("  {name} is in the dungeon"),
            _ => {}
        }
        format!(
            "  {name}, {:.0} m away: it {}",
            follower.distance(&me),
            doing(follower, &me, &spacing, caution)
        )
    }));
    lines.extend(
        (pack.len() > MOST_LINES).then(|| format!("  and {} more", pack.len() - MOST_LINES)),
    );
    let general = &settings.general;
    lines.push(if general.enabled {
        format!(
            "They take on enemies within {} m of you, and let them go beyond {} m.",
            general.guard_radius,
            general.release_radius.max(general.guard_radius)
        )
    } else {
        "They pick their fights as in the unmodded game.".into()
    });
    lines.push(format!(
        "They stop {} m from you. Tames take {:.0} % less damage.",
        settings.follow.follow_distance,
        100.0 * (1.0 - defense::multiplier(&settings.defense, defense::bosses_defeated()))
    ));
    Ok(lines.join("\n"))
}

/// Words that go on from the follower's name.
pub fn doing(
    follower: &Character,
    leader: &Character,
    spacing: &Spacing,
    caution: &Caution,
) -> String {
    if let Ok(Some(target)) = characters::target(follower.id) {
        return format!("goes for {}", name(&target));
    }
    match (
        spacing.approach(follower.position, leader.position),
        caution.obstacle(follower.id),
    ) {
        _ if follower.is(State::ASLEEP) => "sleeps",
        _ if follower.is(State::RIDDEN) => "is ridden",
        _ if !follower.is(State::RUN_HERE) => {
            "is run by another player's game, with their settings"
        }
        (_, Some(Danger::Water)) => "is held up by deep water",
        (_, Some(Danger::Lava)) => "is held up by lava",
        (_, Some(_)) => "is held up by a fire or a trap",
        (Steering::RunTo(_), _) => "runs to catch up",
        (Steering::WalkTo(_), _) => "walks closer",
        (Steering::Stop | Steering::Abstain, _) => "comes no closer",
    }
    .into()
}

/// A player's name, or such as `Wolf 12`.
pub fn name(character: &Character) -> String {
    characters::player_name(character.id).unwrap_or_else(|_| {
        let kind = prefabs::name(character.prefab).ok().flatten();
        format!("{} {}", kind.unwrap_or_default(), character.id.number)
    })
}
