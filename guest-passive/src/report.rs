//! The console command's list, for those who tune the settings.

use kennel::combat;
use kennel::prelude::*;

use crate::fear::Odds;
use crate::memory::Memory;
use crate::round::{self, Rules};

const MOST_CREATURES: usize = 20;

pub fn nearest(rules: Rules) -> Result<String, String> {
    let (Ok(Some(player)), Ok(Some(gear))) = (characters::local_player(), combat::local_gear())
    else {
        return Err("this game has no player whose gear can be weighed".into());
    };
    let now = game::world_time().unwrap_or_default();
    let line = |creature: &Character| {
        let details = characters::details(creature.id).ok()?;
        let odds = round::odds(creature.id, &details, &gear)?;
        let nature = rules.natures.of(creature);
        let memory = Memory::read(&zdo::data(creature.id).unwrap_or_default());
        let grudge = memory
            .last_hit
            .zip(round::grudge_seconds(rules.settings, nature));
        let left = grudge.map_or(0.0, |(hit, seconds)| hit + f64::from(seconds) - now);
        let provoked = format!("provoked, and fights for {left:.0} s more");
        let verdict = if left > 0.0 {
            &provoked
        } else if nature.is_some() {
            "passive"
        } else if characters::is_enemy(creature.id, player.id) != Ok(true) {
            "neutral"
        } else if rules.may_frighten(creature)
            && !round::is_steadfast(&details, rules.settings)
            && odds.is_outclassed(&rules.settings.enemies_fear_strong_players)
        {
            "runs"
        } else {
            "fights"
        };
        let name = prefabs::name(creature.prefab).ok()??;
        let metres = creature.distance(&player);
        Some(format!(
            "{name} at {metres:.0} m: {}: {verdict}",
            sums(&odds)
        ))
    };
    let wild =
        characters::within(player.position, f32::INFINITY, &[Role::Wild]).unwrap_or_default();
    let lines: Vec<_> = wild.iter().take(MOST_CREATURES).filter_map(line).collect();
    if lines.is_empty() {
        return Ok("No wild creature is near.".into());
    }
    Ok(lines.join("\n"))
}

fn sums(odds: &Odds) -> String {
    let theirs = match odds.enemy_hit.zip(odds.hit_percent()) {
        Some((hit, percent)) => format!("it hits for {hit:.2} ({percent:.1} %)"),
        None => "its attacks are unknown".into(),
    };
    let kill = match odds.hits_to_kill() {
        hits if hits.is_finite() => format!("{hits} to kill"),
        _ => "never kills".into(),
    };
    format!("{theirs}, you hit for {:.2} ({kill})", odds.player_hit)
}
