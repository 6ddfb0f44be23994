//! `[[event]]`: what happens, and when.

use super::areas;
use super::files::{Files, under_bepinex};
use super::names::Names;
use super::peers::gear;
use super::reader::{Field, Table};
use crate::scenario::{Action, Area, Change, Event, frame_at};
use anyhow::Result;

const ACTIONS: &[&str] = &[
    "walk",
    "teleport",
    "hit",
    "console",
    "install",
    "remove",
    "files",
    "settings",
    "remove_files",
    "rename",
    "leave",
    "join",
    "restart",
    "enter",
    "sail",
    "stay",
    "follow",
    "kill",
    "feed",
    "solo",
    "answer",
    "press",
    "silence",
    "strike",
    "steal",
    "gear",
    "crouch",
    "look",
];
/// Keys that qualify one action, and that action.
const QUALIFIERS: &[(&str, &str)] = &[
    ("damage", "hit"),
    ("instant", "teleport"),
    ("by", "teleport"),
    ("unmodded", "restart"),
];
const MOST_EVENTS: usize = 100_000;

pub fn read<'a>(
    root: Table<'a>,
    seconds: f64,
    names: &Names,
    areas: &[Area],
    files: &mut Files<'a>,
) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    for table in root.sections("event")? {
        let qualifiers: Vec<_> = QUALIFIERS.iter().map(|(key, _)| *key).collect();
        table.allow_only(&[&["time", "who", "every"], &qualifiers[..], ACTIONS].concat())?;
        let when = table.require("time")?;
        let time = when.number(0.0..=super::MOST_SECONDS)?;
        if time > seconds {
            let cause = format!("this event at {time} s comes after the end, at {seconds} s");
            return Err(when.error(cause));
        }
        let action = action(table, names, areas, files)?;
        let who = who(table, &action, names)?;
        let every = table.optional("every", |every| every.number(0.1..=super::MOST_SECONDS))?;
        let repeats = every.map_or(0, |every| ((seconds - time) / every) as usize);
        if events.len() + repeats >= MOST_EVENTS {
            return Err(table.error(format!("a scenario may have at most {MOST_EVENTS} events")));
        }
        events.extend((0..=repeats).map(|repeat| Event {
            line: table.line,
            time: time + repeat as f64 * every.unwrap_or(0.0),
            who: who.clone(),
            action: action.clone(),
        }));
    }
    events.sort_by_key(|event| frame_at(event.time));
    Ok(events)
}

/// By default the first peer that could do it.
fn who(table: Table, action: &Action, names: &Names) -> Result<Vec<String>> {
    let first_player = || match names.players().first() {
        Some(player) => Ok(player.clone()),
        None => Err(table.error("this event needs a player, and no peer has one")),
    };
    let first_client = names
        .peers()
        .iter()
        .find(|peer| *peer != names.server())
        .cloned();
    let one = match (action, table.get("who")) {
        (Action::Restart { .. }, Some(who)) if who.text()? != names.server() => {
            Err(who.must_be(format!("the server, {:?}", names.server())))
        }
        (Action::Restart { .. }, _) => Ok(names.server().to_owned()),
        (Action::Console(_) | Action::Change(_) | Action::Leave | Action::Join, who) => {
            who.map_or(Ok(names.peers()[0].clone()), |who| names.peer(who))
        }
        (Action::Solo | Action::Silence, Some(who)) if who.text()? == names.server() => {
            Err(who.must_be("a client"))
        }
        (Action::Solo | Action::Silence | Action::Answer(_) | Action::Press(_), Some(who)) => {
            names.player(who)
        }
        (Action::Solo | Action::Silence, None) => {
            first_client.ok_or_else(|| table.error("this event needs a client"))
        }
        (Action::Answer(_) | Action::Press(_), None) => first_client.map_or_else(first_player, Ok),
        (Action::Seize { .. } | Action::Feed, _) => {
            let who = table.require("who")?;
            return match names.peer(who) {
                Ok(_) => Err(who.must_be("a creature or a group")),
                Err(_) => Ok(names.body(who)?.members),
            };
        }
        (_, None) => first_player(),
        (
            Action::Sail(_)
            | Action::Command { .. }
            | Action::Strike(_)
            | Action::Steal
            | Action::Gear(_)
            | Action::Crouch(_)
            | Action::Look(_),
            Some(who),
        ) => names.player(who),
        (_, Some(who)) => return Ok(names.body(who)?.members),
    };
    Ok(vec![one?])
}

