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
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// SIGTERM and SIGHUP often come twice, so it is this wait, and not a second one, that ends a stuck process.
    const GRACE: Duration = Duration::from_secs(30);

    // A write past `ulimit -f` then fails as any other does.
    ignore(SIGXFSZ);
    let is_under_nohup = ignore(SIGHUP);
    let requests = [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup).then_some(SIGHUP));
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

/// Ignores `signal` from now on, and says whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: `SIG_IGN` runs no code, and no handler has been set that this could displace.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}
