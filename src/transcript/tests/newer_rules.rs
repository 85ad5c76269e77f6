//! What holds in random games of the show, and in forgiving games, with teams or a language.

use std::num::NonZeroU32;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::random_play::{SECRETS, Step, play};
use crate::engine::{
    BotLevel, Event, Language, Programme, Puzzle, Segment, Space, TossUpKind, WheelEvent,
};
use crate::session::{Refusal, Seat, Session, Settings};
use crate::setup::{GameKind, GameRequest};
use crate::transcript::{SavedGame, replay};

const GAMES: u64 = 40;

fn request(seed: u64) -> GameRequest {
    let describe =
        |(number, text)| Puzzle::described(text, ["A", "B", "C"][number % 3], "A clue").unwrap();
    let seats = [
        Seat::Person("Red".into()),
        Seat::Bot(BotLevel::Easy),
        Seat::Person("Blue".into()),
    ];
    GameRequest {
        seed: seed as i64,
        pack: Some(SECRETS.into_iter().enumerate().map(describe).collect()),
        seats: seats[..2 + seed as usize % 2].to_vec(),
        hints: Some(seed as u32 % 3),
        language: [None, Language::named("fr").ok(), Language::named("uk").ok()][seed as usize % 3],
        forgiving: true,
        ..GameRequest::default()
    }
}

/// The forced spins make the special spaces common.
fn show(seed: u64) -> Settings {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let spaces = [
        Space::WildCard,
        Space::Mystery,
        Space::Money(900),
        Space::Bankrupt,
    ];
    let spins = (0..60).map(|_| *spaces.choose(&mut rng).unwrap()).collect();
    let request = GameRequest {
        game: GameKind::Wheel,
        programme: Programme::Show,
        spins,
        given: vec![Puzzle::new("Vexing quartz jackdaws blimp of thy").unwrap(); 8],
        ..request(seed)
    };
    request.resolve().unwrap()
}

fn teams(seed: u64) -> Settings {
    let request = GameRequest {
        lives: NonZeroU32::new(6),
        shows_clues: seed.is_multiple_of(2),
        ..request(seed)
    };
    request.resolve().unwrap()
}

fn games() -> impl Iterator<Item = (Settings, Vec<Step>)> {
    let settings = (0..GAMES / 5).flat_map(|seed| [(show(seed), seed), (teams(seed), seed)]);
    settings.map(|(settings, seed)| (settings.clone(), play(settings, seed)))
}

/// The money of a show as its rules describe it, kept from the events alone.
#[derive(Default)]
struct Books {
    hands: [i64; 3],
    banks: [i64; 3],
    value: i64,
    last_earned: i64,
    triple: Vec<Option<usize>>,
    wild_card: Option<usize>,
}

impl Books {
    fn enter(&mut self, event: &Event) {
        match *event {
            Event::Wheel(WheelEvent::Spun { seat, space }) => match space {
                Space::Money(value) => self.value = value as i64,
                Space::WildCard => self.value = 500,
                Space::Mystery => self.value = 1_000,
                Space::Bankrupt => self.hands[seat] = 0,
                Space::LoseATurn => {}
            },
            Event::Wheel(WheelEvent::Called {
                seat,
                letter,
                count,
                ..
            }) => {
                self.last_earned = if letter.is_vowel() {
                    -250
                } else {
                    self.value * count as i64
                };
                self.hands[seat] += self.last_earned;
            }
            Event::FinalCall {
                seat,
                letter,
                count,
                ..
            } if !letter.is_vowel() => {
                self.hands[seat] += (self.value + 1_000) * count as i64;
            }
            Event::Flipped {
                seat,
                prize: Some(_),
            } => self.hands[seat] += 10_000 - self.last_earned,
            Event::Flipped { seat, prize: None } => self.hands[seat] = 0,
            Event::WildCardTaken(seat) => assert_eq!(self.wild_card.replace(seat), None),
            Event::WildCardLost(seat) | Event::WildCardPlayed { seat, .. } => {
                assert_eq!(self.wild_card.take(), Some(seat))
            }
            Event::Ended(ref ending) => {
                if let Segment::TossUp(TossUpKind::Triple(_)) = ending.view.segment {
                    self.triple.push(ending.winner);
                }
                if let Some(seat) = ending.winner {
                    self.banks[seat] += match ending.view.segment {
                        Segment::Wheel(..) | Segment::FinalSpin => self.hands[seat].max(1_000),
                        Segment::TossUp(TossUpKind::Triple(3))
                            if self.triple == [Some(seat); 3] =>
                        {
                            6_000
                        }
                        Segment::TossUp(TossUpKind::Triple(_) | TossUpKind::Second) => 2_000,
                        Segment::TossUp(_) => 1_000,
                        Segment::Bonus | Segment::Hangman(_) | Segment::Spelling { .. } => {
                            ending.prize as i64
                        }
                    };
                }
                self.hands = [0; 3];
            }
            Event::Announced {
                finalist: Some(seat),
                ..
            } => assert_eq!(self.banks.iter().max(), Some(&self.banks[seat])),
            Event::Standings(ref shown) => assert_eq!(signed(shown), self.banks),
            _ => {}
        }
    }
}

fn signed(money: &[u64]) -> [i64; 3] {
    std::array::from_fn(|seat| money.get(seat).map_or(0, |&amount| amount as i64))
}

