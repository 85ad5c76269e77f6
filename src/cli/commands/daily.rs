//! `hangwheel daily`.

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::live::RunEnd;
use crate::cli::options::DailyArgs;

pub fn run(_: &DailyArgs, _: &mut Console) -> Result<RunEnd, Failure> {
    Err(Failure::unusable("the daily puzzle is not built yet"))
}
