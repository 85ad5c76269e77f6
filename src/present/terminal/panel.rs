//! What stands beside the picture: the wheel's label, the actions, the lives and the letters.

use super::layout::{Row, beside, columns, cut, filled, flow, line, spaces, width, wrap};
use super::table::{Lives, Table};
use super::window::Window;
use crate::engine::{Detail, Letter, LetterSet, Turn, View, Wheel};
use crate::present::words::{self, spaced};
use crate::present::{Style, Voice};
use crate::session::{Verb, legal_moves};

/// The columns of a row's heading, and of the longest row of Latin letters with it.
const HEADING: usize = 13;
pub const LETTERS_WIDTH: usize = HEADING + 41;

/// The state of the round and the moves that it allows, as blocks that may be spaced out.
pub fn status(table: &Table, passing: Option<usize>, window: Window, room: usize) -> Vec<Vec<Row>> {
    let view = &table.view;
    let can_choose = passing.is_none() && view.turn != Turn::Answer;
    let moves = legal_moves(view).into_iter().filter(|_| can_choose);
    let moves: Vec<Verb> = moves.map(|legal| legal.verb).collect();
    let buttons = |verbs: &[Verb], room| buttons(verbs, &moves, view, window, room);
    let headed = |heading, body: &dyn Fn(usize) -> Vec<Row>| match room >= LETTERS_WIDTH {
        true => beside(
            &[line(Style::Plain, heading)],
            &body(room - HEADING),
            HEADING,
        ),
        false => body(room),
    };
    let actions = |verbs: &[Verb]| headed("Actions", &|room| buttons(verbs, room));
    let is_unspun =
        matches!(view.detail, Detail::Wheel { is_spun: false, .. }) && passing.is_none();
    let wheel_row = |wheel, position| {
        headed("Wheel", &|room| match is_unspun {
            true => wrap(&line(Style::Advice, "Nobody has spun yet"), room),
            false => vec![rim(wheel, passing.unwrap_or(position), room)],
        })
    };
    let mut blocks = match &view.detail {
        Detail::Hangman(_) => vec![lives(table, room), misses(table, room)],
        Detail::Wheel {
            wheel, position, ..
        } => {
            let verbs: &[Verb] = if matches!(view.turn, Turn::Mystery { .. }) {
                &[Verb::Flip, Verb::Keep]
            } else if view.wild_card.is_some() && view.wild_card == view.seat {
                &[Verb::Spin, Verb::Buy, Verb::Wild, Verb::Solve]
            } else {
                &[Verb::Spin, Verb::Buy, Verb::Solve]
            };
            vec![wheel_row(wheel, *position), actions(verbs)]
        }
        Detail::FinalSpin {
            wheel,
            position,
            value: None,
            ..
        } => vec![wheel_row(wheel, *position), actions(&[Verb::Spin])],
        Detail::FinalSpin {
            value: Some(value), ..
        } => {
            let mut worth = line(Style::Good, &format!("${value}"));
            worth.plain(" a consonant; vowels are free");
            vec![
                headed("Value", &|room| wrap(&worth, room)),
                actions(&[Verb::Guess, Verb::Solve, Verb::Pass]),
            ]
        }
        Detail::TossUp { .. } if view.falling_prize().is_some() => Vec::new(),
        Detail::TossUp { .. } => vec![buttons(&[Verb::Next, Verb::Buzz], room)],
        Detail::Bonus { picked, .. } => vec![
            actions(&[Verb::Pick, Verb::Solve]),
            listing(
                &format!("{:HEADING$}", "Picked"),
                Style::Command,
                &spaced(picked.clone()),
                room,
            ),
        ],
    };
    let stakes = words::stakes(view, Voice::Written).join("   ");
    blocks.push(listing("", Style::Advice, &stakes, room));
    if let Some(left @ 1..) = view.hints_left {
        blocks.push(listing(
            "Hints left: ",
            Style::Advice,
            &left.to_string(),
            room,
        ));
    }
    blocks.into_iter().filter(|b| !b.is_empty()).collect()
}

/// The space under the pointer, between as many of its neighbours as fit.
pub fn rim(wheel: &Wheel, position: usize, room: usize) -> Row {
    let space = wheel.space(position);
    let style = Style::good_if(!space.is_penalty());
    let label = words::space(space, Voice::Written);
    if columns(&label) + 4 > room {
        return line(style, &cut(&label, room));
    }
    let mut rim = line(Style::Plain, "► ");
    rim.styled(style, &label).plain(" ◄");
    for step in 1..=2 {
        let [before, after] = [Wheel::SPACES - step, step]
            .map(|ahead| words::space(wheel.space(position + ahead), Voice::Written));
        let mut wider = line(Style::Dim, &format!("{before}  "));
        wider.append(&rim).styled(Style::Dim, &format!("  {after}"));
        if width(&wider) > room {
            break;
        }
        rim = wider;
    }
    rim
}

