//! Requests to stop. Each lets the work stop at its next check, where it saves its checkpoint.

use std::process;

use solver_support::Cancel;

/// A second Ctrl-C doesn't wait.
fn interrupt(cancel: &Cancel) {
    if cancel.is_cancelled() { process::exit(1) } else { cancel.cancel() }
}

/// Without a handler a signal still ends the process, so failing to set one is no reason to stop.
#[cfg(not(unix))]
pub(crate) fn cancel_on_request(cancel: Cancel) {
    let _ = ctrlc::set_handler(move || interrupt(&cancel));
}

/// Without a handler a signal still ends the process, so failing to set one is no reason to stop.
#[cfg(unix)]
pub(crate) fn cancel_on_request(cancel: Cancel) {
    use std::sync::Arc;
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// SIGTERM and SIGHUP often come twice, so it is this wait, and not a second one, that ends a stuck process.
    const GRACE: Duration = Duration::from_secs(30);

    // A write past `ulimit -f` then fails as any other does.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    // `nohup` has SIGHUP ignored, and a handler would undo that.
    let requests = [SIGINT, SIGTERM].into_iter().chain((is_ignored(SIGHUP) == Some(false)).then_some(SIGHUP));
    let Ok(mut signals) = Signals::new(requests) else { return };
    let _ = thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if signal != SIGINT {
                cancel.cancel();
                thread::sleep(GRACE);
            }
            interrupt(&cancel);
        }
    });
}

/// Whether the process ignores `signal`, if the system says so as Linux does.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}
