//! The flags of `partizan draw` that are for Hackenbush alone.

use clap::Args;
use figures::{HackenbushStyle, Place};
use solver_support::{Error, Result};

#[derive(Args)]
pub(crate) struct HackenbushFlags {
    /// Write the value and the winner under the picture
    #[arg(long)]
    value: bool,

    /// Mark each player's winning cuts
    #[arg(long)]
    cuts: bool,

    /// Place a vertex, in lengths of an edge, as 3=1,2.5; 0-3=X is the foot of an edge, and 2:3=X,Y is in the second summand
    #[arg(long, value_name = "VERTEX=X,Y", value_parser = place)]
    at: Vec<Place>,
}

fn place(text: &str) -> Result<Place, String> {
    text.parse().map_err(|error: Error| format!("{error}; {}", error.help().unwrap_or_default()))
}

impl HackenbushFlags {
    pub(super) fn style(self, labels: bool) -> HackenbushStyle {
        let mut style = HackenbushStyle::default();
        (style.labels, style.value, style.cuts, style.places) = (labels, self.value, self.cuts, self.at);
        style
    }
}
