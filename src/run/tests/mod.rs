//! Runs that are played with made-up times.

mod buzzers;
mod clocks;
mod daily;
mod house_rules;
mod pacing;
mod shortcuts;
mod sounds;
mod spelling;
mod typing;

use std::time::Duration;

use super::*;
use crate::engine::{Programme, Puzzle};
use crate::present::Look;
use crate::present::sound::Sound;
use crate::present::terminal::{Row, Window};
use crate::session::{Reply, Seat, Session, play_lines};
use crate::setup::{GameKind, GameRequest, Rounds};

const WINDOW: Window = Window {
    columns: 80,
    rows: 24,
    colour: true,
};
const SECOND: Duration = Duration::from_secs(1);
const DIORAMA: &str = "A shoebox diorama";

fn seats(names: &[&str]) -> Vec<Seat> {
    names
        .iter()
        .map(|name| Seat::named(name).unwrap())
        .collect()
}

fn puzzles(texts: &[&str]) -> Vec<Puzzle> {
    texts
        .iter()
        .map(|text| Puzzle::new(text).unwrap())
        .collect()
}

fn hangman(secrets: &[&str]) -> GameRequest {
    GameRequest {
        given: puzzles(secrets),
        ..GameRequest::default()
    }
}

/// Its first spins stop on $900, $300 and $300.
fn wheel(names: &[&str], secrets: &[&str]) -> GameRequest {
    GameRequest {
        game: GameKind::Wheel,
        seed: 100,
        seats: seats(names),
        ..hangman(secrets)
    }
}

fn tv(names: &[&str], toss_up: &str) -> GameRequest {
    GameRequest {
        programme: Programme::Tv,
        rounds: Some(Rounds::Count(1)),
        ..wheel(names, &[toss_up, "cat", "dog", "emu"])
    }
}

fn forgiving(request: GameRequest) -> GameRequest {
    GameRequest {
        forgiving: true,
        ..request
    }
}

fn setup(look: Look) -> Setup {
    Setup {
        look,
        has_person: true,
        is_paced: true,
        is_strict: false,
        has_sound: false,
        preamble: Vec::new(),
    }
}

/// A driver whose clock moves only when it is told to.
struct Room {
    run: Run,
    now: Duration,
    next: Next,
    scrollback: String,
    live: Live,
    /// Every line that has been saved, marked `>` for a person and `@` for a computer.
    saved: Vec<String>,
    sounds: Vec<Sound>,
    spoken: Vec<String>,
    /// What has been added to the history.
    records: String,
}

impl Room {
    fn drawn(request: GameRequest) -> Self {
        Self::after(request, &setup(Look::Drawn(WINDOW)), &[])
    }

    fn big(request: GameRequest) -> Self {
        Self::after(request, &setup(Look::Big(WINDOW)), &[])
    }

    /// Resumes the game after `moves`.
    fn after(request: GameRequest, setup: &Setup, moves: &[&str]) -> Self {
        let (mut session, mut opening) = Session::start(request.resolve().unwrap());
        play_lines(&mut session, moves.iter().copied(), |entry, reply| {
            assert_eq!(reply.refusal(), None, "{entry:?}");
            opening = Reply::board();
        });
        Self::of(session, &opening, Preset::Unrecorded, setup)
    }

    fn of(session: Session, opening: &Reply, preset: Preset, setup: &Setup) -> Self {
        let pictures = Box::new(|_, _| Ok(None));
        let mut room = Self {
            run: Run::new(session, opening, preset, setup, pictures),
            now: Duration::ZERO,
            next: Next::Tick,
            scrollback: String::new(),
            live: Live::default(),
            saved: Vec::new(),
            sounds: Vec::new(),
            spoken: Vec::new(),
            records: String::new(),
        };
        room.give(Input::Tick);
        room
    }

    fn give(&mut self, input: Input) -> &mut Self {
        let Effects { kept, shown, next } = self.run.handle(self.now, input);
        self.records.extend(kept.records);
        if let Some(played) = kept.played {
            let is_computers = played.origin == crate::session::Origin::Decided;
            let mark = if is_computers { '@' } else { '>' };
            self.saved.push(format!("{mark} {}", played.text));
        }
        if !shown.text.text().is_empty() {
            self.scrollback += shown.text.text();
            self.live = Live::default();
        }
        self.live = shown.live.unwrap_or_else(|| self.live.clone());
        self.sounds.extend(shown.sounds.into_iter().flatten());
        self.spoken.extend(shown.speech);
        self.next = next;
        match self.next {
            Next::Tick => self.give(Input::Tick),
            _ => self,
        }
    }

    /// Presses keys, all at the same instant. Control characters are what a terminal makes them.
    fn press(&mut self, keys: &str) -> &mut Self {
        let key = |c| match c {
            '\t' => Key::Tab,
            '\x1b' => Key::Escape,
            '\x01'..='\x1a' => Key::control((c as u8 + b'a' - 1).into()).unwrap(),
            _ => Key::Char(c),
        };
        self.give(Input::Keys(keys.chars().map(key).collect()))
    }

    fn enter(&mut self, line: &str) -> &mut Self {
        self.give(Input::Typed(Typed::from_raw(line)))
    }

    /// Lets time pass, and wakes the run whenever it has asked.
    fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.now + SECOND.mul_f64(seconds);
        while let Next::WakeAt(time) = self.next
            && time <= end
        {
            assert!(time > self.now, "it asks to be woken in the past");
            self.now = time;
            self.give(Input::Tick);
        }
        self.now = end;
        self
    }

    /// Lets time pass until the screen has `text`.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.screen().contains(text) {
            let Next::WakeAt(time) = self.next else {
                panic!("it stopped before {text:?}:\n{}", self.screen());
            };
            self.now = time;
            self.give(Input::Tick);
        }
        self
    }

    fn live_text(&self) -> String {
        let rows: Vec<&str> = self.live.rows.iter().map(Row::text).collect();
        rows.join("\n")
    }

    fn screen(&self) -> String {
        match (self.live.fills_window, &self.next) {
            (true, _) => self.live_text(),
            (false, Next::Line(ask)) => self.scrollback.clone() + ask.prompt.text(),
            (false, _) => self.scrollback.clone() + &self.live_text(),
        }
    }

    /// The cursor's row, up to the cursor.
    fn typing(&self) -> String {
        let (row, column) = self.live.cursor.expect("the cursor is hidden");
        self.live.rows[row].text().chars().take(column).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not in:\n{screen}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is in:\n{screen}");
        self
    }

    #[track_caller]
    fn is_typing(&mut self, end: &str) -> &mut Self {
        let typing = self.typing();
        assert!(typing.ends_with(end), "{typing:?} does not end in {end:?}");
        self
    }

    #[track_caller]
    fn has_saved(&mut self, last: &[&str]) -> &mut Self {
        let start = self.saved.len().saturating_sub(last.len());
        assert_eq!(self.saved[start..], *last);
        self
    }

    fn has_ended(&self, end: RunEnd) -> bool {
        matches!(self.next, Next::Stop(Ok(own)) if own == end)
    }
}
