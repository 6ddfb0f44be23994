//! The effect buffer.

use std::ops::Range;

use bytemuck::{bytes_of, pod_read_unaligned};
use kennel_abi::{EffectHeader, Key, Nothing, Operation, effect};

use crate::moves::Move;
use crate::network::Post;

#[derive(Default)]
pub(crate) struct Outbox {
    records: Vec<u8>,
    /// Where each buffered ZDO value lies, so that a later read sees it.
    writes: Vec<(Key, Range<usize>)>,
    /// Teleports that have been asked for, until the next frame begins to watch them.
    pub moves: Vec<Move>,
    /// Guests' messages, until the call that sent them has returned.
    pub posts: Vec<Post>,
}

/// A point to roll back to.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    records: usize,
    writes: usize,
    moves: usize,
    posts: usize,
}

impl Outbox {
    /// Returns where the tail lies.
    pub fn push<E: Operation>(&mut self, request: &E::Request, tail: &[u8]) -> Range<usize> {
        let start = self.records.len();
        let tail_start = size_of::<EffectHeader>() + size_of::<E::Request>();
        let record_length = (tail_start + tail.len()).next_multiple_of(8);
        let header = EffectHeader {
            code: E::CODE,
            request_length: size_of::<E::Request>() as i32,
            tail_length: tail.len() as i32,
            record_length: record_length as i32,
        };
        for part in [bytes_of(&header), bytes_of(request), tail] {
            self.records.extend_from_slice(part);
        }
        self.records.resize(start + record_length, 0);
        start + tail_start..start + tail_start + tail.len()
    }

    pub fn push_text<E: Operation<Request = Nothing>>(&mut self, text: &str) {
        self.push::<E>(&Nothing::default(), text.as_bytes());
    }

    pub fn push_write(&mut self, key: Key, value: &[u8]) {
        let place = self.push::<effect::WriteKey>(&key, value);
        self.writes.push((key, place));
    }

    pub fn buffered_write(&self, key: &Key) -> Option<&[u8]> {
        self.writes
            .iter()
            .rfind(|(written, _)| written == key)
            .map(|(_, place)| &self.records[place.clone()])
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            records: self.records.len(),
            writes: self.writes.len(),
            moves: self.moves.len(),
            posts: self.posts.len(),
        }
    }

    /// The code and the struct of each effect since then.
    #[inline]
    pub fn since(&self, mark: Mark) -> impl Iterator<Item = (u32, &[u8])> {
        let mut rest = &self.records[mark.records..];
        std::iter::from_fn(move || {
            let (header, body) = rest.split_at_checked(size_of::<EffectHeader>())?;
            let header: EffectHeader = pod_read_unaligned(header);
            rest = &rest[header.record_length as usize..];
            Some((header.code, &body[..header.request_length as usize]))
        })
    }

    pub fn roll_back(&mut self, mark: Mark) {
        self.records.truncate(mark.records);
        self.writes.truncate(mark.writes);
        self.moves.truncate(mark.moves);
        self.posts.truncate(mark.posts);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.posts.is_empty()
    }

    /// Exchanges buffers with the caller, so that neither side allocates once both have grown.
    pub fn take_into(&mut self, buffer: &mut Vec<u8>) {
        buffer.clear();
        std::mem::swap(&mut self.records, buffer);
        self.writes.clear();
    }
}
