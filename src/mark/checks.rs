//! Gives each check its verdict from all the runs of a program.

use super::board::HIDDEN;
use super::counts::Counts;
use super::evidence::Evidence;
use super::numbers::Total;
use super::player::{BAD_INPUTS, Plan, ROUNDS};
use super::program::State;
use super::round::{Effect, Ending, Round, Turn};
use super::secrets;
use super::unshown::Unshown;
use super::verdict::{Outcome, Verdict};
use super::wording::{QUIT, has};

#[derive(Clone, Copy)]
pub struct Check {
    pub name: &'static str,
    /// The kind of run that can settle it.
    pub plan: Plan,
    pub judge: fn(&Evidence<'_>) -> Verdict,
}

const fn check(name: &'static str, plan: Plan, judge: fn(&Evidence<'_>) -> Verdict) -> Check {
    Check { name, plan, judge }
}

pub const CHECKS: [Check; 9] = [
    check("reveals_all", Plan::Solve, reveals_all),
    check("ignores_case", Plan::OtherCase, ignores_case),
    check("shows_punctuation", Plan::Solve, shows_punctuation),
    check("refuses_bad_input", Plan::BadInput, refuses_bad_input),
    check("counts_guesses", Plan::Solve, counts_guesses),
    check("counts_wrong", Plan::Solve, counts_wrong),
    check("keeps_secret", Plan::Solve, secrets::keeps_secret),
    check("plays_to_the_end", Plan::Miss, plays_to_the_end),
    check("three_rounds", Plan::Solve, three_rounds),
];

/// A verdict for each of [`CHECKS`].
pub fn judge(evidence: &Evidence<'_>) -> [Verdict; CHECKS.len()] {
    if !evidence.has_board() {
        return without_board(evidence);
    }
    let mut marks = CHECKS.map(|check| (check.judge)(evidence));
    if stray_change(evidence).is_some() {
        let [_reveals_all, others @ ..] = &mut marks;
        for mark in others.iter_mut().filter(|it| it.outcome == Outcome::Fail) {
            *mark = Verdict::unknown("the board is too unsteady to judge by");
        }
    }
    marks
}

fn without_board(evidence: &Evidence<'_>) -> [Verdict; CHECKS.len()] {
    let round = &evidence.runs[0].rounds[0];
    let mut verdict = Verdict::unknown(match &round.last_screen().state {
        state if state.is_broken() => format!("no board was found before the program {state}"),
        _ => {
            "no board was found; --first gets past a menu, and --board says where it is".to_owned()
        }
    });
    verdict.dialogue.extend(round.opening.quoted(None));
    verdict.dialogue.extend(round.quote_last());
    CHECKS.map(|check| match breakdown(evidence) {
        Some(failure) if check.plan == Plan::Miss => failure,
        _ => verdict.clone(),
    })
}

fn stray_change(evidence: &Evidence<'_>) -> Option<Verdict> {
    let is_stray = |turn: &Turn| {
        let mut changes = turn.changes().into_iter();
        changes.any(|(old, new)| old != HIDDEN || !turn.guesses(new))
    };
    evidence.rounds().find_map(|round| {
        let at = round.inner_turns().iter().position(is_stray)?;
        // While no board showed, another round may have begun.
        if at > 0 && round.turns[at - 1].after.is_none() {
            return None;
        }
        let reason = "a guess changes cells that do not hold its letter";
        Some(Verdict::fail(reason, round.quote(at, at)))
    })
}

fn reveals_all(evidence: &Evidence<'_>) -> Verdict {
    let unshown = || evidence.unshown_letters().find(|it| !it.is_about_case);
    let failure = stray_change(evidence)
        .or_else(|| Some(unshown()?.verdict))
        .or_else(|| evidence.stuck_on(Unshown::Letters));
    if let Some(failure) = failure {
        return failure;
    } else if evidence.has_unexplained_cells() {
        return Verdict::unknown("some cells never show, and they may not be letters");
    }
    let shows_two = evidence.turns().any(|turn| turn.changes().len() > 1);
    let is_checked = evidence.rounds().any(|round| round.secret.is_some());
    Verdict::pass_if(
        shows_two && is_checked,
        "no secret with a repeated letter was learnt",
    )
}

