//! The wording of what happens in a game.

use super::{lesson, rounds};
use crate::engine::{Event, Letter, Player, Space, Tally, WheelEvent};
use crate::present::words::{self, counted, list, name, spaced};
use crate::present::{Page, Style, Voice};

pub fn event(page: &mut Page, event: &Event, players: &[Player]) {
    let voice = page.voice();
    let mut tell = |style, seat: &usize, what: &str| {
        page.line(style, format_args!("{} {what}", name(players, *seat)))
    };
    match event {
        Event::Passed(seat) => tell(Style::Plain, seat, "passes."),
        Event::WildCardTaken(seat) => tell(Style::Good, seat, "picks up the Wild Card."),
        Event::WildCardPlayed { seat, value } => tell(
            Style::Plain,
            seat,
            &format!("plays the Wild Card for {} a letter.", voice.money(*value)),
        ),
        Event::WildCardLost(seat) => tell(Style::Bad, seat, "loses the Wild Card."),
        Event::Flipped {
            seat,
            prize: Some(prize),
        } => tell(
            Style::Good,
            seat,
            &format!("flips the wedge and finds {}!", voice.money(*prize)),
        ),
        Event::Flipped { seat, prize: None } => {
            tell(Style::Bad, seat, "flips the wedge and finds Bankrupt.")
        }
        Event::Kept { seat, amount } => tell(
            Style::Plain,
            seat,
            &format!("keeps the {}.", voice.money(*amount)),
        ),
        Event::Swept { seat, total } => tell(
            Style::Good,
            seat,
            &format!("has won all three, for {} in all!", voice.money(*total)),
        ),
        Event::CategoryChosen { seat, category } => {
            tell(Style::Plain, seat, &format!("chooses {category}."))
        }
        Event::Scored { seat, points } => tell(
            Style::Plain,
            seat,
            &format!("scores {}.", counted(*points, "point")),
        ),
        Event::ValueFixed(value) => page.line(
            Style::Advice,
            format_args!("Each consonant is worth {}.", voice.money(*value)),
        ),
        // A buzzer's line names a seat, which the players have never seen.
        Event::Undone(line) if line.starts_with("buzz #") => labelled(page, "Taken back", "buzz"),
        Event::Undone(line) => labelled(page, "Taken back", line),
        Event::TimeUp => page.line(Style::Bad, "Time is up."),
        Event::LigatureHidden => page.line(
            Style::Advice,
            "The puzzle has a letter that may be typed as two, like ß or æ.",
        ),
        &Event::Wheel(WheelEvent::Called {
            seat,
            letter,
            count,
            amount,
        })
        | &Event::FinalCall {
            seat,
            letter,
            count,
            amount,
        } => {
            found(page, letter, count);
            // In the Final Spin a vowel neither costs nor earns.
            let verb = match letter.is_vowel() {
                true => matches!(event, Event::Wheel(_)).then_some(" pays "),
                false => (count > 0).then_some(" earns "),
            };
            if let Some(verb) = verb {
                page.plain(" ").plain(name(players, seat)).plain(verb);
                page.money(amount).plain(".");
            }
            page.end_line();
        }
        Event::Wheel(WheelEvent::Spun { space, .. }) => wheel_at(page, "stops", *space),
        Event::Wheel(WheelEvent::Answered { right: true, .. }) => {}
        Event::Wheel(WheelEvent::Answered { seat, right: false }) => page.line(
            Style::Bad,
            format_args!("Guess by {} was incorrect!", name(players, *seat)),
        ),
        Event::Scores(points) => rounds::scores(page, points, players),
        Event::TeamsWon { seats, points } => {
            rounds::champions(page, seats, &counted(*points, "point"), players)
        }
        &Event::Opened(segment) => rounds::heading(page, segment, None, players),
        &Event::Announced { segment, finalist } => {
            rounds::heading(page, segment, finalist, players)
        }
        Event::Started {
            segment,
            category,
            space,
        } => {
            rounds::greeting(page, *segment);
            if let Some(space) = *space {
                wheel_at(page, "starts", space);
            }
            self::category(page, category.as_deref());
        }
        Event::Guessed { right, tally, .. } => {
            verdict(page, *right);
            self::tally(page, *tally);
        }
        Event::Marked {
            mark,
            typed,
            wanted,
        } => lesson::marked(page, *mark, typed.as_deref(), wanted),
        Event::Covered => page.line(Style::Plain, "The word is covered."),
        Event::TurnLost { left: 0 } => page.line(Style::Bad, "That was the last turn."),
        Event::TurnLost { left: 1 } => page.line(Style::Bad, "One turn is left."),
        Event::TurnLost { left } => {
            page.line(Style::Advice, format_args!("{left} turns are left."))
        }
        Event::OnlyVowelsLeft => page.line(Style::Advice, "Only vowels are left in the puzzle."),
        Event::NoVowelsLeft => page.line(Style::Advice, "No vowels are left in the puzzle."),
        Event::CellTurned(_) => {}
        Event::Buzzed { seat, answer } => match answer {
            Some(answer) => tell(Style::Plain, seat, &format!("buzzes in: {answer}")),
            None => tell(Style::Plain, seat, "buzzes in."),
        },
        Event::LockedOut(seat) => tell(Style::Plain, seat, "is locked out."),
        Event::LettersGiven(letters) => {
            page.line(
                Style::Plain,
                format_args!("{} are given.", list(letters, "and")),
            );
        }
        Event::LettersPicked { letters, count } => {
            let picks = spaced(letters.clone());
            let shown = counted(*count as u64, "more letter");
            page.line(
                Style::Plain,
                format_args!("The picks {picks} show {shown}."),
            );
        }
        Event::Clue(clue) => labelled(page, "Clue", clue),
        Event::Ended(ending) => rounds::ended(page, ending),
        Event::Standings(banks) => rounds::standings(page, banks, players),
        Event::Champions { seats, total } => {
            rounds::champions(page, seats, &voice.money(*total), players)
        }
        Event::Summary { rounds, missed } => {
            let found = *rounds as usize - missed.len();
            page.line(
                Style::Heading,
                format_args!("You found {found} of {rounds} secret words."),
            );
            for word in missed {
                labelled(page, "Missed", word);
            }
        }
    }
}

