//! Replies as JSON. `docs/json.md` is the schema.

use serde_json::{Value, json};

use super::{Page, plain};
use crate::engine::{
    self, Detail, Event, Letter, Segment, Space, Tally, TossUpKind, Turn, View, WheelEvent,
};
use crate::session::{Entry, Note, Origin, Prompt, PublicState, Refusal, Reply, legal_moves};

const VERSION: u32 = 1;
/// Keeps each reply small, however long a round goes on.
const MOST_WRONG_ANSWERS: usize = 100;

/// Writes one object for all that follows a line of input, computers' moves included. Events are
/// written as they come, so a long game between computers is never held in memory.
#[derive(Default)]
pub struct Writer {
    open: bool,
    has_events: bool,
    refusal: Value,
    quit: bool,
}

impl Writer {
    pub fn student_info(&mut self, page: &mut Page, lines: &[String]) {
        self.push(page, &json!({"type": "student_info", "lines": lines}));
    }

    pub fn reply(
        &mut self,
        page: &mut Page,
        state: PublicState<'_>,
        entry: Option<Entry<'_>>,
        reply: &Reply,
    ) {
        self.open(page);
        let wording = || {
            let mut page = Page::default();
            plain::reply(&mut page, state, reply);
            page.text().trim_end().to_owned()
        };
        match (&reply.note, entry) {
            (Some(Note::Refused(why)), _) => {
                self.refusal = json!({"code": code(*why), "message": wording()})
            }
            (Some(Note::Hint(hint)), _) => {
                let (advice, letter, chance) = hint.parts();
                let letter = letter.map(Letter::as_char);
                self.push(
                    page,
                    &json!({"type": "hint", "advice": advice, "letter": letter, "chance": chance}),
                );
            }
            (Some(Note::Help), _) => self.push(page, &json!({"type": "help", "text": wording()})),
            (Some(Note::Quit), _) => self.quit = true,
            (
                None,
                Some(Entry {
                    origin: Origin::Decided,
                    text,
                }),
            ) => {
                self.push(page, &json!({"type": "bot_moved", "command": text}));
            }
            _ => {}
        }
        for happened in &reply.events {
            self.push(page, &event(happened));
        }
    }

    pub fn saved(&mut self, page: &mut Page, error: Option<&str>) {
        self.push(
            page,
            &json!({"type": "saved", "ok": error.is_none(), "error": error}),
        );
    }

    /// Ends the object, if one is open, with where the game now stands.
    pub fn finish(&mut self, page: &mut Page, state: PublicState<'_>) {
        if !self.open {
            return;
        }
        let Self { refusal, quit, .. } = std::mem::take(self);
        let view = state.view.map(view);
        let prompt = state
            .prompt
            .filter(|_| !quit)
            .map(|asked| prompt(asked, state));
        let rest =
            json!({"refusal": refusal, "view": view, "prompt": prompt, "over": state.is_over});
        page.plain("],").plain(&rest.to_string()[1..]).end_line();
    }

    fn open(&mut self, page: &mut Page) {
        if !std::mem::replace(&mut self.open, true) {
            page.plain(&format!(r#"{{"version":{VERSION},"events":["#));
        }
    }

    fn push(&mut self, page: &mut Page, event: &Value) {
        self.open(page);
        let comma = if std::mem::replace(&mut self.has_events, true) {
            ","
        } else {
            ""
        };
        page.plain(comma).plain(&event.to_string());
    }
}

pub(crate) fn event(event: &Event) -> Value {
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
        Event::Clue(clue) => json!({"type": "clue", "clue": clue}),
        Event::Ended(ending) => json!({
            "type": "round_ended", "round": round(ending.view.segment), "secret": ending.secret,
            "winner": ending.winner, "prize": ending.prize, "hints": ending.hints,
        }),
        Event::Standings(banks) => json!({"type": "standings", "banks": banks}),
        Event::Champions { seats, total } => {
            json!({"type": "champions", "seats": seats, "total": total})
        }
        Event::Summary { rounds, missed } => {
            json!({"type": "summary", "rounds": rounds, "missed": missed})
        }
    }
}

pub(crate) fn code(refusal: Refusal) -> &'static str {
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
        Refusal::NoClue => "no_clue",
    }
}

fn view(view: &View) -> Value {
    let player = |(seat, player): (usize, &engine::Player)| {
        let money = match &view.detail {
            Detail::Wheel { money, .. } => money[seat],
            _ => 0,
        };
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
        Detail::Bonus { picked } => json!({"picked": letters(picked.iter().copied())}),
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
    fields["seat"] = view.seat.into();
    fields
}

fn prompt(prompt: Prompt, state: PublicState<'_>) -> Value {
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
    };
    let mut moves = Vec::new();
    for legal in state.view.into_iter().flat_map(legal_moves) {
        let name = legal.verb.name();
        moves.extend(legal.choices.is_empty().then(|| name.to_owned()));
        moves.extend(
            legal
                .choices
                .iter()
                .map(|choice| format!("{name} {choice}")),
        );
    }
    let mut text = Page::default();
    plain::prompt(&mut text, state);
    json!({"kind": kind, "text": text.text().trim_end(), "legal": moves})
}

fn round(segment: Segment) -> Value {
    let (kind, number) = match segment {
        Segment::Hangman(number) => ("hangman", Some(number)),
        Segment::Wheel(number) => ("wheel", Some(number)),
        Segment::TossUp(TossUpKind::Opening) => ("toss_up", None),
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
    }
}

fn letters(letters: impl Iterator<Item = Letter>) -> String {
    letters.map(Letter::as_char).collect()
}