fn action<'a>(
    table: Table<'a>,
    names: &Names,
    areas: &[Area],
    files: &mut Files<'a>,
) -> Result<Action> {
    let field = table.one_of(ACTIONS, "event")?;
    for (key, only) in QUALIFIERS {
        if let Some(stray) = table.get(key).filter(|_| field.key != *only) {
            return Err(stray.error(format!("`{key}` goes with `{only}` only")));
        }
    }
    let flag = |key| anyhow::Ok(table.optional(key, Field::flag)? == Some(true));
    Ok(match field.key {
        "walk" => Action::Walk(field.point()?),
        "teleport" => match table.optional("by", |peer| names.peer(peer))? {
            Some(by) => Action::Seize {
                to: field.point()?,
                by,
            },
            None => Action::Teleport {
                to: field.point()?,
                instant: flag("instant")?,
            },
        },
        "enter" => Action::Enter(areas::enterable(field, areas).and(field.name())?),
        "sail" => Action::Sail(field.point()?),
        "stay" | "follow" => Action::Command {
            tames: names.body(field)?.members,
            follow: field.key == "follow",
        },
        "kill" => field.yes().map(|()| Action::Kill)?,
        "feed" => field.yes().map(|()| Action::Feed)?,
        "hit" => Action::Hit {
            victims: names.body(field)?.members,
            damage: table.require("damage")?.number(0.0..=1e9)?,
        },
        "strike" => Action::Strike(names.body(field)?.members),
        "steal" => field.yes().map(|()| Action::Steal)?,
        "gear" => Action::Gear(gear(field)?),
        "crouch" => Action::Crouch(field.flag()?),
        "look" if field.text()? == "none" => Action::Look(None),
        "look" => match &names.body(field)?.members[..] {
            [one] => Action::Look(Some(one.clone())),
            _ => return Err(field.must_be("one creature, or \"none\"")),
        },
        "console" => Action::Console(field.text()?.to_owned()),
        "install" => Action::Change(vec![files.install(field)?]),
        "remove" => Action::Change(vec![files.uninstall(field)?]),
        "files" => Action::Change(files.copies(field)?),
        "settings" => Action::Change(files.settings(field)?),
        "remove_files" => {
            let paths = field.items()?.into_iter();
            let removals = paths.map(|path| Ok(Change::Remove(under_bepinex(path, path.text()?)?)));
            Action::Change(removals.collect::<Result<_>>()?)
        }
        "rename" => {
            let renames = field.table()?.fields().map(|pair| {
                Ok(Change::Rename {
                    from: under_bepinex(pair, pair.key)?,
                    to: under_bepinex(pair, pair.text()?)?,
                })
            });
            Action::Change(renames.collect::<Result<_>>()?)
        }
        "leave" => field.yes().map(|()| Action::Leave)?,
        "solo" => field.yes().map(|()| Action::Solo)?,
        "answer" => Action::Answer(field.flag()?),
        "press" => Action::Press(field.choice(&["Enter", "Escape", "A", "B"])?.to_owned()),
        "silence" => field.yes().map(|()| Action::Silence)?,
        "join" => field.yes().map(|()| Action::Join)?,
        _ => field
            .yes()
            .and(flag("unmodded"))
            .map(|unmodded| Action::Restart { unmodded })?,
    })
}
