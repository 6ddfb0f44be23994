//! How values lie in a message, which is how the component model's canonical ABI would lay them out in memory.
//!
//! A message is a *head*, which is a C struct, and a *tail*. A string or a list is a *slot*: an offset into the tail,
//! and a count. Both sides are built from one table, so a malformed message is a bug, and reading it panics.

use crate::bindings::wit::types::{Id, Vec3};

const SLOT_SIZE: usize = 8;

pub trait Wire: Sized {
    const SIZE: usize;
    const ALIGNMENT: usize;

    /// Writes itself into zeroed room at `at`, and its strings and lists at the end.
    fn write(&self, out: &mut Writer<'_>, at: usize);

    /// Reads a value from the start of `bytes`.
    fn read(bytes: &[u8], tail: &[u8]) -> Self;

    /// Like `read`, but in place, and into the lists that it already has.
    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        *self = Self::read(bytes, tail);
    }

    #[inline]
    fn visit(&self, _: &mut impl Visitor) {}

    fn write_all(items: &[Self], out: &mut Writer<'_>, at: usize) {
        for (index, item) in items.iter().enumerate() {
            item.write(out, at + index * Self::SIZE);
        }
    }
}

/// Meets each part of a value that the runtime must note, check or charge for.
pub trait Visitor {
    fn id(&mut self, _: &Id) {}
    fn point(&mut self, _: &Vec3) {}
    /// A string or a list of this many bytes.
    fn slot(&mut self, _: usize) {}
}

#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub head: &'a [u8],
    pub tail: &'a [u8],
}

impl<'a> Message<'a> {
    /// One that [`append`] has written.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (head, tail) = (bytes, bytes);
        Self { head, tail }
    }

    #[inline]
    pub fn read<T: Wire>(self) -> T {
        T::read(self.head, self.tail)
    }

    #[inline]
    pub(crate) fn refill<T: Wire>(self, kept: &mut Option<T>) -> &T {
        match kept {
            Some(value) => {
                value.refill(self.head, self.tail);
                value
            }
            None => kept.insert(self.read()),
        }
    }
}

/// Adds a message to a buffer. Its head is at the start of its own tail, and its length is a multiple of 8.
#[inline]
pub fn append<T: Wire>(value: &T, buffer: &mut Vec<u8>) {
    let start = buffer.len();
    let mut out = Writer { buffer, start };
    let at = out.claim(T::SIZE);
    value.write(&mut out, at);
}

pub struct Writer<'a> {
    buffer: &'a mut Vec<u8>,
    start: usize,
}

impl Writer<'_> {
    #[inline]
    fn claim(&mut self, length: usize) -> usize {
        let at = self.buffer.len();
        self.buffer.resize(at + length.next_multiple_of(8), 0);
        at
    }

    #[inline]
    fn put(&mut self, bytes: &[u8], at: usize) {
        self.buffer[at..at + bytes.len()].copy_from_slice(bytes);
    }

    fn put_list<T: Wire>(&mut self, items: &[T], slot: usize) {
        let at = self.claim(items.len() * T::SIZE);
        ((at - self.start) as u32, items.len() as u32).write(self, slot);
        T::write_all(items, self, at);
    }
}

/// The bytes of the items that a slot names.
#[inline]
fn slot<'a, T: Wire>(bytes: &[u8], tail: &'a [u8]) -> &'a [u8] {
    let (offset, count) = <(u32, u32)>::read(bytes, tail);
    &tail[offset as usize..][..count as usize * T::SIZE]
}

#[cold]
pub(crate) fn no_such_case(number: u32) -> ! {
    panic!("the loader sent {number}, which its table does not have")
}

/// The union of those of `all` whose bits are set.
#[inline]
pub(crate) fn flags<T: std::ops::BitOr<Output = T>, const N: usize>(
    bits: u32,
    none: T,
    all: [T; N],
) -> T {
    let set = all
        .into_iter()
        .enumerate()
        .filter(|(bit, _)| bits >> bit & 1 != 0);
    set.fold(none, |union, (_, flag)| union | flag)
}

macro_rules! numbers {
    ($($ty:ty $({ $($more:tt)* })?),*) => {$(
        impl Wire for $ty {
            const SIZE: usize = size_of::<Self>();
            const ALIGNMENT: usize = Self::SIZE;

            #[inline]
            fn write(&self, out: &mut Writer<'_>, at: usize) {
                out.put(&self.to_le_bytes(), at);
            }

            #[inline]
            fn read(bytes: &[u8], _: &[u8]) -> Self {
                Self::from_le_bytes(*bytes.first_chunk().expect("a message is whole"))
            }

            $($($more)*)?
        }
    )*};
}

