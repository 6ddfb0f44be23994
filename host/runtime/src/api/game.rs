//! `kennel:game/game`

use kennel_abi::{GameKind, Nothing, Operation, query};

use super::state::{InstanceState, Result, point};
use crate::game::bindings::wit::game::{Host, Kind};
use crate::game::bindings::wit::types::{Error, Vec3};

const MAX_NAME_BYTES: usize = 128;

impl Host for InstanceState {
    fn current_kind(&mut self) -> wasmtime::Result<Kind> {
        self.charge(0)?;
        Ok(match self.game.last_kind {
            GameKind::CLIENT => Kind::Client,
            GameKind::DEDICATED => Kind::Dedicated,
            _ => Kind::Host,
        })
    }

    fn current_session(&mut self) -> Result<i64> {
        self.charge(0)?;
        Ok(self.world()?.session)
    }

    fn world_time(&mut self) -> Result<f64> {
        self.query::<query::WorldTime>(&Nothing::default(), &[])
    }

    fn has_global_key(&mut self, name: String) -> Result<bool> {
        self.has::<query::HasGlobalKey>(&name)
    }

    fn ground_height(&mut self, at: Vec3) -> Result<Option<f32>> {
        self.query_optional::<query::GroundHeight>(&point(at)?, &[])
    }

    fn has_plugin(&mut self, guid: String) -> Result<bool> {
        self.has::<query::HasPlugin>(&guid)
    }
}

impl InstanceState {
    fn has<Q: Operation<Request = Nothing, Item = u32>>(&mut self, name: &str) -> Result<bool> {
        self.check_name(name)?;
        Ok(self.query::<Q>(&Nothing::default(), name.as_bytes())? != 0)
    }

    pub(super) fn check_name(&mut self, name: &str) -> Result<()> {
        self.charge(name.len())?;
        if name.len() > MAX_NAME_BYTES {
            return Err(
                Error::Invalid(format!("a name is {MAX_NAME_BYTES} bytes long at most")).into(),
            );
        }
        Ok(())
    }
}
