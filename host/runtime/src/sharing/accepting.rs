//! A client's way from each of its server's offers to a guest: consent, then the cache or a download, then the compiler.

use std::collections::BTreeMap;
use std::sync::Arc;

use kennel_abi::loader::Dialog;
use kennel_abi::op;
use kennel_manifest::Capability;
use kennel_wire::{MAX_OFFERS, Offer, OfferStatus, Packet};

use super::consent::Consent;
use super::download::Download;
use super::ease::Ease;
use super::link::Link;
use super::question;
use crate::base::config::{Config, Limits, Policy};
use crate::base::text::one_line;
use crate::game::GameState;
use crate::guests::Guests;
use crate::sandbox::Program;
use crate::workers::{CompileJob, Outcome, Workers};

const MAX_CAUSE_CHARS: usize = 400;

/// Real seconds. A quicker answer is a key that was meant for something else.
const LEAST_READING_TIME: f64 = 0.7;

/// Seconds after which a player who is still not at ease is told that a question waits.
const REMINDER_SECONDS: f64 = 30.0;

#[derive(Default)]
pub(super) struct Accepting {
    /// The server's, under which answers are remembered.
    address: String,
    items: Vec<Item>,
    /// What each guest says that it is for, by id.
    claims: BTreeMap<String, String>,
    /// What the dialog on the screen is about, and when it opened. The server may have changed its offer since.
    question: Option<(Offer, f64)>,
    ease: Ease,
    /// The uptime at which to remind the player of a question that waits.
    reminder: Option<f64>,
    /// The ids declined on this connection. A required guest is asked about once more on the next.
    declined: Vec<String>,
    transfers: u32,
    /// Those under which the offers were last judged.
    limits: Limits,
}

struct Item {
    offer: Offer,
    stage: Stage,
    /// The latest version that is ready, which runs on until the next one is.
    program: Option<Arc<Program>>,
    is_reloaded: bool,
    reported: Option<OfferStatus>,
}

enum Stage {
    New,
    Unanswered,
    /// By the player or their settings, which may change.
    Refused(String),
    Compiling,
    Queued,
    Fetching(Download),
    Ready,
    Failed(String),
}

