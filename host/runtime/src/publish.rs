//! Keeps the loader's filters and orders, and the console's commands in step with the running guests.

use std::collections::{BTreeMap, BTreeSet};

use kennel_abi::{self as abi, HookId, effect, query};
use kennel_manifest::{Command, Hook};

use crate::filter::Filter;
use crate::guest::Guest;
use crate::keys;
use crate::session::Session;
use crate::text::for_display;

const MAX_DESCRIPTION_CHARS: usize = 200;

#[derive(Clone, PartialEq)]
pub(crate) struct StandingOrder {
    pub terms: abi::Order,
    /// A label's, as one line. Other orders have none.
    pub markup: String,
}

impl From<abi::Order> for StandingOrder {
    fn from(terms: abi::Order) -> Self {
        Self {
            terms,
            markup: String::new(),
        }
    }
}

/// What the loader has been told.
#[derive(Default)]
pub(crate) struct Published {
    filters: [Filter; Hook::ALL.len()],
    orders: Vec<StandingOrder>,
    /// The id of the guest that serves each command.
    commands: BTreeMap<String, String>,
    /// The guests and commands that have been warned about.
    refused: BTreeSet<(String, String)>,
}

impl Published {
    pub fn update(&mut self, guests: &[Guest], session: &mut Session) {
        self.update_filters(guests, session);
        self.update_orders(guests, session);
        self.update_commands(guests, session);
    }

    pub fn server_of(&self, command: &str) -> Option<&str> {
        self.commands.get(command).map(String::as_str)
    }

    fn update_filters(&mut self, guests: &[Guest], session: &mut Session) {
        for hook in Hook::ALL.into_iter().filter(|hook| hook.has_subject()) {
            let merged = guests
                .iter()
                .filter_map(|guest| guest.filter(hook))
                .fold(Filter::default(), Filter::widened_by);
            if merged != self.filters[hook as usize] {
                let request = abi::Filter {
                    hook: HookId(hook as u32),
                    roles: merged.roles,
                    skips_idle: merged.skips_idle.into(),
                };
                session
                    .outbox
                    .push::<effect::Subscribe>(&request, bytemuck::cast_slice(&merged.prefabs));
                self.filters[hook as usize] = merged;
            }
        }
    }

    fn update_orders(&mut self, guests: &[Guest], session: &mut Session) {
        let orders = || guests.iter().flat_map(Guest::orders);
        if orders().eq(&self.orders) {
            return;
        }
        self.orders = orders().cloned().collect();
        let terms: Vec<_> = orders().map(|order| order.terms).collect();
        let labels: Vec<_> = orders()
            .filter(|order| order.terms.kind == abi::OrderKind::LABEL)
            .map(|order| order.markup.as_str())
            .collect();
        let outbox = &mut session.outbox;
        if !labels.is_empty() {
            outbox.push_text::<effect::SetLabels>(&labels.join("\n"));
        }
        outbox.push::<effect::SetOrders>(&keys::stop_keys(), bytemuck::cast_slice(&terms));
    }

    fn update_commands(&mut self, guests: &[Guest], session: &mut Session) {
        let mut commands = BTreeMap::new();
        for guest in guests.iter().filter(|guest| guest.is_running()) {
            for Command { name, description } in &guest.program().manifest.commands {
                let is_ours = self.commands.contains_key(name);
                // Adding a command replaces any other of that name, the game's own `kick` included.
                if commands.contains_key(name)
                    || (!is_ours && session.has::<query::HasCommand>(name))
                {
                    if self.refused.insert((guest.id.clone(), name.clone())) {
                        tracing::warn!(
                            guest = guest.id,
                            "Its command \"{name}\" is not added: the game, a mod or another guest has one of that name."
                        );
                    }
                    continue;
                }
                if self.server_of(name) != Some(&guest.id) {
                    let fields = format!(
                        "{name}\n{}",
                        for_display(description, MAX_DESCRIPTION_CHARS)
                    );
                    session.outbox.push_text::<effect::AddCommand>(&fields);
                }
                commands.insert(name.clone(), guest.id.clone());
            }
        }
        for name in self
            .commands
            .keys()
            .filter(|name| !commands.contains_key(*name))
        {
            session.outbox.push_text::<effect::RemoveCommand>(name);
        }
        self.commands = commands;
    }
}
