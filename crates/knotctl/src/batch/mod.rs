//! Answers many inputs at once, and prints the results in the inputs' order.
//!
//! A reader thread fills a short queue. Each worker takes from it with one thread and an equal share
//! of the memory. An input with no company, or one that its share can't hold, runs alone on the whole
//! budget. The queue and the results that wait for their turn are both bounded, so memory stays flat.

mod schedule;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use solver_support::{Budget, Error, Result};

use self::schedule::Schedule;
use crate::input::{Input, Stream};
use crate::output::{Console, Row};

/// How often output is flushed, progress is shown and Ctrl-C is noticed.
const TICK: Duration = Duration::from_millis(50);

/// Gives an input's row. Its last argument says that the budget is the whole one; until then it may give `None` to ask
/// for more.
pub(crate) type Attempt<'a> = dyn Fn(&Input, &Budget, bool) -> Option<Row> + Sync + 'a;

/// Prints `attempt`'s row for each input. It is not generic, so that all the commands share one compiled copy.
pub(crate) fn run(inputs: Stream, whole: &Budget, console: &Mutex<Console>, attempt: &Attempt<'_>) -> Result<()> {
    let schedule = Arc::new(Schedule::default());
    let no_thread = |error| Error::failed(format!("can't start a thread: {error}"));
    // The reader is never joined: it may be waiting for input that won't come.
    let reader = Arc::clone(&schedule);
    thread::Builder::new().spawn(move || reader.fill(inputs)).map_err(no_thread)?;

    let workers = whole.threads();
    let work = || {
        let share = whole.share().with_threads(1);
        share.install(|| {
            while let Some(mut turn) = schedule.take() {
                let mut row = if turn.is_alone() { None } else { attempt(&turn.input, &share, false) };
                if row.is_none() {
                    schedule.wait_until_alone(&mut turn);
                    row = whole.install(|| Ok(attempt(&turn.input, whole, true)))?;
                }
                // Holding the console from here keeps another worker's later rows behind these.
                let mut console = console.lock().unwrap();
                let (rows, is_idle) = schedule.complete(&turn, row.expect("the whole budget gives a row"));
                rows.into_iter().for_each(|row| console.print(row));
                if is_idle {
                    console.flush();
                }
            }
            Ok(())
        })
    };
    thread::scope(|scope| {
        for _ in 0..workers {
            let worker = || work().unwrap_or_else(|error| schedule.stop(error));
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, worker) {
                schedule.stop(no_thread(error));
            }
        }
        while !schedule.wait_for_end(TICK) {
            console.lock().unwrap().flush();
            if let Err(error) = whole.check() {
                schedule.stop(error);
            } else if let Some(done) = schedule.shared_progress() {
                whole.report("positions answered", done, None);
            }
        }
    });
    schedule.result()
}
