//! Writes a game's settings as header lines.

use std::fmt::{Display, Write};

use crate::engine::{Card, Format, Language, Programme, Puzzle, Space};
use crate::session::{HangmanPicture, Seat, Settings};
use crate::transcript::reader::{DIVIDER, FIRST_LINE};

/// The whole header of a game, from the first line to the divider.
pub fn write(settings: &Settings) -> String {
    let mut text = format!("{FIRST_LINE}\n");
    let mut out = Keys(&mut text);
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
    settings
        .preset
        .iter()
        .for_each(|preset| out.key("preset", preset));
    out.seed_and_wheel(settings, |_| true);
    if !rules.programme().is_own_game() {
        out.key("rounds", rules.rounds);
        out.flag("forgiving", rules.forgiving);
    }
    out.flag("house-rules", rules.house_rules);
    rules.hints.iter().for_each(|hints| out.key("hints", hints));
    rules.par.iter().for_each(|par| out.key("par", par));
    out.flag("clues", rules.shows_clues);
    rules
        .language
        .and_then(Language::code)
        .iter()
        .for_each(|code| out.key("language", code));
    out.flag("host", settings.host);
    match &settings.rules.format {
        Format::Hangman { lives, evil } => {
            lives.iter().for_each(|lives| out.key("lives", lives));
            out.flag("evil", evil.is_some());
            if settings.picture != HangmanPicture::default() {
                out.key("picture", settings.picture.name());
            }
        }
        Format::Wheel { programme, .. } => out.flag("tv", *programme == Programme::Tv),
    }
    if let (Some(wheel), [_, ..]) = (wheel, settings.spins.as_slice()) {
        out.spaces(
            "spins",
            settings.spins.iter().map(|&position| {
                let special = rules
                    .programme()
                    .special_spaces()
                    .find(|own| own.1 == position);
                special.map_or(wheel.space(position), |own| own.0)
            }),
        );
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
        cards.next().iter().for_each(|card| out.card(card));
    }
    out.words(settings);
    text + DIVIDER + "\n"
}

pub struct Keys<'a>(pub &'a mut String);

impl Keys<'_> {
    fn key(&mut self, key: &str, value: impl Display) {
        // Writing to a string cannot fail.
        _ = writeln!(self.0, "{key}: {value}");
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
            puzzle
                .category()
                .iter()
                .for_each(|name| self.key("category", name));
            puzzle.clue().iter().for_each(|clue| self.key("clue", clue));
        }
    }

    fn card(&mut self, card: &Card) {
        card.forms.iter().for_each(|form| self.key("form", form));
        (card.synonyms.iter()).for_each(|word| self.key("synonym", word));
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
