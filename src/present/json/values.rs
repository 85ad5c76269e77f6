//! The JSON form of each event, refusal, view and prompt.

use serde_json::{Value, json};

use crate::engine::{
    self, Detail, Event, Letter, Segment, Space, Tally, TossUpKind, Turn, View, WheelEvent,
};
use crate::present::{Page, plain};
use crate::session::{Prompt, PublicState, Refusal, legal_lines};

/// Keeps each reply small, however long a round goes on.
const MOST_WRONG_ANSWERS: usize = 100;

pub fn event(event: &Event) -> Value {
    match event {
        Event::Opened(segment) | Event::Announced { segment, .. } => {
            json!({"type": "round_announced", "round": round(*segment)})
        }
        Event::Started {
            segment, category, ..
        } => {
            json!({"type": "round_started", "round": round(*segment), "category": category})
        }
        Event::Guessed {
            letter,
            right,
            tally,
        } => json!({
            "type": "guessed", "letter": letter.map(Letter::as_char), "correct": right,
            "guesses": tally.guesses, "wrong": tally.wrong,
        }),
        Event::Wheel(WheelEvent::Spun { seat, space: at }) => {
            json!({"type": "spun", "seat": seat, "space": space(*at)})
        }
        Event::Wheel(WheelEvent::Called {
            seat,
            letter,
            count,
            amount,
        }) => json!({
            "type": if letter.is_vowel() { "bought" } else { "called" },
            "seat": seat, "letter": letter.as_char(), "count": count, "amount": amount,
        }),
        Event::Wheel(WheelEvent::Answered { seat, right }) => {
            json!({"type": "answered", "seat": seat, "correct": right})
        }
        Event::OnlyVowelsLeft => json!({"type": "only_vowels_left"}),
        Event::NoVowelsLeft => json!({"type": "no_vowels_left"}),
        Event::CellTurned(cell) => json!({"type": "cell_turned", "cell": cell}),
        Event::Buzzed { seat, answer } => json!({"type": "buzzed", "seat": seat, "answer": answer}),
        Event::LockedOut(seat) => json!({"type": "locked_out", "seat": seat}),
        Event::LettersGiven(given) => {
            json!({"type": "letters_given", "letters": letters(given.iter().copied())})
        }
        Event::LettersPicked {
            letters: picked,
            count,
        } => {
            json!({"type": "letters_picked", "letters": letters(picked.iter().copied()), "count": count})
        }
        Event::LigatureHidden => json!({"type": "ligature_hidden"}),
        Event::Passed(seat) => json!({"type": "passed", "seat": seat}),
        Event::WildCardTaken(seat) => json!({"type": "wild_card_taken", "seat": seat}),
        Event::WildCardPlayed { seat, value } => {
            json!({"type": "wild_card_played", "seat": seat, "value": value})
        }
        Event::WildCardLost(seat) => json!({"type": "wild_card_lost", "seat": seat}),
        Event::Flipped { seat, prize } => json!({"type": "flipped", "seat": seat, "prize": prize}),
        Event::Kept { seat, amount } => json!({"type": "kept", "seat": seat, "amount": amount}),
        Event::Swept { seat, total } => json!({"type": "swept", "seat": seat, "total": total}),
        Event::ValueFixed(value) => json!({"type": "value_fixed", "value": value}),
        Event::FinalCall {
            seat,
            letter,
            count,
            amount,
        } => json!({
            "type": "called",
            "seat": seat, "letter": letter.as_char(), "count": count, "amount": amount,
        }),
        Event::CategoryChosen { seat, category } => {
            json!({"type": "category_chosen", "seat": seat, "category": category})
        }
        Event::TimeUp => json!({"type": "time_up"}),
        Event::Scored { seat, points } => json!({"type": "scored", "seat": seat, "points": points}),
        Event::Clue(clue) => json!({"type": "clue", "clue": clue}),
        Event::Ended(ending) => json!({
            "type": "round_ended", "round": round(ending.view.segment), "secret": ending.secret,
            "winner": ending.winner, "prize": ending.prize, "hints": ending.hints,
        }),
        Event::Standings(banks) | Event::Scores(banks) => {
            json!({"type": "standings", "banks": banks})
        }
        Event::Champions { seats, total }
        | Event::TeamsWon {
            seats,
            points: total,
        } => {
            json!({"type": "champions", "seats": seats, "total": total})
        }
        Event::Summary { rounds, missed } => {
            json!({"type": "summary", "rounds": rounds, "missed": missed})
        }
    }
}

pub fn code(refusal: Refusal) -> &'static str {
    use engine::Refusal::*;
    match refusal {
        Refusal::Rule(NotALetter(_)) => "not_a_letter",
        Refusal::Rule(AlreadyCalled(_)) => "already_called",
        Refusal::Rule(AlreadyTried) => "already_tried",
        Refusal::Rule(EmptyAnswer) => "empty_answer",
        Refusal::Rule(IsVowel(_)) => "is_vowel",
        Refusal::Rule(IsConsonant(_)) => "is_consonant",
        Refusal::Rule(SpinFirst) => "spin_first",
        Refusal::Rule(CannotAfford { .. }) => "cannot_afford",
        Refusal::Rule(NoVowelsLeft) => "no_vowels_left",
        Refusal::Rule(NoConsonantsLeft) => "no_consonants_left",
        Refusal::Rule(Committed) => "committed",
        Refusal::Rule(LockedOut) => "locked_out",
        Refusal::Rule(NoSuchMove) | Refusal::NotNow(_) => "not_now",
        Refusal::LineTooLong => "line_too_long",
        Refusal::NotAPositiveInteger => "not_a_positive_integer",
        Refusal::TooManyPlayers => "too_many_players",
        Refusal::NameTooLong => "name_too_long",
        Refusal::Puzzle(engine::PuzzleError::NoLetters) => "puzzle_has_no_letters",
        Refusal::Puzzle(engine::PuzzleError::TooLong) => "puzzle_too_long",
        Refusal::NotOneLetter { .. } => "not_one_letter",
        Refusal::UnknownCommand { .. } => "unknown_command",
        Refusal::NeedsArgument(_) => "needs_argument",
        Refusal::TakesNoArgument(_) => "takes_no_argument",
        Refusal::UnknownPlayer => "unknown_player",
        Refusal::Misfit { .. } => "does_not_fit",
        Refusal::UnknownCategory => "unknown_category",
        Refusal::HintsAreOff | Refusal::NoHintsLeft | Refusal::NoHintNow => "no_hint",
        Refusal::NoClue => "no_clue",
    }
}