impl Accepting {
    pub fn new(address: String) -> Self {
        Self {
            address,
            ..Self::default()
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
        (self.claims).retain(|id, _| self.items.iter().any(|item| item.offer.id == *id));
    }

    /// There is room for those of the offers in force, and of the next.
    pub fn describe(&mut self, id: String, claim: String) {
        if self.claims.len() < 2 * MAX_OFFERS {
            self.claims.insert(id, claim);
        }
    }

    /// Each with its claim.
    pub fn offers(&self) -> impl Iterator<Item = (&Offer, &str)> {
        (self.items.iter()).map(|item| (&item.offer, self.claim_of(&item.offer)))
    }

    fn claim_of(&self, offer: &Offer) -> &str {
        self.claims.get(&offer.id).map_or("", String::as_str)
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
        guests: &Guests,
        link: &Link,
        game: &mut GameState,
        workers: &Workers,
    ) {
        let config = guests.config();
        let has_new_limits = std::mem::replace(&mut self.limits, config.limits) != config.limits;
        for item in &mut self.items {
            if has_new_limits && matches!(item.stage, Stage::Failed(_)) {
                item.stage = Stage::New;
            }
            let own = guests.catalogue().file_with(&item.offer.hash);
            let own = own.filter(|own| own.manifest.id == item.offer.id);
            let is_asked_again = item.offer.is_required && !self.declined.contains(&item.offer.id);
            let answer = consent.answer(&self.address, &item.offer);
            let answer = answer.filter(|&is_yes| is_yes || !is_asked_again);
            match own {
                // The player installed this very file, and needs no asking.
                Some(own) => (item.stage, item.program) = (Stage::Ready, Some(own.clone())),
                None => item.judge(answer, config, workers),
            }
        }
        let is_fetching = |item: &Item| matches!(item.stage, Stage::Fetching(_));
        let is_queued = |item: &&mut Item| matches!(item.stage, Stage::Queued);
        if !self.items.iter().any(is_fetching)
            && let Some(item) = self.items.iter_mut().find(is_queued)
        {
            self.transfers += 1;
            item.stage = Stage::Fetching(Download::begin(self.transfers, &item.offer, link, game));
        }
    }

    /// What it needs in each frame. Returns whether an offer's stage has changed.
    pub fn watch(&mut self, consent: Option<&Consent>, game: &mut GameState) -> bool {
        if let (None, Some(consent)) = (&self.question, consent) {
            self.ask(consent, game);
        }
        self.items.iter_mut().any(|item| match &item.stage {
            Stage::Fetching(download) if download.has_stalled(game.uptime) => {
                item.fail(format!("the server stopped sending it after {download}"));
                true
            }
            _ => false,
        })
    }

    fn ask(&mut self, consent: &Consent, game: &mut GameState) {
        let is_unanswered = |item: &&Item| matches!(item.stage, Stage::Unanswered);
        let offer = self
            .items
            .iter()
            .find(is_unanswered)
            .map(|item| &item.offer);
        let is_at_ease = self.ease.is_reached(offer.is_some(), game);
        let Some(offer) = offer.filter(|_| game.player().is_some()) else {
            self.reminder = None;
            return;
        };
        if is_at_ease && game.can_show_dialog() {
            let allowed = consent.allowed(&self.address, &offer.id);
            let text = question::in_brief(offer, self.claim_of(offer), allowed);
            let dialog = (Dialog::Question, format!("Run {}?", offer.id), text);
            game.effects.push::<op::window::ShowDialog>(&dialog);
            self.question = Some((offer.clone(), game.ask::<op::window::Clock>(&())));
            self.reminder = None;
        } else if game.uptime >= *self.reminder.get_or_insert(game.uptime + REMINDER_SECONDS) {
            self.reminder = Some(f64::INFINITY);
            let notice = "Kennel has a question about this server, which waits until you are safe.";
            game.notices.push(notice.into());
        }
    }

    pub fn answered(
        &mut self,
        is_yes: bool,
        consent: &mut Consent,
        game: &mut GameState,
        workers: &Workers,
    ) {
        let Some((offer, opened)) = self.question.take() else {
            return;
        };
        if game
            .query::<op::window::Clock>(&())
            .is_ok_and(|now| now - opened < LEAST_READING_TIME)
        {
            self.ease.disturb();
            let notice = "That answer came too quickly to count. Kennel will ask again.";
            return game.notices.push(notice.into());
        }
        if !is_yes && !offer.is_required {
            let id = &offer.id;
            game.notices.push(format!(
                "To be asked about {id} again, type in the console: kennel forget {id}"
            ));
        }
        tracing::info!(
            guest = offer.id,
            "You have {} it on this server.",
            if is_yes { "allowed" } else { "declined" }
        );
        consent.record(&self.address, &offer, is_yes, workers);
        for item in &mut self.items {
            if matches!(item.stage, Stage::Unanswered) {
                item.stage = Stage::New;
            }
        }
        self.declined.extend((!is_yes).then_some(offer.id));
    }

    /// An empty id is every guest's. Returns the server's address.
    pub fn forget_answers(&mut self, id: &str) -> &str {
        self.declined.retain(|other| !id.is_empty() && other != id);
        &self.address
    }

    /// Returns whether the transfer has ended. A chunk of one that has been given up is no offence.
    pub fn take_chunk(
        &mut self,
        transfer: u32,
        total: u32,
        data: &[u8],
        link: &Link,
        game: &mut GameState,
        workers: &Workers,
    ) -> bool {
        for item in &mut self.items {
            if let Stage::Fetching(download) = &mut item.stage
                && download.transfer == transfer
            {
                match download.take(total, data, &item.offer, link, game) {
                    Ok(None) => return false,
                    Ok(Some(parcel)) => item.open(Some(parcel), self.limits, workers),
                    Err(cause) => item.fail(cause.into()),
                }
                return true;
            }
        }
        false
    }

    pub fn downloaded(&mut self, offer: &Offer, outcome: Outcome) {
        let is_waiting = |item: &&mut Item| {
            matches!(item.stage, Stage::Compiling) && is_same_file(&item.offer, offer)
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

    /// Tells the server what has become of each offer, once that is known and whenever it changes.
    pub fn report(&mut self, guests: &Guests, link: &Link, game: &mut GameState) {
        for item in &mut self.items {
            let guest = guests.get(&item.offer.id).filter(|it| !it.is_changing());
            let status = match (&item.stage, guest) {
                (Stage::Refused(cause) | Stage::Failed(cause), _) => {
                    OfferStatus::Lacks(cause.clone())
                }
                (Stage::Ready, Some(guest)) => guest.offer_status(),
                _ => continue,
            };
            if item.reported.replace(status.clone()).as_ref() != Some(&status) {
                let hash = item.offer.hash.clone();
                link.send(&Packet::OfferStatus { hash, status }, game);
            }
        }
    }

    /// A line for each offer whose guest is not the one in use.
    pub fn pending(&self, id: Option<&str>) -> impl Iterator<Item = String> {
        let wanted = (self.items.iter()).filter(move |it| id.is_none_or(|id| id == it.offer.id));
        wanted.filter_map(|Item { offer, stage, .. }| {
            let state = match stage {
                Stage::Ready => return None,
                Stage::New | Stage::Unanswered => {
                    "waiting for your answer. You are asked once you are safe, with no window open"
                        .into()
                }
                Stage::Refused(cause) | Stage::Failed(cause) => format!("not used, as {cause}"),
                Stage::Compiling => "being compiled".into(),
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
    fn judge(&mut self, answer: Option<bool>, config: &Config, workers: &Workers) {
        let answer = (config.policy == Policy::Allow).then_some(true).or(answer);
        let declined = (answer == Some(false)).then(|| match self.offer.is_required {
            true => "the player has declined it, and is asked again on joining".into(),
            false => format!(
                "the player has declined it, and is asked again on typing: kennel forget {}",
                self.offer.id
            ),
        });
        let refusal = objection(&self.offer, config).or(declined);
        match (refusal, answer, &self.stage) {
            (Some(cause), _, Stage::Refused(known)) if cause == *known => {}
            (Some(cause), ..) => {
                tracing::info!(
                    guest = self.offer.id,
                    "The server's copy is not used: {cause}."
                );
                (self.stage, self.program) = (Stage::Refused(cause), None);
            }
            (None, None, _) => self.stage = Stage::Unanswered,
            (None, _, Stage::New | Stage::Unanswered | Stage::Refused(_)) => {
                self.open(None, config.limits, workers)
            }
            _ => {}
        }
    }

    fn open(&mut self, parcel: Option<Vec<u8>>, limits: Limits, workers: &Workers) {
        let source = if parcel.is_some() {
            "has arrived"
        } else {
            "is looked for among earlier downloads"
        };
        tracing::debug!(guest = self.offer.id, "The server's copy {source}.");
        workers.compile(CompileJob::Download {
            offer: self.offer.clone(),
            parcel,
            limits,
        });
        self.stage = Stage::Compiling;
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
fn objection(offer: &Offer, config: &Config) -> Option<String> {
    if config.policy == Policy::Never {
        return Some("Server Guests is Never in config/kennel.cfg".into());
    }
    if config.is_disabled(&offer.id) {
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
