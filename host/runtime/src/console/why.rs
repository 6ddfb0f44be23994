//! `kennel why`: which guest is behind what a creature does.

use kennel_abi::{
    self as abi, Actor, Avoid, Gait, Id, Key, Nothing, Order, OrderKind, Roles, Spared, State,
    Table, query, stable_hash,
};
use kennel_manifest::did_you_mean;

use super::Answer;
use crate::guest::{Deed, REMEMBERED_SECONDS};
use crate::publish::StandingOrder;
use crate::session::Session;
use crate::text::one_line;
use crate::{GuestData, Runtime, keys};

const MAX_NAME_CHARS: usize = 40;

/// These hold on every game that has the creature loaded. The rest hold only on the game that runs it.
const SEEN_ANYWHERE: [OrderKind; 3] = [OrderKind::NAMEPLATE, OrderKind::LABEL, OrderKind::PASSAGE];

impl Runtime {
    pub(super) fn why(&mut self, name: &str) -> Answer {
        let session = &mut self.host.session;
        let player = session
            .query::<query::LocalPlayer>(&Nothing::default(), &[])
            .ok()
            .flatten();
        let player = player.ok_or("This game has no player, and so no creatures around one.")?;
        let creature = find(name, &player, session)?;
        session.show([&creature]);
        let is_run_here = creature.state.0 & State::RUN_HERE.0 != 0;
        let role = match creature.role {
            Roles::WILD => "wild",
            Roles::PARKED => "a parked tame",
            _ => "a follower",
        };
        let mut lines = vec![format!(
            "{}, {role}, {:.0} m away.{}",
            title(creature.id, session),
            creature.position.distance(player.position),
            if is_run_here {
                ""
            } else {
                " Another game runs it, and knows more: ask there."
            }
        )];

        let (mut deeds, mut orders, now) = (Vec::new(), Vec::new(), session.uptime);
        for guest in &self.guests {
            for note in guest.journal.about(creature.id, now) {
                deeds.push((
                    now - note.at,
                    format!("{} {}", guest.id, tell(note.deed, session)),
                ));
            }
            for order in orders_on(&creature, guest.orders(), session) {
                if is_run_here || SEEN_ANYWHERE.contains(&order.terms.kind) {
                    orders.extend(
                        spell(order, session).map(|words| format!("  {}: {words}", guest.id)),
                    );
                }
            }
        }
        deeds.sort_by(|(a, a_words), (b, b_words)| a.total_cmp(b).then(a_words.cmp(b_words)));
        lines.push(match deeds.is_empty() {
            true => format!(
                "No guest has decided anything about it in the last {REMEMBERED_SECONDS} s."
            ),
            false => "Decisions, the latest of each kind:".into(),
        });
        lines.extend(
            deeds
                .iter()
                .map(|(age, words)| format!("  {age:.1} s ago, {words}")),
        );
        lines.push(
            if orders.is_empty() {
                "No standing order is on it."
            } else {
                "Standing orders:"
            }
            .into(),
        );
        lines.extend(orders);
        lines.extend(self.hook_notes());
        Ok(lines.join("\n"))
    }
}

/// The creature under the crosshair, or else the nearest with this name or of this kind.
fn find(name: &str, player: &Actor, session: &mut Session) -> Result<Actor, String> {
    if name.is_empty() {
        let seen = session
            .query::<query::LookedAt>(&Nothing::default(), &[])
            .ok()
            .flatten();
        return seen
            .filter(|seen| seen.role != Roles::PLAYER)
            .ok_or("Look at a creature, or name one: kennel why Wolf".into());
    }
    let roles = Roles(Roles::WILD.0 | Roles::PARKED.0 | Roles::FOLLOWING.0);
    let everywhere = abi::Sphere {
        centre: player.position,
        radius: f32::INFINITY,
        roles,
    };
    let mut loaded: Vec<Actor> = bytemuck::pod_collect_to_vec(
        session
            .query_bytes::<query::Within>(&everywhere, &[])
            .unwrap_or_default(),
    );
    loaded.sort_by_cached_key(|creature| creature.position.distance(player.position).to_bits());
    let mut names: Vec<_> = loaded
        .iter()
        .map(|creature| (given_name(creature.id, session), creature))
        .collect();
    names.extend(
        loaded
            .iter()
            .map(|creature| (kind(creature.prefab, session), creature)),
    );
    match names
        .iter()
        .find(|(known, _)| known.to_lowercase() == name.to_lowercase())
    {
        Some((_, creature)) => Ok(**creature),
        None => Err(format!(
            "No creature near you is called \"{name}\".{}",
            did_you_mean(name, names.iter().map(|(known, _)| known.as_str()))
        )),
    }
}

fn orders_on<'a>(
    creature: &Actor,
    orders: &'a [StandingOrder],
    session: &mut Session,
) -> Vec<&'a StandingOrder> {
    let terms: Vec<Order> = orders.iter().map(|order| order.terms).collect();
    let answer = session.query_bytes::<query::OrdersOn>(&creature.id, bytemuck::cast_slice(&terms));
    let covering: Vec<u32> = bytemuck::pod_collect_to_vec(answer.unwrap_or_default());
    let applies = |index: usize| match terms[index].kind {
        OrderKind::FLIGHT => terms[index].creature == creature.id,
        _ => {
            let mut exceptions = terms[index + 1..]
                .iter()
                .take_while(|next| next.kind == OrderKind::EXCEPTION);
            covering.contains(&(index as u32))
                && !exceptions.any(|exception| exception.creature == creature.id)
        }
    };
    (0..orders.len())
        .filter(|index| applies(*index))
        .map(|index| &orders[index])
        .collect()
}

