//! `offers` and `requires`: the guests that a server hands to its clients.

use super::files::{Files, plugin_file};
use super::peers::RawPeer;
use super::source::{Place, Result};
use super::values::Text;
use crate::scenario::{Change, Event, KENNEL, Peer, Role, SERVER_SECTION};

/// Comes after the events, since one may bring a listed guest.
pub fn check(raw: &RawPeer, peer: &mut Peer, events: &[Event], files: &mut Files) -> Result<()> {
    let offers = ("offers", &raw.offers, "Offered");
    for (key, list, setting) in [offers, ("requires", &raw.requires, "Required")] {
        let Some(list @ [first, ..]) = list.as_deref() else {
            continue;
        };
        if peer.role == Role::Client {
            return Err(first.error(format!("`{key}` is for the server, not for a client")));
        }
        let ids = list.iter().map(|it| provide(it, peer, events, files));
        let value = ids.collect::<Result<Vec<_>>>()?.join(", ");
        peer.installation.push(Change::Set {
            guest: KENNEL.to_owned(),
            section: SERVER_SECTION.to_owned(),
            key: setting.to_owned(),
            value,
        });
    }
    Ok(())
}

/// Installs the guest unless something else does, and returns its id.
fn provide(given: &Text, peer: &mut Peer, events: &[Event], files: &mut Files) -> Result<String> {
    let name = given.get_ref();
    let has = |id: &str| peer.installation.iter().any(|it| it.guest() == Some(id));
    if has(name) || arrives_later(name, peer, events) {
        return Ok(name.to_owned());
    }
    let guest = files.install(given)?;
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
