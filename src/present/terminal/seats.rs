//! The players, in boxes.

use super::layout::{Line, beside, centred, columns, cut, flanked, line, wrap};
use crate::engine::{Detail, Money, View};
use crate::present::Style;

const NARROWEST: usize = 12;
const WIDEST: usize = 26;
/// A crowd is shown a part at a time: the part with the current player in it.
const MOST_ROWS: usize = 4;

pub struct PlayerBox {
    pub name: String,
    pub score: Money,
    /// What earlier rounds won, when the score is this round's.
    pub bank: Option<Money>,
    pub status: Status,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Waiting,
    Current,
    LockedOut,
    Winner,
}

pub fn in_play(view: &View) -> Vec<PlayerBox> {
    let round_money = view.detail.money();
    let shows_banks = round_money.is_some() && view.banks.iter().any(|&bank| bank > 0);
    let player = |seat: usize| PlayerBox {
        name: view.players[seat].name.clone(),
        score: round_money.unwrap_or(&view.banks)[seat],
        bank: shows_banks.then_some(view.banks[seat]),
        status: if view.seat == Some(seat) {
            Status::Current
        } else if matches!(&view.detail, Detail::TossUp { may_buzz } if !may_buzz[seat]) {
            Status::LockedOut
        } else {
            Status::Waiting
        },
    };
    let has_boxes = !matches!(view.detail, Detail::Hangman(_));
    (0..view.banks.len())
        .filter(|_| has_boxes)
        .map(player)
        .collect()
}

pub fn boxes(seats: &[PlayerBox], room: usize) -> Vec<Line> {
    let figures = |seat| columns(&score(seat)).max(columns(&footnote(seat)));
    let Some(widest_figure) = seats.iter().map(figures).max() else {
        return Vec::new();
    };
    let most_across = ((room + 1) / ((widest_figure + 2).max(NARROWEST) + 1)).max(1);
    // Rows are evened out, so that six sit three and three.
    let across = seats.len().div_ceil(seats.len().div_ceil(most_across));
    let size = ((room + 1) / across - 1).min(WIDEST);

    let is_marked = |seat: &PlayerBox| matches!(seat.status, Status::Current | Status::Winner);
    let at_once = across * MOST_ROWS;
    let first = seats.iter().position(is_marked).unwrap_or(0) / at_once * at_once;
    let shown = &seats[first..seats.len().min(first + at_once)];

    let mut lines = Vec::new();
    for row in shown.chunks(across) {
        let add = |left: Vec<Line>, (place, seat)| {
            beside(&left, &one_box(seat, size), place * (size + 1))
        };
        let block = row.iter().enumerate().fold(Vec::new(), add);
        lines.extend(block.iter().map(|line| centred(line, room)));
    }
    if shown.len() < seats.len() {
        let (last, all) = (first + shown.len(), seats.len());
        let note = line(
            Style::Dim,
            &format!("Players {} to {last} of {all}", first + 1),
        );
        lines.extend(wrap(&note, room).iter().map(|line| centred(line, room)));
    }
    lines
}

fn one_box(seat: &PlayerBox, size: usize) -> [Line; 3] {
    const LIGHT: [&str; 6] = ["┌", "┐", "└", "┘", "─", "│"];
    let (border, [top_left, top_right, bottom_left, bottom_right, across, side]) = match seat.status
    {
        Status::Current => (Style::Current, ["┏", "┓", "┗", "┛", "━", "┃"]),
        Status::Winner => (Style::Good, ["╔", "╗", "╚", "╝", "═", "║"]),
        Status::Waiting => (Style::Plain, LIGHT),
        Status::LockedOut => (Style::Dim, LIGHT),
    };
    let (name_style, score_style) = match seat.status {
        Status::LockedOut => (Style::Dim, Style::Dim),
        _ => (Style::Heading, Style::Good),
    };
    let inside = size.saturating_sub(2);
    let label = |style, text: &str| match columns(text) {
        length if length > 0 && length + 2 <= inside => line(style, &format!(" {text} ")),
        _ => line(style, &cut(text, inside)),
    };
    let edge = |left, inner: &Line, filler, right| {
        let mut whole = line(border, left);
        let inner = flanked(inner, inside, border, filler);
        whole.append(&inner).styled(border, right);
        whole
    };
    let mut figure = label(score_style, &score(seat));
    if seat.status == Status::Current && columns(figure.text()) + 2 <= inside {
        let mut marked = line(border, "►");
        marked.append(&figure).styled(border, "◄");
        figure = marked;
    }
    [
        edge(top_left, &label(name_style, &seat.name), across, top_right),
        edge(side, &figure, " ", side),
        edge(
            bottom_left,
            &label(Style::Dim, &footnote(seat)),
            across,
            bottom_right,
        ),
    ]
}

fn score(seat: &PlayerBox) -> String {
    format!("${}", seat.score)
}

fn footnote(seat: &PlayerBox) -> String {
    match (seat.status, seat.bank) {
        (Status::LockedOut, _) => "out".to_owned(),
        (_, Some(bank)) => format!("bank ${bank}"),
        (_, None) => String::new(),
    }
}
