//! A picture of a line of play, with a frame for each move.

use std::num::NonZeroUsize;

use knot_core::Move;
use knot_game::games::{Goal, Kind, Match, Role, Terms};
use knot_game::{Contest, Player};
use solver_support::{Budget, Error, Limit, Result};

use crate::{Canvas, KnotFigure, Marks};

const MAX_MOVES_IN_A_STRIP: usize = 60;

/// One perfect game to its end, as a strip with a frame for each move. `figure` shows where the game stands now.
pub fn perfect_game(figure: KnotFigure, game: Contest, marks: &Marks, budget: &Budget) -> Result<Canvas> {
    Strip::default().with_marks(marks.clone()).of_contest(figure, game, budget)
}

/// How to draw a line of play. The default is one perfect game to its end, in as many columns as suit a page.
///
/// ```
/// use figures::knot_game::Solver;
/// use figures::knot_game::games::{Goal, Kind, Match, Role};
/// use figures::{Budget, KnotFigure, Strip};
///
/// let (link, budget) = ("3_1".parse()?, Budget::default());
/// let figure = KnotFigure::of_game(&link, Kind::Smoothing, &[], &budget)?;
/// let game = Match::new(Kind::Smoothing.start(&link, Goal::default())?, Role::Seeker, Solver::default());
/// assert!(Strip::default().of_match(figure, game, &budget)?.svg().contains("Knot wins"));
/// # Ok::<(), figures::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Strip {
    marks: Marks,
    moves: Option<Vec<Move>>,
    columns: Option<NonZeroUsize>,
}

impl Strip {
    /// Adds these to every frame.
    #[must_use]
    pub fn with_marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// Draws just these moves, which the players make by turns.
    #[must_use]
    pub fn with_moves(self, moves: Vec<Move>) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Puts this many frames in a row.
    #[must_use]
    pub fn with_columns(self, columns: NonZeroUsize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// A line of the knot game. `figure` shows where the game stands now.
    pub fn of_contest(&self, figure: KnotFigure, game: Contest, budget: &Budget) -> Result<Canvas> {
        self.draw(figure, game, budget)
    }

    /// A line of another game. `figure` shows where the game stands now.
    pub fn of_match(&self, figure: KnotFigure, game: Match, budget: &Budget) -> Result<Canvas> {
        self.draw(figure, game, budget)
    }

    fn draw(&self, mut figure: KnotFigure, mut game: impl InProgress, budget: &Budget) -> Result<Canvas> {
        let open = figure.sites().iter().filter(|site| site.choice.is_none()).count();
        let length = self.moves.as_ref().map_or(open, Vec::len);
        if length > MAX_MOVES_IN_A_STRIP {
            return Err(Error::at_most("a strip may have", MAX_MOVES_IN_A_STRIP, "moves"));
        }
        let terms = game.terms();
        let name = |role| terms.player(role).trim_start_matches("the ");
        let opening = if open == 0 { "No move is left".to_owned() } else { format!("{} to move", name(game.mover())) };
        let mut frames = vec![(figure.draw(&self.marks), opening)];
        for turn in 0..length {
            budget.check()?;
            let given = self.moves.as_ref().map(|moves| Ok(Some(moves[turn].clone())));
            let Some(next) = given.unwrap_or_else(|| game.best_move(budget))? else { break };
            let caption = format!("{} plays {}", name(game.mover()), terms.write(&next).replace('-', "−"));
            game.play(next.clone())?;
            figure = figure.after(&next)?;
            frames.push((figure.draw(&self.marks.clone().with_last_move(&next)), caption));
        }
        if let (Some((winner, result)), Some((_, caption))) = (game.ending(budget)?, frames.last_mut()) {
            caption.extend(result.map(|result| format!("\n{result}:")));
            *caption += &format!("\n{} wins", name(winner));
        }
        Ok(Canvas::grid(frames, self.columns))
    }
}

/// What a strip needs of a game.
trait InProgress {
    fn terms(&self) -> Terms;
    fn mover(&self) -> Role;
    fn best_move(&mut self, budget: &Budget) -> Result<Option<Move>>;
    fn play(&mut self, next: Move) -> Result<()>;
    /// Who has won and what came out, if the game is over.
    fn ending(&self, budget: &Budget) -> Result<Option<(Role, Option<String>)>>;
}

fn role(player: Player) -> Role {
    if player == Player::Knotter { Role::Spoiler } else { Role::Seeker }
}

impl InProgress for Contest {
    fn terms(&self) -> Terms {
        Kind::Knotting.terms(Goal::default())
    }

    fn mover(&self) -> Role {
        role(self.mover())
    }

    fn best_move(&mut self, budget: &Budget) -> Result<Option<Move>> {
        self.best_move(budget)
    }

    fn play(&mut self, next: Move) -> Result<()> {
        self.play(next)
    }

    fn ending(&self, budget: &Budget) -> Result<Option<(Role, Option<String>)>> {
        let result = |winner| if winner == Player::Knotter { "knotted" } else { "unknotted" }.to_owned();
        Ok(self.ending(budget)?.map(|ending| (role(ending.winner), Some(result(ending.winner)))))
    }
}

impl InProgress for Match {
    fn terms(&self) -> Terms {
        self.game().terms()
    }

    fn mover(&self) -> Role {
        self.mover()
    }

    fn best_move(&mut self, budget: &Budget) -> Result<Option<Move>> {
        match self.advice(budget)? {
            Some(best) if best.wins.is_none() => Err(Error::limit(Limit::Work, "no move here is known to be the best")),
            best => Ok(best.map(|best| best.next)),
        }
    }

    fn play(&mut self, next: Move) -> Result<()> {
        self.play(next)
    }

    fn ending(&self, budget: &Budget) -> Result<Option<(Role, Option<String>)>> {
        self.game().ending(budget)
    }
}
