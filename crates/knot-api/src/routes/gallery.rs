//! Positions to pick from, with their pictures.

use figures::{KnotFigure, Marks};
use knot_core::LEMMA_7;
use serde::Serialize;
use solver_support::{Budget, Result};

/// A class and a position on each line. `cargo xtask tables` writes it.
const CLASS_EXAMPLES: &str = include_str!("class-examples.tsv");

const FROM_THE_PAPER: &[(&str, &str)] = &[
    ("Trefoil", "[(3)]"),
    ("Figure eight", "[(2),(2)]"),
    ("An odd-even shadow", "[(3),(2),(2)]"),
    ("Reduces to Lemma 7", "[(3),(1),(1),(3)]"),
];

const FURTHER: &[(&str, &str)] = &[
    ("Not rational", "8_18"),
    ("A sum", "[(3)] + [(2),(2)]"),
    ("Partly resolved", "[1(1),(3)]"),
    ("A pretzel", "P((3),(3),(3))"),
];

#[derive(Serialize)]
pub(super) struct Shelf {
    title: &'static str,
    items: Vec<Item>,
}

#[derive(Serialize)]
pub(super) struct Item {
    name: Option<&'static str>,
    position: String,
    svg: String,
}

#[derive(Serialize)]
pub(super) struct Example {
    class: &'static str,
    position: &'static str,
    svg: String,
}

pub(super) fn gallery(budget: &Budget) -> Result<[Shelf; 3]> {
    let item = |name, position: String| Ok(Item { name, svg: svg(&position, budget)?, position });
    let named = |shelf: &[(&'static str, &str)]| -> Result<_> {
        shelf.iter().map(|&(name, position)| item(Some(name), position.to_owned())).collect()
    };
    let lemma_7 = LEMMA_7.iter().map(|shadow| item(None, shadow.to_string())).collect::<Result<_>>()?;
    Ok([
        Shelf { title: "From the paper", items: named(FROM_THE_PAPER)? },
        Shelf { title: "The six shadows of Lemma 7", items: lemma_7 },
        Shelf { title: "Further afield", items: named(FURTHER)? },
    ])
}

pub(super) fn class_examples(budget: &Budget) -> Result<Vec<Example>> {
    // The first two lines name the format and the columns.
    let rows = CLASS_EXAMPLES.lines().skip(2).filter_map(|line| line.split_once('\t'));
    rows.map(|(class, position)| Ok(Example { class, position, svg: svg(position, budget)? })).collect()
}

fn svg(position: &str, budget: &Budget) -> Result<String> {
    Ok(KnotFigure::of(&position.parse()?, budget)?.draw(&Marks::default()).titled(position).svg())
}
