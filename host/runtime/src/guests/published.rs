//! Keeps the loader's filters and orders, and the console's commands in step with the running guests.

use std::collections::{BTreeMap, BTreeSet};

use kennel_abi::{self as abi, HookId, effect, query};
use kennel_manifest::{Command, Hook};

use super::guest::Guest;
use crate::base::text::for_display;
use crate::game::{Filter, GameState, StandingOrder, keys};

const MAX_DESCRIPTION_CHARS: usize = 200;

/// What the loader has been told.
#[derive(Default)]
pub(super) struct Published {
    /// The guests' revision that it mirrors.
    pub revision: u64,
    filters: [Filter; Hook::ALL.len()],
    orders: Vec<StandingOrder>,
    /// The id of the guest that serves each command.
    commands: BTreeMap<String, String>,
    /// The guests and commands that have been warned about.
    refused: BTreeSet<(String, String)>,
}

impl Published {
    pub fn update(&mut self, revision: u64, guests: &[Guest], game: &mut GameState) {
        self.revision = revision;
        self.update_filters(guests, game);
        self.update_orders(guests, game);
        self.update_commands(guests, game);
    }

    pub fn server_of(&self, command: &str) -> Option<&str> {
        self.commands.get(command).map(String::as_str)
    }

    fn update_filters(&mut self, guests: &[Guest], game: &mut GameState) {
        for hook in Hook::ALL.into_iter().filter(|hook| hook.has_subject()) {
            let filters = guests.iter().filter_map(|guest| guest.filter(hook));
            let merged = filters.fold(Filter::default(), Filter::widened_by);
            if merged != self.filters[hook as usize] {
                let request = abi::Filter {
                    hook: HookId(hook as u32),
                    roles: merged.roles,
                    skips_idle: merged.skips_idle.into(),
                };
                let prefabs = bytemuck::cast_slice(&merged.prefabs);
                game.effects.push::<effect::Subscribe>(&request, prefabs);
                self.filters[hook as usize] = merged;
            }
        }
    }

    fn update_orders(&mut self, guests: &[Guest], game: &mut GameState) {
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
        let effects = &mut game.effects;
        if !labels.is_empty() {
            effects.push_text::<effect::SetLabels>(&labels.join("\n"));
        }
        effects.push::<effect::SetOrders>(&keys::stop_keys(), bytemuck::cast_slice(&terms));
    }

    fn update_commands(&mut self, guests: &[Guest], game: &mut GameState) {
        let mut commands = BTreeMap::new();
        for guest in guests.iter().filter(|guest| guest.is_running()) {
            for Command { name, description } in &guest.program().manifest.commands {
                let is_ours = self.commands.contains_key(name);
                // Adding a command replaces any other of that name, the game's own `kick` included.
                if commands.contains_key(name) || (!is_ours && game.has::<query::HasCommand>(name))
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
                    let description = for_display(description, MAX_DESCRIPTION_CHARS);
                    let fields = format!("{name}\n{description}");
                    game.effects.push_text::<effect::AddCommand>(&fields);
                }
                commands.insert(name.clone(), guest.id.clone());
            }
        }
        for name in self.commands.keys() {
            if !commands.contains_key(name) {
                game.effects.push_text::<effect::RemoveCommand>(name);
            }
        }
        self.commands = commands;
    }
}
