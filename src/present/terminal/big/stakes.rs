//! What is at stake, at the ends of the title's row.

use super::canvas::{BACKDROP, Canvas};
use crate::engine::{Detail, Turn};
use crate::present::terminal::layout::columns;
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};
use crate::present::terminal::table::Table;
use crate::present::{Voice, words};

/// The hints that are left, and what a wrong letter would cost or a right one earn.
pub fn draw(canvas: &mut Canvas, table: &Table, area: Rect) {
    let view = &table.view;
    let mut facts = words::stakes(view, Voice::Written);
    if let Some(left @ 1..) = view.hints_left {
        facts.push(format!("Hints left: {left}"));
    }
    canvas.text_at(&facts.join("  "), area.left + 1, area.top, WHITE, BACKDROP);
    let cost = |text| (text, WHITE, BACKDROP);
    let reward = |text| (text, BLACK, GOLD);
    let (text, ink, paper) = match (view.turn, &view.detail) {
        _ if let Some(lives) = table.lives() => cost(format!("Lives left: {} ", lives.left)),
        _ if let Some(prize) = view.falling_prize() => reward(format!(" Solve for ${prize} ")),
        (Turn::Consonant { value }, _)
        | (
            _,
            &Detail::FinalSpin {
                value: Some(value), ..
            },
        ) => reward(format!(" ${value} a consonant ")),
        (Turn::Action { buy: true, .. }, Detail::Wheel { vowel_cost, .. }) => {
            cost(format!("A vowel costs ${vowel_cost} "))
        }
        _ => return,
    };
    let left = area.right() - columns(&text) as i32;
    canvas.text_at(&text, left, area.top, ink, paper);
}
