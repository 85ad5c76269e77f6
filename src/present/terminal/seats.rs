//! The players, in boxes.

use std::fmt;
use std::ops::Range;

use super::layout::{Row, beside, centred, columns, cut, flanked, line, width, wrap};
use crate::engine::{Detail, Money, View};
use crate::present::{Style, words};

const NARROWEST: usize = 12;
const WIDEST: usize = 26;
/// A crowd is shown a part at a time: the part with the current player in it.
const MOST_ROWS: usize = 4;

pub struct PlayerBox {
    pub seat: usize,
    pub name: String,
    /// Dollars, or a team's points.
    pub score: String,
    /// What earlier rounds won, when the score is this round's.
    pub bank: Option<Money>,
    pub badge: Option<Badge>,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub enum Badge {
    Buzzer(char),
    WildCard,
}

impl fmt::Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buzzer(' ') => f.write_str("press Space"),
            Self::Buzzer(key) => write!(f, "press {key}"),
            Self::WildCard => f.write_str("Wild Card"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Waiting,
    Current,
    LockedOut,
    Winner,
}

/// The boxes of a round in play, with each seat's buzzer key if it has one. Hangman alone has none.
pub fn in_play(view: &View, keys: &[Option<char>]) -> Vec<PlayerBox> {
    let round_money = view.detail.money();
    let shows_banks = round_money.is_some() && view.banks.iter().any(|&bank| bank > 0);
    let player = |seat: usize| PlayerBox {
        seat,
        name: view.players[seat].name.clone(),
        score: score(view, round_money.unwrap_or(&view.banks)[seat]),
        badge: match keys.get(seat) {
            Some(&Some(key)) => Some(Badge::Buzzer(key)),
            Some(None) | None => (view.wild_card == Some(seat)).then_some(Badge::WildCard),
        },
        bank: shows_banks.then_some(view.banks[seat]),
        role: if view.seat == Some(seat) {
            Role::Current
        } else if matches!(&view.detail, Detail::TossUp { may_buzz } if !may_buzz[seat]) {
            Role::LockedOut
        } else {
            Role::Waiting
        },
    };
    seats(view).map(player).collect()
}

/// The boxes after a round, with what each seat has won in all.
pub fn standings(view: &View, winners: &[usize]) -> Vec<PlayerBox> {
    let player = |seat: usize| PlayerBox {
        seat,
        name: view.players[seat].name.clone(),
        score: score(view, view.banks[seat]),
        bank: None,
        badge: None,
        role: if winners.contains(&seat) {
            Role::Winner
        } else {
            Role::Waiting
        },
    };
    seats(view).map(player).collect()
}

fn seats(view: &View) -> Range<usize> {
    let is_alone = matches!(view.detail, Detail::Hangman(_)) && !view.has_teams();
    0..if is_alone { 0 } else { view.banks.len() }
}

fn score(view: &View, amount: Money) -> String {
    match view.has_teams() {
        true => words::counted(amount, "point"),
        false => format!("${amount}"),
    }
}

pub fn boxes(seats: &[PlayerBox], room: usize) -> Vec<Row> {
    let figures = |seat: &PlayerBox| {
        let badge = seat.badge.map_or(0, |badge| columns(&badge.to_string()));
        columns(&seat.score)
            .max(columns(&seat.footnote()))
            .max(badge)
    };
    let Some(widest_figure) = seats.iter().map(figures).max() else {
        return Vec::new();
    };
    let most_across = ((room + 1) / ((widest_figure + 2).max(NARROWEST) + 1)).max(1);
    // Rows are evened out, so that six sit three and three.
    let across = seats.len().div_ceil(seats.len().div_ceil(most_across));
    let size = ((room + 1) / across - 1).min(WIDEST);

    let at_once = across * MOST_ROWS;
    let first = seats.iter().position(PlayerBox::is_marked).unwrap_or(0) / at_once * at_once;
    let shown = &seats[first..seats.len().min(first + at_once)];

    let mut lines = Vec::new();
    for row in shown.chunks(across) {
        let add =
            |left: Vec<Row>, (place, seat)| beside(&left, &one_box(seat, size), place * (size + 1));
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

fn one_box(seat: &PlayerBox, size: usize) -> [Row; 3] {
    const LIGHT: [&str; 6] = ["┌", "┐", "└", "┘", "─", "│"];
    let (border, [top_left, top_right, bottom_left, bottom_right, across, side]) = match seat.role {
        Role::Current => (Style::Current, ["┏", "┓", "┗", "┛", "━", "┃"]),
        Role::Winner => (Style::Good, ["╔", "╗", "╚", "╝", "═", "║"]),
        Role::Waiting => (Style::Plain, LIGHT),
        Role::LockedOut => (Style::Dim, LIGHT),
    };
    let (name_style, score_style) = match seat.role {
        Role::LockedOut => (Style::Dim, Style::Dim),
        _ => (Style::Heading, Style::Good),
    };
    let inside = size.saturating_sub(2);
    let label = |style, text: &str| match columns(text) {
        length if length > 0 && length + 2 <= inside => line(style, &format!(" {text} ")),
        _ => line(style, &cut(text, inside)),
    };
    let edge = |left, inner: &Row, filler, right| {
        let mut whole = line(border, left);
        let inner = flanked(inner, inside, border, filler);
        whole.append(&inner).styled(border, right);
        whole
    };
    let mut figure = label(score_style, &seat.score);
    if seat.role == Role::Current && columns(figure.text()) + 2 <= inside {
        let mut marked = line(border, "►");
        marked.append(&figure).styled(border, "◄");
        figure = marked;
    }
    let mut foot = label(Style::Dim, &seat.footnote());
    if let Some(badge) = seat.badge.filter(|_| seat.role != Role::LockedOut) {
        let note = std::mem::replace(&mut foot, label(Style::Lit, &badge.to_string()));
        if width(&foot) + width(&note) <= inside {
            foot.append(&note);
        }
    }
    [
        edge(top_left, &label(name_style, &seat.name), across, top_right),
        edge(side, &figure, " ", side),
        edge(bottom_left, &foot, across, bottom_right),
    ]
}

impl PlayerBox {
    pub fn footnote(&self) -> String {
        match self.role {
            Role::LockedOut => "out".to_owned(),
            Role::Waiting | Role::Current | Role::Winner => self
                .bank
                .map(|bank| format!("bank ${bank}"))
                .unwrap_or_default(),
        }
    }

    /// Whether this is the box that everyone should be looking at.
    pub fn is_marked(&self) -> bool {
        matches!(self.role, Role::Current | Role::Winner)
    }
}
