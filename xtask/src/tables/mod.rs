//! `cargo xtask tables`: recomputes every generated file, and writes it or compares it with the one on disk.

mod certificate;
mod claims;
mod experiments;
mod file;
mod impartial;
mod lemma_7;
mod other_games;
mod partizan;
mod periods;
mod played;
mod played_v;
mod quotients;
mod reduction_pictures;
mod v;
mod web;

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

pub(crate) use self::partizan::born_by_each_day;

/// A generated file.
struct Table {
    name: &'static str,
    /// From the root of the workspace.
    path: &'static str,
    /// Computes the file's text, and fails on a counterexample.
    generate: fn() -> Result<String>,
}

const TABLES: &[Table] = &[
    Table { name: "v-source", path: "crates/monoid-v/src/generated.rs", generate: v::source },
    Table { name: "v-classes", path: "fixtures/v-classes.tsv", generate: v::classes },
    Table { name: "v-addition", path: "fixtures/v-addition.tsv", generate: v::addition },
    Table { name: "lemma-7", path: "fixtures/lemma-7.tsv", generate: lemma_7::generate },
    Table { name: "claims", path: "fixtures/claims.tsv", generate: claims::generate },
    Table { name: "quotients", path: "fixtures/quotients.tsv", generate: quotients::generate },
    Table { name: "partizan-claims", path: "fixtures/partizan-claims.tsv", generate: partizan::generate },
    Table { name: "impartial-claims", path: "fixtures/impartial-claims.tsv", generate: impartial::generate },
    Table { name: "periods", path: "fixtures/periods.tsv", generate: periods::generate },
    Table { name: "experiments", path: experiments::DATA, generate: experiments::data },
    Table { name: "experiments-examples", path: "fixtures/experiments-examples.tsv", generate: experiments::examples },
    Table { name: "experiments-page", path: "docs/experiments.md", generate: experiments::page },
    Table { name: "experiments-winners", path: "docs/experiments-winners.svg", generate: experiments::winners_chart },
    Table { name: "experiments-classes", path: "docs/experiments-classes.svg", generate: experiments::classes_chart },
    Table { name: "reduction-example", path: "docs/reduction-example.svg", generate: reduction_pictures::example },
    Table { name: "reduction-minimal", path: "docs/reduction-minimal.svg", generate: reduction_pictures::minimal },
    Table { name: "other-games", path: "fixtures/other-games.tsv", generate: other_games::data },
    Table { name: "other-games-page", path: "docs/other-games-findings.md", generate: other_games::page },
    Table { name: "linking-picture", path: "docs/other-games-linking.svg", generate: other_games::pictures::linking },
    Table {
        name: "smoothing-picture",
        path: "docs/other-games-smoothing.svg",
        generate: other_games::pictures::smoothing,
    },
    Table { name: "region-picture", path: "docs/other-games-region.svg", generate: other_games::pictures::region },
    Table { name: "web-examples", path: "crates/knot-api/src/routes/class-examples.tsv", generate: web::generate },
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Write nothing, and fail if a file is missing or differs
    #[arg(long)]
    check: bool,
    /// Recompute the experiments' large sizes too, instead of keeping the stored ones
    #[arg(long)]
    full: bool,
    /// The tables to recompute [default: all]
    #[arg(value_name = "NAME", value_parser = PossibleValuesParser::new(names()))]
    names: Vec<String>,
}

fn names() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|table| table.name).chain([certificate::NAME])
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut failed = Vec::new();
    let mut update = |name: &'static str, path: &str, compare_or_write: &dyn Fn(&Path) -> Result<&'static str>| {
        if !options.names.is_empty() && !options.names.iter().any(|chosen| chosen == name) {
            return;
        }
        let start = Instant::now();
        match compare_or_write(&crate::root().join(path)) {
            Ok(status) => println!("{status:9} {path} ({:.1} s)", start.elapsed().as_secs_f64()),
            Err(error) => {
                eprintln!("{:9} {path}: {error:#}", "FAILED");
                failed.push(name);
            }
        }
    };
    for table in TABLES {
        let is_full = options.full && table.path == experiments::DATA;
        let generate = if is_full { experiments::full_data } else { table.generate };
        update(table.name, table.path, &|path| file::compare_or_write(path, &generate()?, options.check));
    }
    update(certificate::NAME, certificate::PATH, &|path| certificate::compare_or_write(path, options.check));
    ensure!(failed.is_empty(), "these tables failed: {}", failed.join(", "));
    Ok(())
}
