//! A complete front end: a game of the Wheel against a computer, shown as a chat.
//!
//! Run it with `cargo run --example chat`.

use std::error::Error;
use std::io::stdin;
use std::time::{SystemTime, UNIX_EPOCH};

use hangwheel::{Game, GameEvent, GameOptions, Response};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = SystemTime::now().duration_since(UNIX_EPOCH)?.subsec_nanos();
    let options = GameOptions::wheel(seed.into())
        .player("You")
        .bot("contestant")
        .forgiving();
    let (mut game, mut response) = Game::new(options)?;
    let mut lines = stdin().lines();
    loop {
        post(&response);
        let Some(prompt) = response.prompt() else {
            return Ok(());
        };
        println!("host> {prompt}");
        let Some(line) = lines.next() else {
            return Ok(());
        };
        response = game.play(&line?);
    }
}

fn post(response: &Response) {
    for line in response.text().lines() {
        println!("host> {line}");
    }
    for event in response.events() {
        if let GameEvent::RoundEnded {
            winner: Some(0), ..
        } = event
        {
            println!("host> Well played!");
        }
    }
    if response.is_refused() {
        println!("host> You could say: {}", response.legal_moves().join(", "));
    }
}
