//! The sizes of objects that have lately been measured. The game allocates to measure one, which a hook that only
//! rewrites a number should not make it do.

use std::collections::BTreeMap;

use kennel_abi::wit::types::Id;

const REMEMBERED_SECONDS: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Sizes {
    known: BTreeMap<(i64, u32), usize>,
    forget_at: f64,
}

impl Sizes {
    pub fn get(&mut self, id: Id, now: f64) -> Option<usize> {
        if now >= self.forget_at {
            self.forget_at = now + REMEMBERED_SECONDS;
            self.known.clear();
        }
        self.known.get(&(id.user, id.number)).copied()
    }

    pub fn note(&mut self, id: Id, bytes: usize) {
        self.known.insert((id.user, id.number), bytes);
    }

    pub fn forget(&mut self, id: Id) {
        self.known.remove(&(id.user, id.number));
    }
}
