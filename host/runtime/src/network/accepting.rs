//! A client's way from each of its server's offers to a guest: consent, then the cache or a download, then the compiler.

mod download;

use std::collections::BTreeMap;
use std::sync::Arc;

use kennel_abi::{Dialog, effect};
use kennel_manifest::Capability;
use kennel_wire::{Offer, Packet, Standing};

use super::can_show_dialog;
use super::consent::Consent;
use super::link::Link;
use crate::background::{Background, Job, Outcome};
use crate::catalogue::Catalogue;
use crate::config::Policy;
use crate::guest::Guest;
use crate::runtime::Host;
use crate::sandbox::Program;
use crate::session::Session;
use crate::text::one_line;
use download::Download;

const MAX_CAUSE_CHARS: usize = 400;

pub(super) struct Accepting {
    /// The server's, under which answers are remembered.
    address: String,
    items: Vec<Item>,
    /// What the dialog on the screen is about. The server may have changed its offer since.
    question: Option<Offer>,
    /// The ids declined in this visit. A required guest is asked about once more on the next.
    declined: Vec<String>,
    transfers: u32,
}

struct Item {
    offer: Offer,
    stage: Stage,
    /// The latest version that is ready, which runs on until the next one is.
    program: Option<Arc<Program>>,
    is_reloaded: bool,
    reported: Option<Standing>,
}

enum Stage {
    New,
    Unanswered,
    /// By the player or their settings, which may change.
    Refused(String),
    InBackground,
    Queued,
    Fetching(Download),
    Ready,
    Failed(String),
}

impl Accepting {
    pub fn new(address: String) -> Self {
        Self {
            address,
            items: Vec::new(),
            question: None,
            declined: Vec::new(),
            transfers: 0,
        }
    }

    pub fn replace(&mut self, offers: Vec<Offer>) {
        let mut old = std::mem::take(&mut self.items);
        let carry_over = |offer: Offer| match old.iter().position(|item| item.offer.id == offer.id)
        {
            Some(index) => old.swap_remove(index).updated(offer),
            None => Item {
                offer,
                stage: Stage::New,
                program: None,
                is_reloaded: false,
                reported: None,
            },
        };
        self.items = offers.into_iter().map(carry_over).collect();
    }

    pub fn served(&self) -> BTreeMap<String, Arc<Program>> {
        self.items
            .iter()
            .filter_map(|item| Some((item.offer.id.clone(), item.program.clone()?)))
            .collect()
    }

    /// The ids of the guests that the server has reloaded since the last call.
    pub fn take_reloads(&mut self) -> Vec<String> {
        let reloaded =
            |item: &mut Item| std::mem::take(&mut item.is_reloaded).then(|| item.offer.id.clone());
        self.items.iter_mut().filter_map(reloaded).collect()
    }

    /// Takes each offer as far as it can go now.
    pub fn advance(
        &mut self,
        consent: &Consent,
        catalogue: &Catalogue,
        link: &Link,
        host: &mut Host,
    ) {
        for item in &mut self.items {
            let own = catalogue
                .file_with(&item.offer.hash)
                .filter(|own| own.manifest.id == item.offer.id);
            let answer = match consent.answer(&self.address, &item.offer) {
                Some(false)
                    if item.offer.is_required && !self.declined.contains(&item.offer.id) =>
                {
                    None
                }
                answer => answer,
            };
            match own {
                // The player installed this very file, and needs no asking.
                Some(own) => (item.stage, item.program) = (Stage::Ready, Some(own.clone())),
                None => item.judge(answer, host),
            }
        }
        if !self
            .items
            .iter()
            .any(|item| matches!(item.stage, Stage::Fetching(_)))
            && let Some(item) = self
                .items
                .iter_mut()
                .find(|item| matches!(item.stage, Stage::Queued))
        {
            self.transfers += 1;
            item.stage = Stage::Fetching(Download::begin(
                self.transfers,
                &item.offer,
                link,
                &mut host.session,
            ));
        }
    }

