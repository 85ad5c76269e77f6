//! Decides which runs to play, and gives each check its verdict from all of them.

use super::board::HIDDEN;
use super::counts::{Counts, Total};
use super::evidence::Evidence;
use super::player::{Adviser, BAD_INPUTS, Guidance, Plan, Player, ROUNDS};
use super::program::{Program, State};
use super::round::{Effect, Ending, Round, Turn};
use super::secrets::{self, Unshown};
use super::verdict::{Outcome, Verdict};
use super::wording::{QUIT, has};
use crate::solver::Solver;

/// A check's name, the run that can settle it, and its judge.
type Check = (&'static str, Plan, fn(&Evidence<'_>) -> Verdict);

pub const CHECKS: [Check; 9] = [
    ("reveals_all", Plan::Solve, reveals_all),
    ("ignores_case", Plan::OtherCase, ignores_case),
    ("shows_punctuation", Plan::Solve, shows_punctuation),
    ("refuses_bad_input", Plan::BadInput, refuses_bad_input),
    ("counts_guesses", Plan::Solve, |it| {
        it.counts().judge(Total::Guesses)
    }),
    ("counts_wrong", Plan::Solve, counts_wrong),
    ("keeps_secret", Plan::Solve, keeps_secret),
    ("plays_to_the_end", Plan::Miss, plays_to_the_end),
    ("three_rounds", Plan::Solve, three_rounds),
];

/// A verdict for each of [`CHECKS`].
pub type Marks = [Verdict; CHECKS.len()];

/// A program with random secrets may settle a check in a later run.
const ATTEMPTS: usize = 4;

pub fn mark(program: &mut dyn Program, guidance: &Guidance) -> Marks {
    mark_with(program, guidance, |query| {
        Solver::english().suggest(&query).letter()
    })
}

pub fn mark_with(program: &mut dyn Program, guidance: &Guidance, advise: Adviser) -> Marks {
    let mut player = Player {
        advise,
        program,
        guidance,
        uses_capitals: false,
        attempt: 0,
        memories: Vec::new(),
    };
    let mut evidence = Evidence {
        runs: Vec::new(),
        guidance,
        uses_capitals: false,
    };
    for uses_capitals in [false, true, false] {
        (player.uses_capitals, evidence.uses_capitals) = (uses_capitals, uses_capitals);
        let run = player.play(Plan::Solve);
        let is_found = run.rounds[0].start.is_some();
        let cannot_start = run.rounds[0].opening.state != State::Waiting;
        if is_found {
            evidence.runs.clear();
        }
        evidence.runs.push(run);
        if is_found || cannot_start {
            break;
        }
        player.attempt += 1;
    }
    if evidence.rounds().next().is_none() {
        return without_board(&evidence);
    }
    let mut plans = vec![Plan::Miss, Plan::OtherCase, Plan::BadInput];
    for _ in 1..ATTEMPTS {
        evidence
            .runs
            .extend(plans.iter().map(|&plan| player.play(plan)));
        let is_open = |plan| {
            CHECKS
                .iter()
                .any(|check| check.1 == plan && check.2(&evidence).outcome == Outcome::Unknown)
        };
        plans = vec![Plan::Solve, Plan::Miss, Plan::OtherCase, Plan::BadInput];
        plans.retain(|&plan| !evidence.has_hung() && is_open(plan));
        player.attempt += 1;
    }
    evidence
        .runs
        .extend(plans.iter().map(|&plan| player.play(plan)));
    let mut marks = CHECKS.map(|check| check.2(&evidence));
    if stray_change(&evidence).is_some() {
        let others = marks[1..]
            .iter_mut()
            .filter(|mark| mark.outcome == Outcome::Fail);
        others.for_each(|mark| *mark = Verdict::unknown("the board is too unsteady to judge by"));
    }
    marks
}

