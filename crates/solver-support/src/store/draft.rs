//! A file that is being written, and takes its name only when it is whole.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".knotctl-";

pub(super) enum Draft {
    /// In no directory, so that it vanishes even if the process is killed.
    #[cfg(target_os = "linux")]
    Nameless(File),
    Hidden(NamedTempFile),
}

impl Draft {
    pub(super) fn new(directory: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::create(directory) {
            return Ok(Self::Nameless(file));
        }
        // Not tempfile's own way to create it, which would keep the file from the user's group.
        Builder::new().prefix(PREFIX).make_in(directory, |path| File::create_new(path)).map(Self::Hidden)
    }

    pub(super) fn file(&mut self) -> &mut File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => file,
            Self::Hidden(file) => file.as_file_mut(),
        }
    }

    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        let hidden = match self {
            // A link can't replace a file, so the draft has a hidden name for an instant.
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => {
                let directory = target.parent().expect("a file is in a directory");
                Builder::new().prefix(PREFIX).make_in(directory, |path| nameless::link(&file, path))?.into_temp_path()
            }
            Self::Hidden(file) => file.into_temp_path(),
        };
        Ok(hidden.persist(target)?)
    }
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` if the file system has no such files, or one couldn't be given a name later.
    pub(super) fn create(directory: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(directory, flags, Mode::from_raw_mode(0o666)).ok()?);
        handle(&file).exists().then_some(file)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
