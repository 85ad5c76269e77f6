//! A second set of books, kept in signed numbers, must match every view of a random game.

use super::random_play::{play, settings, show};
use crate::engine::{Event, Format, Programme, Segment, Space, TossUpKind, WheelEvent};
use crate::session::Settings;

const GAMES: u64 = 40;

/// The money of a game as its rules describe it, kept from the events alone.
#[derive(Default)]
struct Books {
    vowel_cost: i64,
    /// The least that the winner of a round banks.
    minimum: i64,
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
                    -self.vowel_cost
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
                        Segment::Wheel(..) | Segment::FinalSpin => {
                            self.hands[seat].max(self.minimum)
                        }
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
            Event::Champions { total, .. } => {
                assert_eq!(self.banks.iter().max(), Some(&(total as i64)))
            }
            Event::Standings(ref shown) => assert_eq!(signed(shown), self.banks),
            _ => {}
        }
    }
}

fn signed(money: &[u64]) -> [i64; 3] {
    std::array::from_fn(|seat| money.get(seat).map_or(0, |&amount| amount as i64))
}

/// Plays a game beside the books, and gives each of its events as text.
fn audit(settings: Settings, seed: u64) -> Vec<String> {
    let Format::Wheel { vowel_cost, .. } = settings.rules.format else {
        panic!("game {seed} has no money");
    };
    let is_plain = settings.rules.programme() == Programme::Plain;
    let mut books = Books {
        vowel_cost: vowel_cost as i64,
        minimum: if is_plain { 0 } else { 1_000 },
        ..Books::default()
    };
    let mut seen = Vec::new();
    for step in play(settings, seed) {
        for event in &step.reply.events {
            books.enter(event);
            seen.push(format!("{event:?}"));
        }
        assert!(books.hands.iter().all(|&hand| hand >= 0), "game {seed}");
        if let Some(view) = step.after.view() {
            let hands = signed(view.detail.money().unwrap_or_default());
            assert_eq!(hands, books.hands, "game {seed}");
            assert_eq!(signed(&view.banks), books.banks, "game {seed}");
            assert_eq!(view.wild_card, books.wild_card, "game {seed}");
        }
    }
    seen
}

fn count(events: &[String], name: &str) -> u64 {
    events
        .iter()
        .filter(|event| event.starts_with(name))
        .count() as u64
}

#[test]
fn every_dollar_of_the_wheel_is_accounted_for() {
    let seeds = (0..4 * GAMES).step_by(2);
    let seen: Vec<_> = seeds.flat_map(|seed| audit(settings(seed), seed)).collect();
    let bonus_rounds = seen.iter().filter(|event| event.contains("finalist: Some"));
    assert_eq!(bonus_rounds.count() as u64, GAMES);
}

#[test]
fn every_dollar_of_a_show_is_accounted_for() {
    let seen: Vec<_> = (0..GAMES)
        .flat_map(|seed| audit(show(seed), seed))
        .collect();
    assert_eq!(count(&seen, "Champions"), GAMES);
    for event in [
        "Flipped",
        "Kept",
        "WildCardPlayed",
        "WildCardLost",
        "Swept",
        "FinalCall",
    ] {
        assert!(count(&seen, event) > 0, "no show had {event}");
    }
}