numbers!(i8, u16, i16, u32, i32, u64, i64, f32, f64, u8 {
    fn write_all(items: &[u8], out: &mut Writer<'_>, at: usize) {
        out.put(items, at);
    }
});

impl Wire for bool {
    const SIZE: usize = 1;
    const ALIGNMENT: usize = 1;

    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        u8::from(*self).write(out, at);
    }

    #[inline]
    fn read(bytes: &[u8], _: &[u8]) -> Self {
        bytes[0] != 0
    }
}

impl Wire for String {
    const SIZE: usize = SLOT_SIZE;
    const ALIGNMENT: usize = 4;

    fn write(&self, out: &mut Writer<'_>, at: usize) {
        out.put_list(self.as_bytes(), at);
    }

    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        String::from_utf8_lossy(slot::<u8>(bytes, tail)).into_owned()
    }

    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        self.replace_range(.., &String::from_utf8_lossy(slot::<u8>(bytes, tail)));
    }

    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.slot(self.len());
    }
}

impl<T: Wire> Wire for Vec<T> {
    const SIZE: usize = SLOT_SIZE;
    const ALIGNMENT: usize = 4;

    fn write(&self, out: &mut Writer<'_>, at: usize) {
        out.put_list(self, at);
    }

    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        let items = slot::<T>(bytes, tail).chunks_exact(T::SIZE);
        items.map(|item| T::read(item, tail)).collect()
    }

    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        let mut items = slot::<T>(bytes, tail).chunks_exact(T::SIZE);
        self.truncate(items.len());
        for (kept, item) in self.iter_mut().zip(&mut items) {
            kept.refill(item, tail);
        }
        self.extend(items.map(|item| T::read(item, tail)));
    }

    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.slot(self.len() * T::SIZE);
        self.iter().for_each(|item| item.visit(visitor));
    }
}

/// A flag, and then the value at its own alignment.
impl<T: Wire> Wire for Option<T> {
    const SIZE: usize = T::ALIGNMENT + T::SIZE;
    const ALIGNMENT: usize = T::ALIGNMENT;

    #[inline]
    fn write(&self, out: &mut Writer<'_>, at: usize) {
        if let Some(value) = self {
            true.write(out, at);
            value.write(out, at + T::ALIGNMENT);
        }
    }

    #[inline]
    fn read(bytes: &[u8], tail: &[u8]) -> Self {
        bool::read(bytes, tail).then(|| T::read(&bytes[T::ALIGNMENT..], tail))
    }

    #[inline]
    fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
        match self {
            Some(kept) if bool::read(bytes, tail) => kept.refill(&bytes[T::ALIGNMENT..], tail),
            _ => *self = Self::read(bytes, tail),
        }
    }

    #[inline]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.iter().for_each(|value| value.visit(visitor));
    }
}

/// The offset of the next field of a C struct whose fields so far end at `end`.
const fn next<T: Wire>(end: &mut usize) -> usize {
    let at = end.next_multiple_of(T::ALIGNMENT);
    *end = at + T::SIZE;
    at
}

macro_rules! tuples {
    ($(($($ty:ident $index:tt),*))*) => {$(
        #[allow(unused, clippy::unused_unit, reason = "the empty tuple has no fields")]
        impl<$($ty: Wire),*> Wire for ($($ty,)*) {
            const SIZE: usize = {
                let mut end: usize = 0;
                $(next::<$ty>(&mut end);)*
                end.next_multiple_of(Self::ALIGNMENT)
            };
            const ALIGNMENT: usize = {
                let mut most = 1;
                $(if $ty::ALIGNMENT > most { most = $ty::ALIGNMENT })*
                most
            };

            #[inline]
            fn write(&self, out: &mut Writer<'_>, at: usize) {
                let mut end = 0;
                $(self.$index.write(out, at + next::<$ty>(&mut end));)*
            }

            #[inline]
            fn read(bytes: &[u8], tail: &[u8]) -> Self {
                let mut end = 0;
                ($($ty::read(&bytes[next::<$ty>(&mut end)..], tail),)*)
            }

            #[inline]
            fn refill(&mut self, bytes: &[u8], tail: &[u8]) {
                let mut end = 0;
                $(self.$index.refill(&bytes[next::<$ty>(&mut end)..], tail);)*
            }

            #[inline]
            fn visit(&self, visitor: &mut impl Visitor) {
                $(self.$index.visit(visitor);)*
            }
        }
    )*};
}

tuples!(() (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5));
