//! What a guest has decided about an object, as `kennel why` will tell it.

use kennel_abi::wit::types::Id;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Action {
    /// A `{}` in them stands for the detail.
    pub words: &'static str,
    pub detail: Detail,
    /// The journal keeps an operation's last action on each topic.
    pub topic: i32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    None,
    Character(Id),
    Number(f32),
    /// This many of that many.
    Share(usize, usize),
    Name(&'static str),
    Hash(i32),
}

impl Action {
    #[inline]
    pub fn new(words: &'static str) -> Self {
        let (detail, topic) = (Detail::None, 0);
        Self {
            words,
            detail,
            topic,
        }
    }

    #[inline]
    pub fn with(self, detail: impl Into<Detail>) -> Self {
        let detail = detail.into();
        Self { detail, ..self }
    }

    pub fn on_topic(self, topic: i32) -> Self {
        Self { topic, ..self }
    }
}

impl From<Id> for Detail {
    fn from(id: Id) -> Self {
        Self::Character(id)
    }
}

impl From<f32> for Detail {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}