    /// What it needs in each frame. Returns whether an offer's stage has changed.
    pub fn watch(&mut self, consent: Option<&Consent>, session: &mut Session) -> bool {
        // Before the player has spawned, a dialog would be behind the loading screen.
        if let (None, Some(consent)) = (&self.question, consent)
            && let Some(item) = self
                .items
                .iter()
                .find(|item| matches!(item.stage, Stage::Unanswered))
            && session.has_player()
            && can_show_dialog(session)
        {
            let question = consent.question(&self.address, &item.offer);
            session
                .outbox
                .push::<effect::ShowDialog>(&Dialog::QUESTION, question.as_bytes());
            self.question = Some(item.offer.clone());
        }
        self.items.iter_mut().any(|item| match &item.stage {
            Stage::Fetching(download) if download.has_stalled(session.uptime) => {
                item.fail(format!("the server stopped sending it after {download}"));
                true
            }
            _ => false,
        })
    }

    pub fn answered(&mut self, is_yes: bool, consent: &mut Consent, background: &Background) {
        let Some(offer) = self.question.take() else {
            return;
        };
        tracing::info!(
            guest = offer.id,
            "You have {} it on this server.",
            if is_yes { "allowed" } else { "declined" }
        );
        consent.record(&self.address, &offer, is_yes, background);
        for item in self
            .items
            .iter_mut()
            .filter(|item| matches!(item.stage, Stage::Unanswered))
        {
            item.stage = Stage::New;
        }
        self.declined.extend((!is_yes).then_some(offer.id));
    }

    /// Returns the server's address.
    pub fn forget_answers(&mut self) -> &str {
        self.declined.clear();
        &self.address
    }

    /// Returns whether the transfer has ended. A chunk of one that has been given up is no offence.
    pub fn take_chunk(
        &mut self,
        transfer: u32,
        total: u32,
        data: &[u8],
        link: &Link,
        host: &mut Host,
    ) -> bool {
        for item in &mut self.items {
            if let Stage::Fetching(download) = &mut item.stage
                && download.transfer == transfer
            {
                match download.take(total, data, &item.offer, link, &mut host.session) {
                    Ok(None) => return false,
                    Ok(Some(parcel)) => item.open(Some(parcel), host),
                    Err(cause) => item.fail(cause.into()),
                }
                return true;
            }
        }
        false
    }

    pub fn downloaded(&mut self, offer: &Offer, outcome: Outcome) {
        let is_waiting = |item: &&mut Item| {
            matches!(item.stage, Stage::InBackground) && is_same_file(&item.offer, offer)
        };
        match (self.items.iter_mut().find(is_waiting), outcome) {
            (Some(item), Outcome::Guest(program)) => {
                (item.stage, item.program) = (Stage::Ready, Some(program))
            }
            (Some(item), Outcome::Gone) => item.stage = Stage::Queued,
            (Some(item), Outcome::Refused(cause)) => item.fail(cause),
            (None, _) => {}
        }
    }

    pub fn try_again(&mut self) {
        for item in self
            .items
            .iter_mut()
            .filter(|item| matches!(item.stage, Stage::Failed(_)))
        {
            item.stage = Stage::New;
        }
    }

    /// Tells the server what has become of each offer, once that is known and whenever it changes.
    pub fn report(&mut self, guests: &[Guest], link: &Link, session: &mut Session) {
        for item in &mut self.items {
            let guest = guests
                .iter()
                .find(|guest| guest.id == item.offer.id && !guest.is_changing());
            let standing = match (&item.stage, guest) {
                (Stage::Refused(cause) | Stage::Failed(cause), _) => Standing::Lacks(cause.clone()),
                (Stage::Ready, Some(guest)) => guest.standing(),
                _ => continue,
            };
            if item.reported.replace(standing.clone()).as_ref() != Some(&standing) {
                link.send(
                    &Packet::Standing {
                        hash: item.offer.hash.clone(),
                        standing,
                    },
                    session,
                );
            }
        }
    }

