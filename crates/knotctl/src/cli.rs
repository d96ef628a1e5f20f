//! The command line as a whole.

use std::ffi::OsString;

use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches, Parser};
use knot_core::Notation;

use crate::commands::Command;
use crate::limits::Limits;
use crate::output::Format;

const AFTER_HELP: &str = "\
Examples:
  knotctl solve \"[(3),(1),(3)] + [2(1),(2)]\"
  knotctl solve --file shadows.txt --json

Exit status: 0 answered, 2 bad input, 3 past a limit, 1 anything else.";

/// Solves the game To Knot or Not to Knot exactly.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP, max_term_width = 110)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// How to print answers [default: text]
    #[arg(long, global = true, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,

    /// Short for --format json
    #[arg(long, global = true, conflicts_with = "format", help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    pub(crate) limits: Limits,

    /// The command's `--notation`, which also decides how a file is cut into inputs.
    #[arg(skip)]
    pub(crate) notation: Option<Notation>,
}

impl Cli {
    pub(crate) fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format.unwrap_or(Format::Text) }
    }
}

/// Reads the program's name and arguments, or exits with help or a usage error.
pub(crate) fn parse(mut words: Vec<OsString>) -> Cli {
    // clap's own `allow_hyphen_values` would also take a misspelt `--flag` for a position. A leading
    // space, which positions ignore, hides only the hyphen of words such as `-1/2`.
    for index in 1..words.len() {
        if is_negative_position(&words[index].to_string_lossy(), &words[index - 1].to_string_lossy()) {
            words[index] = OsString::from_iter([" ".as_ref(), words[index].as_os_str()]);
        }
    }
    let matches = Cli::command().get_matches_from(words);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    Cli { notation: notation(&matches), ..cli }
}

fn notation(matches: &ArgMatches) -> Option<Notation> {
    match matches.subcommand() {
        Some((_, inner)) => notation(inner),
        None => matches.try_get_one("notation").ok()?.copied(),
    }
}

fn is_negative_position(word: &str, previous: &str) -> bool {
    if !word.starts_with('-') || word.starts_with("--") || matches!(word, "-" | "-h" | "-V") {
        return false;
    }
    let is_named = |flag: &Arg, name: &str| {
        flag.get_long().is_some_and(|long| name == format!("--{long}"))
            || flag.get_short().is_some_and(|short| name == format!("-{short}"))
    };
    let claims_word = |flag: &Arg| is_named(flag, word) || is_named(flag, previous) && flag.get_action().takes_values();
    !any_flag(&Cli::command(), &claims_word)
}

fn any_flag(command: &clap::Command, test: &dyn Fn(&Arg) -> bool) -> bool {
    command.get_arguments().any(test) || command.get_subcommands().any(|inner| any_flag(inner, test))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_an_example() {
        fn check(command: &clap::Command) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.contains("Example") && help.contains(command.get_name()), "{}", command.get_name());
            command.get_subcommands().for_each(check);
        }
        check(&Cli::command());
        Cli::command().debug_assert();
    }
}