pub fn view(view: &View) -> Value {
    let player = |(seat, player): (usize, &engine::Player)| {
        let money = view.detail.money().map_or(0, |money| money[seat]);
        let bot = player.bot.map(|level| level.name());
        json!({"name": player.name, "bot": bot, "money": money, "bank": view.banks[seat]})
    };
    let mut fields = match &view.detail {
        Detail::Hangman(Tally {
            guesses,
            wrong,
            lives,
        }) => {
            json!({"guesses": guesses, "wrong": wrong, "lives": lives})
        }
        Detail::Wheel {
            vowel_cost,
            wheel,
            position,
            ..
        } => {
            let spaces: Value = wheel.spaces().iter().copied().map(space).collect();
            json!({"vowel_cost": vowel_cost, "wheel": spaces, "position": position})
        }
        Detail::TossUp { may_buzz } => json!({"may_buzz": may_buzz}),
        Detail::FinalSpin {
            value,
            wheel,
            position,
            ..
        } => {
            let spaces: Value = wheel.spaces().iter().copied().map(space).collect();
            json!({"value": value, "wheel": spaces, "position": position})
        }
        Detail::Bonus { picked, categories } => {
            json!({"picked": letters(picked.iter().copied()), "categories": categories})
        }
    };
    let pattern = &view.pattern;
    fields["round"] = round(view.segment);
    fields["rounds"] = view.rounds.into();
    fields["pattern"] = pattern.masked("_").into();
    fields["cells"] = pattern.cells().collect();
    fields["called"] = letters(pattern.called()).into();
    fields["category"] = view.category.as_deref().into();
    fields["clue"] = view.clue.as_deref().into();
    fields["wrong_answers"] =
        view.wrong_answers[view.wrong_answers.len().saturating_sub(MOST_WRONG_ANSWERS)..].into();
    fields["players"] = view.players.iter().enumerate().map(player).collect();
    fields["forgiving"] = view.forgiving.into();
    fields["hints_left"] = view.hints_left.into();
    fields["wild_card"] = view.wild_card.into();
    fields["language"] = pattern.language().code().into();
    fields["letters"] = letters(pattern.language().letters()).into();
    fields["vowels"] = letters(
        pattern
            .language()
            .letters()
            .filter(|letter| letter.is_vowel()),
    )
    .into();
    fields["seat"] = view.seat.into();
    fields
}

pub fn prompt(prompt: Prompt, state: PublicState<'_>) -> Value {
    let kind = match prompt {
        Prompt::PlayerCount => "player_count",
        Prompt::Name(_) => "name",
        Prompt::Secret => "secret",
        Prompt::Turn(Turn::Guess) => "guess",
        Prompt::Turn(Turn::Action { .. }) => "action",
        Prompt::Turn(Turn::Consonant { .. }) => "consonant",
        Prompt::Turn(Turn::Vowel) => "vowel",
        Prompt::Turn(Turn::Answer) => "answer",
        Prompt::Turn(Turn::Buzz) => "buzz",
        Prompt::Turn(Turn::Pick { .. }) => "pick",
        Prompt::Turn(Turn::Try { .. }) => "try",
        Prompt::Turn(Turn::Mystery { .. }) => "mystery",
        Prompt::Turn(Turn::FinalSpin) => "final_spin",
        Prompt::Turn(Turn::Letter) => "letter",
        Prompt::Turn(Turn::SolveOrPass) => "solve_or_pass",
        Prompt::Turn(Turn::Choose) => "category",
    };
    let moves = state.view.map(legal_lines).unwrap_or_default();
    let mut text = Page::default();
    plain::prompt(&mut text, state);
    json!({"kind": kind, "text": text.text().trim_end(), "legal": moves})
}

fn round(segment: Segment) -> Value {
    let (kind, number) = match segment {
        Segment::Hangman(number) => ("hangman", Some(number)),
        Segment::Wheel(number, _) => ("wheel", Some(number)),
        Segment::TossUp(TossUpKind::Opening | TossUpKind::First | TossUpKind::Second) => {
            ("toss_up", None)
        }
        Segment::TossUp(TossUpKind::Triple(number)) => ("triple_toss_up", Some(number.into())),
        Segment::FinalSpin => ("final_spin", None),
        Segment::TossUp(TossUpKind::TieBreak) => ("tie_break", None),
        Segment::Bonus => ("bonus", None),
    };
    json!({"kind": kind, "number": number})
}

fn space(space: Space) -> Value {
    match space {
        Space::Money(amount) => amount.into(),
        Space::Bankrupt => "bankrupt".into(),
        Space::LoseATurn => "lose_a_turn".into(),
        Space::WildCard => "wild_card".into(),
        Space::Mystery => "mystery".into(),
    }
}

fn letters(letters: impl Iterator<Item = Letter>) -> String {
    letters.map(Letter::as_char).collect()
}
