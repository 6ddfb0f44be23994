//! `offers` and `requires`: the guests that a server hands to its clients.

use super::files::{Files, plugin_file};
use super::reader::{Field, Table};
use crate::scenario::{Change, Event, KENNEL, Peer, Role, SERVER_SECTION};
use anyhow::Result;

/// Each key, and the setting that it writes.
const LISTS: [(&str, &str); 2] = [("offers", "Offered"), ("requires", "Required")];

/// Comes after the events, since one may bring a listed guest.
pub fn read(root: Table, peers: &mut [Peer], events: &[Event], files: &mut Files) -> Result<()> {
    for (table, peer) in root.sections("peer")?.into_iter().zip(peers) {
        for (key, setting) in LISTS {
            let fields = table.list(key)?;
            let Some(first) = fields.first() else {
                continue;
            };
            if peer.role == Role::Client {
                return Err(first.error(format!("`{key}` is for the server, not for a client")));
            }
            let ids = fields
                .iter()
                .map(|field| provide(*field, peer, events, files));
            let value = ids.collect::<Result<Vec<_>>>()?.join(", ");
            peer.installation.push(Change::Set {
                guest: KENNEL.to_owned(),
                section: SERVER_SECTION.to_owned(),
                key: setting.to_owned(),
                value,
            });
        }
    }
    Ok(())
}

/// Installs the guest unless something else does, and returns its id.
fn provide(field: Field, peer: &mut Peer, events: &[Event], files: &mut Files) -> Result<String> {
    let name = field.text()?;
    let has = |id: &str| {
        peer.installation
            .iter()
            .any(|each| each.guest() == Some(id))
    };
    if has(name) || arrives_later(name, peer, events) {
        return Ok(name.to_owned());
    }
    let guest = files.install(field)?;
    let id = guest.guest().unwrap_or(name).to_owned();
    if !has(&id) {
        peer.installation.insert(0, guest);
    }
    Ok(id)
}

/// Not if an earlier event removes it, which needs it there.
fn arrives_later(id: &str, peer: &Peer, events: &[Event]) -> bool {
    let file = plugin_file(id);
    let own = events.iter().filter(|event| event.who.contains(&peer.name));
    own.flat_map(|event| event.action.changes())
        .find(|change| change.guest() == Some(id) || change.paths().contains(&&*file))
        .is_some_and(|change| change.guest().is_some())
}
