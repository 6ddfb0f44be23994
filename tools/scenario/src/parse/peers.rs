//! `[[peer]]`: the games, and what is installed on each.

use super::areas;
use super::files::Files;
use super::names::Names;
use super::reader::{Field, Table};
use crate::scenario::{Area, Change, Peer, Role};
use anyhow::Result;

const MOST_PLAYERS: usize = 10;

const KEYS: &[&str] = &[
    "name",
    "role",
    "at",
    "inside",
    "player_name",
    "guests",
    "kennel",
    "consent",
    "offers",
    "requires",
    "files",
    "settings",
    "gear",
    "god",
    "admin",
];

/// Comes before [`read`], since areas name peers and peers name areas.
pub fn declare(root: Table, names: &mut Names) -> Result<()> {
    let tables = root.sections("peer")?;
    let mut server_line = None;
    for table in &tables {
        table.allow_only(KEYS)?;
        let role = role(*table)?;
        names.declare_peer(table.require("name")?, role)?;
        if names.players().len() > MOST_PLAYERS {
            return Err(table.error(format!("a world holds at most {MOST_PLAYERS} players")));
        }
        if role != Role::Client
            && let Some(line) = server_line.replace(table.line)
        {
            let cause = format!("the peer on line {line} is the server already");
            return Err(table.error(format!("{cause}; give this one `role = \"client\"`")));
        }
    }
    match (tables.first(), server_line) {
        (None, _) => Err(root.error("a scenario needs a [[peer]]")),
        (Some(first), None) => Err(first.error("a client needs a host or a dedicated server")),
        _ => Ok(()),
    }
}

pub fn read<'a>(root: Table<'a>, areas: &[Area], files: &mut Files<'a>) -> Result<Vec<Peer>> {
    let tables = root.sections("peer")?.into_iter();
    tables.map(|table| peer(table, areas, files)).collect()
}

fn role(table: Table) -> Result<Role> {
    let choose = |role| Field::choice(role, &["host", "client", "dedicated"]);
    Ok(match table.optional("role", choose)? {
        Some("client") => Role::Client,
        Some("dedicated") => Role::Dedicated,
        _ => Role::Host,
    })
}

fn peer<'a>(table: Table<'a>, areas: &[Area], files: &mut Files<'a>) -> Result<Peer> {
    let consent = table.optional("consent", |it| it.choice(&["allow", "never", "silent"]))?;
    let inside = table.optional("inside", |name| areas::enterable(name, areas))?;
    let usual_place = inside.map(|area| area.at).unwrap_or_default();
    Ok(Peer {
        line: table.line,
        name: table.require("name")?.text()?.to_owned(),
        role: role(table)?,
        player_name: table.optional("player_name", Field::name)?,
        at: table.optional("at", Field::point)?.unwrap_or(usual_place),
        inside: inside.and_then(|area| area.name.clone()),
        kennel: table.optional("kennel", Field::flag)?.unwrap_or(true),
        god: table.optional("god", Field::flag)?.unwrap_or(false),
        gear: table.optional("gear", gear)?,
        admin: table.optional("admin", Field::flag)?.unwrap_or(false),
        answers: (consent != Some("silent")).then_some(consent != Some("never")),
        joins_later: false,
        installation: installation(table, files)?,
    })
}

fn installation<'a>(table: Table<'a>, files: &mut Files<'a>) -> Result<Vec<Change>> {
    let mut installation: Vec<Change> = Vec::new();
    for field in table.list("guests")? {
        let guest = files.install(field)?;
        if let Some(id) = guest.guest()
            && installation.iter().any(|other| other.guest() == Some(id))
        {
            return Err(field.error(format!("the guest {id:?} is listed twice")));
        }
        installation.push(guest);
    }
    // Settings come last, so that they can amend a copied file.
    if let Some(field) = table.get("files") {
        installation.extend(files.copies(field)?);
    }
    if let Some(field) = table.get("settings") {
        installation.extend(files.settings(field)?);
    }
    Ok(installation)
}

pub fn gear(field: Field) -> Result<String> {
    Ok(field
        .choice(&["none", "iron", "padded", "carapace"])?
        .to_owned())
}
