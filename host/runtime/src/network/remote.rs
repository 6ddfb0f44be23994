//! Commands that a player gives to their server, which obeys those whom the game counts as admins.

use std::collections::VecDeque;

use kennel_abi::query;
use kennel_wire::{MAX_LINE_BYTES, Packet};

use super::Network;
use crate::Runtime;
use crate::console::Asker;
use crate::text::{for_display, one_line};

/// Dragging a slider makes an edit in every frame, of which the server needs the last.
const EDIT_REST_SECONDS: f64 = 0.3;

const COMMANDS_PER_SECOND: f64 = 4.0;
const COMMAND_BURST: f64 = 20.0;
const MAX_OUTPUT_CHARS: usize = 16 * 1024;
const MAX_SHOWN_CHARS: usize = 200;

/// Guest, section, key and value.
type Edit = [String; 4];

#[derive(Default)]
pub(super) struct Requests {
    /// Each command that awaits its answer, with the edit behind it if it came from the settings window.
    unanswered: VecDeque<Option<Edit>>,
    /// Edits that are still being made, and when each is to be sent.
    proposed: Vec<(Edit, f64)>,
}

impl Network {
    /// The player has changed, in the settings window, a value that the server decides.
    pub fn propose_edit(&mut self, edit: [&str; 4], now: f64) {
        if let Some(visit) = &mut self.visit {
            let proposed = &mut visit.requests.proposed;
            proposed.retain(|(earlier, _)| earlier[..3] != edit[..3]);
            proposed.push((edit.map(Into::into), now + EDIT_REST_SECONDS));
        }
    }

    /// A line on each of the server's guests that is not in use.
    pub fn pending_offers(&self) -> impl Iterator<Item = String> {
        self.visit
            .iter()
            .flat_map(|visit| visit.accepting.pending())
    }
}

impl Runtime {
    /// The answer is printed when it comes.
    pub(crate) fn ask_server(
        &mut self,
        line: String,
        edit: Option<Edit>,
    ) -> Result<String, String> {
        let visit = self
            .network
            .visit
            .as_mut()
            .filter(|visit| visit.link.is_open());
        let visit = visit.ok_or("This game is not on a server whose Kennel it can talk to.")?;
        if line.len() > MAX_LINE_BYTES {
            return Err(format!("A command has {MAX_LINE_BYTES} bytes at most."));
        }
        visit
            .link
            .send(&Packet::Command(line), &mut self.host.session);
        visit.requests.unanswered.push_back(edit);
        Ok(String::new())
    }

    pub(super) fn send_proposed_edit(&mut self) {
        let now = self.host.session.uptime;
        if let Some(visit) = &mut self.network.visit
            && let Some(index) = visit
                .requests
                .proposed
                .iter()
                .position(|(_, due)| now >= *due)
        {
            let (edit, _) = visit.requests.proposed.remove(index);
            let [id, section, key, value] = &edit;
            if let Err(refusal) = self.ask_server(
                format!("set {id} {section}.{key} = {value}"),
                Some(edit.clone()),
            ) {
                self.end_edit(&edit, &refusal);
            }
        }
    }

    pub(super) fn hear_output(&mut self, text: &str) {
        match self
            .network
            .visit
            .as_mut()
            .and_then(|visit| visit.requests.unanswered.pop_front())
        {
            Some(Some(edit)) => self.end_edit(&edit, text),
            Some(None) => self.print(text),
            None => {}
        }
    }

    /// Whatever the answer, the window goes back to the value in force.
    fn end_edit(&mut self, [id, section, key, _]: &Edit, answer: &str) {
        self.host.session.notices.push(format!(
            "The server says: {}",
            for_display(answer, MAX_SHOWN_CHARS)
        ));
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == *id) {
            guest.settings.doubt_window(section, key);
            guest.unsettled = true;
        }
    }

    pub(super) fn obey_client(&mut self, index: usize, line: &str) {
        let (client, session) = (&mut self.network.clients[index], &mut self.host.session);
        let output =
            if !client
                .commands
                .take(1.0, COMMANDS_PER_SECOND, COMMAND_BURST, session.uptime)
            {
                "That is too many commands at once.".into()
            } else if session.query::<query::IsAdmin>(&client.link.number, &[]) == Ok(Some(1)) {
                let asker = Asker::Admin(client.link.name.clone());
                self.obey_admin(line, &asker)
                    .unwrap_or_else(|refusal| refusal)
            } else {
                let line = one_line(line, MAX_SHOWN_CHARS);
                client.link.warn(
                    session,
                    format_args!("is not an admin, so this is refused: {line}"),
                );
                "Only this server's admins may command it, or change its synced settings.".into()
            };
        let output = Packet::Output(output.chars().take(MAX_OUTPUT_CHARS).collect());
        self.network.clients[index]
            .link
            .send(&output, &mut self.host.session);
    }
}
