//! Makes a file survive a power cut, wherever the file system can promise that.

use std::fs::File;
use std::io;
use std::path::Path;

/// The errors that mean only that a call is not offered, as by a network share or a pipe.
#[cfg(unix)]
const NOT_OFFERED: [i32; 5] = {
    use rustix::io::Errno;
    [
        Errno::INVAL.raw_os_error(),
        Errno::NOSYS.raw_os_error(),
        Errno::NOTSUP.raw_os_error(),
        Errno::NOTTY.raw_os_error(),
        Errno::OPNOTSUPP.raw_os_error(),
    ]
};
/// `ERROR_INVALID_FUNCTION`, `ERROR_INVALID_HANDLE`, `ERROR_NOT_SUPPORTED` and `ERROR_INVALID_PARAMETER`.
#[cfg(not(unix))]
const NOT_OFFERED: [i32; 4] = [1, 6, 50, 87];

/// Syncs `file` to the disk. It is no failure if its file system cannot.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // A Mac's network shares refuse the full sync, but take an ordinary one.
    #[cfg(target_os = "macos")]
    let synced = synced.or_else(|error| {
        if_offered(Err(error))?;
        Ok(rustix::fs::fsync(file)?)
    });
    if_offered(synced)
}

/// Makes a file's name survive too, on the systems that can sync a folder.
pub fn sync_folder_of(path: &Path) {
    _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}

/// Passes over a call that the file system does not offer.
pub(super) fn if_offered(result: io::Result<()>) -> io::Result<()> {
    match result.as_ref().map_err(io::Error::raw_os_error) {
        Err(Some(code)) if NOT_OFFERED.contains(&code) => Ok(()),
        _ => result,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn only_a_sync_that_is_not_offered_is_passed_over() {
        let passes = |error: Errno| if_offered(Err(error.into())).is_ok();
        assert_eq!([Errno::NOTSUP, Errno::NOSYS].map(passes), [true; 2]);
        assert_eq!([Errno::IO, Errno::NOSPC].map(passes), [false; 2]);

        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err());
        assert!(sync(&pipe).is_ok());
    }
}
