//! One result as a JSON line, a CSV row or lines of text.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use solver_support::{Error, ErrorKind, Result};

use super::{Answer, Format, abbreviate, diagnostic};
use crate::input::{Choice, Extras, Input, RULESET_COLUMNS, is_default_column};
use solver_support::table::FORMULA_STARTS;

/// What the rows of a run can hold besides answers.
#[derive(Clone, Copy)]
pub(crate) enum Rows<'a> {
    /// Nothing.
    Answers,
    /// Failures, and what a batch's inputs carry. A family also has skipped choices.
    Batch(&'a Extras),
}

pub(crate) struct Layout {
    format: Format,
    /// The keys that have a column. Each parameter has one too, after these.
    columns: Vec<String>,
    parameters: usize,
    /// The line before the first row.
    pub(crate) header: Option<String>,
}

/// A batch's result for one input, ready to print.
pub(crate) struct Row {
    pub(super) output: Vec<u8>,
    pub(super) remarks: String,
    pub(super) failure: Option<Error>,
}

impl Row {
    pub(crate) fn bytes(&self) -> usize {
        self.output.len() + self.remarks.len()
    }

    /// The cancellation that left this input without a result, if one did.
    pub(crate) fn interruption(&self) -> Option<&Error> {
        self.failure.as_ref().filter(|error| error.kind() == ErrorKind::Cancelled)
    }
}

#[derive(Serialize)]
struct Record<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    parameters: Option<&'a Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(flatten)]
    body: &'a T,
}

impl Layout {
    pub(crate) fn of<A: Answer>(format: Format, rows: Rows<'_>) -> Self {
        Self::with_columns::<A>(A::columns().iter().map(ToString::to_string).collect(), format, rows)
    }

    /// For answers whose keys depend on the arguments.
    pub(crate) fn with_columns<A: Answer>(mut columns: Vec<String>, format: Format, rows: Rows<'_>) -> Self {
        let mut parameters: &[String] = &[];
        if let Rows::Batch(extras) = rows {
            parameters = &extras.parameters;
            if !parameters.is_empty() {
                columns.insert(0, "parameters".into());
                columns.push("skipped".into());
            }
            columns.extend(["input", "line", "error"].map(String::from));
            columns.extend(extras.has_labels.then(|| "label".into()));
        }
        let header = match format {
            Format::Text => A::heading(),
            Format::Json => None,
            Format::Csv => {
                // A JSON key or a name of --for has no point, so no two columns share a name.
                let is_taken = |name: &String| columns.contains(name) || is_default_column(name);
                let own = |name: &String| if is_taken(name) { format!("parameters.{name}") } else { name.clone() };
                Some(columns.iter().cloned().chain(parameters.iter().map(own)).collect::<Vec<_>>().join(","))
            }
        };
        Self { format, columns, parameters: parameters.len(), header: header.map(|header| header + "\n") }
    }

    pub(crate) fn row<A: Answer>(&self, input: &Input, result: Result<A>) -> Row {
        let mut row = Row { output: Vec::new(), remarks: String::new(), failure: None };
        let written = match result {
            Ok(answer) => {
                row.remarks = answer.notes().iter().map(|note| diagnostic::note(note, Some(input))).collect();
                self.write_answer(&answer, Some(input), &mut row.output)
            }
            Err(error) if input.is_header(&error) => {
                let note = format!("`{}` is taken for a header", abbreviate(input.text(), 72));
                row.remarks = diagnostic::note(&note, Some(input));
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::NotAPosition && input.choice().is_some() => {
                let body = json!({"input": input.text(), "skipped": error.to_string()});
                self.write_unanswered(input, &format!("skipped: {error}"), body, &mut row.output)
            }
            Err(error) => {
                let error = input.explain(error);
                let details = json!({"kind": error.kind().name(), "message": diagnostic::message(&error)});
                let body = json!({"input": input.text(), "line": input.line(), "error": details});
                let written = self.write_unanswered(input, &format!("no answer: {error}"), body, &mut row.output);
                row.remarks = diagnostic::error(&error, Some(input));
                row.failure = Some(error);
                written
            }
        };
        written.expect("answers serialize, and memory takes any write");
        row
    }

    pub(crate) fn write_answer<A: Answer>(
        &self,
        answer: &A,
        input: Option<&Input>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.write(answer, input, out, |out| answer.write_text(out))
    }

    fn write_unanswered(&self, input: &Input, why: &str, mut body: Value, out: &mut dyn Write) -> io::Result<()> {
        // With the input in its usual column, the table reads back row for row.
        let is_usual = |column: &&String| *column == "position" || RULESET_COLUMNS.contains(&column.as_str());
        if let Some(column) = self.columns.iter().find(is_usual).filter(|_| self.format == Format::Csv) {
            body[column] = input.text().into();
        }
        self.write(&body, Some(input), out, |out| writeln!(out, "{}: {why}", abbreviate(input.text(), 72)))
    }

    fn write(
        &self,
        body: &impl Serialize,
        input: Option<&Input>,
        out: &mut dyn Write,
        write_text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let record = Record { parameters: input.and_then(Input::choice), label: input.and_then(Input::label), body };
        match self.format {
            Format::Text => {
                if let Some(name) = input.and_then(Input::name) {
                    write!(out, "{name}: ")?;
                }
                write_text(out)
            }
            Format::Json => {
                serde_json::to_writer(&mut *out, &record)?;
                writeln!(out)
            }
            Format::Csv => {
                self.write_csv(&serde_json::to_string(&record)?, out)?;
                match record.parameters {
                    Some(choice) => choice.values().try_for_each(|(_, value)| write!(out, ",{value}"))?,
                    None => out.write_all(",".repeat(self.parameters).as_bytes())?,
                }
                writeln!(out)
            }
        }
    }

    /// Splits a JSON object into cells. Nested values stay text, since a tree of them is many times larger.
    fn write_csv(&self, object: &str, out: &mut dyn Write) -> io::Result<()> {
        let values: HashMap<&str, &RawValue> = serde_json::from_str(object)?;
        debug_assert!(values.keys().all(|key| self.columns.iter().any(|column| column == key)), "{:?}", values.keys());
        for (index, column) in self.columns.iter().enumerate() {
            let cell = match values.get(column.as_str()).map(|value| value.get()) {
                None | Some("null") => Cow::Borrowed(""),
                Some(string) if string.starts_with('"') => Cow::Owned(defuse(serde_json::from_str(string)?)),
                Some(other) => Cow::Borrowed(other),
            };
            out.write_all(if index > 0 { b"," } else { b"" })?;
            // Semicolons and tabs are quoted too, or a spreadsheet that splits on them could find a formula.
            if cell.contains([',', ';', '\t', '"', '\n', '\r']) {
                write!(out, "\"{}\"", cell.replace('"', "\"\""))?;
            } else {
                out.write_all(cell.as_bytes())?;
            }
        }
        Ok(())
    }
}

fn defuse(cell: String) -> String {
    let is_formula = cell.starts_with(FORMULA_STARTS) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}
