//! `knotctl census` and `knotctl census merge`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use knot_game::census::{self, Census, Family, Row, RowFormat, Start, Summary};
use solver_support::{Error, Result, store};

use super::prose::{self, CLASS_COLUMNS};
use crate::flags::shard;
use crate::output::{Answer, Format, Layout, Rows};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl census --crossings 8 --family prime --summary
  knotctl census --crossings 12 --family core
  knotctl census --crossings 14 --family prime --json --shard 2/8 -o shard-2.jsonl --resume";

const MERGE_EXAMPLE: &str = "\
Example:
  knotctl census merge shard-*.jsonl -o prime-14.jsonl";

/// List and solve every diagram of a family
#[derive(Args)]
#[command(after_help = EXAMPLES, subcommand_negates_reqs = true, args_conflicts_with_subcommands = true)]
pub(crate) struct TakeCensus {
    #[command(subcommand)]
    merge: Option<Merge>,

    /// How many crossings each diagram has
    #[arg(long, value_name = "N", required = true)]
    crossings: Option<u32>,

    /// Which diagrams: prime, core, rational or pseudo
    #[arg(long, default_value = "prime")]
    family: Family,

    /// Print the totals in place of the rows
    #[arg(long)]
    summary: bool,

    /// Write the rows to FILE, keep a checkpoint in FILE.checkpoint, and print the totals
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Go on from the checkpoint, if there is one
    #[arg(long, requires = "output")]
    resume: bool,

    /// Do only part I of N, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u32, u32)>,
}

#[derive(Subcommand)]
enum Merge {
    /// Join finished shards into the file that one run would write, and print the totals
    #[command(after_help = MERGE_EXAMPLE)]
    Merge {
        /// Every shard's file, in any order, each with its checkpoint beside it
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,

        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

impl TakeCensus {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let budget = session.timed_budget();
        if let Some(Merge::Merge { files, output }) = &self.merge {
            session.print([census::merge(files, output, &budget).map_err(naming_the_flag)?]);
            return Ok(());
        }
        let (index, count) = self.shard.unwrap_or((1, 1));
        let census = Census::new(self.family, self.crossings.expect("clap requires it"))?.shard(index, count)?;
        match &self.output {
            Some(output) => session.print([self.write(&census, output, session)?]),
            None if self.summary => session.print([census.summary(&budget)?]),
            None => {
                let print = session.printer();
                census.for_each(&budget, |row| {
                    print(row);
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    fn write(&self, census: &Census, output: &Path, session: &Session) -> Result<Summary> {
        if !output.exists() {
            store::destination(output)?;
        }
        let layout = Layout::of::<Row>(session.format(), Rows::Answers);
        let name = match session.format() {
            Format::Text => "text",
            Format::Json => "JSON",
            Format::Csv => "CSV",
        };
        let extension = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let (Format::Text, Some(meant)) =
            (session.format(), ["csv", "json"].iter().find(|x| extension.starts_with(*x)))
        {
            session.note(&format!(
                "the rows are written as text, whatever the file's name; --format {meant} changes that"
            ));
        }
        let write_row = |row: &Row, out: &mut Vec<u8>| layout.write_answer(row, None, out);
        let format = RowFormat::new(name, layout.header.as_deref().unwrap_or(""), &write_row);
        let start = if self.resume { Start::Resume } else { Start::Fresh };
        census.write(output, &format, start, &session.timed_budget()).map_err(naming_the_flag)
    }
}

/// Where the library advises resuming a run, says how.
fn naming_the_flag(error: Error) -> Error {
    let Some(run) = error.help().and_then(|help| help.strip_prefix("resume ")) else { return error };
    let help = format!("use `census --resume` to go on with {run}");
    error.with_help(help)
}

impl Answer for Row {
    fn columns() -> Vec<impl ToString> {
        [&["position", "name", "unknots"][..], &CLASS_COLUMNS, &["rational"]].concat()
    }

    fn heading() -> Option<String> {
        Some("name      unknots  class  Knotter first  Unknotter first  rational  position".to_owned())
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { position, unknots, facts, .. } = self;
        let (name, rational) = (self.name.unwrap_or("-"), if self.rational { "yes" } else { "no" });
        let winners = [facts.outcome.knotter_first, facts.outcome.unknotter_first];
        let [knotter_first, unknotter_first] = winners.map(|winner| prose::name(winner).trim_start_matches("the "));
        let class = facts.class.to_string();
        writeln!(
            out,
            "{name:8} {unknots:8}  {class:5}  {knotter_first:13}  {unknotter_first:15}  {rational:8}  {position}"
        )
    }
}

impl Answer for Summary {
    fn columns() -> Vec<impl ToString> {
        vec![
            "shadows",
            "flype_classes",
            "knotter_always",
            "unknotter_always",
            "first_player",
            "second_player",
            "classes",
        ]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", prose::counted(&self.shadows, "diagram"))?;
        match self.flype_classes {
            Some(1) => writeln!(out, " in 1 flype class.")?,
            Some(count) => writeln!(out, " in {count} flype classes.")?,
            None => writeln!(out, ".")?,
        }
        writeln!(out, "  The Knotter always wins:   {}", self.knotter_always)?;
        writeln!(out, "  The Unknotter always wins: {}", self.unknotter_always)?;
        writeln!(out, "  The first player wins:     {}", self.first_player)?;
        writeln!(out, "  The second player wins:    {}", self.second_player)?;
        let classes: Vec<_> = self.classes().map(|class| class.to_string()).collect();
        let list = if classes.is_empty() { String::new() } else { format!(" ({})", classes.join(", ")) };
        writeln!(out, "  Classes of V that occur:   {}{list}", classes.len())
    }
}
