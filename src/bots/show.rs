//! Rules of thumb for the choices that only the show has.

use crate::engine::{MYSTERY_PRIZE, Money, View, Wheel};
use crate::solver::{self, Odds};

/// The Wild Card is kept for the bonus round unless it should earn this many typical spins.
const WILD_CARD_SPINS: f32 = 4.0;
/// It is not spent on a letter that is less likely than this.
const WILD_CARD_CHANCE: f32 = 0.6;
/// A player this many typical spins behind the leader is unlikely to reach the bonus round.
const FAR_BEHIND_SPINS: f32 = 15.0;

/// What a spin pays for a cell, on average.
pub fn typical_value(wheel: &Wheel) -> f32 {
    let values = wheel.spaces().iter().map(|space| space.value() as f32);
    values.sum::<f32>() / wheel.spaces().len() as f32
}

/// What the player to move has earned in this round.
pub fn own_money(view: &View) -> Money {
    let seats = view.detail.money().zip(view.seat);
    seats.map_or(0, |(money, seat)| money[seat])
}

/// Whether to spend the Wild Card on `consonant`, at the value of the last spin.
pub fn is_worth_wild_card(view: &View, consonant: Odds) -> bool {
    let (Some((wheel, position)), Some(seat)) = (view.detail.wheel(), view.seat) else {
        return false;
    };
    let typical = typical_value(wheel);
    let leader = view.banks.iter().copied().max().unwrap_or(0);
    let gap = leader.saturating_sub(view.banks[seat].saturating_add(own_money(view)));
    let share = if gap as f32 > FAR_BEHIND_SPINS * typical {
        0.3
    } else {
        1.0
    };
    let earnings = wheel.spaces()[position].value() as f32 * consonant.count;
    consonant.chance >= WILD_CARD_CHANCE && earnings >= share * WILD_CARD_SPINS * typical
}

/// What flipping the Mystery wedge puts at risk, as a share of its prize.
pub fn mystery_risk(view: &View) -> f32 {
    let holds_card = view.wild_card.is_some() && view.wild_card == view.seat;
    own_money(view) as f32 / MYSTERY_PRIZE as f32 + if holds_card { 0.15 } else { 0.0 }
}

/// The first of the categories that say most about their answers.
pub fn clearest_category(view: &View) -> usize {
    let numbered = view.detail.categories().iter().enumerate().rev();
    let best = numbered.max_by_key(|(_, name)| solver::specificity(name));
    best.map_or(0, |(index, _)| index)
}
