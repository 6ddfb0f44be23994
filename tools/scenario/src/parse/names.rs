//! The names of peers, creatures and counted groups.

use super::reader::Field;
use crate::expect::Group;
use crate::scenario::Role;
use crate::words::unknown;
use anyhow::Result;
use std::collections::BTreeMap;

/// Expectations give these words a meaning of their own.
const RESERVED: [&str; 2] = ["any", "none"];

#[derive(Default)]
pub struct Names {
    /// For each name, the line that gave it and whom it covers.
    declared: BTreeMap<String, (usize, Vec<String>)>,
    peers: Vec<String>,
    players: Vec<String>,
    server: String,
}

impl Names {
    pub fn declare_peer(&mut self, field: Field, role: Role) -> Result<()> {
        let name = self.declare(field, None)?.remove(0);
        if role != Role::Dedicated {
            self.players.push(name.clone());
        }
        if role != Role::Client {
            self.server.clone_from(&name);
        }
        self.peers.push(name);
        Ok(())
    }

    /// Returns the names that it covers: itself, or `name1` to `nameN` given a count.
    pub fn declare(&mut self, field: Field, count: Option<u64>) -> Result<Vec<String>> {
        let name = &*field.name()?;
        if RESERVED.contains(&name) {
            return Err(field.error(format!("the name {name:?} is reserved for expectations")));
        }

        let Some(count) = count else {
            self.claim(field, name, vec![name.to_owned()])?;
            return Ok(vec![name.to_owned()]);
        };
        let members: Vec<_> = (1..=count).map(|n| format!("{name}{n}")).collect();
        self.claim(field, name, members.clone())?;
        for member in &members {
            self.claim(field, member, vec![member.clone()])?;
        }
        Ok(members)
    }

    fn claim(&mut self, field: Field, name: &str, members: Vec<String>) -> Result<()> {
        match self.declared.insert(name.to_owned(), (field.line, members)) {
            Some((line, _)) => {
                Err(field.error(format!("the name {name:?} is already used on line {line}")))
            }
            None => Ok(()),
        }
    }

    pub fn group(&self, field: Field) -> Result<Group> {
        let name = field.text()?;
        let Some((_, members)) = self.declared.get(name) else {
            let known = self.declared.keys().map(String::as_str);
            return Err(field.error(unknown("name", name, known)));
        };
        Ok(Group {
            name: name.to_owned(),
            members: members.clone(),
        })
    }

    pub fn peer(&self, field: Field) -> Result<String> {
        let name = field.text()?;
        if !self.peers.iter().any(|peer| peer == name) {
            let known = self.peers.iter().map(String::as_str);
            return Err(field.error(unknown("peer", name, known)));
        }
        Ok(name.to_owned())
    }

    pub fn player(&self, field: Field) -> Result<String> {
        self.peer(field)?;
        Ok(self.body(field)?.name)
    }

    /// Creatures or a player: not a dedicated server.
    pub fn body(&self, field: Field) -> Result<Group> {
        let group = self.group(field)?;
        if self.peers.contains(&group.name) && !self.players.contains(&group.name) {
            let cause = format!("{} is a dedicated server, which has no player", group.name);
            return Err(field.error(cause));
        }
        Ok(group)
    }

    pub fn server(&self) -> &str {
        &self.server
    }

    pub fn players(&self) -> &[String] {
        &self.players
    }

    pub fn peers(&self) -> &[String] {
        &self.peers
    }
}
