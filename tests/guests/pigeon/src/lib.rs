//! Logs each message that it hears, and answers a ping.

use kennel::messages::Recipient;
use kennel::prelude::*;

kennel::guest!(Pigeon);

#[derive(Default)]
struct Pigeon;

impl Message for Pigeon {
    fn received(&mut self, _: &Settings, sender: Session, data: Vec<u8>) {
        let players = peers::players().unwrap_or_default();
        let name = match players.iter().find(|player| player.session == sender) {
            _ if Some(sender) == messages::server() => "the server",
            Some(player) => &player.name,
            None => "a player",
        };
        log!(Info, "heard {} from {name}", String::from_utf8_lossy(&data));
        if data == b"ping" {
            let _ = messages::send(Recipient::Game(sender), b"pong");
        }
    }
}

impl Command for Pigeon {
    fn run(&mut self, settings: &Settings, _: &str, words: &[&str]) -> Result<String, String> {
        let send = |to, data: &[u8]| messages::send(to, data).map_err(|error| format!("{error:?}"));
        match words {
            ["server", text] => send(Recipient::Server, text.as_bytes())?,
            ["others", text] => send(Recipient::Others, text.as_bytes())?,
            ["nobody", text] => send(Recipient::Game(12_345), text.as_bytes())?,
            ["regret", text] => {
                return send(Recipient::Others, text.as_bytes()).and(Err("regretted".into()));
            }
            ["log"] => {
                log!(Debug, "coo");
                log!(Info, "coo");
                log!(Error, "coo");
            }
            ["huge"] => send(Recipient::Server, &[0; 4097])?,
            ["flood"] => {
                let sent =
                    (0..100).take_while(|_| send(Recipient::Game(12_345), &[0; 960]).is_ok());
                return Ok(format!("sent {} of 100", sent.count()));
            }
            _ => {
                return Ok(format!(
                    "pitch {}, volume {}.",
                    settings.song.pitch, settings.song.volume
                ));
            }
        }
        Ok("sent".into())
    }
}
