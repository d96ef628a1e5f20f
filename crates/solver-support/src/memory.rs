//! Amounts of memory, and how much this machine can spare.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::{Error, Result};

/// An amount of memory, printed as `1.5 GiB` and parsed from that, `512MB`, `4g` or `1000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes(pub u64);

const PREFIXES: [char; 5] = ['K', 'M', 'G', 'T', 'P'];

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = (self.0.max(1).ilog2() as usize / 10).min(PREFIXES.len());
        match (power, self.0) {
            (0, bytes) => write!(f, "{bytes} B"),
            // Estimates saturate, so the greatest amount stands for anything beyond it.
            (_, u64::MAX) => write!(f, "over 16 EiB"),
            (_, bytes) => write!(f, "{:.1} {}iB", bytes as f64 / 1024f64.powi(power as i32), PREFIXES[power - 1]),
        }
    }
}

impl FromStr for Bytes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = || Error::input(format!("`{text}` is not an amount of memory, such as 4GiB or 500MB"));
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number: f64 = number.trim().parse().map_err(|_| unreadable())?;
        let unit = unit.trim().to_ascii_uppercase();
        let (power, rest) = match PREFIXES.iter().position(|&prefix| unit.starts_with(prefix)) {
            Some(index) => (index as i32 + 1, &unit[1..]),
            None => (0, unit.as_str()),
        };
        let base: f64 = match rest {
            "B" => 1000.0,
            "" | "I" | "IB" => 1024.0,
            _ => return Err(unreadable()),
        };
        Some((number * base.powi(power)) as u64).filter(|&bytes| bytes > 0).map(Self).ok_or_else(unreadable)
    }
}

/// Three quarters of what is free in the machine, the process's cgroup and its address space.
pub(crate) fn default_limit() -> u64 {
    const WHEN_UNKNOWN: u64 = 2 << 30;
    static LIMIT: OnceLock<u64> = OnceLock::new();
    *LIMIT.get_or_init(|| measure().map_or(WHEN_UNKNOWN, |bytes| bytes / 4 * 3))
}

#[cfg(not(feature = "system"))]
fn measure() -> Option<u64> {
    None
}

#[cfg(feature = "system")]
fn measure() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let mut system = System::new().ok()?;
    system.refresh_memory();
    let own_cgroup = sysinfo::get_current_pid().ok().and_then(|pid| {
        let this_process = ProcessesToUpdate::Some(&[pid]);
        let _ = system.refresh_processes_specifics(this_process, false, ProcessRefreshKind::nothing());
        system.process(pid)?.cgroup_limits()
    });
    // A cgroup's own figure for free memory counts cached files as used, though they give way to any request.
    let cgroups = [own_cgroup, system.cgroup_limits()].into_iter().flatten();
    let cgroups = cgroups.map(|limits| limits.total_memory.saturating_sub(limits.rss).max(1));
    // Stacks and the allocator's reserves take up addresses without using memory.
    let addressable = address_space().map(|bytes| bytes / 2);
    cgroups.chain([system.available_memory()]).chain(addressable).filter(|&bytes| bytes > 0).min()
}

/// The limit that `ulimit -v` sets, as batch schedulers do. Only Linux enforces it.
pub(crate) fn address_space() -> Option<u64> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    limits.split_once("Max address space")?.1.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_people_write_them() {
        for (text, bytes) in
            [("4GiB", 4 << 30), ("4g", 4 << 30), ("1.5 MiB", 3 << 19), ("500MB", 500_000_000), ("77", 77), ("9b", 9)]
        {
            assert_eq!(text.parse(), Ok(Bytes(bytes)), "{text}");
        }
        for text in ["", "GiB", "-1G", "0", "0.5", "0.0001K", "4 apples", "1e9", "nan"] {
            assert!(text.parse::<Bytes>().is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_print_in_binary_units() {
        assert_eq!([0, 1023, 3 << 29].map(|bytes| Bytes(bytes).to_string()), ["0 B", "1023 B", "1.5 GiB"]);
    }
}