fn found(page: &mut Page, letter: Letter, count: usize) {
    verdict(page, count > 0);
    match count {
        0 => absent(page, letter),
        1 => page.show(Style::Plain, format_args!("There is 1 {letter}.")),
        _ => page.show(Style::Plain, format_args!("There are {count} {letter}s.")),
    };
}

pub fn absent(page: &mut Page, letter: Letter) -> &mut Page {
    page.show(Style::Plain, format_args!("There is no {letter}."))
}

pub fn lives_left(page: &mut Page, tally: Tally) {
    if let Some(left) = tally.lives_left() {
        page.line(Style::Plain, format_args!("Lives left: {left}"));
    }
}

pub fn tally(page: &mut Page, Tally { guesses, wrong, .. }: Tally) {
    page.line(
        Style::Plain,
        format_args!("Guesses made {guesses} with {wrong} wrong"),
    );
}

pub fn wheel_at(page: &mut Page, verb: &str, space: Space) {
    let style = if space.is_penalty() {
        Style::Bad
    } else {
        Style::Money
    };
    let label = words::space(space, page.voice());
    page.plain("The wheel ").plain(verb).plain(" on ");
    page.styled(style, &label).plain(".").end_line();
}

/// Scripts rely on the written dialogue, so it does not explain a category.
pub fn category(page: &mut Page, name: Option<&str>) {
    match page.voice() {
        Voice::Written => labelled(page, "Category", name.unwrap_or_default()),
        Voice::Spoken => explained_category(page, name),
    }
}

pub fn explained_category(page: &mut Page, name: Option<&str>) {
    let Some(name) = name else { return };
    page.plain("Category: ").styled(Style::Advice, name);
    if let Some(how) = words::explanation(name) {
        page.plain(" (").plain(how).plain(")");
    }
    page.end_line();
}

/// Adds nothing if `text` is empty.
pub fn labelled(page: &mut Page, label: &str, text: &str) {
    if !text.is_empty() {
        page.plain(label).plain(": ").line(Style::Advice, text);
    }
}

pub fn verdict(page: &mut Page, right: bool) {
    match right {
        true => page.styled(Style::Good, "Correct."),
        false => page.styled(Style::Bad, "Incorrect."),
    }
    .plain(" ");
}
