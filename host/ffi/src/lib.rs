//! The C ABI: a handshake, a constructor, one entry for every event, and the effect buffer.
//!
//! The loader calls it on the game's thread, and the query callback is only ever called from inside those calls. No
//! panic leaves it. The library is never unloaded, and a runtime is never freed.
#![allow(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::slice;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use kennel_abi::codec::Message;
use kennel_abi::{FINGERPRINT, Game, Inbox};
use kennel_runtime::{LogQueue, Options, Runtime};

/// Short enough for a saved setting to apply within a second, though a file must be seen unchanged twice.
const POLL: Duration = Duration::from_millis(250);

/// Answers a query. It must not unwind, nor keep the pointers.
type QueryCallback = unsafe extern "C" fn(code: u32, request: *const u8, reply: &mut Reply);

/// The loader's answer to a query, in a buffer that it lends until the next query or event.
#[repr(C)]
pub struct Reply {
    /// Null if it has none.
    start: *const u8,
    length: u32,
    head: u32,
    surcharge: u32,
    is_refusal: u8,
}

/// An event, and the place for its answer.
#[repr(C)]
pub struct Crossing {
    code: u32,
    /// 1 if the loader is applying effects, and so may not yet have read the answer to an earlier event.
    depth: u32,
    head_length: u32,
    tail_length: u32,
    head: *const u8,
    tail: *const u8,
    /// It is left alone if there is none, and else stays valid until the next event at this depth.
    answer: *const u8,
}

#[repr(u32)]
pub enum Outcome {
    Done,
    EffectsWaiting,
    /// The runtime was entered twice at once, and left this event alone.
    Busy,
    /// The runtime has failed, and will serve no more events. Its last effects say why.
    Failed,
}

/// The lock turns a second entry, from another thread or from inside a query, into [`Outcome::Busy`].
pub struct RuntimeHandle(Mutex<State>);

struct State {
    runtime: Runtime,
    inbox: Inbox,
    answers: [Vec<u8>; 2],
    has_failed: bool,
}

struct Loader {
    query: QueryCallback,
    surcharge: u32,
}

impl Game for Loader {
    fn query(&mut self, code: u32, request: &[u8]) -> kennel_abi::Reply<'_> {
        let mut reply = Reply {
            start: ptr::null(),
            length: 0,
            head: 0,
            surcharge: 0,
            is_refusal: 0,
        };
        // SAFETY: the loader promised a valid callback in `kennel_start`, and each pointer outlives the call.
        unsafe { (self.query)(code, request.as_ptr(), &mut reply) };
        self.surcharge = reply.surcharge;
        if reply.start.is_null() {
            return kennel_abi::Reply::Unavailable;
        }
        // SAFETY: the loader does not run again while `self` is borrowed.
        let tail = unsafe { borrow(reply.start, reply.length) };
        let head = &tail[reply.head as usize..];
        match reply.is_refusal {
            0 => kennel_abi::Reply::Answer(Message { head, tail }),
            _ => kennel_abi::Reply::Refusal(Message { head, tail }),
        }
    }

    fn surcharge(&self) -> u64 {
        self.surcharge.into()
    }
}

/// The handshake. This is the one function whose form never changes; the loader calls no other unless it agrees.
#[unsafe(no_mangle)]
pub extern "C" fn kennel_fingerprint() -> u64 {
    FINGERPRINT
}

/// Starts a runtime on a BepInEx folder, given in UTF-8. Returns null if its threads cannot be started.
///
/// # Safety
/// `root` must be readable, and `query` callable for as long as the runtime is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kennel_start(
    root: *const u8,
    length: u32,
    query: QueryCallback,
) -> Option<Box<RuntimeHandle>> {
    // SAFETY: the caller's promise.
    let root = String::from_utf8_lossy(unsafe { borrow(root, length) })
        .as_ref()
        .into();
    let start = move || {
        Runtime::new(
            Options {
                root,
                poll: POLL,
                logs: logs(),
            },
            Box::new(Loader {
                query,
                surcharge: 0,
            }),
        )
    };
    Some(Box::new(RuntimeHandle(Mutex::new(State {
        runtime: catch_unwind(start).ok()?.ok()?,
        inbox: Inbox::default(),
        answers: Default::default(),
        has_failed: false,
    }))))
}

/// Delivers an event.
///
/// # Safety
/// Its head and its tail must be readable until the first query, or else for the length of the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kennel_event(handle: &RuntimeHandle, crossing: &mut Crossing) -> Outcome {
    let Ok(mut state) = handle.0.try_lock() else {
        return Outcome::Busy;
    };
    let State {
        runtime,
        inbox,
        answers,
        has_failed,
    } = &mut *state;
    let deliver = || {
        // SAFETY: the caller's promise. The inbox copies what it reads.
        let (head, tail) = unsafe {
            (
                borrow(crossing.head, crossing.head_length),
                borrow(crossing.tail, crossing.tail_length),
            )
        };
        let answer = &mut answers[crossing.depth as usize];
        answer.clear();
        runtime.handle(inbox.receive(crossing.code, Message { head, tail }), answer);
        if !answer.is_empty() {
            crossing.answer = answer.as_ptr();
        }
    };
    *has_failed = *has_failed || catch_unwind(AssertUnwindSafe(deliver)).is_err();
    match has_failed {
        true => Outcome::Failed,
        false if runtime.has_effects() => Outcome::EffectsWaiting,
        false => Outcome::Done,
    }
}

/// Returns the buffered effects, which stay valid until the next call of this function.
#[unsafe(no_mangle)]
pub extern "C" fn kennel_effects(handle: &RuntimeHandle, length: &mut u32) -> *const u8 {
    let mut effects = (ptr::null(), 0);
    if let Ok(mut state) = handle.0.try_lock() {
        let State {
            runtime,
            has_failed,
            ..
        } = &mut *state;
        let take = || {
            let bytes = runtime.take_effects();
            effects = (bytes.as_ptr(), bytes.len() as u32);
        };
        *has_failed |= catch_unwind(AssertUnwindSafe(take)).is_err();
    }
    *length = effects.1;
    effects.0
}

/// # Safety
/// Unless `length` is 0, `start` must point to that many bytes, which nothing changes while they are borrowed.
#[inline]
unsafe fn borrow<'a>(start: *const u8, length: u32) -> &'a [u8] {
    match length {
        0 => &[],
        // SAFETY: the caller's promise.
        length => unsafe { slice::from_raw_parts(start, length as usize) },
    }
}

/// The library has its own copy of `tracing` and of the panic hook, so setting them touches nothing else in the game.
fn logs() -> LogQueue {
    static LOGS: OnceLock<LogQueue> = OnceLock::new();
    let install = || {
        let logs = LogQueue::default();
        let _ = tracing::subscriber::set_global_default(logs.clone());
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!("Kennel has a bug; please report it: {panic}")
        }));
        logs
    };
    LOGS.get_or_init(install).clone()
}
