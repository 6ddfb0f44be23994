//! Who is in the world when, and whether each event finds its peer there.

use super::source::{Refusal, Result};
use crate::scenario::{Action, Event, Peer, Role};

/// Also marks the peers that start at the menu: those that join or go solo without having left.
pub fn check(peers: &mut [Peer], events: &[Event]) -> Result<()> {
    let server = peers.iter().position(|peer| peer.role != Role::Client);
    let server = server.expect("a scenario without a server has been refused");
    let server_name = peers[server].name.clone();
    // For each peer that is away, why.
    let mut away = Vec::new();
    for peer in peers.iter_mut() {
        let first = events.iter().find(|event| match event.action {
            Action::Join | Action::Solo => event.who.contains(&peer.name),
            Action::Leave => event.who.contains(&peer.name) || event.who.contains(&server_name),
            _ => false,
        });
        let join = first.filter(|event| matches!(event.action, Action::Join | Action::Solo));
        peer.joins_later = join.is_some();
        away.push(join.map(|join| format!("{} joins only on line {}", peer.name, join.line)));
    }
    if let Some(why) = &away[server]
        && let Some(early) = peers.iter().find(|peer| !peer.joins_later)
    {
        let cause = format!("this client needs the world, which {why}");
        return Err(Refusal::OnLine(early.line, cause));
    }

    let mut is_solo = vec![false; peers.len()];
    for event in events {
        let peer = peers.iter().position(|peer| event.who.contains(&peer.name));
        let peer = peer.unwrap_or(server);
        let name = &peers[peer].name;
        let needed = match event.action {
            Action::Console(_) | Action::Change(_) | Action::Answer(_) | Action::Press(_) => {
                continue;
            }
            Action::Solo if away[peer].is_none() || is_solo[peer] => {
                return Err(Refusal::OnLine(
                    event.line,
                    format!("{name} must leave first"),
                ));
            }
            Action::Solo => {
                is_solo[peer] = true;
                continue;
            }
            Action::Leave if is_solo[peer] => {
                is_solo[peer] = false;
                away[peer] = Some(format!("{name} leaves on line {}", event.line));
                continue;
            }
            Action::Join if away[peer].take().is_none() => {
                return Err(Refusal::OnLine(
                    event.line,
                    format!("{name} is in the world already"),
                ));
            }
            Action::Join => {
                is_solo[peer] = false;
                server
            }
            _ if is_solo[peer] => continue,
            _ => peer,
        };
        if let Some(why) = &away[needed] {
            let cause = format!("this event needs the world, which {why}");
            return Err(Refusal::OnLine(event.line, cause));
        }
        if let Action::Leave = event.action {
            let why = format!("{name} leaves on line {}", event.line);
            let leavers = away.iter_mut().enumerate();
            for (_, away) in leavers.filter(|(each, _)| *each == peer || peer == server) {
                away.get_or_insert_with(|| why.clone());
            }
        }
    }
    Ok(())
}
