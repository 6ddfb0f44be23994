//! Effects in the form in which the loader reads them.

use std::ops::Range;

use bytemuck::bytes_of;
use kennel_abi::{EffectHeader, Key, Nothing, Operation, effect};

#[derive(Default)]
pub(crate) struct Effects {
    records: Vec<u8>,
    /// Where each ZDO value lies, so that a later read sees it.
    writes: Vec<(Key, Range<usize>)>,
}

impl Effects {
    pub fn push<E: Operation>(&mut self, request: &E::Request, tail: &[u8]) {
        let length = size_of::<EffectHeader>() + size_of::<E::Request>() + tail.len();
        let header = EffectHeader {
            code: E::CODE,
            request_length: size_of::<E::Request>() as i32,
            tail_length: tail.len() as i32,
            record_length: length.next_multiple_of(8) as i32,
        };
        let end = self.records.len() + header.record_length as usize;
        for part in [bytes_of(&header), bytes_of(request), tail] {
            self.records.extend_from_slice(part);
        }
        self.records.resize(end, 0);
    }

    pub fn push_text<E: Operation<Request = Nothing>>(&mut self, text: &str) {
        self.push::<E>(&Nothing::default(), text.as_bytes());
    }

    pub fn push_write(&mut self, key: Key, value: &[u8]) {
        let start = self.records.len() + size_of::<EffectHeader>() + size_of::<Key>();
        self.push::<effect::WriteKey>(&key, value);
        self.writes.push((key, start..start + value.len()));
    }

    /// The last value that is written under this key.
    pub fn written(&self, key: &Key) -> Option<&[u8]> {
        let (_, place) = self.writes.iter().rfind(|(written, _)| written == key)?;
        Some(&self.records[place.clone()])
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// Moves all of `later` to the end of these.
    pub fn append(&mut self, later: &mut Self) {
        let offset = self.records.len();
        let moved = |(key, at): (Key, Range<usize>)| (key, offset + at.start..offset + at.end);
        self.writes.extend(later.writes.drain(..).map(moved));
        self.records.append(&mut later.records);
    }

    /// Exchanges buffers with the caller, so that neither side allocates once both have grown.
    pub fn take_into(&mut self, buffer: &mut Vec<u8>) {
        buffer.clear();
        std::mem::swap(&mut self.records, buffer);
        self.writes.clear();
    }
}
