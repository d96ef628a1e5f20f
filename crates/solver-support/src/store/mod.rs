//! Versioned binary files that are written whole or not at all, and checked before they are believed.
//!
//! ```
//! use solver_support::Budget;
//! use solver_support::store::Format;
//!
//! const SCORES: Format = Format::new("list of scores", 1, 1 << 20);
//! let directory = tempfile::tempdir().unwrap();
//! let path = directory.path().join("scores");
//! SCORES.write(&path, &vec![3_u32, 1, 4])?;
//! assert_eq!(SCORES.read(&path, &Budget::default())?, Some(vec![3_u32, 1, 4]));
//! # Ok::<(), solver_support::Error>(())
//! ```

mod draft;

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use bincode::config;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::draft::Draft;
use crate::{Budget, Bytes, Error, Result};

/// The high bit and the line end show up a transfer as text.
const MAGIC: &[u8; 8] = b"\x89KNOT\r\n\x1a";
const NAME_BYTES: usize = 24;
/// The magic number, name, version, length and checksum.
const HEADER_BYTES: usize = MAGIC.len() + NAME_BYTES + 4 + 8 + 4;

/// One kind of file, whose contents are any one serde type.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    name: &'static str,
    version: u32,
    max_bytes: u64,
}

impl Format {
    /// A format whose contents take at most `max_bytes`. Messages use its `name`, a noun of at most 24 bytes.
    pub const fn new(name: &'static str, version: u32, max_bytes: u64) -> Self {
        assert!(name.len() <= NAME_BYTES, "a format's name is too long");
        Self { name, version, max_bytes }
    }

    /// Replaces the file at `path` in one step, so that a crash leaves the old file or the new one.
    pub fn write(&self, path: &Path, contents: &impl Serialize) -> Result<()> {
        let body =
            bincode::serde::encode_to_vec(contents, config::legacy()).map_err(|error| write_failure(path, error))?;
        if body.len() as u64 > self.max_bytes {
            return Err(Error::at_most(&format!("a {} may take", self.name), Bytes(self.max_bytes), ""));
        }
        let mut header = self.label();
        header.extend((body.len() as u64).to_le_bytes());
        header.extend(checksum(&header, &body));
        replace(path, &[&header, &body])
    }

    /// The contents of the file at `path`, or `None` if there is no such file. A file that is cut short, altered, or
    /// of another format or version is bad input.
    pub fn read<T: DeserializeOwned>(&self, path: &Path, budget: &Budget) -> Result<Option<T>> {
        let refusal = |cause: &dyn Display| self.refusal(path, cause);
        // Looking before opening, since opening a pipe can wait for ever.
        let size = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(refusal(&error)),
            Ok(metadata) if !metadata.is_file() => return Err(refusal(&"it is not a regular file")),
            Ok(metadata) => metadata.len(),
        };
        let mut file = File::open(path).map_err(|error| refusal(&error))?;
        let mut header = Vec::new();
        (&mut file).take(HEADER_BYTES as u64).read_to_end(&mut header).map_err(|error| refusal(&error))?;
        let length = self.body_length(&header, size).map_err(|cause| refusal(&cause))?;
        budget.require_memory(length.saturating_mul(2), &format!("reading {}", path.display()))?;
        let mut body = vec![0; length as usize];
        file.read_exact(&mut body).map_err(|error| refusal(&error))?;
        let (checked, sum) = header.split_at(HEADER_BYTES - 4);
        if checksum(checked, &body) != sum {
            return Err(refusal(&"it is damaged: its checksum doesn't match"));
        }
        decode(&body).map(Some).ok_or_else(|| refusal(&"it is damaged: its contents are malformed"))
    }

    /// Whether the file at `path` says that it has this format and version. Only [`Format::read`] checks that it does.
    pub fn is_named_by(&self, path: &Path) -> bool {
        let label = self.label();
        let mut found = vec![0; label.len()];
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut found)).is_ok() && found == label
    }

    /// The error for a file of this format that can't be used because of `cause`.
    pub fn refusal(&self, path: &Path, cause: impl Display) -> Error {
        Error::input(format!("can't use {} as a {}: {cause}", path.display(), self.name))
            .with_help("the file is unchanged; name another, or remove it")
    }

    /// The header as far as the version.
    fn label(&self) -> Vec<u8> {
        let mut label = [&MAGIC[..], self.name.as_bytes()].concat();
        label.resize(MAGIC.len() + NAME_BYTES, 0);
        label.extend(self.version.to_le_bytes());
        label
    }

    fn body_length(&self, header: &[u8], file_size: u64) -> Result<u64, String> {
        if header.is_empty() {
            return Err("it is empty".into());
        }
        if header.iter().zip(MAGIC).any(|(found, expected)| found != expected) {
            return Err("it is some other kind of file".into());
        }
        if header.len() < HEADER_BYTES {
            return Err("it is truncated".into());
        }
        let (name, numbers) = header[MAGIC.len()..].split_at(NAME_BYTES);
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
        let (name, version, length) = (String::from_utf8_lossy(name), number(&numbers[..4]), number(&numbers[4..12]));
        let (name, present) = (name.trim_end_matches('\0'), file_size.saturating_sub(HEADER_BYTES as u64));
        if name != self.name {
            Err(format!("it is a {}", name.escape_debug()))
        } else if version != u64::from(self.version) {
            let age = if version > self.version.into() { "newer" } else { "older" };
            Err(format!("its version, {version}, is {age} than the version {} that this program reads", self.version))
        } else if length > self.max_bytes {
            Err(format!("it claims to be longer than the limit of {}", Bytes(self.max_bytes)))
        } else if present < length {
            Err(format!("it is truncated: it has {present} of {length} bytes"))
        } else if present > length {
            Err("it is damaged: it goes on past its end".into())
        } else {
            Ok(length)
        }
    }
}

