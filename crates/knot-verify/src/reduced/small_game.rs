//! A sum of parts as a game that can be replayed.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use solver_support::{Error, Limit, Result};

use crate::game::{Game, Shape, small};
use crate::{MAX_DIAGRAM_CROSSINGS, MAX_PRECROSSINGS};

/// Fails, with [`Limit::Size`], if a small game is past the checker's limits. `crossings` are those of its largest
/// part that is not a list.
pub fn require_small_game(precrossings: &BigUint, crossings: usize) -> Result<()> {
    let (size, most, unit) = if *precrossings > MAX_PRECROSSINGS.into() {
        (
            precrossings.to_u64().map_or("far more".to_owned(), |count| count.to_string()),
            MAX_PRECROSSINGS,
            "precrossings",
        )
    } else if crossings > MAX_DIAGRAM_CROSSINGS {
        (crossings.to_string(), MAX_DIAGRAM_CROSSINGS, "crossings")
    } else {
        return Ok(());
    };
    let message = format!("a certificate's small game may have at most {most} {unit}, and reduction leaves {size}");
    Err(Error::limit(Limit::Size, message))
}

/// The sum of so many copies of each shape, with its precrossings numbered from 1. A spare move is added if the game
/// needs one for its length to be odd or even as asked.
pub(super) fn sum_of(shapes: &[(Shape, u32)], is_odd: bool) -> Result<Game> {
    let precrossings = shapes.iter().map(|(shape, copies)| shape.precrossings() * *copies).sum();
    let crossings = |(shape, _): &(Shape, u32)| if let Shape::Diagram(crossings) = shape { crossings.len() } else { 0 };
    require_small_game(&precrossings, shapes.iter().map(crossings).max().unwrap_or(0))?;
    let mut game = Game::default();
    game.has_spare_move = precrossings.bit(0) != is_odd;
    for (shape, copies) in shapes {
        for _ in 0..if shape.precrossings().is_zero() { 1 } else { *copies } {
            let numbers = (game.numbers.len() + 1..).take(small(&shape.precrossings()));
            game.add(shape.clone(), numbers.map(BigUint::from).collect());
        }
    }
    Ok(game)
}
