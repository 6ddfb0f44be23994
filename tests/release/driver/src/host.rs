//! The loader's end of the C ABI, as `host/loader/Native` has it.
#![expect(unsafe_code)]

use std::ffi::c_void;
use std::path::Path;
use std::slice;

use bytemuck::{bytes_of, pod_collect_to_vec, pod_read_unaligned};
use kennel_abi::{EffectHeader, Operation, Outcome, Status, effect};
use libloading::Library;

#[repr(C)]
struct Bytes(*const u8, u32);

/// Start, capacity and length.
#[repr(C)]
struct Reply(*mut u8, u32, u32);

type Query = unsafe extern "C" fn(u32, *const u8, &Bytes, &mut Reply) -> Status;
type Start = unsafe extern "C" fn(&Bytes, Query) -> *const c_void;
type Hook =
    unsafe extern "C" fn(*const c_void, u32, *const u8, u32, *const u8, u32, &mut Reply) -> Outcome;
type Effects = unsafe extern "C" fn(*const c_void, &mut Bytes);

pub struct Host {
    handle: *const c_void,
    hook: Hook,
    effects: Effects,
    /// What it has logged, and printed to the console.
    pub lines: Vec<String>,
    /// How many values it has written into the world.
    pub writes: usize,
}

impl Host {
    pub fn start(library: &Path, bepinex: &str) -> Self {
        // SAFETY: these are the functions of `host/ffi`, and the library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(Library::new(library).unwrap()));
            let fingerprint = library.get::<extern "C" fn() -> u64>("kennel_fingerprint");
            assert_eq!(fingerprint.unwrap()(), kennel_abi::csharp::fingerprint());
            let start = library.get::<Start>("kennel_start").unwrap();
            let handle = start(&Bytes(bepinex.as_ptr(), bepinex.len() as u32), answer);
            assert!(!handle.is_null());
            Self {
                handle,
                hook: *library.get("kennel_hook").unwrap(),
                effects: *library.get("kennel_effects").unwrap(),
                lines: Vec::new(),
                writes: 0,
            }
        }
    }

    pub fn send<E: Operation>(&mut self, request: E::Request, tail: &[u8]) -> Vec<E::Item> {
        let (request, mut room) = (bytes_of(&request), [0; 256]);
        let mut reply = Reply(room.as_mut_ptr(), room.len() as u32, 0);
        // SAFETY: each pointer outlives the call, with the length that is given.
        let outcome = unsafe {
            let (length, tail_length) = (request.len() as u32, tail.len() as u32);
            (self.hook)(
                self.handle,
                E::CODE,
                request.as_ptr(),
                length,
                tail.as_ptr(),
                tail_length,
                &mut reply,
            )
        };
        if outcome != Outcome::DONE {
            self.apply_effects();
            assert_eq!(outcome, Outcome::EFFECTS_WAITING);
        }
        pod_collect_to_vec(&room[..reply.2 as usize])
    }

    fn apply_effects(&mut self) {
        let mut effects = Bytes(std::ptr::null(), 0);
        // SAFETY: the host points it at bytes that stay until the next such call.
        let mut records = unsafe {
            (self.effects)(self.handle, &mut effects);
            slice::from_raw_parts(effects.0, effects.1 as usize)
        };
        while let Some((header, body)) = records.split_at_checked(size_of::<EffectHeader>()) {
            let header: EffectHeader = pod_read_unaligned(header);
            let tail = &body[header.request_length as usize..][..header.tail_length as usize];
            let text = String::from_utf8_lossy(tail).into_owned();
            match header.code {
                effect::Log::CODE => {
                    eprintln!("{}", text.replace('\n', ": "));
                    self.lines.push(text);
                }
                effect::Print::CODE => self.lines.push(text),
                effect::WriteKey::CODE => self.writes += 1,
                _ => {}
            }
            records = &records[header.record_length as usize..];
        }
    }
}

unsafe extern "C" fn answer(
    code: u32,
    _request: *const u8,
    _tail: &Bytes,
    reply: &mut Reply,
) -> Status {
    let Some(answer) = crate::world::answer(code) else {
        return Status::UNAVAILABLE;
    };
    reply.2 = answer.len() as u32;
    // SAFETY: the host lends this much room for the length of the call.
    let room = unsafe { slice::from_raw_parts_mut(reply.0, reply.1 as usize) };
    if let Some(room) = room.get_mut(..answer.len()) {
        room.copy_from_slice(&answer);
    }
    Status::OK
}
