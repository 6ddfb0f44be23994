//! `kennel:game/characters`

use kennel_abi::{self as abi, Actor, Nothing, Operation, Traits, query};

use super::state::{InstanceState, Result, point};
use crate::game::bindings::role_bits;
use crate::game::bindings::wit::characters::{CharacterDetails, Host, Temper};
use crate::game::bindings::wit::types::{Character, Error, Id, Role, Vec3};

impl Host for InstanceState {
    fn get(&mut self, id: Id) -> Result<Character> {
        Ok(self
            .character::<query::GetActor>(&self.id(id)?)?
            .ok_or(Error::UnknownId)?)
    }

    fn details(&mut self, id: Id) -> Result<CharacterDetails> {
        let details = self.query::<query::GetDetails>(&self.id(id)?, &[])?;
        let has = |wanted: Traits| details.traits.0 & wanted.0 != 0;
        Ok(CharacterDetails {
            health: details.health,
            max_health: details.max_health,
            level: details.level,
            radius: details.radius,
            facing: details.facing.into(),
            boss: has(Traits::BOSS),
            raid: has(Traits::RAID),
            swimming: has(Traits::SWIMMING),
            crouching: has(Traits::CROUCHING),
            teleporting: has(Traits::TELEPORTING),
            attacking: has(Traits::ATTACKING),
        })
    }

    fn local_player(&mut self) -> Result<Option<Character>> {
        self.character::<query::LocalPlayer>(&Nothing::default())
    }

    fn within(&mut self, centre: Vec3, radius: f32, roles: Vec<Role>) -> Result<Vec<Character>> {
        self.charge(roles.len())?;
        let centre = point(centre)?;
        if radius.is_nan() || radius < 0.0 {
            return Err(Error::Invalid(format!("{radius} is not a radius")).into());
        }
        let mut actors = self.query_list::<query::Within>(
            &abi::Sphere {
                centre,
                radius,
                roles: role_bits(&roles),
            },
            &[],
        )?;
        // A distance is never negative, so its bits sort as it does.
        actors.sort_by_cached_key(|actor| actor.position.distance(centre).to_bits());
        self.game.note_ids(&actors);
        Ok(actors.iter().map(Into::into).collect())
    }

    fn player_name(&mut self, player: Id) -> Result<String> {
        let name = self.query_bytes::<query::PlayerName>(&self.id(player)?, &[])?;
        Ok(String::from_utf8_lossy(name.unwrap_or_default()).into_owned())
    }

    fn leader(&mut self, creature: Id) -> Result<Option<Character>> {
        self.character::<query::Leader>(&self.id(creature)?)
    }

    fn target(&mut self, creature: Id) -> Result<Option<Character>> {
        self.character::<query::Target>(&self.id(creature)?)
    }

    fn is_enemy(&mut self, character: Id, other: Id) -> Result<bool> {
        self.ask::<query::IsEnemy>(&self.pair(character, other)?)
    }

    fn can_sense(&mut self, creature: Id, other: Id) -> Result<bool> {
        self.ask::<query::CanSense>(&self.pair(creature, other)?)
    }

    fn has_path(&mut self, creature: Id, to: Vec3) -> Result<bool> {
        let route = abi::Route {
            creature: self.id(creature)?,
            point: point(to)?,
            unused: 0,
        };
        self.ask::<query::HasPath>(&route)
    }

    fn temper_of(&mut self, creature: Id) -> Result<Temper> {
        let temper = self.query::<query::TemperOf>(&self.id(creature)?, &[])?;
        Ok(match temper {
            abi::Temper::CALM => Temper::Calm,
            abi::Temper::AGGRAVATED => Temper::Aggravated,
            _ => Temper::Fixed,
        })
    }
}

impl InstanceState {
    fn character<Q: Operation<Item = Actor>>(
        &mut self,
        request: &Q::Request,
    ) -> Result<Option<Character>> {
        let actor = self
            .query_optional::<Q>(request, &[])?
            .filter(|actor| actor.id.is_present());
        self.game.note_ids(&actor);
        Ok(actor.as_ref().map(Into::into))
    }

    fn pair(&self, first: Id, second: Id) -> Result<abi::Pair> {
        Ok(abi::Pair {
            first: self.id(first)?,
            second: self.id(second)?,
        })
    }
}
