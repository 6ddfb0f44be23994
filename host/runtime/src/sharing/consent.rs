//! What the player has answered to each server, and how they are asked.

use std::collections::{BTreeMap, BTreeSet};

use kennel_manifest::Capability;
use kennel_wire::Offer;
use serde::{Deserialize, Serialize};

use crate::base::paths::CONSENT_FILE;
use crate::base::text::for_display;
use crate::workers::{IoJob, Workers};

const HEADER: &str = "# Your answers to servers that offered guests. Delete an entry, or this file, to be asked again.\n\n";
const MAX_KEYS_CHARS: usize = 120;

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

    pub fn forget(&mut self, server: Option<&str>, workers: &Workers) {
        self.servers
            .retain(|known, _| server.is_some_and(|server| server != known));
        self.save(workers);
    }

    /// The dialog's header and text. What is gravest comes first, so that no long list can push it out of sight.
    pub fn question(&self, server: &str, offer: &Offer) -> (String, String) {
        let allowed = self
            .servers
            .get(server)
            .and_then(|guests| guests.get(&offer.id)?.allowed.as_ref());
        let new = offer
            .capabilities
            .iter()
            .filter(|name| allowed.is_none_or(|allowed| !allowed.contains(*name)));
        let mut capabilities: Vec<Capability> = new.filter_map(|name| name.parse().ok()).collect();
        capabilities.sort_by_key(|capability| {
            (
                *capability != Capability::WriteAny,
                matches!(capability, Capability::Hook(_)),
            )
        });

        let (mut powers, mut keys) = (Vec::new(), Vec::new());
        for capability in capabilities {
            match capability {
                Capability::Read(key) => keys.push(key),
                other if !powers.contains(&other.plain_words()) => powers.push(other.plain_words()),
                _ => {}
            }
        }
        if !keys.is_empty() {
            powers.push(format!(
                "read the saved values {}",
                for_display(&keys.join(", "), MAX_KEYS_CHARS)
            ));
        }
        let Offer {
            id, version, size, ..
        } = offer;
        let verb = if offer.is_required {
            "requires"
        } else {
            "offers"
        };
        let may = match (powers.is_empty(), allowed) {
            (true, _) => "It may only look at the world".into(),
            (false, None) => format!("It may {}", powers.join("; ")),
            (false, Some(_)) => format!("It may now also {}", powers.join("; ")),
        };
        let stake = if offer.is_required {
            " If you decline, you are disconnected."
        } else {
            ""
        };
        let kilobytes = size.div_ceil(1024);
        let text = format!(
            "This server {verb} the guest {id} {version} ({kilobytes} KB), which runs in a sandbox and only here.{stake}\n\n{may}."
        );
        (format!("Run {id}?"), text)
    }

    fn save(&self, workers: &Workers) {
        if !self.is_unreadable {
            let text = toml::to_string(&self.servers).expect("tables of lists can be written");
            workers.io(IoJob::Write(CONSENT_FILE, format!("{HEADER}{text}")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: &str = "[\"steam/1/a:2456\".fur]\nallowed = [\"follow\", \"tick\"]\ndeclined = [\"follow\", \"screen\"]\n";

    fn offer(id: &str, capabilities: &[&str]) -> Offer {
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

    #[test]
    fn the_question_leads_with_the_gravest_of_what_is_new() {
        let offer = offer("fur", &["follow", "read:<size=0>", "breed", "write-any"]);
        let (_, question) = Consent::read(Ok(SAVED.into())).question("steam/1/a:2456", &offer);
        assert!(
            question.contains("It may now also change ANY saved value"),
            "{question}"
        );
        assert!(
            question.ends_with("; keep a tame from courting; read the saved values ＜size=0>."),
            "{question}"
        );
        assert!(!question.contains("steer"), "{question}");
    }
}
