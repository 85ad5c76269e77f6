//! Gets back the keys that the line editor has read ahead.
//!
//! On Unix rustyline reads in blocks, and keeps what follows a line for its next prompt. It has no
//! call that shows or returns those keys, and they would be missed by a toss-up or a countdown. So
//! it is given one more prompt, at which the input ends as soon as they run out.

use std::fs::File;
use std::io::{self, stdin, stdout};
use std::os::fd::AsFd;

use rustix::stdio::{dup2_stdin, dup2_stdout};

/// An empty prompt. The editor first looks at it after setting the terminal's modes and before
/// reading, which is the moment to replace standard input.
pub struct EndOfInput(File);

impl rustyline::Prompt for EndOfInput {
    fn raw(&self) -> &str {
        // Both descriptors are open, so this cannot fail.
        _ = dup2_stdin(&self.0);
        ""
    }
}

/// Calls `read_line` with that prompt, and discards what it draws. The terminal is left in the
/// editor's modes.
pub fn drain(read_line: impl FnOnce(&EndOfInput)) -> io::Result<()> {
    let input = stdin().as_fd().try_clone_to_owned()?;
    let output = stdout().as_fd().try_clone_to_owned()?;
    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    dup2_stdout(&nothing)?;
    read_line(&EndOfInput(nothing));
    dup2_stdin(&input)?;
    Ok(dup2_stdout(&output)?)
}
