//! One run of the program: what a command calls to have its inputs read and its answers printed.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use knot_core::Notation;
use solver_support::{Budget, Cancel, Error, ErrorKind, Limit, Result};

use crate::input::{self, Input, Inputs, Settings, Source, Stream};
use crate::limits::Limits;
use crate::output::{Answer, Console, Format, Layout, Rows};
use crate::progress::Meter;
use crate::{batch, signals};

thread_local! {
    static INPUT_NUMBER: Cell<usize> = const { Cell::new(0) };
}

/// The [place in its batch](Input::number) of the input that this thread is answering.
pub(crate) fn input_number() -> usize {
    INPUT_NUMBER.get()
}

pub(crate) struct Session {
    format: Format,
    budget: Budget,
    settings: Settings,
    timeout: Option<Duration>,
    console: Mutex<Console>,
}

impl Session {
    pub(crate) fn start(format: Format, limits: &Limits, notation: Option<Notation>) -> Self {
        let cancel = Cancel::default();
        let meter = Meter::on_terminal();
        let mut budget = limits.budget().with_cancel(cancel.clone());
        if let Some(meter) = &meter {
            budget = budget.with_progress(meter.clone());
        }
        signals::cancel_on_request(cancel.clone());
        let console = Mutex::new(Console::new(meter, cancel));
        Self {
            format,
            budget,
            settings: Settings { memory: limits.memory, notation },
            timeout: limits.timeout,
            console,
        }
    }

    /// Answers each input, which is `N` texts, and prints the answers in order.
    pub(crate) fn answer_each<const N: usize, A: Answer>(
        &self,
        inputs: Inputs,
        answer: impl Fn(&Input, &Budget) -> Result<A> + Sync,
    ) -> Result<()> {
        self.answer_each_in_columns::<N, A>(A::columns().iter().map(ToString::to_string).collect(), inputs, answer)
    }

    /// The same, for answers whose keys depend on the arguments.
    pub(crate) fn answer_each_in_columns<const N: usize, A: Answer>(
        &self,
        columns: Vec<String>,
        inputs: Inputs,
        answer: impl Fn(&Input, &Budget) -> Result<A> + Sync,
    ) -> Result<()> {
        let attempt = |input: &Input, budget: &Budget| {
            let budget = self.timed(budget);
            INPUT_NUMBER.set(input.number());
            // A fault on one position must not cost a batch its other answers.
            catch_unwind(AssertUnwindSafe(|| answer(input.readable()?, &budget)))
                .unwrap_or_else(|_| Err(Error::failed("knotctl has a bug; please report this input")))
        };
        match inputs.source(N, self.settings)? {
            Source::Single(input) => match attempt(&input, &self.budget) {
                Ok(answer) => self.print_in(&Layout::with_columns::<A>(columns, self.format, Rows::Answers), [answer]),
                Err(error) => self.console.lock().unwrap().fail(&error, Some(&input)),
            },
            Source::Batch { inputs, extras } => {
                let layout = Layout::with_columns::<A>(columns, self.format, Rows::Batch(&extras));
                self.run_batch(inputs, &layout, &|input, budget, is_final| match attempt(input, budget) {
                    Err(error) if error.kind() == ErrorKind::Limit(Limit::Memory) && !is_final => None,
                    result => Some(layout.row(input, result)),
                })?;
            }
        }
        Ok(())
    }

    fn run_batch(&self, inputs: Stream, layout: &Layout, attempt: &batch::Attempt<'_>) -> Result<()> {
        self.console.lock().unwrap().begin(layout);
        let is_empty = AtomicBool::new(true);
        batch::run(inputs, &self.budget, &self.console, &|input, budget, is_final| {
            is_empty.store(false, Ordering::Relaxed);
            attempt(input, budget, is_final)
        })?;
        if is_empty.into_inner() {
            self.note("the input has no positions");
        }
        Ok(())
    }

    /// The budget for a command that does one job, whose `--timeout` starts now.
    pub(crate) fn timed_budget(&self) -> Budget {
        self.timed(&self.budget)
    }

    /// The budget without a deadline, and `--timeout`, for a command that times each of its jobs itself.
    pub(crate) fn budget_and_timeout(&self) -> (Budget, Option<Duration>) {
        (self.budget.clone(), self.timeout)
    }

    fn timed(&self, budget: &Budget) -> Budget {
        self.timeout.map_or_else(|| budget.clone(), |timeout| budget.clone().with_timeout(timeout))
    }

    /// Prints answers that need no input.
    pub(crate) fn print<A: Answer>(&self, answers: impl IntoIterator<Item = A>) {
        self.print_in(&Layout::of::<A>(self.format, Rows::Answers), answers);
    }

    fn print_in<A: Answer>(&self, layout: &Layout, answers: impl IntoIterator<Item = A>) {
        let mut console = self.console.lock().unwrap();
        console.begin(layout);
        for answer in answers {
            console.write(|out| layout.write_answer(&answer, None, out));
            answer.notes().iter().for_each(|note| console.note(note));
        }
    }

    /// Writes to standard output, whatever the format.
    pub(crate) fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        self.console.lock().unwrap().write(write);
    }

    /// Prints answers one at a time, as they are found.
    pub(crate) fn printer<A: Answer>(&self) -> impl Fn(&A) {
        let layout = Layout::of::<A>(self.format, Rows::Answers);
        self.console.lock().unwrap().begin(&layout);
        move |answer| self.console.lock().unwrap().write(|out| layout.write_answer(answer, None, out))
    }

    /// Reads a command's one argument. `None` means that a fault in it has been reported.
    pub(crate) fn read_one<T>(
        &self,
        words: &[String],
        read: impl FnOnce(&Input, &Budget) -> Result<T>,
    ) -> Result<Option<T>> {
        let input = input::from_words(words, 1)?;
        let result = read(&input, &self.timed_budget());
        Ok(result.inspect_err(|error| self.console.lock().unwrap().fail(error, Some(&input))).ok())
    }

    /// Shows part of a dialogue at once. It goes to standard error when standard output is for JSON or CSV.
    pub(crate) fn say(&self, text: &str) {
        let mut console = self.console.lock().unwrap();
        match self.format {
            Format::Text => console.write(|out| out.write_all(text.as_bytes()).and_then(|()| out.flush())),
            Format::Json | Format::Csv => console.aside(text),
        }
    }

    /// Reports an error in a dialogue, which goes on.
    pub(crate) fn complain(&self, error: &Error, input: Option<&Input>) {
        self.console.lock().unwrap().complain(error, input);
    }

    pub(crate) fn note(&self, note: &str) {
        self.console.lock().unwrap().note(note);
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    /// Reports how the command ended, and gives the exit status.
    pub(crate) fn finish(self, result: Result<()>) -> u8 {
        let mut console = self.console.into_inner().unwrap();
        match result {
            Err(error) => console.fail(&error, None),
            Ok(()) => console.end(),
        }
        console.close()
    }
}
