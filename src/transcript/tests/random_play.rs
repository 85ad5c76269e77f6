//! Seeded games of every kind, played by someone who is often wrong and sometimes absurd.

use std::num::NonZeroU32;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::{BotLevel, Language, Programme, Puzzle, Space, Strictness};
use crate::session::{
    Entry, Legal, Origin, Prompt, Reply, Seat, Session, Settings, Topic, Verb, Waiting, legal_moves,
};
use crate::setup::{GameKind, GameRequest, Rounds, Source};
use crate::transcript::{SavedGame, replay};

pub const SECRETS: [&str; 10] = [
    "cat",
    "cot",
    "dog",
    "Dig",
    "it’s here",
    "Crème brûlée",
    "#1 fan",
    "\"help\"",
    "Ёж и йод",
    "Οδός 7",
];
const NOISE: [&str; 22] = [
    "",
    "7",
    "ha",
    "spin",
    "buy",
    "buy e",
    "guess a",
    "t",
    "solve",
    "solve cat",
    "next",
    "buzz",
    "buzz #1 no",
    "pick c d",
    "help",
    "board",
    "clue",
    "hint",
    "save x",
    "quit",
    "solve \"\"",
    "ж",
];

const FORGIVING_NOISE: [&str; 10] = [
    "cut", "dug", "e", "pass", "wild", "flip", "keep", "2", "timeout", "its here",
];

pub struct Step {
    pub before: Session,
    pub origin: Origin,
    pub line: String,
    pub reply: Reply,
    pub after: Session,
}

impl Step {
    pub fn entry(&self) -> Entry<'_> {
        Entry {
            origin: self.origin,
            text: &self.line,
        }
    }
}

pub fn settings(seed: u64) -> Settings {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let describe =
        |text: &&str| Puzzle::described(text, "Things", &format!("{} bytes", text.len())).unwrap();
    let (wheel, variant) = (seed.is_multiple_of(2), seed % 4 < 2);
    let seats = [
        Seat::Person("Red".into()),
        Seat::Person("Blue Sky".into()),
        Seat::Bot(BotLevel::Easy),
    ];
    let seated = rng.random_range(0..if wheel { 4 } else { 1 });
    let request = GameRequest {
        game: if wheel {
            GameKind::Wheel
        } else {
            GameKind::Hangman
        },
        seed: rng.random(),
        rounds: Some(Rounds::Count(rng.random_range(1..4))),
        source: Some(if rng.random_bool(0.3) && (wheel || !variant) {
            Source::Host
        } else {
            Source::Draw
        }),
        pack: Some(SECRETS.iter().map(describe).collect()),
        seats: seats.sample(&mut rng, seated).cloned().collect(),
        lives: NonZeroU32::new(rng.random_range(0..9)),
        vowel_cost: [0, 250, 900].choose(&mut rng).copied(),
        programme: if variant {
            Programme::Tv
        } else {
            Programme::Plain
        },
        evil: !wheel && variant,
        ..GameRequest::default()
    };
    request.resolve().unwrap()
}

/// Every step of one game, to its end.
fn forgiving_request(seed: u64) -> GameRequest {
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
pub fn show(seed: u64) -> Settings {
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
        ..forgiving_request(seed)
    };
    request.resolve().unwrap()
}

pub fn teams(seed: u64) -> Settings {
    let request = GameRequest {
        lives: NonZeroU32::new(6),
        shows_clues: seed.is_multiple_of(2),
        ..forgiving_request(seed)
    };
    request.resolve().unwrap()
}

/// Writes the save, and checks that it passes as a test and gives the same moves.
pub fn restored(saved: &SavedGame, settings: &Settings) -> Session {
    let mut file = Vec::new();
    saved.write(settings, &mut file).unwrap();
    let (result, seed) = (replay(&file[..]).unwrap(), settings.seed);
    assert!(result.passed(), "seed {seed}: {result}");
    let restored = SavedGame::restore(&file[..]).unwrap();
    assert_eq!(restored.saved.moves(), saved.moves(), "seed {seed}");
    restored.session
}

