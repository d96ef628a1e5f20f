//! The search and the engines, against plain minimax.

mod engines;
mod search;
