//! The options that say who plays.

use clap::builder::TypedValueParser;
use clap::{ArgMatches, Args, FromArgMatches};

use super::values::bot_level;
use crate::session::{MAX_NAME_CHARS, Seat};
use crate::text::clean;

/// `--player` and `--bot` together, in the order given, which a derived parser would lose.
pub struct Seats(pub Vec<Seat>);

#[derive(Args)]
struct SeatArgs {
    /// Seat a player or a team; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = person)]
    player: Vec<Seat>,
    /// Seat a computer player; repeat it for more
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = bot_level().map(Seat::Bot))]
    bot: Vec<Seat>,
}

impl Args for Seats {
    fn augment_args(command: clap::Command) -> clap::Command {
        SeatArgs::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        SeatArgs::augment_args_for_update(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let SeatArgs { player, bot } = SeatArgs::from_arg_matches(matches)?;
        let places = ["player", "bot"]
            .into_iter()
            .filter_map(|id| matches.indices_of(id));
        let mut seats: Vec<_> = places
            .flatten()
            .zip(player.into_iter().chain(bot))
            .collect();
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

fn person(name: &str) -> Result<Seat, String> {
    Seat::named(&clean(name)).ok_or_else(|| format!("a name has 1 to {MAX_NAME_CHARS} characters"))
}
