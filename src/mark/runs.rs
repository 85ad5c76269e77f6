//! Decides which runs to play.

use super::checks::{self, CHECKS, Check};
use super::evidence::Evidence;
use super::marks::Marks;
use super::player::{Adviser, Guidance, Plan, Player};
use super::program::{Program, State};
use super::verdict::Outcome;
use crate::solver::Solver;

/// A program with random secrets may settle a check in a later run.
const RETRIES: usize = 3;

pub fn mark(program: &mut dyn Program, guidance: &Guidance) -> Marks {
    mark_with(program, guidance, |query| {
        Solver::english().suggest(&query).letter()
    })
}

pub fn mark_with(program: &mut dyn Program, guidance: &Guidance, advise: Adviser) -> Marks {
    let mut player = Player::new(program, guidance, advise);
    let mut evidence = find_board(&mut player);
    if evidence.has_board() {
        let plans = [Plan::Miss, Plan::OtherCase, Plan::BadInput];
        evidence.runs.extend(plans.map(|plan| player.play(plan)));
        for _ in 0..RETRIES {
            player.attempt += 1;
            for plan in unsettled_plans(&evidence) {
                evidence.runs.push(player.play(plan));
            }
        }
    }
    Marks(checks::judge(&evidence))
}

/// The first run that shows a board, or else all those that did not.
fn find_board<'a>(player: &mut Player<'a, '_>) -> Evidence<'a> {
    let mut runs = Vec::new();
    for uses_capitals in [false, true, false] {
        player.uses_capitals = uses_capitals;
        let run = player.play(Plan::Solve);
        let is_found = run.rounds[0].start.is_some();
        let cannot_start = run.rounds[0].opening.state != State::Waiting;
        if is_found {
            runs.clear();
        }
        runs.push(run);
        if is_found || cannot_start {
            break;
        }
        player.attempt += 1;
    }
    Evidence {
        runs,
        guidance: player.guidance,
        uses_capitals: player.uses_capitals,
    }
}

/// The plans that could settle a check which is still unknown. A program that hangs gets no more.
fn unsettled_plans(evidence: &Evidence<'_>) -> Vec<Plan> {
    let is_unknown = |check: &Check| (check.judge)(evidence).outcome == Outcome::Unknown;
    let is_open = |plan| CHECKS.iter().any(|it| it.plan == plan && is_unknown(it));
    let mut plans = vec![Plan::Solve, Plan::Miss, Plan::OtherCase, Plan::BadInput];
    plans.retain(|&plan| !evidence.has_hung() && is_open(plan));
    plans
}
