//! Where inputs come from: arguments, lists, tables and families.

mod crossings;
mod excerpt;
mod family;
mod file;
mod label;
mod list;
mod unreadable;

use std::iter;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use clap::Args;
use knot_core::Notation;
use solver_support::{Budget, Bytes, Context, Error, ErrorKind, FileSystem, Result};

pub(crate) use self::excerpt::abbreviate;
pub(crate) use self::family::Choice;
use self::family::{Family, Parameter};
pub(crate) use self::file::{RULESET_COLUMNS, is_default_column};

/// The arguments that say what to answer.
#[derive(Args)]
pub(crate) struct Inputs {
    /// What to answer, in quotes
    #[arg(value_name = "POSITION")]
    words: Vec<String>,

    /// Read one position a line, or a CSV or TSV table; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "words", help_heading = "Batches")]
    file: Option<PathBuf>,

    /// The table's column to read, by name or by number from 1 [default: position, else name]
    #[arg(long, value_name = "NAME", requires = "file", conflicts_with = "words", help_heading = "Batches")]
    column: Vec<String>,

    /// Fill $a with each value in turn: a=1..9, a=1..9:2 (in steps of 2) or a=1,4,9
    #[arg(long = "for", value_name = "NAME=VALUES", help_heading = "Batches")]
    parameters: Vec<Parameter>,

    /// The flag that allows a file only one input.
    #[arg(skip)]
    only_one_for: Option<&'static str>,

    /// What looks at a whole batch before any of it is answered.
    #[arg(skip)]
    preview: Option<Box<dyn FnOnce(Stream) -> Result<Stream> + Send + Sync>>,
}

/// The flags of the rest of the command line that decide how a file is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) memory: Option<Bytes>,
    pub(crate) notation: Option<Notation>,
}

/// What the inputs of a batch carry into their rows.
#[derive(Default)]
pub(crate) struct Extras {
    /// The names of `--for`.
    pub(crate) parameters: Vec<String>,
    /// Whether they come from a file, whose lines may have labels.
    pub(crate) has_labels: bool,
}

/// Inputs in order. An error is one that ends the batch; a bad line is an [`Input`] with a fault.
pub(crate) type Stream = Box<dyn Iterator<Item = Result<Input>> + Send>;

pub(crate) enum Source {
    Single(Input),
    Batch { inputs: Stream, extras: Extras },
}

impl Inputs {
    /// Refuses a file unless it has just one input, because of `flag`.
    pub(crate) fn allow_only_one(&mut self, flag: &'static str) {
        self.only_one_for = Some(flag);
    }

    /// Whether there may be several.
    pub(crate) fn is_batch(&self) -> bool {
        self.file.is_some() || !self.parameters.is_empty()
    }

    /// Has `plan` look at a whole batch before any of it is answered, and gives the place where its result will be.
    /// A batch of over `most` is refused, as too many of `what`.
    pub(crate) fn preview<T: Send + Sync + 'static>(
        &mut self,
        most: usize,
        what: &'static str,
        plan: impl FnOnce(&[Input]) -> Result<T> + Send + Sync + 'static,
    ) -> Arc<OnceLock<T>> {
        let result = Arc::new(OnceLock::new());
        let place = Arc::clone(&result);
        self.preview = Some(Box::new(move |inputs| {
            let all = inputs.take(most + 1).collect::<Result<Vec<_>>>()?;
            if all.len() > most {
                return Err(Error::at_most("there may be", most, what));
            }
            let planned = plan(&all)?;
            place.get_or_init(|| planned);
            Ok(Box::new(all.into_iter().map(Ok)))
        }));
        result
    }

    /// The inputs of a command that takes `arity` texts at a time.
    pub(crate) fn source(self, arity: usize, settings: Settings) -> Result<Source> {
        let parameters = self.parameters.iter().map(|parameter| parameter.name().to_owned()).collect();
        let extras = Extras { parameters, has_labels: self.file.is_some() };
        let family = Family::new(self.parameters)?;
        let mut inputs: Stream = match self.file {
            Some(path) => deferred(move || {
                let inputs = file::open(&path, &self.column, arity, settings)?;
                match self.only_one_for {
                    Some(flag) => only_input(inputs, flag),
                    None => Ok(inputs),
                }
            }),
            None => {
                let input = from_words(&self.words, arity)?;
                let Some(family) = &family else { return Ok(Source::Single(input)) };
                family.check_template(&input.text)?;
                Box::new(iter::once(Ok(input)))
            }
        };
        if let Some(family) = family {
            inputs = family.expand(inputs);
        }
        inputs = Box::new(inputs.enumerate().map(|(number, input)| input.map(|input| Input { number, ..input })));
        if let Some(preview) = self.preview {
            inputs = deferred(move || preview(inputs));
        }
        Ok(Source::Batch { inputs, extras })
    }
}

/// Opening a pipe or reading ahead in it can block, so `open` waits for the first read.
fn deferred(open: impl FnOnce() -> Result<Stream> + Send + 'static) -> Stream {
    Box::new(iter::once_with(open).flat_map(|opened| opened.unwrap_or_else(|error| Box::new(iter::once(Err(error))))))
}