fn checksum(header: &[u8], body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

/// bincode allocates what a string claims to need, up to a constant, so the constant is chosen to suit the body.
fn decode<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    fn within<T: DeserializeOwned, const LIMIT: usize>(body: &[u8]) -> Option<T> {
        let (contents, used) = bincode::serde::decode_from_slice(body, config::legacy().with_limit::<LIMIT>()).ok()?;
        (used == body.len()).then_some(contents)
    }
    match body.len().max(1).ilog2() {
        ..20 => within::<T, { 1 << 20 }>(body),
        20..24 => within::<T, { 1 << 24 }>(body),
        24..28 => within::<T, { 1 << 28 }>(body),
        _ => within::<T, { (usize::MAX as u64 & ((1 << 36) - 1)) as usize }>(body),
    }
}

/// Puts `pieces`, end to end, at `path` in one step, so that a crash leaves the old file or the new one. The new
/// file has the old one's mode.
pub fn replace(path: &Path, pieces: &[&[u8]]) -> Result<()> {
    replace_with(path, |file| {
        pieces.iter().try_for_each(|piece| file.write_all(piece)).map_err(|error| write_failure(path, error))
    })
}

/// The same for whatever `write` writes. If that fails, `path` is left as it is.
pub fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let failure = |error: io::Error| write_failure(path, error);
    let target = destination(path)?;
    let directory = target.parent().expect("a file is in a directory");
    let mut draft = Draft::new(directory).map_err(failure)?;
    if let Ok(old) = fs::metadata(&target) {
        // Some file systems have no modes, which is no reason to stop.
        let _ = draft.file().set_permissions(old.permissions());
    }
    write(draft.file())?;
    draft.file().sync_all().map_err(failure)?;
    draft.rename_to(&target).map_err(failure)?;
    // Not every system can sync a directory, and the file is whole either way.
    let _ = File::open(directory).and_then(|directory| directory.sync_all());
    Ok(())
}

/// The file that writing to `path` would replace, with links followed, so that two names for it compare equal. Fails
/// if there can be no such file, which is best found out before long work.
pub fn destination(path: &Path) -> Result<PathBuf> {
    match fs::canonicalize(path) {
        Ok(target) if target.is_file() => return Ok(target),
        Err(_) if !path.exists() => {}
        _ => return Err(write_failure(path, "it is not a regular file")),
    }
    let directory = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let found = fs::canonicalize(directory).ok().filter(|directory| directory.is_dir());
    let missing = || write_failure(path, format_args!("there is no directory {}", directory.display()));
    let ends_in_name = |name: &&OsStr| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes());
    let name = path.file_name().filter(ends_in_name).ok_or_else(|| write_failure(path, "it names no file"))?;
    Ok(found.ok_or_else(missing)?.join(name))
}

/// The error for a file that can't be written because of `cause`.
pub fn write_failure(path: &Path, cause: impl Display) -> Error {
    Error::failed(format!("can't write {}: {cause}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorKind, Limit};

    const LIST: Format = Format::new("list", 2, 1_000);
    type List = (String, Vec<u16>);

    fn refusal(path: &Path) -> String {
        let before = fs::read(path).unwrap();
        let error = LIST.read::<List>(path, &Budget::default()).unwrap_err();
        assert_eq!((error.kind(), fs::read(path).unwrap()), (ErrorKind::Input, before));
        error.to_string()
    }

    #[test]
    fn a_file_reads_back_and_every_cut_or_flipped_bit_is_refused() {
        let directory = tempfile::tempdir().unwrap();
        let (path, list) = (directory.path().join("file"), ("odd".to_owned(), vec![1_u16, 3, 999]));
        assert_eq!(LIST.read::<List>(&path, &Budget::default()), Ok(None));
        LIST.write(&path, &("old", [0_u8; 32])).unwrap();
        LIST.write(&path, &list).unwrap();
        assert_eq!(LIST.read(&path, &Budget::default()), Ok(Some(list)));
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
        let whole = fs::read(&path).unwrap();
        for length in 1..whole.len() {
            fs::write(&path, &whole[..length]).unwrap();
            assert!(refusal(&path).contains("truncated"));
        }
        for bit in 0..8 * whole.len() {
            let mut altered = whole.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            fs::write(&path, altered).unwrap();
            refusal(&path);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_mode_and_a_failed_write_leaves_nothing() {
        use std::os::unix::fs::PermissionsExt;
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("file");
        replace(&path, &[b"old"]).unwrap();
        for mode in [0o600, 0o664] {
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            replace(&path, &[b"new"]).unwrap();
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
        assert!(replace_with(&path, |_| Err(Error::failed("on purpose"))).is_err());
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&directory).unwrap().count()), (b"new".to_vec(), 1));
    }

    #[test]
    fn a_refusal_gives_its_reason() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("file");
        for (format, length, reason) in [
            (Format::new("table", 2, 1_000), 1, "it is a table"),
            (Format::new("list", 3, 1_000), 1, "newer"),
            (Format::new("list", 1, 1_000), 1, "older"),
            (Format::new("list", 2, 9_000), 200, "longer than the limit"),
            (LIST, 1, "malformed"),
        ] {
            // Read as a list, this starts with a string of 2^60 bytes.
            format.write(&path, &(1_u64 << 60, vec![0_u64; length])).unwrap();
            assert!(refusal(&path).contains(reason), "{reason}");
            assert_eq!(LIST.is_named_by(&path), (format.name, format.version) == (LIST.name, LIST.version));
        }
        fs::write(&path, "some notes").unwrap();
        assert!(refusal(&path).contains("other kind of file"));
        assert_eq!(LIST.write(&path, &vec![0_u8; 2_000]).unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
    }
}