fn ignores_case(evidence: &Evidence<'_>) -> Verdict {
    let hides_first = |round: &Round<'_>| {
        round.ending == Some(Ending::Stuck) && round.board().is_some_and(|it| it.cells[0] == HIDDEN)
    };
    if let Some(unshown) = evidence.unshown_letters().find(|it| it.is_about_case) {
        return unshown.verdict;
    } else if evidence.rounds().any(hides_first) {
        return Verdict::unknown("the first cell never shows, and it may be a capital");
    }
    let hits = evidence.turns().filter(|turn| turn.effect == Effect::Hit);
    let hits: String = hits.filter_map(Turn::letter).collect();
    let takes_both = hits.contains(char::is_lowercase) && hits.contains(char::is_uppercase);
    Verdict::pass_if(takes_both, "no right letter could be tried in both cases")
}

fn shows_punctuation(evidence: &Evidence<'_>) -> Verdict {
    let mut has_shown = false;
    for round in evidence.rounds() {
        let Some((start, secret)) = round.start.as_ref().zip(round.secret.as_ref()) else {
            continue;
        };
        let breaks = || start.breaks().into_iter().zip(secret.breaks());
        if secret.cells.iter().any(|c| !c.is_alphanumeric())
            || breaks().any(|it| it == (false, true))
        {
            let dialogue = [&start.line, "...", &secret.line].map(|line| format!("| {line}"));
            return Verdict::fail(
                "a space or a mark of the secret does not show at the start",
                dialogue.into(),
            );
        }
        has_shown |= round.opening.lines.contains(&start.line) && start.text().contains(' ');
    }
    let stuck = evidence.stuck_on(Unshown::Punctuation);
    let is_proved = has_shown && !evidence.has_unexplained_cells();
    stuck.unwrap_or(Verdict::pass_if(
        is_proved,
        "no secret of several words was learnt",
    ))
}

fn refuses_bad_input(evidence: &Evidence<'_>) -> Verdict {
    let rounds = || evidence.rounds_of(&[Plan::BadInput]);
    let (mut has_tried_all, mut has_refused_all) = (false, true);
    for round in rounds() {
        let turns = round.turns.iter().enumerate();
        let bad: Vec<_> = turns
            .filter(|(_, turn)| turn.effect == Effect::NotALetter && evidence.is_taken(turn))
            .collect();
        for &(at, turn) in &bad {
            has_refused_all &= evidence.is_refused(round, at);
            let (typed, state) = (&turn.typed, &turn.screen.state);
            let next = round.turns.get(at + 1).filter(|_| turn.after.is_none());
            let shows_late = next.is_some_and(|next| {
                next.changes().iter().any(|&(_, new)| {
                    !next.guesses(new) && typed.to_lowercase().contains(new.to_ascii_lowercase())
                })
            });
            let reason = match state {
                State::Waiting if turn.changes().is_empty() && !shows_late => continue,
                State::Waiting => format!("\"{typed}\" changes the board"),
                state => format!("after \"{typed}\" the program {state}"),
            };
            return Verdict::fail(reason, round.quote(at, at + usize::from(shows_late)));
        }
        let are_inside = bad.iter().all(|&(at, _)| at < round.inner_turns().len());
        has_tried_all |= bad.len() == BAD_INPUTS && are_inside;
    }
    let counts = Counts::read(rounds(), |turn| evidence.is_taken(turn));
    let ordinary = evidence.counts();
    match counts.departure_from(&ordinary) {
        Some(dialogue) => Verdict::fail("input that is not one letter changes a count", dialogue),
        None if !has_tried_all => Verdict::unknown("the round did not last for all the bad inputs"),
        None => Verdict::pass_if(
            has_refused_all || counts.watches_bad_input(&ordinary),
            "the board stays the same, but no count was found to watch",
        ),
    }
}

