//! The solver's settings, and the limit on work that all its questions share.

use game_solver::{Board, VectorPath};
use knot_core::{Piece, Position, Term};
use monoid_v::Class;
use num_traits::{ToPrimitive, Zero};
use solver_support::{Budget, Error, Limit, Result};

use crate::oracle::{self, Asking, Oracle};
use crate::size::{self, SMALL};
use crate::{Basis, Method};

/// Solves positions of the knot game, exactly.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(crate) method: Method,
    pub(crate) max_precrossings: u32,
    path: VectorPath,
}

impl Default for Solver {
    fn default() -> Self {
        Self { method: Method::Auto, max_precrossings: Self::DEFAULT_MAX_PRECROSSINGS, path: VectorPath::default() }
    }
}

impl Solver {
    /// The default for [`Solver::with_max_precrossings`].
    pub const DEFAULT_MAX_PRECROSSINGS: u32 = 30;

    /// Judging every move takes sweeps, which reach less far than the search for one winner does.
    const DEFAULT_MAX_SURVEYED: u32 = 26;

    /// Restricts what the solver may use.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Refuses to play out a game with more positions than `count` separate precrossings have, which
    /// is 3^`count`. A twist region of b precrossings counts for only (b+1)(b+2)/2.
    #[must_use]
    pub fn with_max_precrossings(self, count: u32) -> Self {
        Self { max_precrossings: count, ..self }
    }

    /// Sweeps with these vector instructions instead of the widest.
    #[must_use]
    pub fn with_vector_path(self, path: VectorPath) -> Self {
        Self { path, ..self }
    }

    /// Whether all the moves of a game of this size are to be judged by play.
    pub(crate) fn can_survey(&self, free_precrossings: f64) -> bool {
        self.for_surveys().check_work(free_precrossings, "a summand").is_ok()
    }

    /// With the limit for judging every move.
    pub(crate) fn for_surveys(&self) -> Self {
        let is_default = self.max_precrossings == Self::DEFAULT_MAX_PRECROSSINGS;
        self.with_max_precrossings(if is_default { Self::DEFAULT_MAX_SURVEYED } else { self.max_precrossings })
    }

    pub(crate) fn plays_whole(&self) -> bool {
        matches!(self.method, Method::Search | Method::Sweep)
    }

    pub(crate) fn play<T>(
        &self,
        board: &Board,
        asking: Asking,
        budget: &Budget,
        ask: impl FnOnce(&mut Oracle<'_>) -> Result<T>,
    ) -> Result<(T, Basis)> {
        oracle::consult(board, asking, (self.method, self.path), budget, ask)
    }

    pub(crate) fn play_for_class(&self, piece: &Piece, budget: &Budget) -> Result<(Class, Basis)> {
        let board = self.board(piece, budget)?;
        if board.regions().is_empty() {
            return Ok((if board.is_target(&[]) { Class::U } else { Class::K }, Basis::Finished));
        }
        self.play(&board, Asking::Classes, budget, |oracle| oracle.class(None))
    }

    pub(crate) fn board(&self, piece: &Piece, budget: &Budget) -> Result<Board> {
        self.require_playable(piece)?;
        oracle::board(piece, budget)
    }

    pub(crate) fn require_playable(&self, piece: &Piece) -> Result<()> {
        if self.method == Method::Reduction && !size::is_core(piece) && size::free_precrossings(piece) > SMALL {
            let refusal =
                Error::limit(Limit::Size, "a summand is neither a core nor small, so reduction won't play it");
            return Err(refusal.with_help("the method `auto` also plays positions out"));
        }
        self.check_work(size::free_precrossings(piece), "a summand")
    }

    /// The board of the whole sum, with the regions of every copy of every term in order.
    pub(crate) fn whole_board(&self, position: &Position, budget: &Budget) -> Result<Board> {
        let copies = |term: &Term| {
            if term.summand().precrossings().is_zero() { 1.0 } else { term.copies().to_f64().unwrap_or(f64::INFINITY) }
        };
        let size = |term: &Term| term.pieces().map(|piece| size::free_precrossings(&piece)).sum::<f64>();
        self.check_work(position.terms().iter().map(|term| copies(term) * size(term)).sum(), "the position")?;
        let mut whole = Board::new(Vec::new(), vec![1])?;
        let mut open = Vec::new();
        for term in position.terms() {
            let boards = term.pieces().map(|piece| oracle::board(&piece, budget)).collect::<Result<Vec<_>>>()?;
            // Finished pieces go first, while the board is still small. One copy of them says as much as many.
            let (finished, unfinished): (Vec<_>, Vec<_>) =
                boards.into_iter().partition(|board| board.regions().is_empty());
            whole = finished.iter().try_fold(whole, |whole, board| whole.sum(board, budget))?;
            open.push((copies(term) as usize, unfinished));
        }
        // Copies are not listed first: each at least doubles the board, so a great many are soon refused.
        let mut boards = open.iter().flat_map(|(copies, boards)| (0..*copies).flat_map(move |_| boards));
        boards.try_fold(whole, |whole, board| whole.sum(board, budget))
    }

    pub(crate) fn check_work(&self, free_precrossings: f64, what: &str) -> Result<()> {
        const ROUNDING: f64 = 1e-9;
        if free_precrossings <= f64::from(self.max_precrossings) + ROUNDING {
            return Ok(());
        }
        let size = match (free_precrossings - ROUNDING).ceil() {
            size if size < 1e9 => format!("{size}"),
            _ => "over a billion".to_owned(),
        };
        let limit = self.max_precrossings;
        let message = format!("{what} has as many positions as {size} free precrossings, and the limit is {limit}");
        Err(Error::limit(Limit::Work, message))
    }
}
