//! The winning moves of a sum, a summand at a time.
//!
//! A move wins if the opponent, moving first, loses what it leaves plus the rest of the sum. When that rest is a nimber, an
//! impartial summand must be moved to the same nimber, and there are quicker ways to find those moves than to try each.

use std::ops::ControlFlow;

use solver_support::{Error, Limit, Result};

use crate::simple::Simple;
use crate::term::{Remains, Shape, Term};
use crate::{Games, Player, Position, Value};

/// The most winning moves that are asked of one impartial summand, at the usual effort.
const MAX_IMPARTIAL_MOVES: u64 = 100_000;

type Flow = Result<ControlFlow<()>>;

type Visit<'a> = &'a mut dyn FnMut(Remains, &mut Games) -> Flow;

impl Position {
    /// Shows `visit` each winning move, with the index of its summand, until it breaks off.
    pub(crate) fn visit_winning_moves(
        &self,
        player: Player,
        games: &mut Games,
        mut visit: impl FnMut(usize, Remains, &mut Games) -> Flow,
    ) -> Flow {
        if games.outcome(self.value())?.winner(player) != player {
            return Ok(ControlFlow::Continue(()));
        }
        for (summand, term) in self.terms.iter().enumerate() {
            let rest = self.value_without(summand, games)?;
            if in_term(term, &rest, player, games, &mut |remains, games| visit(summand, remains, games))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// The moves in `term` that win `term + rest`.
fn in_term(term: &Term, rest: &Value, player: Player, games: &mut Games, visit: Visit<'_>) -> Flow {
    if let Some(target) = rest.as_nimber() {
        if let Shape::Simple(heap) = &*term.shape
            && heap.is_nimber()
        {
            let only_move = (target < heap.nimber).then(|| Remains::Value(Simple::nimber(target).into()));
            return visit_those(only_move.into_iter(), |_, _| Ok(true), games, visit);
        }
        if let Shape::Impartial(game) = &*term.shape {
            return in_impartial_game(game, target, games, visit);
        }
        if let Some(parts) = &term.parts
            && let Some(targets) = parts.green_targets(target)
        {
            let meets_target = |remains: &Remains, games: &mut Games| match remains {
                Remains::Cut(edge) => parts.meets(&targets, *edge, games),
                _ => unreachable!("every move in a picture is a cut"),
            };
            return visit_those(term.moves(player), meets_target, games, visit);
        }
    }
    let balance = games.negate(rest)?;
    let wins = |remains: &Remains, games: &mut Games| {
        let term_after = term.value_after(remains, games)?;
        Ok(games.compare(&term_after, &balance)?.outcome().winner(player.opponent()) == player)
    };
    visit_those(term.moves(player), wins, games, visit)
}

/// The moves from `game` to the Grundy value `target`.
fn in_impartial_game(game: &impartial::Game, target: u64, games: &mut Games, visit: Visit<'_>) -> Flow {
    let beside_target = game.clone() + format!("*{target}").parse()?;
    let most = usize::try_from(games.budget().steps(MAX_IMPARTIAL_MOVES)).unwrap_or(usize::MAX);
    let solution = impartial::solve(&beside_target, impartial::Play::Normal, most, &games.budget_left())?;
    let in_game = solution.moves.into_iter().filter(|winning| winning.summand == 0);
    let flow = visit_those(in_game.map(|winning| Remains::Impartial(winning.to)), |_, _| Ok(true), games, visit)?;
    if flow.is_continue() && solution.truncated {
        return Err(Error::limit(Limit::Effort, "an impartial summand has too many winning moves to list"));
    }
    Ok(flow)
}

fn visit_those(
    moves: impl Iterator<Item = Remains>,
    wins: impl Fn(&Remains, &mut Games) -> Result<bool>,
    games: &mut Games,
    visit: Visit<'_>,
) -> Flow {
    for remains in moves {
        games.spend(1)?;
        if wins(&remains, games)? && visit(remains, games)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}
