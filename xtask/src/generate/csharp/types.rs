//! WIT's types as C# structs, laid out as the codec lays them out.

use anyhow::{Result, ensure};
use wit_parser::{Type, TypeDefKind, Variant};

use crate::generate::rust::{camel, joined, lines};
use crate::generate::types::Types;

pub struct Spelling<'a>(pub &'a Types);

impl Spelling<'_> {
    /// Adds the named types that are in this one to `named`.
    pub fn gather(&self, ty: Type, named: &mut Vec<Type>) -> Result<()> {
        let ty = self.0.real(ty);
        let can_cross = match self.0.kind(ty) {
            None => !matches!(ty, Type::Char | Type::ErrorContext),
            Some(TypeDefKind::Tuple(it)) => it.types.len() == 2,
            Some(TypeDefKind::Variant(it)) => it.cases.len() <= 256,
            Some(TypeDefKind::Enum(it)) => it.cases.len() <= 256,
            Some(TypeDefKind::List(_) | TypeDefKind::Option(_)) => true,
            Some(kind) => matches!(kind, TypeDefKind::Record(_) | TypeDefKind::Flags(_)),
        };
        ensure!(
            can_cross,
            "only numbers, bools, strings, lists, options, pairs, records, variants, enums and flags can cross"
        );
        for part in self.0.parts(ty) {
            self.gather(part, named)?;
        }
        let is_declared = self.0.named().any(|(id, _)| Type::Id(id) == ty);
        if is_declared && !named.contains(&ty) {
            named.push(ty);
        }
        Ok(())
    }

    /// The type as it lies in a message.
    pub fn of(&self, ty: Type) -> String {
        let parts = || joined(self.0.parts(ty), ", ", |part| self.of(part));
        match self.0.kind(ty) {
            Some(TypeDefKind::List(_)) => format!("ListSlot<{}>", parts()),
            Some(TypeDefKind::Option(_)) => format!("Option<{}>", parts()),
            Some(TypeDefKind::Tuple(_)) => format!("Pair<{}>", parts()),
            Some(_) => format!("Wit.{}", self.name(ty)),
            None => primitive(self.0.real(ty)).into(),
        }
    }

    /// The type as a reader gets it.
    pub fn view(&self, ty: Type) -> String {
        match self.0.kind(ty) {
            Some(TypeDefKind::List(item)) => format!("Items<{}>", self.of(*item)),
            _ if self.0.is_slot(ty) => "Text".into(),
            _ => self.of(ty),
        }
    }

    /// The expression that turns `value`, which lies in `message`, into its view.
    pub fn viewed(&self, ty: Type, value: &str, message: &str) -> String {
        match self.0.is_slot(ty) {
            true => format!("new Message({message}).Read({value})"),
            false => value.into(),
        }
    }

    /// Whether its view still has strings or lists in it, which only their message can resolve.
    pub fn needs_message(&self, ty: Type) -> bool {
        self.0.parts(ty).iter().any(|part| self.0.has_tail(*part))
    }

    /// Mono copies structs slowly.
    pub fn passing(&self, ty: Type) -> &'static str {
        match self.0.kind(ty) {
            None | Some(TypeDefKind::List(_) | TypeDefKind::Enum(_) | TypeDefKind::Flags(_)) => "",
            Some(_) => "in ",
        }
    }

    pub fn declaration(&self, ty: Type) -> String {
        let name = self.name(ty);
        match self.0.kind(ty) {
            Some(TypeDefKind::Variant(it)) => self.variant(&name, it, self.0.size(ty)),
            Some(TypeDefKind::Enum(it)) => cases(&name, it.cases.iter().map(|it| &it.name)),
            Some(TypeDefKind::Flags(it)) => {
                let bits = ["byte", "ushort", "uint"][self.0.size(ty) / 2];
                let flags = lines(it.flags.iter().enumerate(), |(bit, it)| {
                    format!("{} = {},", camel(&it.name), 1_u32 << bit)
                });
                block(&format!("[Flags]\ninternal enum {name} : {bits}"), &flags)
            }
            _ => self.record(&name, &self.0.fields(ty)),
        }
    }

    pub fn record(&self, name: &str, fields: &[(String, Type)]) -> String {
        let fields = lines(fields, |(name, ty)| {
            format!("internal {} {};", self.of(*ty), camel(name))
        });
        block(&format!("internal struct {name}"), &fields)
    }

    fn variant(&self, name: &str, variant: &Variant, size: usize) -> String {
        let at = self.0.payload_offset(variant);
        let members = lines(&variant.cases, |it| match (camel(&it.name), it.ty) {
            (case, None) => {
                format!("internal static {name} {case} => new() {{ Case = Cases.{case} }};")
            }
            (case, Some(ty)) => format!(
                "[FieldOffset({at})] internal {ty} As{case};\n\
                 internal static {name} {case}({ty} value) => new() {{ Case = Cases.{case}, As{case} = value }};",
                ty = self.of(ty)
            ),
        });
        let cases = cases("Cases", variant.cases.iter().map(|it| &it.name));
        // The last byte gives the struct its size, however Mono would pad it.
        let body = format!(
            "{cases}\n\n[FieldOffset(0)] internal Cases Case;\n[FieldOffset({})] private byte end;\n{members}",
            size - 1
        );
        block(
            &format!("[StructLayout(LayoutKind.Explicit)]\ninternal struct {name}"),
            &body,
        )
    }

    /// Its own name, after its interface's if another type has the same.
    fn name(&self, ty: Type) -> String {
        let name = self.0.name(ty).unwrap_or_default();
        let namesakes = self
            .0
            .named()
            .filter(|(_, it)| it.name.as_deref() == Some(name));
        match self.0.definition(ty) {
            Some(definition) if namesakes.count() > 1 => {
                camel(self.0.home(definition).0) + &camel(name)
            }
            _ => camel(name),
        }
    }
}

pub fn block(head: &str, body: &str) -> String {
    let indented = lines(body.lines(), |line| format!("    {line}").trim_end().into());
    format!("{head}\n{{\n{indented}\n}}")
}

fn cases<'a>(name: &str, cases: impl Iterator<Item = &'a String>) -> String {
    block(
        &format!("internal enum {name} : byte"),
        &lines(cases, |case| camel(case) + ","),
    )
}

fn primitive(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "bool",
        Type::U8 => "byte",
        Type::S8 => "sbyte",
        Type::U16 => "ushort",
        Type::S16 => "short",
        Type::U32 => "uint",
        Type::S32 => "int",
        Type::U64 => "ulong",
        Type::S64 => "long",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::String => "TextSlot",
        Type::Char | Type::ErrorContext | Type::Id(_) => unreachable!("`gather` refuses these"),
    }
}
