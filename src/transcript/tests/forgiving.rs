//! Which answers fit a forgiving round, in any language.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::{Language, Puzzle};
use crate::session::{Refusal, Session};
use crate::setup::GameRequest;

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
