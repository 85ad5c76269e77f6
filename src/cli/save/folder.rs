//! The folders in which the program keeps its own files.

use std::env;
use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// Where the history is.
pub fn data() -> io::Result<PathBuf> {
    inside(|base| base.data_dir())
}

/// Where the automatic saves are.
pub fn state() -> io::Result<PathBuf> {
    inside(|base| base.state_dir().unwrap_or_else(|| base.data_dir()))
}

fn inside(parent: fn(&dyn BaseStrategy) -> PathBuf) -> io::Result<PathBuf> {
    if let Some(own) = env::var_os("HANGWHEEL_HOME").filter(|own| !own.is_empty()) {
        return Ok(own.into());
    }
    let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(parent(&base).join("hangwheel"))
}

/// Makes a folder that only its owner may open. On Windows the user's profile does that.
pub fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The options for a file that only its owner may read.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
