//! Writes a game's settings as header lines.

use std::fmt::{Display, Write};

use crate::engine::{Format, Language, Programme, Puzzle, Space};
use crate::session::{HangmanPicture, Seat, Settings};
use crate::transcript::reader::{DIVIDER, FIRST_LINE};

/// The whole header of a game, from the first line to the divider.
pub fn write(settings: &Settings) -> String {
    let mut text = format!("{FIRST_LINE}\n");
    let mut out = KeyWriter(&mut text);
    let wheel = settings.rules.wheel();
    let rules = &settings.rules;
    out.key(
        "game",
        match rules.programme() {
            _ if wheel.is_none() => "hangman",
            Programme::Plain | Programme::Tv => "wheel",
            Programme::Show => "show",
            Programme::Solo => "solo",
        },
    );
    out.each("preset", &settings.preset);
    out.seed_and_wheel(settings, |_| true);
    if !rules.programme().is_own_game() {
        out.key("rounds", rules.rounds);
        out.flag("forgiving", rules.forgiving);
    }
    out.flag("house-rules", rules.house_rules);
    out.each("hints", rules.hints);
    out.each("par", rules.par);
    out.flag("clues", rules.shows_clues);
    out.each("language", rules.language.and_then(Language::code));
    out.flag("host", settings.host);
    match &settings.rules.format {
        Format::Hangman { lives, evil } => {
            out.each("lives", lives);
            out.flag("evil", evil.is_some());
            if settings.picture != HangmanPicture::default() {
                out.key("picture", settings.picture.name());
            }
        }
        Format::Wheel { programme, .. } => out.flag("tv", *programme == Programme::Tv),
    }
    if let (Some(wheel), [_, ..]) = (wheel, settings.spins.as_slice()) {
        let space = |&position: &usize| {
            let special = (rules.programme().special_spaces()).find(|own| own.1 == position);
            special.map_or(wheel.space(position), |own| own.0)
        };
        out.spaces("spins", settings.spins.iter().map(space));
    }
    for seat in &settings.seats {
        match seat {
            Seat::Person(name) => out.key("player", name),
            Seat::Bot(level) => out.key("bot", level.name()),
        }
    }
    let mut cards = [].iter();
    if let Some(lesson) = &rules.lesson {
        let kind = if lesson.tests_spelling {
            "spell"
        } else {
            "hangman"
        };
        out.key("lesson", kind);
        out.flag("no-study", lesson.skips_study);
        out.flag("capitals", lesson.marks_capitals);
        out.flag("reverse", lesson.is_reversed);
        cards = lesson.cards.iter();
    }
    for puzzle in settings.puzzles.chunks(1) {
        out.puzzles(if settings.host { "drawn" } else { "puzzle" }, puzzle);
        if let Some(card) = cards.next() {
            out.each("form", &card.forms);
            out.each("synonym", &card.synonyms);
        }
    }
    out.words(settings);
    text + DIVIDER + "\n"
}

pub struct KeyWriter<'a>(pub &'a mut String);

impl KeyWriter<'_> {
    fn key(&mut self, key: &str, value: impl Display) {
        // Writing to a string cannot fail.
        _ = writeln!(self.0, "{key}: {value}");
    }

    /// Writes the key if there is a value, or once for each of many.
    fn each(&mut self, key: &str, values: impl IntoIterator<Item = impl Display>) {
        values.into_iter().for_each(|value| self.key(key, value));
    }

    fn flag(&mut self, key: &str, on: bool) {
        if on {
            self.key(key, on);
        }
    }

    fn spaces(&mut self, key: &str, spaces: impl Iterator<Item = Space>) {
        self.key(key, spaces.map(Space::label).collect::<Vec<_>>().join(" "));
    }

    pub fn seed_and_wheel(&mut self, settings: &Settings, wanted: impl Fn(&str) -> bool) {
        if wanted("seed") {
            self.key("seed", settings.seed);
        }
        if let Format::Wheel {
            wheel, vowel_cost, ..
        } = &settings.rules.format
        {
            if wanted("wheel") {
                self.spaces("wheel", wheel.spaces().iter().copied());
            }
            if wanted("vowel-cost") {
                self.key("vowel-cost", vowel_cost);
            }
        }
    }

    pub fn puzzles(&mut self, key: &str, puzzles: &[Puzzle]) {
        for puzzle in puzzles {
            self.key(key, puzzle.text());
            self.each("category", puzzle.category());
            self.each("clue", puzzle.clue());
        }
    }

    pub fn words(&mut self, settings: &Settings) {
        if let Format::Hangman {
            evil: Some(words), ..
        } = &settings.rules.format
        {
            self.puzzles("word", words);
        }
    }
}
