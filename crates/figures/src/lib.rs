#![doc = include_str!("../README.md")]

mod boards;
mod canvas;
mod game;
mod hackenbush;
mod knot;
mod plot;
mod sketch;
mod thermograph;

pub use boards::boards;
pub use canvas::Canvas;
pub use game::{Strip, perfect_game};
pub use hackenbush::{EdgeCurve, HackenbushStyle, Place, hackenbush, hackenbush_edges};
pub use knot::{Crossing, KnotFigure, Marks, Site};
pub use plot::{plot, plot_sequence};
pub use sketch::{Flaw, FlawKind, Sketch};
pub use solver_support::{self, Budget, Error, Result};
pub use thermograph::thermograph;
pub use {impartial, knot_core, knot_game, partizan};
