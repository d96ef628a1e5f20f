//! knotctl's reader of lists and tables, and the CSV that it writes. The first byte chooses the flags.
#![no_main]
// knotctl has no library, so its modules are compiled here, and most of what they offer goes unused.
#![allow(dead_code, unused_imports)]

#[path = "../../crates/knotctl/src/flags.rs"]
mod flags;
#[path = "../../crates/knotctl/src/input/mod.rs"]
mod input;
#[path = "../../crates/knotctl/src/limits.rs"]
mod limits;
#[path = "../../crates/knotctl/src/output/mod.rs"]
mod output;
#[path = "../../crates/knotctl/src/progress.rs"]
mod progress;

use std::io::{self, Write};
use std::path::Path;

use clap::Parser;
use input::{Extras, Input, Inputs, Settings, Source};
use knot_core::Notation;
use knotctl_fuzz::{Scratch, read};
use libfuzzer_sys::fuzz_target;
use output::{Answer, Format, Layout, Rows};
use solver_support::{Bytes, Error};

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(serde::Serialize)]
struct Echo<'a> {
    position: &'a str,
    note: &'a str,
}

impl Answer for Echo<'_> {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "note"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.position)
    }
}

fn entries(path: &Path, columns: &[&str], arity: usize, settings: Settings) -> Vec<Input> {
    let arguments = Arguments::parse_from([&["knotctl", "--file", path.to_str().unwrap()], columns].concat());
    let Ok(Source::Batch { inputs, .. }) = arguments.inputs.source(arity, settings) else { panic!("no batch") };
    inputs.map_while(|input| read("", input)).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let Some((&flags, bytes)) = bytes.split_first() else { return };
    let arity = 1 + usize::from(flags & 1);
    let columns = if flags & 8 > 0 { ["--column=2", "--column=1"] } else { ["--column=x", "--column=y"] };
    let columns = &columns[..if flags & 2 > 0 { arity } else { 0 }];
    let (memory, notation) = ((flags & 4 > 0).then_some(Bytes(200)), (flags & 16 > 0).then_some(Notation::Pd));
    let scratch = Scratch::default();
    let inputs = entries(&scratch.file("list", bytes), columns, arity, Settings { memory, notation });
    assert!(inputs.is_sorted_by(|earlier, later| earlier.line() < later.line()));
    assert!(inputs.iter().all(|input| input.line().is_some_and(|line| line <= bytes.len())));

    let layout = Layout::of::<Echo<'_>>(Format::Csv, Rows::Batch(&Extras { has_labels: true, ..Extras::default() }));
    for input in inputs.iter().take(2) {
        // Any place in any text can be shown.
        let at = usize::from(flags >> 3);
        layout.row::<Echo<'_>>(input, Err(Error::input("bad").at(at..at + 3)));
    }

    // No position starts with an apostrophe or `#`, holds a control character, or repeats the header.
    let is_plain = |text: &&str| {
        text.starts_with(|c: char| c.is_ascii_graphic() && !"'#".contains(c))
            && text.trim() == *text
            && !text.contains(char::is_control)
            && !text.contains(['p', 'P'])
    };
    let texts: Vec<&str> = inputs.iter().map(Input::text).filter(is_plain).collect();
    let mut csv = layout.header.clone().unwrap().into_bytes();
    for text in &texts {
        let row = csv.len();
        layout.write_answer(&Echo { position: text, note: text }, None, &mut csv).unwrap();
        let cell = csv[row..].strip_prefix(b"\"").unwrap_or(&csv[row..]);
        assert!(!b"=+-@".contains(&cell[0]) || text.parse::<i64>().is_ok(), "{text} is a formula");
    }
    let again = entries(&scratch.file("output", &csv), &[], 1, Settings::default());
    assert_eq!(again.iter().map(|input| input.readable().unwrap().text()).collect::<Vec<_>>(), texts);
});
