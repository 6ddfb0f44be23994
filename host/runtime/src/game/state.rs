//! What all guests share: the game, the clock and the committed effects. It is lent to an instance for each call.

use std::collections::BTreeMap;

use bytemuck::{bytes_of, pod_read_unaligned};
use kennel_abi::{
    Actor, Game, GameKind, Id, Nothing, Operation, Status, World, effect, query, stable_hash,
};

use super::bindings::wit;
use super::effects::Effects;

const MAX_NOTICES: usize = 10;

#[derive(Default)]
pub(crate) struct GameState {
    /// None in the placeholder that an instance holds between calls.
    game: Option<Box<dyn Game>>,
    pub world: Option<World>,
    /// The kind of game in the current world, or the one just left.
    pub last_kind: GameKind,
    /// On a client, the session of a server whose Kennel has greeted this one.
    pub greeted_by: Option<i64>,
    pub uptime: f64,
    /// What the loader will do once the native call has returned.
    pub effects: Effects,
    /// Lines for the screen, kept until there is a player to see them.
    pub notices: Vec<String>,
    /// The user of every id that the game has shown us, sorted.
    users: Vec<i64>,
    /// Most objects of a world have the same.
    last_user: Option<i64>,
    prefabs: Option<BTreeMap<i32, String>>,
    reply: Vec<u8>,
}

impl GameState {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self {
            game: Some(game),
            reply: vec![0; 4096],
            ..Self::default()
        }
    }

    pub fn set_world(&mut self, world: Option<World>) {
        self.world = world;
        self.last_kind = world.map_or(self.last_kind, |world| world.kind);
        self.users.clear();
        self.last_user = None;
        self.prefabs = None;
        self.notices.clear();
    }

    pub fn is_server(&self) -> bool {
        self.world
            .is_some_and(|world| world.kind != GameKind::CLIENT)
    }

    /// The session of the game that holds the world, if its Kennel can be reached.
    pub fn server(&self) -> Option<i64> {
        let world = self.world?;
        if self.is_server() {
            Some(world.session)
        } else {
            self.greeted_by
        }
    }

    /// The answer to a query that the host asks for its own use, if there is one.
    pub fn ask<Q: Operation>(&mut self, request: &Q::Request) -> Option<Q::Item> {
        self.query::<Q>(request, &[]).ok()?
    }

    /// Likewise, for an answer that is a list.
    pub fn ask_list<Q: Operation>(&mut self, request: &Q::Request, tail: &[u8]) -> Vec<Q::Item> {
        bytemuck::pod_collect_to_vec(self.query_bytes::<Q>(request, tail).unwrap_or_default())
    }

    /// Likewise, for an answer that is text.
    pub fn ask_text<Q: Operation<Item = u8>>(&mut self, request: &Q::Request) -> String {
        String::from_utf8_lossy(&self.ask_list::<Q>(request, &[])).into_owned()
    }

    pub fn player(&mut self) -> Option<Actor> {
        self.ask::<query::LocalPlayer>(&Nothing::default())
    }

    /// Whether a dialog can be shown without covering another.
    pub fn can_show_dialog(&mut self) -> bool {
        self.ask::<query::CanShowDialog>(&Nothing::default()) == Some(1)
    }

    pub fn show_notices(&mut self) {
        // A dedicated server never gets a player.
        self.notices.truncate(MAX_NOTICES);
        if !self.notices.is_empty() && self.player().is_some() {
            for notice in self.notices.drain(..) {
                self.effects.push_text::<effect::ShowMessage>(&notice);
            }
        }
    }

    /// The whole answer to a query.
    pub fn query_bytes<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<&[u8], Status> {
        let game = self.game.as_mut().ok_or(Status::UNAVAILABLE)?;
        loop {
            let length = game.query(Q::CODE, bytes_of(request), tail, &mut self.reply)?;
            if length <= self.reply.len() {
                return Ok(&self.reply[..length]);
            }
            self.reply.resize(length.next_power_of_two(), 0);
        }
    }

    /// The first item of the answer.
    pub fn query<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<Option<Q::Item>, Status> {
        let answer = self.query_bytes::<Q>(request, tail)?;
        Ok(answer.get(..size_of::<Q::Item>()).map(pod_read_unaligned))
    }

    /// Asks a yes-or-no question about a name, for the host's own use. No answer is no.
    pub fn has<Q: Operation<Request = Nothing, Item = u32>>(&mut self, name: &str) -> bool {
        self.query::<Q>(&Nothing::default(), name.as_bytes()) == Ok(Some(1))
    }

    /// Every prefab's name, by its hash.
    pub fn prefabs(&mut self) -> Result<&BTreeMap<i32, String>, Status> {
        let prefabs = match self.prefabs.take() {
            Some(prefabs) => prefabs,
            None => {
                let names = String::from_utf8_lossy(
                    self.query_bytes::<query::PrefabNames>(&Nothing::default(), &[])?,
                );
                names
                    .lines()
                    .map(|name| (stable_hash(name), name.into()))
                    .collect()
            }
        };
        Ok(self.prefabs.insert(prefabs))
    }

    /// Notes characters that are about to be shown to a guest. See [`GameState::check_id`].
    #[inline]
    pub fn note_ids<'a>(&mut self, actors: impl IntoIterator<Item = &'a Actor>) {
        for actor in actors {
            self.note_id(actor.id);
        }
    }

    #[inline]
    pub fn note_id(&mut self, id: Id) {
        if id.is_present() && self.last_user != Some(id.user) {
            self.last_user = Some(id.user);
            if let Err(at) = self.users.binary_search(&id.user) {
                self.users.insert(at, id.user);
            }
        }
    }

    /// A guest's id as the game may be given it. Building a ZDOID adds its user to a 16-bit table for good, so made-up
    /// users must never get that far.
    pub fn check_id(&self, id: wit::types::Id) -> Option<Id> {
        self.users.binary_search(&id.user).ok().map(|_| Id {
            user: id.user,
            number: id.number,
            present: 1,
        })
    }
}