fn without_board(evidence: &Evidence<'_>) -> Marks {
    let round = &evidence.runs[0].rounds[0];
    let mut verdict = Verdict::unknown(match &round.last_screen().state {
        state if state.is_broken() => format!("no board was found before the program {state}"),
        _ => {
            "no board was found; --first gets past a menu, and --board says where it is".to_owned()
        }
    });
    verdict.dialogue.extend(round.opening.quoted(None));
    if let Some(last) = round.turns.len().checked_sub(1) {
        verdict.dialogue.extend(round.quote(last, last));
    }
    CHECKS.map(|(_, plan, _)| {
        (breakdown(evidence).filter(|_| plan == Plan::Miss)).unwrap_or(verdict.clone())
    })
}

fn stray_change(evidence: &Evidence<'_>) -> Option<Verdict> {
    evidence.rounds().find_map(|round| {
        let is_stray = |turn: &Turn| {
            turn.changes()
                .iter()
                .any(|&(old, new)| old != HIDDEN || !turn.guesses(new))
        };
        // While no board showed, another round may have begun.

        let at = round.inner_turns().iter().position(is_stray)?;
        if at > 0 && round.turns[at - 1].after.is_none() {
            return None;
        }
        Some(Verdict::fail(
            "a guess changes cells that do not hold its letter",
            round.quote(at, at),
        ))
    })
}

fn reveals_all(evidence: &Evidence<'_>) -> Verdict {
    let unshown = || evidence.unshown_letters().find(|it| !it.0).map(|it| it.1);
    let stuck = || evidence.stuck_on(Unshown::Letters, "letters are");
    stray_change(evidence)
        .or_else(unshown)
        .or_else(stuck)
        .unwrap_or_else(|| {
            if evidence.has_mystery() {
                return Verdict::unknown("some cells never show, and they may not be letters");
            }
            let shows_two = evidence.turns().any(|turn| turn.changes().len() > 1);
            let is_checked = evidence.rounds().any(|round| round.secret.is_some());
            Verdict::pass_if(
                shows_two && is_checked,
                "no secret with a repeated letter was learnt",
            )
        })
}

fn ignores_case(evidence: &Evidence<'_>) -> Verdict {
    let unshown = evidence.unshown_letters().find(|it| it.0);
    unshown.map(|it| it.1).unwrap_or_else(|| {
        let hits = || {
            evidence
                .turns()
                .filter(|turn| turn.effect == Effect::Hit)
                .filter_map(Turn::letter)
        };
        let hides_first = |round: &Round<'_>| {
            round.ending == Some(Ending::Stuck)
                && round.board().is_some_and(|it| it.cells[0] == HIDDEN)
        };
        if evidence.rounds().any(hides_first) {
            return Verdict::unknown("the first cell never shows, and it may be a capital");
        }
        let takes_both = hits().any(|it| it.is_lowercase()) && hits().any(|it| it.is_uppercase());
        Verdict::pass_if(takes_both, "no right letter could be tried in both cases")
    })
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
    let stuck = evidence.stuck_on(Unshown::Punctuation, "spaces or marks are");
    let is_proved = has_shown && !evidence.has_mystery();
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
                next.changes().iter().any(|it| {
                    !next.guesses(it.1) && typed.to_lowercase().contains(it.1.to_ascii_lowercase())
                })
            });
            let reason = match state {
                State::Waiting if turn.changes().is_empty() && !shows_late => continue,
                State::Waiting => format!("\"{typed}\" changes the board"),
                state => format!("after \"{typed}\" the program {state}"),
            };
            return Verdict::fail(reason, round.quote(at, at + usize::from(shows_late)));
        }
        has_tried_all |=
            bad.len() == BAD_INPUTS && bad.iter().all(|it| it.0 < round.inner_turns().len());
    }
    let departures =
        Counts::read(rounds(), |turn| evidence.is_taken(turn)).departures(&evidence.counts());
    match departures.iter().flatten().next() {
        Some(&(round, first, last)) => Verdict::fail(
            "input that is not one letter changes a count",
            round.quote(first, last),
        ),
        None if !has_tried_all => Verdict::unknown("the round did not last for all the bad inputs"),
        None => Verdict::pass_if(
            has_refused_all || !departures.is_empty(),
            "the board stays the same, but no count was found to watch",
        ),
    }
}