/// In a row, or else in a column of one width.
fn buttons(verbs: &[Verb], moves: &[Verb], view: &View, window: Window, room: usize) -> Vec<Row> {
    let label = |verb: Verb| {
        if let (Verb::Buy, Detail::Wheel { vowel_cost, .. }) = (verb, &view.detail) {
            format!("buy ${vowel_cost}")
        } else if let (Verb::Keep, Turn::Mystery { stake }) = (verb, view.turn) {
            format!("keep ${stake}")
        } else {
            verb.name().to_owned()
        }
    };
    let button = |verb: Verb, size: usize| {
        let label = format!("{:^size$}", cut(&label(verb), room.saturating_sub(4)));
        match moves.contains(&verb) {
            true => lit_button(&label, window),
            false => line(Style::Dim, &format!("· {label} ·")),
        }
    };
    let row = |gap| flow(verbs.iter().map(|&verb| button(verb, 0)), gap, room);
    if let Some(row) = ["  ", " "]
        .map(row)
        .into_iter()
        .find(|rows| rows.len() == 1)
    {
        return row;
    }
    let widest = verbs.iter().map(|&verb| label(verb).len()).max();
    let size = widest.unwrap_or(0).min(room.saturating_sub(4));
    verbs.iter().map(|&verb| button(verb, size)).collect()
}

fn lit_button(label: &str, window: Window) -> Row {
    match window.colour {
        true => line(Style::Lit, &format!("  {label}  ")),
        false => line(Style::Lit, &format!("[ {label} ]")),
    }
}

/// The bonus round's categories, each after the number that chooses it.
pub fn categories(categories: &[String], window: Window, room: usize) -> Vec<Row> {
    let widest = categories.iter().map(|name| columns(name)).max();
    let size = widest.unwrap_or(0).min(room.saturating_sub(7));
    let mut rows = vec![Row::default()];
    for (number, name) in (1..).zip(categories) {
        let mut row = lit_button(&number.to_string(), window);
        let name = cut(name, size);
        row.plain("  ")
            .styled(Style::Heading, &name)
            .plain(&spaces(size - columns(&name)));
        rows.extend([row, Row::default()]);
    }
    rows
}

fn lives(table: &Table, room: usize) -> Vec<Row> {
    let Some(Lives { left, all }) = table.lives() else {
        return Vec::new();
    };
    let mut parts = vec![line(Style::Plain, &format!("Lives left: {left}"))];
    if all <= Lives::MOST_HEARTS {
        let gap = if 2 * all as usize <= room { " " } else { "" };
        let marks = |mark: &str, count: u32| [mark, gap].concat().repeat(count as usize);
        let mut hearts = line(Style::Bad, &marks("♥", left));
        hearts.styled(Style::Dim, &marks("·", all - left));
        parts.push(hearts);
    }
    let lines = flow(parts, "  ", room);
    lines.iter().flat_map(|line| wrap(line, room)).collect()
}

fn misses(table: &Table, room: usize) -> Vec<Row> {
    let letters = spaced(table.view.pattern.misses());
    let mut lines = match letters.is_empty() {
        true => listing("Wrong letters: ", Style::Dim, "none", room),
        false => listing("Wrong letters: ", Style::Bad, &letters, room),
    };
    let answers = table.wrong_answers().unwrap_or_default();
    let answers = cut(&answers, LETTERS_WIDTH - HEADING - 2);
    lines.extend(listing("Wrong answers: ", Style::Bad, &answers, room));
    lines
}

fn listing(heading: &str, style: Style, items: &str, room: usize) -> Vec<Row> {
    match items {
        "" => Vec::new(),
        _ => wrap(line(Style::Plain, heading).styled(style, items), room),
    }
}

/// The vowels and the consonants.
pub fn letters(table: &Table, window: Window, room: usize) -> Vec<Row> {
    let view = &table.view;
    if view.segment.is_toss_up() {
        return Vec::new();
    }
    let wanted = table.wanted_letters();
    let unused: LetterSet = view.letters_left().collect();
    let row = |(heading, vowels): (&str, bool)| {
        let all = view.pattern.language().letters();
        let own = all.filter(|letter| letter.is_vowel() == vowels);
        let is_lit = own.clone().any(|letter| wanted.contains(letter));
        let (heading, style) = match is_lit {
            true => (line(Style::Heading, &format!("{heading:11}►")), Style::Lit),
            false => (line(Style::Plain, heading), Style::Command),
        };
        let key = |letter: Letter| match (unused.contains(letter), window.colour) {
            (true, _) => line(style, &letter.to_string()),
            (false, true) if !is_lit => line(Style::Dim, &letter.to_string()),
            (false, _) => line(style, "·"),
        };
        let keys = |room| -> Vec<Row> {
            let rows = flow(own.clone().map(key), " ", room);
            rows.iter().map(|row| filled(row, style)).collect()
        };
        match room >= 2 * HEADING {
            true => beside(&[heading], &keys(room - HEADING), HEADING),
            false => [vec![heading], keys(room)].concat(),
        }
    };
    let rows = [("Vowels", true), ("Consonants", false)];
    rows.into_iter().flat_map(row).collect()
}