fn counts_guesses(evidence: &Evidence<'_>) -> Verdict {
    evidence.counts().judge(Total::Guesses)
}

fn counts_wrong(evidence: &Evidence<'_>) -> Verdict {
    let hides_letters = evidence.unshown_letters().next().is_some()
        || evidence.has_unexplained_cells()
        || evidence.stuck_on(Unshown::Letters).is_some();
    let counts = evidence.counts();
    match hides_letters && counts.mistake(Total::Wrong).is_some() {
        true => Verdict::unknown("the board does not show which guesses were wrong"),
        false => counts.judge(Total::Wrong),
    }
}

/// A round that went wrong in ordinary play.
fn breakdown(evidence: &Evidence<'_>) -> Option<Verdict> {
    let mut rounds = evidence.rounds_of(&[Plan::Solve, Plan::Miss]);
    rounds.find_map(|round| {
        let last = round
            .turns
            .last()
            .filter(|it| it.effect != Effect::Repeat)?;
        let misses = round.count(Effect::Miss);
        let reason = match round.ending? {
            Ending::Broken if round.start.is_none() && evidence.uses_capitals => return None,
            Ending::Broken => format!("the program {}", last.screen.state),
            Ending::Early => {
                format!("the round ends after {misses} wrong guesses, before the secret is found")
            }
            Ending::Endless => "the round goes on after the secret is found".to_owned(),
            Ending::Won | Ending::Stuck | Ending::Unclear => return None,
        };
        Some(Verdict::fail(reason, round.quote_last()))
    })
}

fn plays_to_the_end(evidence: &Evidence<'_>) -> Verdict {
    let solved = || evidence.rounds_of(&[Plan::Solve]);
    let mut states = solved().map(|round| &round.last_screen().state);
    if let Some(failure) = breakdown(evidence) {
        failure
    } else if let Some(state) = states.find(|state| state.is_broken()) {
        Verdict::unknown(format!(
            "the program {state}, but perhaps on input that it did not ask for"
        ))
    } else if evidence.rounds().any(|it| it.ending == Some(Ending::Stuck)) {
        Verdict::unknown("a secret could not be found, since some cells never show")
    } else if solved().any(|it| it.start.is_some() && it.ending == Some(Ending::Unclear)) {
        Verdict::unknown("a round ended, and it is not clear whether the secret was found")
    } else {
        let mut badly_played = evidence.rounds_of(&[Plan::Miss]);
        Verdict::pass_if(
            badly_played.any(|round| round.ending == Some(Ending::Won)),
            "a round with many wrong guesses could not be followed to its end",
        )
    }
}

fn three_rounds(evidence: &Evidence<'_>) -> Verdict {
    let mut has_three = false;
    for run in evidence.runs.iter().filter(|run| run.plan == Plan::Solve) {
        let found = run.rounds.iter().flat_map(|round| &round.start).count();
        let Some(last) = run.rounds.last() else {
            continue;
        };
        let screens = run.rounds.iter().flat_map(Round::screens);
        let mut lines = screens.flat_map(|screen| &screen.lines);
        let is_chosen = run.was_asked || (found > ROUNDS && lines.any(|line| has(line, QUIT)));
        if found > ROUNDS && !is_chosen {
            return Verdict::fail(
                "a fourth round starts without asking",
                last.opening.quoted(last.start.as_ref()).collect(),
            );
        } else if found < ROUNDS
            && last.ending == Some(Ending::Won)
            && last.last_screen().state == State::Ended
        {
            let reason = format!("the program ends after round {found}");
            return Verdict::fail(reason, last.quote_last());
        }
        has_three |= found >= ROUNDS && (is_chosen || run.rounds[ROUNDS - 1].is_finished());
    }
    Verdict::pass_if(
        has_three,
        "play could not be followed to the end of a third round",
    )
}
