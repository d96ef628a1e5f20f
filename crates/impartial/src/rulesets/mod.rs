//! The built-in rulesets, one a file: its moves, its theory, its text, its picture and how a move in it is typed.

mod braces;
mod chomp;
mod chomp_values;
mod chop;
mod graph;
mod heap;
mod move_text;
mod nim;
mod own_game;
mod shared;
mod welter;
mod wythoff;

pub(crate) use braces::Braces;
pub(crate) use chomp::Chomp;
pub(crate) use chop::Chop;
pub(crate) use graph::Vertex;
pub(crate) use heap::Heap;
pub(crate) use nim::Nim;
pub(crate) use own_game::OwnGame;
pub(crate) use shared::{Subgame, Subgames};
pub(crate) use welter::Welter;
pub(crate) use wythoff::Wythoff;
