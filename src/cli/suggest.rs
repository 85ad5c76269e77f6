//! `hangwheel suggest`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::unusable("suggest is not built yet"))
}
