//! Answers on their way to whoever asked. One to a command that changes a file waits until it is known whether that
//! could be saved, and what the guest had to say to it.

use kennel_abi::wit::host::Level;

use crate::base::log_queue::Line;
use crate::workers::{IoJob, Workers};

const MAX_WARNINGS: usize = 10;

/// What to print. An error is a refusal.
pub(crate) type Answer = Result<String, String>;

pub(crate) enum Address {
    Console,
    Link(u32),
    File {
        command: String,
        ticket: Option<String>,
    },
}

/// What a command has set going.
#[derive(Default)]
pub(crate) struct Awaited {
    /// The file or folder that it saves to.
    pub file: Option<String>,
    /// The guest whose warnings belong to the answer.
    pub guest: Option<String>,
}

struct Reply {
    address: Address,
    answer: Answer,
    awaited: Awaited,
    warnings: Vec<String>,
    /// The number of the flush that ends its wait.
    flush: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Replies {
    queue: Vec<Reply>,
    flushes_asked: u64,
    flushes_done: u64,
}

impl Replies {
    pub fn push(&mut self, address: Address, answer: Answer, awaited: Awaited) {
        self.queue.push(Reply {
            address,
            answer,
            flush: awaited.file.is_none().then_some(0),
            awaited,
            warnings: Vec::new(),
        });
    }

    /// For when the guests have been reconciled, since that may ask for more to be saved.
    pub fn flush(&mut self, workers: &Workers) {
        for reply in self.queue.iter_mut().filter(|it| it.flush.is_none()) {
            self.flushes_asked += 1;
            reply.flush = Some(self.flushes_asked);
            workers.io(IoJob::Flush);
        }
    }

    pub fn flushed(&mut self) {
        self.flushes_done += 1;
    }

    pub fn unsaved(&mut self, file: &str, cause: &str) {
        for reply in &mut self.queue {
            if let (Ok(output), true) = (&reply.answer, reply.awaited.file.as_deref() == Some(file))
            {
                reply.answer = Err(format!(
                    "Not saved, since {file} cannot be written: {cause}. Until the game ends: {output}"
                ));
            }
        }
    }

    pub fn overhear(&mut self, line: &Line) {
        if !matches!(line.severity, Level::Warning | Level::Error) {
            return;
        }
        let is_about = |it: &&mut Reply| it.awaited.guest.as_ref() == Some(&line.source);
        if let Some(reply) = self.queue.iter_mut().rfind(is_about)
            && reply.warnings.len() < MAX_WARNINGS
        {
            reply.warnings.push(format!("\nWarning: {}", line.text));
        }
    }

    /// Answers keep their order, except in the console, where `kennel status` must never wait.
    pub fn next_ready(&mut self) -> Option<(Address, Answer)> {
        let is_ready = |(index, it): (usize, &Reply)| {
            it.flush.is_some_and(|flush| flush <= self.flushes_done)
                && (index == 0 || matches!(it.address, Address::Console))
        };
        let mut reply = self
            .queue
            .remove(self.queue.iter().enumerate().position(is_ready)?);
        let (Ok(output) | Err(output)) = &mut reply.answer;
        output.extend(reply.warnings);
        Some((reply.address, reply.answer))
    }
}
