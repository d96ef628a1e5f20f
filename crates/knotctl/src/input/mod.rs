//! Where inputs come from: arguments, lists, tables and families.

mod excerpt;
mod family;
mod file;
mod list;

use std::iter;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use solver_support::{Budget, Bytes, Context, Error, FileSystem, Result};

pub(crate) use self::excerpt::abbreviate;
pub(crate) use self::family::Choice;
use self::family::{Family, Parameter};
pub(crate) use self::file::RULESET_COLUMNS;

/// The arguments that say what to answer.
#[derive(Args)]
pub(crate) struct Inputs {
    /// What to answer, in quotes
    #[arg(value_name = "POSITION")]
    words: Vec<String>,

    /// Read one position a line, or a CSV or TSV table; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "words", help_heading = "Batches")]
    file: Option<PathBuf>,

    /// The table's column to read [default: position, else name]
    #[arg(long, value_name = "NAME", requires = "file", conflicts_with = "words", help_heading = "Batches")]
    column: Vec<String>,

    /// Fill $a with each value in turn: a=1..9, a=1..9:2 (in steps of 2) or a=1,4,9
    #[arg(long = "for", value_name = "NAME=VALUES", help_heading = "Batches")]
    parameters: Vec<Parameter>,

    /// The flag that allows a file only one input.
    #[arg(skip)]
    only_one_for: Option<&'static str>,
}

/// Inputs in order. An error is one that ends the batch; a bad line is an [`Input`] with a fault.
pub(crate) type Stream = Box<dyn Iterator<Item = Result<Input>> + Send>;

pub(crate) enum Source {
    Single(Input),
    Batch { inputs: Stream, is_family: bool },
}

impl Inputs {
    /// Refuses a file unless it has just one input, because of `flag`.
    pub(crate) fn allow_only_one(&mut self, flag: &'static str) {
        self.only_one_for = Some(flag);
    }

    /// The inputs of a command that takes `arity` texts at a time.
    pub(crate) fn source(self, arity: usize, memory: Option<Bytes>) -> Result<Source> {
        let family = Family::new(self.parameters)?;
        let inputs: Stream = match self.file {
            // Opening a pipe or looking for a header can block, so it waits for the first read.
            Some(path) => Box::new(
                iter::once_with(move || {
                    let inputs = file::open(&path, &self.column, arity, memory)?;
                    match self.only_one_for {
                        Some(flag) => only_input(inputs, flag),
                        None => Ok(inputs),
                    }
                })
                .flat_map(|opened| opened.unwrap_or_else(|error| Box::new(iter::once(Err(error))))),
            ),
            None => {
                let input = from_words(&self.words, arity)?;
                let Some(family) = &family else { return Ok(Source::Single(input)) };
                family.check_template(&input.text)?;
                Box::new(iter::once(Ok(input)))
            }
        };
        Ok(match family {
            Some(family) => Source::Batch { inputs: family.expand(inputs), is_family: true },
            None => Source::Batch { inputs, is_family: false },
        })
    }
}

/// The one input of a file that `flag` allows no more of. It waits for the file's end, so no work is done in vain.
fn only_input(mut inputs: Stream, flag: &str) -> Result<Stream> {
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
#[derive(Clone)]
pub(crate) struct Input {
    /// One text, or several with tabs between them.
    text: String,
    place: Option<Place>,
    choice: Option<Choice>,
    /// Why the reader couldn't make out the text.
    fault: Option<Error>,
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
        Self { text, place: None, choice: None, fault: None }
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
