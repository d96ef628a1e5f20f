//! Other games on diagrams: linking, smoothing and region, and any that you define.
//!
//! Each is a game of two-way choices that is judged at the end. Its [`Rules`] say what a choice is and which endings one
//! player, the [`Role::Seeker`], wants. A [`Game`] then solves it, judges its moves and counts its endings, and a
//! [`Match`] plays it. The example `alternating_game` defines a fourth.
//!
//! ```
//! use knot_game::games::{Goal, Kind, Role};
//! use knot_game::{Budget, Solver};
//!
//! let game = Kind::Linking.start(&"L5a1".parse()?, Goal::Unlink)?;
//! let solution = game.solve(&Solver::default(), &Budget::default())?;
//! assert_eq!(game.terms().player(solution.winner(Role::Seeker)), "the Unlinker");
//! # Ok::<(), knot_game::Error>(())
//! ```

mod answer;
mod game;
mod kind;
mod linking;
mod play;
mod region;
mod rules;
mod smoothing;
mod terms;
mod winners;

pub use answer::{GameCounts, GameMove, GameMoves, GameSolution, Opening};
pub use game::Game;
pub use game_solver::{Board, Player as Role};
pub use kind::Kind;
pub use linking::Goal;
pub use play::Match;
pub use rules::{Endings, Proof, Rules, Site};
pub use terms::Terms;
