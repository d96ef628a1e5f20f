//! `knotctl partizan options`, `temperature` and `weight`.

use std::io::{self, Write};

use clap::Args;
use partizan::{Games, JudgedOption, Move, OptionList, Position, Temperature, Weight};
use solver_support::{Budget, Result};

use super::gallery::Gallery;
use super::picture::PictureFile;
use super::prose::{self, short};
use crate::input::{Input, Inputs};
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// The longest value that text prints whole.
pub(super) const MAX_VALUE_WIDTH: usize = 2_000;

/// The games to answer, and how to write their values.
#[derive(Args)]
pub(crate) struct PartizanGames {
    /// Write infinitesimals by CGSuite's names, such as Tiny(2) and ^[3]
    #[arg(long)]
    names: bool,
    #[command(flatten)]
    inputs: Inputs,
}

impl PartizanGames {
    pub(super) fn answer_each<A: Answer>(
        self,
        session: &Session,
        answer: impl Fn(&Position, &mut Games) -> Result<A> + Sync,
    ) -> Result<()> {
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            let (position, mut games) = read(input, budget, self.names)?;
            answer(&position, &mut games)
        })
    }
}

fn read(input: &Input, budget: &Budget, uses_names: bool) -> Result<(Position, Games)> {
    let context = &input.context(budget)?;
    let mut games = Games::new(&context.budget_left()).with_names(uses_names);
    Ok((input.parse::<1, _>(0, |text| Position::parse_in(text, context, &mut games))?, games))
}

/// Find the temperature, the mean, the stops and the thermograph
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl partizan temperature \"{3||2|1}\" --plot thermograph.svg")]
pub(crate) struct FindTemperature {
    /// Draw the thermograph in FILE: .svg, .png, .tikz or .tex. A batch makes one sheet, or a file each if the name has $a, $line or $label
    #[arg(long, value_name = "FILE")]
    plot: Option<PictureFile>,
    #[command(flatten)]
    games: PartizanGames,
}

impl FindTemperature {
    pub(super) fn run(mut self, session: &Session) -> Result<()> {
        let gallery = self.plot.map(|file| Gallery::new(file, &mut self.games.inputs)).transpose()?;
        self.games.answer_each(session, |position, games| {
            let answer = partizan::temperature(position, games)?;
            if let Some(gallery) = &gallery {
                gallery.add(figures::thermograph(&answer.thermograph), answer.position.clone())?;
            }
            Ok(answer)
        })?;
        gallery.map_or(Ok(()), Gallery::finish)
    }
}

/// What a move does, in a few words.
pub(super) fn action(next: &Move) -> String {
    match (&next.cut, &next.cells) {
        (Some(edge), _) => format!("cut {edge}"),
        (_, Some(cells)) if next.position == next.to => cells.clone(),
        (_, Some(cells)) => format!("{cells} in {}", short(&next.from)),
        _ => short(&next.from),
    }
}

impl Answer for Temperature {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "temperature", "mean", "left_stop", "right_stop", "thermograph"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let [temperature, mean, left, right] =
            [&self.temperature, &self.mean, &self.left_stop, &self.right_stop].map(|number| number.to_string());
        let whole = |text| abbreviate(text, MAX_VALUE_WIDTH);
        writeln!(out, "{} has temperature {} and mean {}.", short(&self.position), whole(&temperature), whole(&mean))?;
        writeln!(out, "  Play stops at {} if Left starts, and at {} if Right does.", whole(&left), whole(&right))?;
        for (player, wall) in [("Left", &self.thermograph.left), ("Right", &self.thermograph.right)] {
            if wall.len() > 1 {
                writeln!(out, "  {player}'s wall:")?;
                let rows = wall.iter().map(|corner| {
                    [format!("cooled by {}", short(&corner.temperature.to_string())), short(&corner.value.to_string())]
                });
                prose::write_list(out, "corner", rows)?;
            }
        }
        Ok(())
    }
}

impl Answer for Weight {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "atomic_weight"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "{} has atomic weight {}.",
            short(&self.position),
            abbreviate(&self.atomic_weight, MAX_VALUE_WIDTH)
        )
    }
}

impl Answer for OptionList {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "value", "left", "right"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} = {}", short(&self.position), abbreviate(&self.value, MAX_VALUE_WIDTH))?;
        for (player, options) in [("Left", &self.left), ("Right", &self.right)] {
            if options.is_empty() {
                writeln!(out, "  {player} has no option.")?;
                continue;
            }
            writeln!(out, "  {player}'s options:")?;
            let rows = options
                .iter()
                .enumerate()
                .map(|(index, option)| [format!("{}. {}", index + 1, reached(option)), verdict(option, options)]);
            prose::write_list(out, "option", rows)?;
        }
        Ok(())
    }
}

fn reached(JudgedOption { reached_by: next, value, .. }: &JudgedOption) -> String {
    let mut text = short(&next.position);
    if let Some(name) = next.cut.as_ref().map(|edge| format!("cut {edge}")).or_else(|| next.cells.clone()) {
        text = format!("{name} to {text}");
    }
    if *value == next.position { text } else { format!("{text} = {}", short(value)) }
}

fn verdict(option: &JudgedOption, all: &[JudgedOption]) -> String {
    let dominated = option.dominated_by.map(|other| {
        let how = if all[other].value == option.value { ", which equals it" } else { "" };
        format!("dominated by option {}{how}", other + 1)
    });
    let reversed = option.reverses_through.as_ref().map(|reply| format!("reverses through {}", short(reply)));
    let reasons: Vec<_> = dominated.into_iter().chain(reversed).collect();
    if reasons.is_empty() { "neither dominated nor reversible".to_owned() } else { reasons.join("; ") }
}