    /// A line for each offer whose guest is not the one in use.
    pub fn pending(&self) -> impl Iterator<Item = String> {
        self.items.iter().filter_map(|Item { offer, stage, .. }| {
            let state = match stage {
                Stage::Ready => return None,
                Stage::New | Stage::Unanswered => "waiting for your answer".into(),
                Stage::Refused(cause) | Stage::Failed(cause) => format!("not used, as {cause}"),
                Stage::InBackground => "being compiled".into(),
                Stage::Queued => "waiting to be fetched".into(),
                Stage::Fetching(download) => format!("being fetched, {download}"),
            };
            Some(format!(
                "The server's {} {}: {state}",
                offer.id, offer.version
            ))
        })
    }

    pub fn end(&self) {
        for item in &self.items {
            if let Stage::Fetching(download) = &item.stage {
                tracing::warn!(
                    guest = item.offer.id,
                    "The connection ended after {download} of the server's copy. None of it is kept."
                );
            }
        }
    }
}

impl Item {
    fn updated(mut self, offer: Offer) -> Self {
        let is_same = is_same_file(&self.offer, &offer);
        self.is_reloaded |= is_same && self.offer.reloads != offer.reloads;
        if !is_same || (self.is_reloaded && matches!(self.stage, Stage::Failed(_))) {
            self.stage = Stage::New;
        }
        self.reported.take_if(|_| self.offer != offer);
        Self { offer, ..self }
    }

    /// Nothing is fetched, read or compiled but from here.
    fn judge(&mut self, answer: Option<bool>, host: &Host) {
        let answer = if host.config.policy == Policy::Allow {
            Some(true)
        } else {
            answer
        };
        let declined = (answer == Some(false)).then(|| "the player has declined it".into());
        match (
            objection(&self.offer, host).or(declined),
            answer,
            &self.stage,
        ) {
            (Some(cause), _, Stage::Refused(known)) if cause == *known => {}
            (Some(cause), ..) => {
                tracing::info!(
                    guest = self.offer.id,
                    "The server's copy is not used: {cause}."
                );
                (self.stage, self.program) = (Stage::Refused(cause), None);
            }
            (None, None, _) => self.stage = Stage::Unanswered,
            (None, _, Stage::New | Stage::Unanswered | Stage::Refused(_)) => self.open(None, host),
            _ => {}
        }
    }

    fn open(&mut self, parcel: Option<Vec<u8>>, host: &Host) {
        let source = if parcel.is_some() {
            "has arrived"
        } else {
            "is looked for among earlier downloads"
        };
        tracing::debug!(guest = self.offer.id, "The server's copy {source}.");
        host.background.begin(Job::Download {
            offer: self.offer.clone(),
            parcel,
            limits: host.config.limits,
        });
        self.stage = Stage::InBackground;
    }

    fn fail(&mut self, cause: String) {
        let cause = one_line(&cause, MAX_CAUSE_CHARS);
        tracing::error!(
            guest = self.offer.id,
            "The server's {} is not loaded: {cause}.",
            self.offer.version
        );
        self.stage = Stage::Failed(cause);
    }
}

/// What this game's own settings have against an offer.
fn objection(offer: &Offer, host: &Host) -> Option<String> {
    let config = &host.config;
    if config.policy == Policy::Never {
        return Some("Server Guests is Never in config/kennel.cfg".into());
    }
    if config.disabled.contains(&offer.id) {
        return Some("it is disabled in config/kennel.cfg".into());
    }
    if offer.size as usize > config.limits.file_size {
        let (size, limit) = (offer.size.div_ceil(1 << 20), config.limits.file_size >> 20);
        return Some(format!(
            "it has {size} MB, and File Size MB is {limit} in config/kennel.cfg"
        ));
    }
    let unknown = offer
        .capabilities
        .iter()
        .find(|name| name.parse::<Capability>().is_err())?;
    Some(format!(
        "it needs \"{}\", which takes a newer Kennel",
        one_line(unknown, 40)
    ))
}

fn is_same_file(first: &Offer, second: &Offer) -> bool {
    let claims = |offer: &Offer| Offer {
        is_required: false,
        reloads: 0,
        ..offer.clone()
    };
    claims(first) == claims(second)
}