#[test]
fn every_dollar_of_a_show_is_accounted_for() {
    let mut seen = Vec::new();
    for seed in 0..GAMES {
        let mut books = Books::default();
        for step in play(show(seed), seed) {
            step.reply
                .events
                .iter()
                .for_each(|event| books.enter(event));
            if let Some(view) = step.after.view() {
                assert_eq!(
                    signed(view.detail.money().unwrap_or_default()),
                    books.hands,
                    "show {seed}"
                );
                assert_eq!(
                    (signed(&view.banks), view.wild_card),
                    (books.banks, books.wild_card)
                );
            }
            seen.extend(step.reply.events.iter().map(|event| format!("{event:?}")));
        }
    }
    let count = |start| seen.iter().filter(|event| event.starts_with(start)).count();
    assert_eq!(count("Champions"), GAMES as usize);
    for event in [
        "Flipped",
        "Kept",
        "WildCardPlayed",
        "WildCardLost",
        "Swept",
        "FinalCall",
    ] {
        assert!(count(event) > 0, "no show had {event}");
    }
}

#[test]
fn a_line_that_does_not_advance_the_game_changes_nothing() {
    let steps = games().flat_map(|(_, steps)| steps);
    let idle: Vec<_> = steps.filter(|step| !step.reply.advanced()).collect();
    assert!(idle.len() > 100);
    for step in idle {
        assert_eq!(
            (step.before, step.reply.events),
            (step.after, vec![]),
            "{}",
            step.line
        );
    }
}

#[test]
fn a_save_resumes_and_replays_exactly() {
    for (settings, steps) in games() {
        let mut saved = SavedGame::default();
        for (number, step) in steps.iter().enumerate() {
            saved.keep(step.entry(), &step.reply);
            if number % 32 == 0 || number + 1 == steps.len() {
                let mut file = Vec::new();
                saved.write(&settings, &mut file).unwrap();
                assert_eq!(SavedGame::restore(&file[..]).unwrap().session, step.after);
                assert!(replay(&file[..]).unwrap().passed());
            }
        }
    }
}

fn forgiving_round(secret: &str, language: Option<Language>) -> Session {
    let given = vec![Puzzle::new(secret).unwrap()];
    let request = GameRequest {
        given,
        language,
        forgiving: true,
        ..GameRequest::default()
    };
    Session::start(request.resolve().unwrap()).0
}

fn random_text(rng: &mut Xoshiro256PlusPlus, characters: &str, length: usize) -> String {
    let characters: Vec<char> = characters.chars().collect();
    (0..length)
        .map(|_| characters.choose(rng).unwrap())
        .collect()
}

#[test]
fn whether_an_answer_fits_depends_only_on_the_board() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut refused, mut taken) = (0, 0);
    for _ in 0..3_000 {
        let shape = "x".to_owned() + &random_text(&mut rng, "xxx -&7", 3);
        let mut rounds = [(); 2].map(|()| {
            let secret = shape.chars().map(|c| {
                if c == 'x' {
                    *['a', 'n', 'd', 'é'].choose(&mut rng).unwrap()
                } else {
                    c
                }
            });
            forgiving_round(&secret.collect::<String>(), None)
        });
        let letter = random_text(&mut rng, "andz", 1);
        rounds.iter_mut().for_each(|round| _ = round.feed(&letter));
        if rounds[0].view().is_none() || rounds[0].view() != rounds[1].view() {
            continue;
        }
        let length = rng.random_range(2..5);
        let line = format!("solve {}", random_text(&mut rng, "aanndez7&", length));
        let [one, other] = rounds.map(|mut round| round.feed(&line).refusal());
        assert_eq!(one, other, "{line} on {shape}");
        refused += usize::from(matches!(one, Some(Refusal::Misfit { .. })));
        taken += usize::from(one.is_none());
    }
    assert!(
        refused > 300 && taken > 50,
        "{refused} refused, {taken} taken"
    );
}

#[test]
fn a_right_answer_always_fits_and_every_puzzle_can_be_won_by_its_letters() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let languages: Vec<_> = Language::all().map(Some).chain([None; 10]).collect();
    for _ in 0..300 {
        let language = *languages.choose(&mut rng).unwrap();
        let letters = ["aeinsIİıßẞæŒüöñøåłşţﬁ", "аеиіїыёйѝғґђћ", "αάσςΣΐω"]
            .choose(&mut rng)
            .unwrap();
        let rest = random_text(
            &mut rng,
            &format!("{letters}{letters} &'\"“…-7\u{301}字q"),
            5,
        );
        let secret = random_text(&mut rng, letters, 1) + &rest;
        if Puzzle::new(&secret).is_err() {
            continue;
        }
        let mut round = forgiving_round(&secret, language);
        let (text, language) = (
            round.settings().puzzles[0].text().to_owned(),
            round.view().unwrap().pattern.language(),
        );
        let mut typed = text.clone();
        for &(c, spelt) in language.other_spellings() {
            typed = typed.replace(c, spelt);
        }
        for letter in language.letters() {
            for answer in [&text, &typed] {
                let mut solved = round.clone();
                solved.feed(&format!("solve {answer}"));
                assert!(solved.is_over(), "{answer:?} for {text:?} in {language:?}");
            }
            round.feed(&letter.to_string());
        }
        assert!(round.is_over(), "{text:?} in {language:?}");
    }
}
