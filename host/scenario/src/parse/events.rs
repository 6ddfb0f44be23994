//! `[[event]]`: what happens, and when.

use super::files::{Files, under_bepinex};
use super::names::Names;
use super::reader::Table;
use crate::scenario::{Action, Change, Event, frame_at};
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
];

pub fn read<'a>(
    root: Table<'a>,
    seconds: f64,
    names: &Names,
    files: &mut Files<'a>,
) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    for table in root.sections("event")? {
        table.allow_only(&[&["time", "who", "damage"], ACTIONS].concat())?;
        let when = table.require("time")?;
        let time = when.number(0.0..=super::MOST_SECONDS)?;
        if time > seconds {
            let cause = format!("this event at {time} s comes after the end, at {seconds} s");
            return Err(when.error(cause));
        }
        let action = action(table, names, files)?;
        let who = match table.get("who") {
            None => names.peers().to_vec(),
            Some(who) if needs_body(&action) => names.group(who)?.members,
            Some(who) => vec![names.peer(who)?],
        };
        events.push(Event {
            line: table.line,
            time,
            who,
            action,
        });
    }
    events.sort_by_key(|event| frame_at(event.time));

    let is_leave = |event: &Event| matches!(event.action, Action::Leave);
    let mut from_leaving = events.iter().skip_while(|event| !is_leave(event));
    if let Some(leave) = from_leaving.next()
        && let Some(late) = from_leaving.find(|event| needs_body(&event.action) || is_leave(event))
    {
        let cause = format!(
            "this event needs the world, which the host leaves on line {}",
            leave.line
        );
        return Err(root.error_on(late.line, cause));
    }
    Ok(events)
}

fn needs_body(action: &Action) -> bool {
    matches!(
        action,
        Action::Walk(_) | Action::Teleport(_) | Action::Hit { .. }
    )
}

fn action<'a>(table: Table<'a>, names: &Names, files: &mut Files<'a>) -> Result<Action> {
    let field = table.one_of(ACTIONS, "event")?;
    if let Some(damage) = table.get("damage")
        && field.key != "hit"
    {
        return Err(damage.error("`damage` goes with `hit` only"));
    }
    Ok(match field.key {
        "walk" => Action::Walk(field.point()?),
        "teleport" => Action::Teleport(field.point()?),
        "hit" => Action::Hit {
            victims: names.group(field)?.members,
            damage: table.require("damage")?.number(0.0..=1e9)?,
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
        other => return Err(field.unsupported(format!("`{other}`"))),
    })
}
