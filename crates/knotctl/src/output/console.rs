//! The two output streams, and the exit status that what went through them adds up to.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::Arc;

use solver_support::{Cancel, Error, ErrorKind};

use super::{Layout, Row, diagnostic};
use crate::input::Input;
use crate::progress::Meter;

pub(crate) struct Console {
    out: BufWriter<Stdout>,
    out_is_terminal: bool,
    /// Held back until there is a row, so that a run that can't start prints nothing.
    header: Option<String>,
    write_error: Option<io::Error>,
    first_failure: Option<ErrorKind>,
    meter: Option<Arc<Meter>>,
    cancel: Cancel,
}

impl Console {
    pub(crate) fn new(meter: Option<Arc<Meter>>, cancel: Cancel) -> Self {
        let out = BufWriter::with_capacity(64 << 10, io::stdout());
        let out_is_terminal = io::stdout().is_terminal();
        Self { out, out_is_terminal, header: None, write_error: None, first_failure: None, meter, cancel }
    }

    pub(crate) fn begin(&mut self, layout: &Layout) {
        self.header = layout.header.clone();
    }

    /// Gives a table without rows its header.
    pub(crate) fn end(&mut self) {
        self.write(|_| Ok(()));
    }

    pub(crate) fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.out_is_terminal {
            self.hide_meter();
        }
        let header = self.header.take().unwrap_or_default();
        self.guard(|out| out.write_all(header.as_bytes()).and_then(|()| write(out)));
    }

    pub(crate) fn flush(&mut self) {
        self.guard(|out| out.flush());
    }

    /// Once standard output fails nobody can see further answers, so the work is cancelled.
    fn guard(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.write_error.is_none()
            && let Err(error) = write(&mut self.out)
        {
            self.write_error = Some(error);
            self.cancel.cancel();
        }
    }

    pub(crate) fn print(&mut self, row: Row) {
        self.write(|out| out.write_all(&row.output));
        if !row.remarks.is_empty() {
            self.remark(&row.remarks, row.failure.as_ref());
        }
    }

    pub(crate) fn note(&mut self, note: &str) {
        self.remark(&diagnostic::note(note, None), None);
    }

    pub(crate) fn fail(&mut self, error: &Error, input: Option<&Input>) {
        self.remark(&diagnostic::error(error, input), Some(error));
    }

    /// Reports an error that the run recovers from, so the exit status ignores it.
    pub(crate) fn complain(&mut self, error: &Error, input: Option<&Input>) {
        self.remark(&diagnostic::error(error, input), None);
    }

    /// Writes plain text to standard error.
    pub(crate) fn aside(&mut self, text: &str) {
        self.remark(text, None);
    }

    fn remark(&mut self, text: &str, failure: Option<&Error>) {
        self.hide_meter();
        // Flushing first keeps the two streams in order where they share a screen or a file.
        self.flush();
        if self.write_error.is_none() {
            self.first_failure = self.first_failure.or(failure.map(Error::kind));
            write_stderr(text);
        }
    }

    fn hide_meter(&self) {
        if let Some(meter) = &self.meter {
            meter.hide();
        }
    }

    pub(crate) fn close(mut self) -> u8 {
        self.hide_meter();
        self.flush();
        if let Some(error) = self.write_error.filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            write_stderr(&diagnostic::error(&Error::failed(format!("can't write the output: {error}")), None));
            return 1;
        }
        match self.first_failure {
            None => 0,
            Some(ErrorKind::Input | ErrorKind::NotAPosition) => 2,
            Some(ErrorKind::Limit(_)) => 3,
            Some(_) => 1,
        }
    }
}

/// Colours only where they are wanted. A failure here has nowhere to be reported.
fn write_stderr(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}