fn tell(deed: Deed, session: &mut Session) -> String {
    let either =
        |is_so: bool, so: &str, otherwise: &str| if is_so { so } else { otherwise }.to_owned();
    match deed {
        Deed::RuledOut(refused, of) => format!("ruled out {refused} of its {of} enemies"),
        Deed::HeldTarget(target) => format!("kept it after {}", title(target, session)),
        Deed::SwitchedTarget(target) => format!("sent it after {}", title(target, session)),
        Deed::GaveTarget(target) if target.is_present() => {
            format!("sent it after {}", title(target, session))
        }
        Deed::GaveTarget(_) => "cleared its target".into(),
        Deed::DroppedTarget(target) => format!("called it off {}", title(target, session)),
        Deed::Steered(Gait::STAND) => "had it stand still".into(),
        Deed::Steered(gait) => either(
            gait == Gait::RUN,
            "steered it at a run",
            "steered it at a walk",
        ),
        Deed::ScaledHit(multiplier) => format!("multiplied a hit on it by {multiplier:.2}"),
        Deed::RefusedStroll => "ruled out a place for it to stroll to".into(),
        Deed::SkippedCourting => "had it skip a round of courting".into(),
        Deed::KeptCalm => "kept a hit from angering it".into(),
        Deed::Alerted(is_alerted) => either(is_alerted, "alerted it", "calmed it"),
        Deed::Aggravated(is_angry) => either(is_angry, "angered it", "made peace with it"),
        Deed::SentStrolling => "sent it for a stroll".into(),
        Deed::Teleported => "teleported it".into(),
        Deed::HandedOver(player) => format!("handed it to the game of {}", title(player, session)),
        Deed::Wrote(hash) => match keys::name_of(hash) {
            Some(GuestData::KEY) => "changed its own data on it".into(),
            Some(key) => format!("changed its \"{key}\""),
            None => format!("changed its value with the hash {hash}"),
        },
    }
}

fn spell(StandingOrder { terms, markup }: &StandingOrder, session: &mut Session) -> Option<String> {
    let listed = |bits: u32, names: &[(u32, &str)]| {
        let set: Vec<_> = names
            .iter()
            .filter(|(bit, _)| bits & bit != 0)
            .map(|(_, name)| *name)
            .collect();
        (!set.is_empty()).then(|| set.join(", "))
    };
    let amount = terms.amount;
    Some(match terms.kind {
        OrderKind::THINK_INTERVAL => format!("think on one tick in {amount}"),
        OrderKind::AVOID => {
            let places = [
                (Avoid::FIRE.0, "fire"),
                (Avoid::LAVA.0, "lava"),
                (Avoid::WATER.0, "water"),
            ];
            format!("avoid {}", listed(terms.avoid.0, &places)?)
        }
        OrderKind::STOP_DISTANCE => format!("stop {amount:.1} m from its leader"),
        OrderKind::FLIGHT => format!("flee from {}", title(terms.threat, session)),
        OrderKind::TRUCE => {
            let spared = [
                (Spared::PLAYERS.0, "players"),
                (Spared::BUILDINGS.0, "buildings"),
            ];
            format!("spare {}", listed(terms.spared.0, &spared)?)
        }
        OrderKind::NAMEPLATE => format!("show its nameplate within {amount} m"),
        OrderKind::LABEL => {
            // The only tag is ours, and the text has no `<` of its own.
            let text = markup
                .strip_suffix("</color>")
                .and_then(|tagged| tagged.split_once('>'));
            format!(
                "label it \"{}\"",
                text.map_or(markup.trim_start(), |(_, text)| text)
            )
        }
        OrderKind::PASSAGE if terms.leader_only != 0 => "let its leader walk through it".into(),
        OrderKind::PASSAGE => "let players walk through it".into(),
        _ => return None,
    })
}

/// Such as `Wolf "Rex"`, or a player's name. The id may be one that a guest made up.
fn title(id: Id, session: &mut Session) -> String {
    let id = session.vouch_for(id.into());
    let actor = id.and_then(|id| session.query::<query::GetActor>(&id, &[]).ok()?);
    match actor {
        None => "someone who is gone".into(),
        Some(actor) if actor.role == Roles::PLAYER => one_line(
            &session.query_text::<query::PlayerName>(&actor.id),
            MAX_NAME_CHARS,
        ),
        Some(actor) => match (kind(actor.prefab, session), given_name(actor.id, session)) {
            (kind, name) if name.is_empty() => kind,
            (kind, name) => format!("{kind} \"{name}\""),
        },
    }
}

fn kind(prefab: i32, session: &mut Session) -> String {
    session
        .prefabs()
        .ok()
        .and_then(|names| names.get(&prefab).cloned())
        .unwrap_or_else(|| "A creature".into())
}

fn given_name(id: Id, session: &mut Session) -> String {
    let key = Key {
        id,
        hash: stable_hash("TamedName"),
        table: Table::TEXT,
    };
    one_line(&session.query_text::<query::ReadKey>(&key), MAX_NAME_CHARS)
}
