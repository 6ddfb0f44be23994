//! Macros that declare a struct, a set of codes or an operation once, both for Rust and as data for the generator.

use bytemuck::Pod;
use kennel_manifest::Capability;

/// One row of the table, as types.
pub trait Operation {
    type Request: Pod;
    /// One item of the answer. No item means "none".
    type Item: Pod;
    const CODE: u32;
    /// What a guest must hold to cause it.
    const CAPABILITY: Option<Capability>;
    /// What a guest is charged for it. The game spends about a nanosecond for each 6.
    const FUEL: u64;
}

/// One row of the table, as data.
pub struct Row {
    pub name: &'static str,
    pub request: &'static str,
    pub tail: Tail,
    pub item: &'static str,
    /// Whether the answer may have more than one item.
    pub many: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    None,
    /// UTF-8. Where it holds several fields, a line break ends each but the last.
    Text,
    Bytes,
}

pub enum Shape {
    Struct {
        name: &'static str,
        fields: &'static [Field],
    },
    Codes {
        name: &'static str,
        values: &'static [(&'static str, u32)],
    },
}

pub struct Field {
    pub name: &'static str,
    pub ty: &'static str,
}

/// `Pod` refuses padding, so C# lays the same fields out in the same way.
macro_rules! structs {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ident),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Debug, Default, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C)]
            pub struct $name { $($(#[$field_doc])* pub $field: $ty),* }
        )*
        pub(crate) const STRUCTS: &[$crate::Shape] = &[$($crate::Shape::Struct {
            name: stringify!($name),
            fields: &[$($crate::Field { name: stringify!($field), ty: stringify!($ty) }),*],
        }),*];
    };
}

/// Not Rust enums: a value from C# that is out of range must not be undefined behaviour.
macro_rules! codes {
    ($($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $number:expr),* $(,)? })*) => {
        $(
            $(#[$doc])*
            #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(transparent)]
            pub struct $name(pub u32);
            impl $name { $($(#[$value_doc])* pub const $value: Self = Self($number);)* }
        )*
        pub(crate) const CODES: &[$crate::Shape] = &[$($crate::Shape::Codes {
            name: stringify!($name),
            values: &[$((stringify!($value), $number)),*],
        }),*];
    };
}

/// A row is `Name(request [+ tail]) [-> item | -> [item]] [, needs capability] [, costs fuel];`.
macro_rules! operations {
    ($(
        $(#[$doc:meta])*
        $name:ident($request:ident $(+ $tail:ident)?) $(-> $answer:tt)? $(, needs $capability:ident)? $(, costs $fuel:literal)?;
    )*) => {
        enum Code { $($name),* }
        $(
            $(#[$doc])*
            pub struct $name;
            impl $crate::Operation for $name {
                type Request = item!(type $request);
                type Item = item!(type $($answer)?);
                const CODE: u32 = Code::$name as u32;
                const CAPABILITY: Option<kennel_manifest::Capability> =
                    first!($(Some(kennel_manifest::Capability::$capability),)? None);
                const FUEL: u64 = first!($($fuel,)? 0);
            }
        )*
        pub const ROWS: &[$crate::Row] = &[$($crate::Row {
            name: stringify!($name),
            request: stringify!($request),
            tail: first!($($crate::Tail::$tail,)? $crate::Tail::None),
            item: item!(name $($answer)?),
            many: item!(many $($answer)?),
        }),*];
    };
}

macro_rules! item {
    (type) => { $crate::Nothing };
    (type [$item:ident]) => { item!(type $item) };
    (type $item:ident) => { $crate::plain::any::$item };
    (name) => { "Nothing" };
    (name [$item:ident]) => { stringify!($item) };
    (name $item:ident) => { stringify!($item) };
    (many [$item:ident]) => { true };
    (many $($item:ident)?) => { false };
}

macro_rules! first {
    ($first:expr $(, $rest:expr)?) => {
        $first
    };
}
