//! What `stats --json` prints.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::reply::VERSION;
use crate::engine::{BotLevel, Money};
use crate::history::practice::LearnerStats;
use crate::history::stats::{self, Games, Outcomes, PlayerStats};

/// What `hangwheel stats --json` prints.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Stats<'a> {
    version: u32,
    daily: DailyWords<'a>,
    daily_wheel: DailyWheels,
    hangman: Words<'a>,
    wheel: Games,
    show: Games,
    teams: Games,
    players: Vec<Player<'a>>,
    bots: BTreeMap<&'a str, Outcomes>,
    practice: Vec<Learner<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Words<'a> {
    #[serde(flatten)]
    games: Games,
    wrong: &'a [u32],
    streak: u32,
    best_streak: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DailyWords<'a> {
    #[serde(flatten)]
    words: Words<'a>,
    par: Par,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DailyWheels {
    #[serde(flatten)]
    games: Games,
    streak: u32,
    best_streak: u32,
    best: u32,
    /// The days on which par was beaten, equalled and missed.
    par: Outcomes,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Par {
    under: u32,
    level: u32,
    over: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Player<'a> {
    name: &'a str,
    #[serde(flatten)]
    games: Games,
    best: Money,
    best_date: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Learner<'a> {
    learner: Option<&'a str>,
    lessons: usize,
    known: usize,
    learning: usize,
}

pub fn stats<'a>(totals: &'a stats::Stats) -> String {
    let words = |words: &'a stats::Words| Words {
        games: words.games,
        wrong: &words.by_wrong,
        streak: words.streak.current,
        best_streak: words.streak.best,
    };
    let player = |player: &'a PlayerStats| Player {
        name: &player.name,
        games: player.games,
        best: player.best,
        best_date: player.best_on.to_string(),
    };
    let learner = |learner: &'a LearnerStats| Learner {
        learner: learner.name.as_deref(),
        lessons: learner.lessons,
        known: learner.known,
        learning: learner.learning,
    };
    let [wheel, show, teams] = totals.contests;
    let levels = BotLevel::ALL.into_iter().map(BotLevel::name);
    let stats = Stats {
        version: VERSION,
        daily: DailyWords {
            words: words(&totals.daily),
            par: Par {
                under: totals.par.won,
                level: totals.par.tied,
                over: totals.par.lost,
            },
        },
        daily_wheel: DailyWheels {
            games: totals.daily_wheel.games,
            streak: totals.daily_wheel.streak.current,
            best_streak: totals.daily_wheel.streak.best,
            best: totals.daily_wheel.best,
            par: totals.daily_wheel.par,
        },
        hangman: words(&totals.hangman),
        wheel,
        show,
        teams,
        players: totals.players.iter().map(player).collect(),
        bots: levels.zip(totals.bots).collect(),
        practice: totals.learners.iter().map(learner).collect(),
    };
    format!("{}\n", json!(stats))
}
