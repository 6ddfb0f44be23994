//! A client's time on one server. All that the server has sent ends with it.

use std::collections::{BTreeMap, VecDeque};

use kennel_abi::op;
use kennel_wire::{MAX_LINE_BYTES, Offer, Packet, Ruling};

use super::accepting::Accepting;
use super::consent::Consent;
use super::link::Link;
use crate::base::text::{for_display, one_line};
use crate::game::GameState;
use crate::guests::Guests;
use crate::workers::Workers;

pub(super) const UNREACHABLE: &str = "This game is not on a server whose Kennel it can talk to.";

const MAX_RULED_GUESTS: usize = 256;
const MAX_FAREWELL_CHARS: usize = 600;
const MAX_ANSWER_CHARS: usize = 200;

/// Dragging a slider makes an edit in every frame, of which the server needs the last.
const EDIT_REST_SECONDS: f64 = 0.3;

/// Guest, section, key and value.
type Edit = [String; 4];

pub(super) struct ServerConnection {
    pub link: Link,
    pub accepting: Accepting,
    /// By guest id, whether or not this game has that guest yet.
    rulings: BTreeMap<String, Vec<Ruling>>,
    /// Each command that awaits its answer, with the edit behind it if it came from the settings window.
    unanswered: VecDeque<Option<Edit>>,
    /// Edits that are still being made, and when each is to be sent.
    proposed: Vec<(Edit, f64)>,
}

impl ServerConnection {
    pub fn begin(link: Link, game: &mut GameState) -> Self {
        link.greet(game);
        let address = game.ask::<op::links::ServerAddress>(&());
        Self {
            link,
            accepting: Accepting::new(address),
            rulings: BTreeMap::new(),
            unanswered: VecDeque::new(),
            proposed: Vec::new(),
        }
    }

    pub fn update_guests(
        &mut self,
        consent: Option<&Consent>,
        guests: &mut Guests,
        game: &mut GameState,
        workers: &Workers,
    ) {
        if let Some(consent) = consent {
            self.accepting
                .advance(consent, guests, &self.link, game, workers);
        }
        guests.follow_programs(self.accepting.served(), game, workers);
        for id in self.accepting.take_reloads() {
            if let Some(guest) = guests.edit(&id).filter(|guest| guest.is_served) {
                tracing::debug!(guest = id, "The server has it reloaded.");
                guest.cause = "The server asked for it.".into();
                guest.reload();
            }
        }
        guests.follow_rulings(&self.rulings);
    }

    pub fn hear_rulings(&mut self, guest: String, rulings: Vec<Ruling>, game: &GameState) {
        if rulings.is_empty() {
            self.rulings.remove(&guest);
        } else if self.rulings.len() < MAX_RULED_GUESTS || self.rulings.contains_key(&guest) {
            self.rulings.insert(guest, rulings);
        } else {
            let offence = format_args!(
                "sent settings for over {MAX_RULED_GUESTS} guests. The rest are ignored."
            );
            self.link.warn(game, offence);
        }
    }

    pub fn hear_offers(&mut self, offers: Vec<Offer>, game: &GameState) {
        if self.link.may_log(game) {
            let ids: Vec<_> = offers.iter().map(|offer| offer.id.as_str()).collect();
            tracing::debug!("The server offers: {}", ids.join(", "));
        }
        self.accepting.replace(offers);
    }

    /// Returns it as the game may show it.
    pub fn hear_farewell(&mut self, text: &str, game: &GameState) -> String {
        let line = one_line(text, MAX_FAREWELL_CHARS);
        self.link
            .warn(game, format_args!("has disconnected you. {line}"));
        for_display(text, MAX_FAREWELL_CHARS)
    }

    /// Returns the text if it answers a command from the console.
    pub fn hear_output(
        &mut self,
        text: String,
        guests: &mut Guests,
        game: &mut GameState,
    ) -> Option<String> {
        let Some(edit) = self.unanswered.pop_front()? else {
            return Some(text);
        };
        end_edit(&edit, &text, guests, game);
        None
    }

    pub fn ask(
        &mut self,
        line: String,
        edit: Option<Edit>,
        game: &mut GameState,
    ) -> Result<(), String> {
        if !self.link.is_open() {
            return Err(UNREACHABLE.into());
        }
        if line.len() > MAX_LINE_BYTES {
            return Err(format!("A command has {MAX_LINE_BYTES} bytes at most."));
        }
        self.link.send(&Packet::Command(line), game);
        self.unanswered.push_back(edit);
        Ok(())
    }

    pub fn propose_edit(&mut self, edit: [&str; 4], now: f64) {
        self.proposed
            .retain(|(earlier, _)| earlier[..3] != edit[..3]);
        let due = now + EDIT_REST_SECONDS;
        self.proposed.push((edit.map(Into::into), due));
    }

    pub fn send_proposed_edit(&mut self, guests: &mut Guests, game: &mut GameState) {
        if let Some(index) = self.proposed.iter().position(|it| game.uptime >= it.1) {
            let (edit, _) = self.proposed.remove(index);
            let [id, section, key, value] = &edit;
            let line = format!("set {id} {section}.{key} = {value}");
            if let Err(refusal) = self.ask(line, Some(edit.clone()), game) {
                end_edit(&edit, &refusal, guests, game);
            }
        }
    }
}

/// Whatever the answer, the window goes back to the value in force.
fn end_edit([id, section, key, _]: &Edit, answer: &str, guests: &mut Guests, game: &mut GameState) {
    let answer = for_display(answer, MAX_ANSWER_CHARS);
    game.notices.push(format!("The server says: {answer}"));
    if let Some(guest) = guests.edit(id) {
        guest.settings.doubt_window(section, key);
    }
}
