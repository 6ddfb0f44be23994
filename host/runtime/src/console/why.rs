//! `kennel why`: which guest is behind what a creature does.

use kennel_abi::{
    self as abi, Actor, Avoid, Gait, Id, Key, Nothing, Order, OrderKind, Roles, Spared, State,
    Table, query, stable_hash,
};
use kennel_manifest::did_you_mean;

use super::{Answer, Console};
use crate::base::text::one_line;
use crate::game::{Action, GameState, GuestData, StandingOrder, keys};
use crate::guests::{Guest, REMEMBERED_SECONDS};

const MAX_NAME_CHARS: usize = 40;

/// These hold on every game that has the creature loaded. The rest hold only on the game that runs it.
const SEEN_ANYWHERE: [OrderKind; 3] = [OrderKind::NAMEPLATE, OrderKind::LABEL, OrderKind::PASSAGE];

impl Console<'_> {
    pub(super) fn why(&mut self, name: &str) -> Answer {
        let game: &mut GameState = self.game;
        let player = game.player();
        let player = player.ok_or("This game has no player, and so no creatures around one.")?;
        let creature = find(name, &player, game)?;
        game.note_ids([&creature]);
        let is_run_here = creature.state.0 & State::RUN_HERE.0 != 0;
        let role = match creature.role {
            Roles::WILD => "wild",
            Roles::PARKED => "a parked tame",
            _ => "a follower",
        };
        let mut lines = vec![format!(
            "{}, {role}, {:.0} m away.{}",
            title(creature.id, game),
            creature.position.distance(player.position),
            if is_run_here {
                ""
            } else {
                " Another game runs it, and knows more: ask there."
            }
        )];

        let (mut actions, mut orders, now) = (Vec::new(), Vec::new(), game.uptime);
        for guest in self.guests.iter() {
            for note in guest.journal.about(creature.id, now) {
                let words = format!("{} {}", guest.id, tell(note.action, game));
                actions.push((now - note.at, words));
            }
            for order in orders_on(&creature, guest, game) {
                if is_run_here || SEEN_ANYWHERE.contains(&order.terms.kind) {
                    orders
                        .extend(spell(order, game).map(|words| format!("  {}: {words}", guest.id)));
                }
            }
        }
        actions.sort_by(|(a, a_words), (b, b_words)| a.total_cmp(b).then(a_words.cmp(b_words)));
        lines.push(match actions.is_empty() {
            true => format!(
                "No guest has decided anything about it in the last {REMEMBERED_SECONDS} s."
            ),
            false => "Decisions, the latest of each kind:".into(),
        });
        for (age, words) in actions {
            lines.push(format!("  {age:.1} s ago, {words}"));
        }
        lines.push(match orders.is_empty() {
            true => "No standing order is on it.".into(),
            false => "Standing orders:".into(),
        });
        lines.extend(orders);
        lines.extend(self.hook_notes());
        Ok(lines.join("\n"))
    }
}

/// The creature under the crosshair, or else the nearest with this name or of this kind.
fn find(name: &str, player: &Actor, game: &mut GameState) -> Result<Actor, String> {
    if name.is_empty() {
        let seen = game.ask::<query::LookedAt>(&Nothing::default());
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
    let mut loaded = game.ask_list::<query::Within>(&everywhere, &[]);
    loaded.sort_by_cached_key(|creature| creature.position.distance(player.position).to_bits());
    let mut names = Vec::from_iter(loaded.iter().map(|it| (given_name(it.id, game), it)));
    names.extend(loaded.iter().map(|it| (kind(it.prefab, game), it)));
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
    guest: &'a Guest,
    game: &mut GameState,
) -> Vec<&'a StandingOrder> {
    let terms: Vec<Order> = guest.orders().map(|order| order.terms).collect();
    let covering = game.ask_list::<query::OrdersOn>(&creature.id, bytemuck::cast_slice(&terms));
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
    let orders = guest.orders().enumerate();
    orders
        .filter_map(|(index, order)| applies(index).then_some(order))
        .collect()
}

fn tell(action: Action, game: &mut GameState) -> String {
    let either =
        |is_so: bool, so: &str, otherwise: &str| if is_so { so } else { otherwise }.to_owned();
    match action {
        Action::RuledOut(refused, of) => format!("ruled out {refused} of its {of} enemies"),
        Action::HeldTarget(target) => format!("kept it after {}", title(target, game)),
        Action::SwitchedTarget(target) => format!("sent it after {}", title(target, game)),
        Action::GaveTarget(target) if target.is_present() => {
            format!("sent it after {}", title(target, game))
        }
        Action::GaveTarget(_) => "cleared its target".into(),
        Action::DroppedTarget(target) => format!("called it off {}", title(target, game)),
        Action::Steered(Gait::STAND) => "had it stand still".into(),
        Action::Steered(gait) => either(
            gait == Gait::RUN,
            "steered it at a run",
            "steered it at a walk",
        ),
        Action::ScaledHit(multiplier) => format!("multiplied a hit on it by {multiplier:.2}"),
        Action::RefusedStroll => "ruled out a place for it to stroll to".into(),
        Action::SkippedCourting => "had it skip a round of courting".into(),
        Action::KeptCalm => "kept a hit from angering it".into(),
        Action::Alerted(is_alerted) => either(is_alerted, "alerted it", "calmed it"),
        Action::Aggravated(is_angry) => either(is_angry, "angered it", "made peace with it"),
        Action::SentStrolling => "sent it for a stroll".into(),
        Action::Teleported => "teleported it".into(),
        Action::HandedOver(player) => format!("handed it to the game of {}", title(player, game)),
        Action::Wrote(hash) => match keys::name_of(hash) {
            Some(GuestData::KEY) => "changed its own data on it".into(),
            Some(key) => format!("changed its \"{key}\""),
            None => format!("changed its value with the hash {hash}"),
        },
    }
}

fn spell(StandingOrder { terms, markup }: &StandingOrder, game: &mut GameState) -> Option<String> {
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
        OrderKind::FLIGHT => format!("flee from {}", title(terms.threat, game)),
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
fn title(id: Id, game: &mut GameState) -> String {
    let id = game.check_id(id.into());
    let actor = id.and_then(|id| game.ask::<query::GetActor>(&id));
    match actor {
        None => "someone who is gone".into(),
        Some(actor) if actor.role == Roles::PLAYER => one_line(
            &game.ask_text::<query::PlayerName>(&actor.id),
            MAX_NAME_CHARS,
        ),
        Some(actor) => match (kind(actor.prefab, game), given_name(actor.id, game)) {
            (kind, name) if name.is_empty() => kind,
            (kind, name) => format!("{kind} \"{name}\""),
        },
    }
}

fn kind(prefab: i32, game: &mut GameState) -> String {
    let name = game.prefabs().ok().and_then(|names| names.get(&prefab));
    name.map_or("A creature", String::as_str).into()
}

fn given_name(id: Id, game: &mut GameState) -> String {
    let key = Key {
        id,
        hash: stable_hash("TamedName"),
        table: Table::TEXT,
    };
    one_line(&game.ask_text::<query::ReadKey>(&key), MAX_NAME_CHARS)
}
