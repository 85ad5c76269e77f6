//! What each key of a header asks for.

use std::fmt::Display;

use super::framing::{self, Command, Framing, TranscriptLook};
use crate::engine::{
    BotLevel, Card, Language, LessonRules, Level, MAX_AMOUNT, Programme, Puzzle, Space, Wheel,
};
use crate::session::{HangmanPicture, MAX_NAME_CHARS, Seat};
use crate::setup::{GameKind, GameRequest, Source};

#[derive(Default)]
pub struct Parser {
    pub request: GameRequest,
    pub framing: Framing,
    pub date: Option<String>,
    /// The key of the last puzzle, which `category` and `clue` describe.
    described: Option<String>,
}

impl Parser {
    pub fn take(&mut self, key: &str, value: &str) -> Result<(), String> {
        let wants = |what: &str| format!("{key} must be {what}");
        let because = |error: &dyn Display| format!("{key}: {error}");
        let level = || Level::named(value).ok_or_else(|| wants("easy, medium or hard"));
        let flag = || match value.to_ascii_lowercase().as_str() {
            "true" | "yes" | "" => Ok(true),
            "false" | "no" => Ok(false),
            _ => Err(wants("true or false")),
        };
        let request = &mut self.request;
        match key {
            "game" if value.eq_ignore_ascii_case("hangman") => request.game = GameKind::Hangman,
            "game" if value.eq_ignore_ascii_case("wheel") => request.game = GameKind::Wheel,
            "game" if value.eq_ignore_ascii_case("show") => {
                (request.game, request.programme) = (GameKind::Wheel, Programme::Show)
            }
            "game" if value.eq_ignore_ascii_case("solo") => {
                (request.game, request.programme) = (GameKind::Wheel, Programme::Solo)
            }
            "game" | "look" | "date" if !cfg!(feature = "cli") => {
                return Err(format!(
                    "{key}: {value:.40} is unknown without the cli feature"
                ));
            }
            "game" if value.eq_ignore_ascii_case("daily wheel") => {
                (request.game, self.framing.command) = (GameKind::Wheel, Some(Command::Daily))
            }
            "game" => {
                let command = Command::named(value);
                let wanted = "hangman, wheel, show, solo, daily, daily wheel or practice";
                self.framing.command = Some(command.ok_or_else(|| wants(wanted))?);
                request.lesson.get_or_insert_default();
            }
            "look" => {
                let look = TranscriptLook::named(value);
                self.framing.look = look.ok_or_else(|| wants("plain, screen-reader or json"))?;
            }
            "date" => {
                framing::daily(request.game, value)?;
                self.date = Some(value.to_owned());
            }
            "spell" => self.lesson(key)?.tests_spelling = flag()?,
            "forgiving" => request.forgiving = flag()?,
            "house-rules" => request.house_rules = flag()?,
            "clues" => request.shows_clues = flag()?,
            "hints" => request.hints = Some(value.parse().map_err(|_| wants("a number"))?),
            "language" => {
                request.language = Some(Language::named(value).map_err(|error| because(&error))?)
            }
            "picture" => {
                request.picture =
                    HangmanPicture::named(value).ok_or_else(|| wants("gallows or snowman"))?
            }
            "lesson" => {
                let tests_spelling = match value.to_ascii_lowercase().as_str() {
                    "spell" => true,
                    "hangman" => false,
                    _ => return Err(wants("spell or hangman")),
                };
                request.lesson = Some(LessonRules {
                    tests_spelling,
                    ..LessonRules::default()
                });
            }
            "no-study" => self.lesson(key)?.skips_study = flag()?,
            "capitals" => self.lesson(key)?.marks_capitals = flag()?,
            "reverse" => self.lesson(key)?.is_reversed = flag()?,
            "form" | "synonym" => {
                let text = Puzzle::new(value).map_err(|error| because(&error))?;
                let card = self.card(key)?;
                let list = if key == "form" {
                    &mut card.forms
                } else {
                    &mut card.synonyms
                };
                list.push(text.text().to_owned());
            }
            "preset" => request.preset = Some(value.into()),
            "seed" => request.seed = value.parse().map_err(|_| wants("a 64-bit integer"))?,
            "rounds" => request.rounds = Some(value.parse().map_err(|error| format!("{error}"))?),
            "puzzle" | "drawn" | "word" => {
                let puzzle = Puzzle::verbatim(value, "", "").map_err(|error| because(&error))?;
                self.list(key).push(puzzle);
                self.described = Some(key.to_owned());
            }
            "category" if self.described.is_none() => {
                request.filter.category = Some(value.to_owned())
            }
            "category" | "clue" => self
                .describe(key, value)
                .ok_or_else(|| wants("under a puzzle"))?,
            "library" => request.library = Some(value.parse()?),
            "difficulty" => request.filter.difficulty = Some(level()?),
            "classic" | "host" | "draw" if !flag()? => {}
            "classic" | "host" | "draw" if request.source.is_some() => {
                return Err("only one of classic, host and draw may be given".to_owned());
            }
            "classic" => request.source = Some(Source::Classic),
            "host" => request.source = Some(Source::Host),
            "draw" => request.source = Some(Source::Draw),
            "in-order" => request.in_order = flag()?,
            "player" => {
                let seat = Seat::named(value);
                request
                    .seats
                    .push(seat.ok_or_else(|| wants(&format!("1 to {MAX_NAME_CHARS} characters")))?);
            }
            "bot" => request.seats.push(Seat::Bot(
                BotLevel::named(value).ok_or_else(|| wants("easy, medium, hard or contestant"))?,
            )),
            "lives" => request.lives = Some(value.parse().map_err(|_| wants("a positive number"))?),
            "evil" => request.evil = flag()?,
            "tv" if flag()? && request.programme == Programme::Plain => {
                request.programme = Programme::Tv
            }
            "tv" => {}
            "wheel" => {
                request.wheel = Some(value.parse::<Wheel>().map_err(|error| because(&error))?)
            }
            "vowel-cost" => {
                let cost = value.parse().ok().filter(|&cost| cost <= MAX_AMOUNT);
                request.vowel_cost =
                    Some(cost.ok_or_else(|| wants(&format!("from 0 to {MAX_AMOUNT}")))?);
            }
            "par" => request.par = Some(value.parse().map_err(|_| wants("a number"))?),
            "spins" => {
                let spaces = value
                    .split([' ', ','])
                    .filter(|name| !name.is_empty())
                    .map(Space::from_spin);
                request.spins = spaces
                    .collect::<Result<_, _>>()
                    .map_err(|error| because(&error))?;
            }
            "pack" | "images" => {
                return Err(format!(
                    "unknown key {key}; a transcript never names a file"
                ));
            }
            _ => return Err(format!("unknown key {key:.40}")),
        }
        self.request.check_size().map_err(|error| error.to_string())
    }

    fn lesson(&mut self, key: &str) -> Result<&mut LessonRules, String> {
        (self.request.lesson.as_mut())
            .ok_or_else(|| format!("{key} must come after lesson, or game: practice"))
    }

    /// The card of the last puzzle.
    fn card(&mut self, key: &str) -> Result<&mut Card, String> {
        let count = self.request.given.len();
        let cards = &mut self.lesson(key)?.cards;
        cards.resize(count, Card::default());
        (cards.last_mut()).ok_or_else(|| format!("{key} must be under a puzzle"))
    }

    fn list(&mut self, key: &str) -> &mut Vec<Puzzle> {
        match key {
            "puzzle" => &mut self.request.given,
            "drawn" => &mut self.request.drawn,
            _ => &mut self.request.words,
        }
    }

    fn describe(&mut self, key: &str, value: &str) -> Option<()> {
        let list = self.described.clone()?;
        let puzzle = self.list(&list).last_mut()?;
        let (category, clue) = match key {
            "category" => (Some(value), puzzle.clue()),
            _ => (puzzle.category(), Some(value)),
        };
        *puzzle =
            Puzzle::verbatim(puzzle.text(), category.unwrap_or(""), clue.unwrap_or("")).ok()?;
        Some(())
    }
}