fn counts_wrong(evidence: &Evidence<'_>) -> Verdict {
    let hides_letters = evidence.unshown_letters().next().is_some()
        || evidence.has_mystery()
        || evidence.stuck_on(Unshown::Letters, "").is_some();
    let counts = evidence.counts();
    match hides_letters && counts.mistake(Total::Wrong).is_some() {
        true => Verdict::unknown("the board does not show which guesses were wrong"),
        false => counts.judge(Total::Wrong),
    }
}

fn keeps_secret(evidence: &Evidence<'_>) -> Verdict {
    secrets::keeps_secret(
        &evidence.rounds().collect::<Vec<_>>(),
        &evidence.guidance.first,
    )
}

/// A round that went wrong in ordinary play.
fn breakdown(evidence: &Evidence<'_>) -> Option<Verdict> {
    evidence
        .rounds_of(&[Plan::Solve, Plan::Miss])
        .find_map(|round| {
            let last = round
                .turns
                .last()
                .filter(|turn| turn.effect != Effect::Repeat)?;
            let misses = round
                .turns
                .iter()
                .filter(|turn| turn.effect == Effect::Miss)
                .count();
            let reason = match round.ending? {
                Ending::Broken if round.start.is_none() && evidence.uses_capitals => return None,
                Ending::Broken => format!("the program {}", last.screen.state),
                Ending::Early => format!(
                    "the round ends after {misses} wrong guesses, before the secret is found"
                ),
                Ending::Endless => "the round goes on after the secret is found".to_owned(),
                Ending::Won | Ending::Stuck | Ending::Unclear => return None,
            };
            let at = round.turns.len() - 1;
            Some(Verdict::fail(reason, round.quote(at, at)))
        })
}

fn plays_to_the_end(evidence: &Evidence<'_>) -> Verdict {
    breakdown(evidence).unwrap_or_else(|| {
        let mut states = evidence
            .rounds_of(&[Plan::Solve])
            .map(|round| &round.last_screen().state);
        if let Some(state) = states.find(|state| state.is_broken()) {
            return Verdict::unknown(format!(
                "the program {state}, but perhaps on input that it did not ask for"
            ));
        } else if evidence.has_ending(Ending::Stuck) {
            return Verdict::unknown("a secret could not be found, since some cells never show");
        }
        let is_unclear = |it: &Round<'_>| it.start.is_some() && it.ending == Some(Ending::Unclear);
        if evidence.rounds_of(&[Plan::Solve]).any(is_unclear) {
            return Verdict::unknown(
                "a round ended, and it is not clear whether the secret was found",
            );
        }
        let survives = evidence
            .rounds_of(&[Plan::Miss])
            .any(|round| round.ending == Some(Ending::Won));
        Verdict::pass_if(
            survives,
            "a round with many wrong guesses could not be followed to its end",
        )
    })
}

fn three_rounds(evidence: &Evidence<'_>) -> Verdict {
    let mut has_three = false;
    for run in evidence.runs.iter().filter(|run| run.plan == Plan::Solve) {
        let found = run
            .rounds
            .iter()
            .filter(|round| round.start.is_some())
            .count();
        let Some(last) = run.rounds.last() else {
            continue;
        };
        let mut lines = run
            .rounds
            .iter()
            .flat_map(Round::screens)
            .flat_map(|screen| &screen.lines);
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
            let at = last.turns.len() - 1;
            return Verdict::fail(
                format!("the program ends after round {found}"),
                last.quote(at, at),
            );
        }
        let is_over = |round: &Round<'_>| matches!(round.ending, Some(Ending::Won | Ending::Early));
        has_three |= found >= ROUNDS && (is_chosen || is_over(&run.rounds[ROUNDS - 1]));
    }
    Verdict::pass_if(
        has_three,
        "play could not be followed to the end of a third round",
    )
}
