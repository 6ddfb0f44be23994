//! The C ABI: a handshake, a constructor, one entry for every event, and the effect buffer.
//!
//! The loader calls it on the game's thread, and the query callback is only ever called from inside those calls. No
//! panic leaves it. The library is never unloaded, and a host is never freed.
#![allow(unsafe_code)]

mod events;
mod memory;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use kennel_abi::{Game, Outcome, Status};
use kennel_runtime::{LogQueue, Options, Runtime};
use memory::{Bytes, Reply};

/// Short enough for a saved setting to apply within a second, though a file must be seen unchanged twice.
const POLL: Duration = Duration::from_millis(250);

/// Answers a query. It must not unwind, nor keep the pointers.
type QueryCallback = unsafe extern "C" fn(
    code: u32,
    request: *const u8,
    tail: *const Bytes,
    reply: *mut Reply,
) -> Status;

/// The lock turns a second entry, from another thread or from inside a query, into [`Outcome::BUSY`].
pub struct Host(Mutex<State>);

struct State {
    runtime: Runtime,
    failed: bool,
}

struct Loader(QueryCallback);

impl Game for Loader {
    fn query(
        &mut self,
        code: u32,
        request: &[u8],
        tail: &[u8],
        reply: &mut [u8],
    ) -> Result<usize, Status> {
        let mut reply = Reply::lend(reply);
        // SAFETY: the loader promised a valid callback in `kennel_start`, and each pointer outlives the call.
        match unsafe { (self.0)(code, request.as_ptr(), &Bytes::lend(tail), &mut reply) } {
            Status::OK => Ok(reply.length()),
            status => Err(status),
        }
    }
}

/// The handshake. This is the one function whose form never changes; the loader calls no other unless it agrees.
#[unsafe(no_mangle)]
pub extern "C" fn kennel_fingerprint() -> u64 {
    kennel_abi::csharp::fingerprint()
}

/// Starts a host on a BepInEx folder, given in UTF-8. Returns null if its threads cannot be started.
///
/// # Safety
/// `root` must be readable, and `query` callable for as long as the host is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kennel_start(root: &Bytes, query: QueryCallback) -> *const Host {
    // SAFETY: the caller's promise.
    let root = String::from_utf8_lossy(unsafe { root.as_slice() });
    let start = || {
        Runtime::new(
            Options {
                root: root.as_ref().into(),
                poll: POLL,
                logs: logs(),
            },
            Box::new(Loader(query)),
        )
    };
    match catch_unwind(start) {
        Ok(Ok(runtime)) => Box::into_raw(Box::new(Host(Mutex::new(State {
            runtime,
            failed: false,
        })))),
        _ => std::ptr::null(),
    }
}

/// Delivers the event numbered `code`, and writes its answer to `reply`. It takes no [`Bytes`], since Mono builds and
/// copies structs slowly.
///
/// # Safety
/// `request` and `tail` must be readable, and `reply` writable, for the length of the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kennel_hook(
    host: &Host,
    code: u32,
    request: *const u8,
    request_length: u32,
    tail: *const u8,
    tail_length: u32,
    reply: &mut Reply,
) -> Outcome {
    let (request, tail) = (
        Bytes::new(request, request_length),
        Bytes::new(tail, tail_length),
    );
    let Ok(mut state) = host.0.try_lock() else {
        return Outcome::BUSY;
    };
    // SAFETY: the caller's promise.
    let (request, tail, mut answer) =
        unsafe { (request.as_slice(), tail.as_slice(), reply.writer()) };
    state.runtime.note_crossing();
    if !state.failed {
        state.failed = catch_unwind(AssertUnwindSafe(|| {
            events::deliver(&mut state.runtime, code, request, tail, &mut answer)
        }))
        .is_err();
    }
    match state.failed {
        true => Outcome::FAILED,
        false if state.runtime.has_effects() => Outcome::EFFECTS_WAITING,
        false => Outcome::DONE,
    }
}

/// Points `effects` at the buffered effects, which stay valid until the next call of this function.
#[unsafe(no_mangle)]
pub extern "C" fn kennel_effects(host: &Host, effects: &mut Bytes) {
    *effects = Bytes::lend(&[]);
    if let Ok(mut state) = host.0.try_lock() {
        let State { runtime, failed } = &mut *state;
        *failed |= catch_unwind(AssertUnwindSafe(|| {
            *effects = Bytes::lend(runtime.take_effects())
        }))
        .is_err();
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
