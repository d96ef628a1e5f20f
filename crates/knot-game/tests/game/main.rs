//! The game on diagrams, against brute force.

mod census;
mod certificates;
mod circles;
mod contest;
mod diagrams;
mod explanation;
mod minimax;
mod other_games;
mod reduction;
mod survey;
