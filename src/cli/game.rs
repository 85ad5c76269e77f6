//! `hangwheel hangman` and `hangwheel wheel`: from options to a new game.

use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{GameArgs, HangmanArgs, WheelArgs};
use super::keyboard::Keyboard;
use super::output::warn;
use super::sitting::Table;
use super::{Failure, files};
use crate::library::{Filter, Game, Order, Source};
use crate::session::{Seat, Session};
use crate::transcript::SavedGame;

pub fn hangman(args: HangmanArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
    let order = Order {
        game: Game::Hangman,
        source: args.classic.then_some(Source::Classic),
        seats: args.bot.map(Seat::Bot).into_iter().collect(),
        lives: args.lives,
        evil: args.evil,
        ..Order::default()
    };
    start(order, args.game, None, keyboard)
}

pub fn wheel(args: WheelArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
    let (wheel, images) = args
        .images
        .as_deref()
        .map(files::read_wheel)
        .transpose()?
        .unzip();
    let order = Order {
        game: Game::Wheel,
        seats: args.seats.0,
        wheel,
        vowel_cost: Some(args.vowel_cost),
        tv: args.tv,
        ..Order::default()
    };
    start(order, args.game, images, keyboard)
}

fn start(
    order: Order,
    args: GameArgs,
    images: Option<Vec<PathBuf>>,
    keyboard: Option<Keyboard>,
) -> Result<(), Failure> {
    let GameArgs {
        rounds,
        seed: chosen,
        puzzle,
        host,
        drawing,
        sitting,
    } = args;
    let random = || SysRng.try_next_u64().map(u64::cast_signed);
    let seed = chosen.map_or_else(random, Ok).map_err(|error| {
        Failure::unusable(format_args!(
            "cannot get a random seed ({error}); give --seed"
        ))
    })?;
    let read_pack = |path: &Path| files::read_pack(path, drawing.columns.as_ref());
    let order = Order {
        seed,
        rounds,
        source: order
            .source
            .or(host.then_some(Source::Host))
            .or(drawing.draw.then_some(Source::Draw)),
        given: puzzle,
        pack: drawing.pack.as_deref().map(read_pack).transpose()?,
        filter: Filter {
            category: drawing.category,
            difficulty: drawing.difficulty,
        },
        in_order: drawing.in_order,
        ..order
    };
    let listed = order.listed();
    let settings = order.settle().map_err(Failure::unusable)?;
    if (1..settings.rules.puzzles_certainly_needed()).contains(&listed) {
        warn("the game needs more puzzles than were given; the rest are drawn from the library");
    }
    let (session, opening) = Session::start(settings);
    let table = Table {
        session,
        saved: SavedGame::default(),
        opening,
        earlier: None,
        images,
        seed_is_known: chosen.is_some(),
    };
    table.sit(&sitting, keyboard)
}
