//! What the player has answered to each server.

use std::collections::{BTreeMap, BTreeSet};

use kennel_wire::Offer;
use serde::{Deserialize, Serialize};

use crate::base::paths::CONSENT_FILE;
use crate::workers::{IoJob, Workers};

const HEADER: &str = "# Your answers to servers that offered guests. Delete an entry, or this file, to be asked again.\n\n";

#[derive(Default)]
pub(super) struct Consent {
    /// By the server's address, then by guest id.
    servers: BTreeMap<String, BTreeMap<String, Answers>>,
    /// The file holds something that saving would destroy.
    is_unreadable: bool,
}

/// The capabilities that were on the screen when the player clicked. A guest may have none, so none is not empty.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Answers {
    allowed: Option<BTreeSet<String>>,
    declined: Option<BTreeSet<String>>,
}

impl Consent {
    pub fn read(text: Result<String, String>) -> Self {
        let parse = |text: String| {
            toml::from_str(&text).map_err(|error| {
                let before = &text[..error.span().map_or(0, |span| span.start)];
                format!(
                    "line {}: {}",
                    before.matches('\n').count() + 1,
                    error.message().trim()
                )
            })
        };
        match text.and_then(parse) {
            Ok(servers) => Self {
                servers,
                is_unreadable: false,
            },
            Err(cause) => {
                tracing::warn!(
                    "{CONSENT_FILE} cannot be read ({cause}). It is left as it is, and no answer is remembered until you mend or delete it."
                );
                Self {
                    servers: BTreeMap::new(),
                    is_unreadable: true,
                }
            }
        }
    }

    /// The answer that covers all of this offer, if there is one.
    pub fn answer(&self, server: &str, offer: &Offer) -> Option<bool> {
        let answers = self.servers.get(server)?.get(&offer.id)?;
        let covers = |known: &Option<BTreeSet<String>>| {
            let mut wanted = offer.capabilities.iter();
            known
                .as_ref()
                .is_some_and(|known| wanted.all(|it| known.contains(it)))
        };
        covers(&answers.allowed)
            .then_some(true)
            .or(covers(&answers.declined).then_some(false))
    }

    pub fn record(&mut self, server: &str, offer: &Offer, is_yes: bool, workers: &Workers) {
        let guests = self.servers.entry(server.into()).or_default();
        let answers = guests.entry(offer.id.clone()).or_default();
        let known = if is_yes {
            &mut answers.allowed
        } else {
            &mut answers.declined
        };
        known
            .get_or_insert_default()
            .extend(offer.capabilities.iter().cloned());
        // With no address, the answer would hold for any other server that has none.
        if !server.is_empty() {
            self.save(workers);
        }
    }

    /// No server is all of them, and an empty id is every guest's.
    pub fn forget(&mut self, server: Option<&str>, id: &str, workers: &Workers) {
        self.servers.retain(|known, guests| {
            if server.is_none_or(|server| server == known) {
                guests.retain(|guest, _| !id.is_empty() && guest != id);
            }
            !guests.is_empty()
        });
        self.save(workers);
    }

    pub fn allowed(&self, server: &str, id: &str) -> Option<&BTreeSet<String>> {
        self.servers.get(server)?.get(id)?.allowed.as_ref()
    }

    fn save(&self, workers: &Workers) {
        if !self.is_unreadable {
            let text = toml::to_string(&self.servers).expect("tables of lists can be written");
            workers.io(IoJob::Write(CONSENT_FILE, format!("{HEADER}{text}")));
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const SAVED: &str = "[\"steam/1/a:2456\".fur]\nallowed = [\"follow\", \"tick\"]\ndeclined = [\"follow\", \"screen\"]\n";

    pub fn offer(id: &str, capabilities: &[&str]) -> Offer {
        Offer {
            id: id.into(),
            version: "1.0.0".into(),
            hash: String::new(),
            size: 2000,
            capabilities: capabilities.iter().map(|&name| name.into()).collect(),
            is_required: false,
            reloads: 0,
        }
    }

    #[test]
    fn an_answer_holds_for_one_server_and_guest_until_the_capabilities_grow() {
        let consent = Consent::read(Ok(SAVED.into()));
        assert_eq!(toml::to_string(&consent.servers).unwrap(), SAVED);
        for (server, id, capabilities, answer) in [
            ("steam/1/a:2456", "fur", &["tick", "follow"][..], Some(true)),
            ("steam/1/a:2456", "fur", &["follow"], Some(true)),
            ("steam/1/a:2456", "fur", &["follow", "screen"], Some(false)),
            ("steam/1/a:2456", "fur", &["follow", "teleport"], None),
            ("steam/1/a:2456", "claw", &[], None),
            ("steam/1/b:2456", "fur", &[], None),
        ] {
            assert_eq!(
                consent.answer(server, &offer(id, capabilities)),
                answer,
                "{server} {id} {capabilities:?}"
            );
        }
    }
}
