//! `hangwheel stats`.

use crate::cli::failure::Failure;
use crate::cli::options::StatsArgs;

pub fn run(_: &StatsArgs) -> Result<(), Failure> {
    Err(Failure::unusable("the statistics are not built yet"))
}
