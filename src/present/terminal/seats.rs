//! The players, in boxes.

use super::layout::{Row, beside, centred, columns, cut, framed, line, width, wrap};
use super::table::{PlayerBox, Role};
use crate::present::Style;

const NARROWEST: usize = 12;
const WIDEST: usize = 26;
/// A crowd is shown a part at a time: the part with the current player in it.
const MOST_ROWS: usize = 4;

pub fn boxes(seats: &[PlayerBox], room: usize) -> Vec<Row> {
    let figures = |seat: &PlayerBox| {
        let badge = seat.badge.map_or(0, |badge| columns(&badge.to_string()));
        columns(&seat.score.to_string())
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
    const LIGHT: [[&str; 3]; 3] = [["┌", "─", "┐"], ["│", " ", "│"], ["└", "─", "┘"]];
    const HEAVY: [[&str; 3]; 3] = [["┏", "━", "┓"], ["┃", " ", "┃"], ["┗", "━", "┛"]];
    const DOUBLE: [[&str; 3]; 3] = [["╔", "═", "╗"], ["║", " ", "║"], ["╚", "═", "╝"]];
    let (border, [top, middle, bottom]) = match seat.role {
        Role::Current => (Style::Current, HEAVY),
        Role::Winner => (Style::Good, DOUBLE),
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

    let mut figure = label(score_style, &seat.score.to_string());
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
    let name = label(name_style, &seat.name);
    [(name, top), (figure, middle), (foot, bottom)]
        .map(|(inner, edge)| framed(&inner, inside, border, edge))
}
