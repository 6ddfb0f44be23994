//! Memory that one side lends the other for the length of a call. `Memory.cs` in the loader is the twin of this file.

use std::slice;

use bytemuck::{Pod, bytes_of};

#[repr(C)]
pub struct Bytes {
    start: *const u8,
    length: u32,
}

/// Room for an answer. `length` counts all of the answer, even what did not fit.
#[repr(C)]
pub struct Reply {
    start: *mut u8,
    capacity: u32,
    length: u32,
}

pub(crate) struct Writer<'a> {
    room: &'a mut [u8],
    length: &'a mut u32,
}

impl Bytes {
    pub(crate) fn new(start: *const u8, length: u32) -> Self {
        Self { start, length }
    }

    pub(crate) fn lend(bytes: &[u8]) -> Self {
        Self::new(bytes.as_ptr(), bytes.len() as u32)
    }

    /// # Safety
    /// Unless `length` is 0, `start` must point to that many bytes, which nothing changes while they are borrowed.
    pub(crate) unsafe fn as_slice(&self) -> &[u8] {
        match self.length {
            0 => &[],
            // SAFETY: the caller's promise.
            length => unsafe { slice::from_raw_parts(self.start, length as usize) },
        }
    }
}

impl Reply {
    pub(crate) fn lend(room: &mut [u8]) -> Self {
        Self {
            start: room.as_mut_ptr(),
            capacity: room.len() as u32,
            length: 0,
        }
    }

    pub(crate) fn length(&self) -> usize {
        self.length as usize
    }

    /// # Safety
    /// Unless `capacity` is 0, `start` must point to that many initialised bytes, which nothing else uses meanwhile.
    pub(crate) unsafe fn writer(&mut self) -> Writer<'_> {
        let room = match self.capacity {
            0 => &mut [][..],
            // SAFETY: the caller's promise.
            capacity => unsafe { slice::from_raw_parts_mut(self.start, capacity as usize) },
        };
        Writer {
            room,
            length: &mut self.length,
        }
    }
}

impl Writer<'_> {
    /// The loader always leaves room for an event's whole answer.
    pub fn add<T: Pod>(&mut self, item: T) {
        let start = *self.length as usize;
        self.room[start..start + size_of::<T>()].copy_from_slice(bytes_of(&item));
        *self.length += size_of::<T>() as u32;
    }
}