/// The one input of a file that `flag` allows no more of. It waits for the file's end, so no work is done in vain.
fn only_input(inputs: Stream, flag: &str) -> Result<Stream> {
    let mut inputs = inputs.filter(|input| !input.as_ref().is_ok_and(|input| input.may_be_header));
    let found = match (inputs.next().transpose()?, inputs.next().transpose()?) {
        (Some(only), None) => return Ok(Box::new(iter::once(Ok(only)))),
        (None, _) => "none",
        (Some(_), Some(_)) => "more",
    };
    Err(Error::input(format!("{flag} is for one position, and the file has {found}")))
}

pub(crate) fn from_words(words: &[String], arity: usize) -> Result<Input> {
    let words: Vec<&str> = words.iter().map(|word| word.trim()).collect();
    let wanted = if arity == 1 { "one position".to_owned() } else { format!("{arity} positions") };
    if words.len() < arity {
        return Err(Error::input(format!("expected {wanted}, or --file PATH")).with_help("--help shows examples"));
    }
    if words.len() > arity {
        let help = match arity {
            1 => format!("put it in quotes: '{}'", abbreviate(&words.join(" "), 400)),
            _ => "put each position in quotes".to_owned(),
        };
        return Err(Error::input(format!("expected {wanted}, found {} words", words.len())).with_help(help));
    }
    Ok(Input::typed(words.join("\t")))
}

/// One thing to answer, and where it came from.
#[derive(Clone, Default)]
pub(crate) struct Input {
    /// One text, or several with tabs between them.
    text: String,
    place: Option<Place>,
    choice: Option<Choice>,
    /// Why the reader couldn't make out the text.
    fault: Option<Error>,
    /// What stood before `=` in a list.
    label: Option<Arc<str>>,
    /// How many inputs come before it.
    number: usize,
    /// Whether it is the file's header, should it be no input.
    may_be_header: bool,
    /// Whether it is a whole line of a list, and so might be a row of a table.
    may_be_row: bool,
}

#[derive(Clone)]
struct Place {
    file: Arc<str>,
    line: usize,
    column: Option<Arc<str>>,
}

impl Input {
    /// Text that came from no file or family.
    pub(crate) fn typed(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// What to parse it in: the machine's files, and the budget less two copies of the text.
    pub(crate) fn context(&self, budget: &Budget) -> Result<Context> {
        let bytes = 2 * self.text.len() as u64;
        budget.require_memory(bytes, "reading this input")?;
        Ok(Context::new(&budget.without_memory(bytes)).with_files(Arc::new(FileSystem)))
    }

    /// Parses text number `index` of `N`, so that an error points into the whole input.
    pub(crate) fn parse<const N: usize, T>(&self, index: usize, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let parts: Vec<&str> = self.text.splitn(N, '\t').collect();
        if parts.len() < N {
            return Err(Error::input(format!("expected {N} positions with a tab between them")).at(0..self.text.len()));
        }
        let offset: usize = parts[..index].iter().map(|part| part.len() + 1).sum();
        parse(parts[index]).map_err(|error| match error.span() {
            Some(span) => error.at(offset + span.start..offset + span.end),
            None => error,
        })
    }

    /// This input, unless the reader found fault with it.
    pub(crate) fn readable(&self) -> Result<&Self> {
        self.fault.clone().map_or(Ok(self), Err)
    }

    /// The line of the file on which it starts.
    pub(crate) fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The header of the table's column that held it.
    pub(crate) fn column(&self) -> Option<&str> {
        self.place.as_ref()?.column.as_deref()
    }

    /// The values that `--for` filled in.
    pub(crate) fn choice(&self) -> Option<&Choice> {
        self.choice.as_ref()
    }

    pub(crate) fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Its label and its parameters' values, if it has either.
    pub(crate) fn name(&self) -> Option<String> {
        let label = self.label().map(|label| abbreviate(label, 200).into_owned());
        label.into_iter().chain(self.choice().map(Choice::to_string)).reduce(|left, right| format!("{left}, {right}"))
    }

    /// Its place in its batch, from 0.
    pub(crate) fn number(&self) -> usize {
        self.number
    }

    /// Whether `error` shows that this was no input, but the header of those after it.
    pub(crate) fn is_header(&self, error: &Error) -> bool {
        self.may_be_header && error.kind() == ErrorKind::Input && error.span().is_some()
    }

    /// `error`, with a further remedy if the cause may be that this is a row of a table.
    pub(crate) fn explain(&self, error: Error) -> Error {
        if !(self.may_be_row && error.kind() == ErrorKind::Input && unreadable::may_be_row(&self.text)) {
            return error;
        }
        let help = error.help().into_iter().chain([unreadable::COLUMN_HELP]).collect::<Vec<_>>().join("; ");
        error.with_help(help)
    }

    /// Which input of a batch this is, in words.
    pub(crate) fn origin(&self) -> Option<String> {
        let place = self.place.as_ref().map(|place| format!("{}, line {}", place.file, place.line));
        let column = self.column().map(|column| format!("column `{column}`"));
        let choice = self.choice().map(Choice::to_string);
        [place, column, choice].into_iter().flatten().reduce(|left, right| format!("{left}, {right}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_in_the_second_of_a_pair_points_into_the_whole() {
        let pair = from_words(&["ab".to_owned(), " -cd".to_owned()], 2).unwrap();
        assert_eq!(pair.parse::<2, _>(0, |text| Ok(text.to_owned())).unwrap(), "ab");
        let error = pair.parse::<2, ()>(1, |_| Err(Error::input("bad").at(1..2))).unwrap_err();
        assert_eq!(&pair.text()[error.span().unwrap()], "c");
        assert!(pair.parse::<3, _>(0, |_| Ok(())).is_err());
    }
}
