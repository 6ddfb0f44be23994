//! Writes the loader's side of the table. Queries and effects become partial methods, so the loader does not compile
//! until it handles each.

use crate::plain::{CODES, STRUCTS};
use crate::{Row, Shape, Tail, effect, event, query};

/// The generated file, `Abi.g.cs`.
pub fn source() -> String {
    let (fingerprint, version) = (fingerprint(), env!("CARGO_PKG_VERSION"));
    format!(
        "// Generated from host/abi. Do not edit.\n#nullable enable\n#pragma warning disable CS0649\n\
         namespace Kennel\n{{\n\
         internal static class Abi\n{{\n    internal const ulong Fingerprint = {fingerprint}UL;\n    \
         internal const string Version = \"{version}\";\n}}\n{}}}\n",
        declarations()
    )
}

/// Changes with any change to the table, so that a loader and a library from different builds refuse each other.
pub fn fingerprint() -> u64 {
    let text = declarations() + env!("CARGO_PKG_VERSION");
    // FNV-1a: the standard library's hasher may change between the two builds.
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

fn declarations() -> String {
    let shapes: String = CODES.iter().chain(STRUCTS).map(shape).collect();
    let events: String = event::ROWS
        .iter()
        .enumerate()
        .map(|(code, row)| event_sender(code, row))
        .collect();
    format!(
        "{shapes}internal static unsafe class Events\n{{\n    private static readonly Nothing NoRequest;\n{events}}}\n{}{}",
        handlers("Queries", query::ROWS),
        handlers("Effects", effect::ROWS)
    )
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Codes { name, values } => {
            let values: String = values
                .iter()
                .map(|(name, value)| format!("    {} = {value},\n", pascal(name)))
                .collect();
            format!("internal enum {name} : uint\n{{\n{values}}}\n")
        }
        Shape::Struct { name, fields } => {
            let fields: String = fields
                .iter()
                .map(|field| {
                    format!(
                        "    internal {} {};\n",
                        type_name(field.ty),
                        pascal(field.name)
                    )
                })
                .collect();
            format!("internal struct {name}\n{{\n{fields}}}\n")
        }
    }
}

/// A method that sends the event. One with a single answer returns whether there was one.
fn event_sender(code: usize, row: &Row) -> String {
    let (name, item) = (row.name, type_name(row.item));
    let mut parameters = Vec::new();
    let mut body = String::new();
    match row.request {
        "Nothing" => body += "ref readonly Nothing request = ref NoRequest; ",
        request => parameters.push(format!("in {} request", type_name(request))),
    }
    let (pin, tail) = match row.tail {
        Tail::None => ("", "null, 0"),
        Tail::Bytes => {
            parameters.push("Bytes tail".into());
            ("", "tail.Start, tail.Length")
        }
        Tail::Text => {
            parameters.push("string text".into());
            body += "byte[] utf8 = Bytes.Utf8.GetBytes(text); ";
            ("fixed (byte* start = utf8) ", "start, utf8.Length")
        }
    };
    let pin = format!(
        "fixed ({}* pinned = &request) {pin}",
        type_name(row.request)
    );
    let send = format!(
        "Host.Send({code}, (byte*)pinned, sizeof({}), {tail}",
        type_name(row.request)
    );
    let result = if row.item == "Nothing" {
        body += &format!("{pin}{send}, null, 0);");
        "void"
    } else if row.many {
        parameters.push(format!("{item}* answers, int room"));
        body += &format!(
            "{pin}return {send}, (byte*)answers, room * sizeof({item})) / sizeof({item});"
        );
        "int"
    } else {
        parameters.push(format!("out {item} answer"));
        body += &format!(
            "fixed ({item}* item = &answer) {pin}return {send}, (byte*)item, sizeof({item})) != 0;"
        );
        "bool"
    };
    format!(
        "    internal static {result} {name}({})\n    {{\n        {body}\n    }}\n",
        parameters.join(", ")
    )
}

/// The partial methods for these rows, their names by code, and the switch that calls them.
fn handlers(class: &str, rows: &[Row]) -> String {
    let answers = rows.iter().any(|row| row.item != "Nothing");
    let (result, reply, unknown) = if answers {
        ("Status", ", RawReply* reply", "Status.Unavailable")
    } else {
        ("void", "", "")
    };
    let (mut methods, mut cases, mut names) = (String::new(), String::new(), String::new());
    for (code, row) in rows.iter().enumerate() {
        let (name, request, item) = (row.name, type_name(row.request), type_name(row.item));
        let mut pairs = Vec::new();
        if request != "Nothing" {
            pairs.push((
                format!("in {request} request"),
                format!("in *({request}*)request"),
            ));
        }
        if row.tail != Tail::None {
            pairs.push(("Bytes tail".into(), "tail".into()));
        }
        if answers {
            pairs.push((
                format!("Reply<{item}> reply"),
                format!("new Reply<{item}>(reply)"),
            ));
        }
        let (parameters, arguments): (Vec<String>, Vec<String>) = pairs.into_iter().unzip();
        // Inlined, a handler that names a missing game member would take the whole switch down with it.
        methods += "    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]\n";
        methods += &format!(
            "    [Handler] private static partial {result} {name}({});\n",
            parameters.join(", ")
        );
        let call = format!("{name}({})", arguments.join(", "));
        cases += &format!(
            "            case {code}: {}\n",
            if answers {
                format!("return {call};")
            } else {
                format!("{call}; return;")
            }
        );
        names += &format!("\"{name}\", ");
    }
    format!(
        "internal static unsafe partial class {class}\n{{\n    internal static readonly string[] Names = {{ {names}}};\n\
         {methods}    internal static {result} Dispatch(uint code, byte* request, Bytes tail{reply})\n    {{\n        \
         switch (code)\n        {{\n{cases}            default: return {unknown};\n        }}\n    }}\n}}\n"
    )
}

fn type_name(rust: &str) -> &str {
    match rust {
        "u8" => "byte",
        "u32" => "uint",
        "i32" => "int",
        "i64" => "long",
        "f32" => "float",
        "f64" => "double",
        named => named,
    }
}

fn pascal(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_ascii_uppercase() + &word[1..].to_ascii_lowercase())
        .collect()
}