pub fn game(seed: u64) -> Vec<Step> {
    play(settings(seed), seed)
}

pub fn play(settings: Settings, seed: u64) -> Vec<Step> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let (mut session, _) = Session::start(settings);
    let mut steps = Vec::new();
    while let Some((origin, line)) = next_line(&session, &mut rng) {
        let before = session.clone();
        let reply = session.feed(&line);
        steps.push(Step {
            before,
            origin,
            line,
            reply,
            after: session.clone(),
        });
        assert!(steps.len() < 5_000, "game {seed} does not end");
    }
    steps
}

pub fn next_line(session: &Session, rng: &mut Xoshiro256PlusPlus) -> Option<(Origin, String)> {
    let mut one_of = |lines: &[&str]| lines.choose(rng).unwrap().to_string();
    Some(match session.waiting() {
        Waiting::Over => return None,
        Waiting::Line(Prompt::PlayerCount) => {
            (Origin::Typed, one_of(&["0", "x", "1", "2", "3", "help"]))
        }
        Waiting::Line(Prompt::Name(_)) => {
            (Origin::Typed, one_of(&["Red", "# 1", "bot", "quit", ""]))
        }
        Waiting::Line(Prompt::Secret) => (
            Origin::Unseen,
            one_of(&[&SECRETS[..], &["?", "42", ""]].concat()),
        ),
        Waiting::Line(_) => {
            let is_forgiving = session.settings().rules.forgiving;
            let noise = one_of(
                &[
                    &NOISE[..],
                    if is_forgiving { &FORGIVING_NOISE } else { &[] },
                ]
                .concat(),
            );
            (
                Origin::Typed,
                if rng.random_bool(0.3) {
                    noise
                } else {
                    legal_line(session, rng)
                },
            )
        }
        Waiting::Decision(topic) => {
            let question = session.question()?;
            let bot = question
                .view
                .buzzers()
                .find(|&seat| session.players()[seat].bot.is_some());
            let line = match (topic, question.hidden.first()) {
                (Topic::Hint, Some(letter)) => format!("hint letter {letter}"),
                (Topic::Hint, None) => "hint solve 50".to_owned(),
                (Topic::Buzz, _) => one_of(&["next", "next", &format!("buzz #{} cat", bot?)]),
                (Topic::Move, _) => legal_line(session, rng),
            };
            (Origin::Decided, line)
        }
    })
}

/// One of the legal moves, which the session must take.
fn legal_line(session: &Session, rng: &mut Xoshiro256PlusPlus) -> String {
    let view = session.view().unwrap();
    let moves = legal_moves(view);
    // In a forgiving game most answers that fit are right, so they are kept rare.
    let weight = |legal: &Legal| {
        if view.forgiving && !matches!(legal.verb, Verb::Solve | Verb::Pass) {
            8
        } else {
            1
        }
    };
    let legal = moves.choose_weighted(rng, weight).unwrap();
    let mut line = legal.verb.name().to_owned();
    if let Some(choice) = legal.choices.choose(rng) {
        line += &format!(" {choice}");
    }
    if line == "solve" {
        let own = session.settings().puzzles.iter().map(Puzzle::text);
        let answers: Vec<_> = SECRETS
            .into_iter()
            .chain(own.filter(|_| view.forgiving))
            .collect();
        let fresh = answers
            .iter()
            .filter(|text| !view.wrong_answers.iter().any(|tried| tried == *text));
        let fresh = fresh.filter(|text| {
            !view.forgiving || view.pattern.check_fit(text, Strictness::Letters).is_ok()
        });
        line += &format!(" {}", fresh.collect::<Vec<_>>().choose(rng).unwrap());
    }
    assert_eq!(session.clone().feed(&line).refusal(), None, "{line}");
    line
}
