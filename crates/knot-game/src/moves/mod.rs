//! Every move of a position, and whether it wins.

mod by_reduction;

use knot_core::{Choice, Move, Piece, Position, Rational, Term};
use monoid_v::{Class, Player};
use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use crate::oracle::{self, Asking, Oracle};
use crate::reduction::{is_refusal, unless_refused};
use crate::size::SMALL;
use crate::sum::{PartialSum, is_hopeless};
use crate::{Basis, Grounds, Method, Moves, ProvedMove, ProvedMoves, Solver, size, summands, theorem};

const CHOICES: [Choice; 2] = [Choice::Plus, Choice::Minus];

/// Each listed move spells out a whole position, so the list stops when they have this many regions in all.
const MAX_LISTED_REGIONS: usize = 1 << 22;

/// For each unfinished region of a summand, something about its `+` and its `-`.
type ByRegion<T> = Vec<[T; 2]>;

impl Solver {
    /// The moves of `player`, of which at most `max_moves` are listed. All are counted.
    ///
    /// The list of a very long position stops sooner, once the positions in it have four million regions in all.
    /// Fails unless every move is decided; [`Solver::proved_moves`] doesn't.
    pub fn moves(&self, position: &Position, player: Player, max_moves: usize, budget: &Budget) -> Result<Moves> {
        self.proved_moves(position, player, max_moves, budget)?.decided().ok_or_else(undecided)
    }

    /// The same, with the moves that neither reduction nor play decides marked as such. Fails unless it is known
    /// whether `player` has a winning move.
    pub fn proved_moves(
        &self,
        position: &Position,
        player: Player,
        max_moves: usize,
        budget: &Budget,
    ) -> Result<ProvedMoves> {
        position.cut_into_pieces(budget)?;
        let (wins, grounds) = self.wins(position, player, budget)?;
        let mut winning_moves = BigUint::ZERO;
        for (term, wins) in position.terms().iter().zip(&wins) {
            for (size, choices) in term.pieces().flat_map(|piece| piece.open_regions()).zip(wins) {
                winning_moves += term.copies() * size * choices.iter().filter(|&&wins| wins == Some(true)).count();
            }
        }
        let winning_moves = wins.iter().flatten().flatten().all(Option::is_some).then_some(winning_moves);
        let moves = list(position, &wins, max_moves, budget)?;
        let total_moves = position.precrossings() * 2u32;
        let truncated = total_moves > moves.len().into();
        Ok(ProvedMoves { position: position.clone(), player, total_moves, winning_moves, truncated, grounds, moves })
    }

    fn wins(
        &self,
        position: &Position,
        player: Player,
        budget: &Budget,
    ) -> Result<(Vec<ByRegion<Option<bool>>>, Grounds)> {
        let is_out_of_reach = |piece: Piece| {
            let size = theorem::apply_theorem_7(&piece).1.map_or(0.0, |rest| size::free_precrossings(&rest));
            !self.can_survey(size)
        };
        let played = match self.method {
            Method::Theorem => {
                let message = "Theorems 7 and 8 don't give moves, since a move leaves a position that isn't a shadow";
                return Err(Error::input(message).with_help("use the method `auto`"));
            }
            _ if self.plays_whole() => self.wins_by_playing_whole(position, player, budget),
            _ if position.terms().iter().flat_map(|term| term.pieces()).any(is_out_of_reach) => {
                return self.wins_by_reduction(position, player, budget);
            }
            _ if self.loses_by_reduction(position, player, budget)? => {
                return self.wins_by_reduction(position, player, budget);
            }
            _ => self.wins_by_classes(position, player, budget),
        };
        match played {
            Ok((wins, grounds)) => {
                Ok((wins.iter().map(|term| term.iter().map(|wins| wins.map(Some)).collect()).collect(), grounds))
            }
            Err(error) if is_refusal(&error) && !self.plays_whole() => self.wins_by_reduction(position, player, budget),
            Err(error) => Err(error),
        }
    }

    /// Whether a position that would be slow to play out is quickly shown lost, which judges all its moves.
    fn loses_by_reduction(&self, position: &Position, player: Player, budget: &Budget) -> Result<bool> {
        if !size::is_slow_to_play(position) {
            return Ok(false);
        }
        let quick = self.with_max_precrossings(self.max_precrossings.min(SMALL as u32));
        Ok(unless_refused(quick.winner_by_reduction(position, player, budget))?
            .is_some_and(|(winner, _)| winner != player))
    }

    fn wins_by_playing_whole(
        &self,
        position: &Position,
        player: Player,
        budget: &Budget,
    ) -> Result<(Vec<ByRegion<bool>>, Grounds)> {
        let each_term = |oracle: &mut Oracle<'_>| {
            let mut first_region = 0;
            let term_wins = |term: &Term| {
                let regions = term.pieces().map(|piece| piece.open_regions().len()).sum();
                let wins = by_region(regions, |(region, choice)| {
                    Ok(oracle.winner(Some(oracle::turn(first_region + region, choice)), player.opponent())? == player)
                })?;
                // The other copies have the same moves. There are few of them, or the board wouldn't exist.
                first_region += usize::try_from(term.copies() * wins.len()).unwrap_or_default();
                Ok(wins)
            };
            position.terms().iter().map(term_wins).collect()
        };
        let (wins, method) = self.play(&self.whole_board(position, budget)?, Asking::Moves, budget, each_term)?;
        Ok((wins, Grounds::new(method, Vec::new())))
    }

    fn wins_by_classes(
        &self,
        position: &Position,
        player: Player,
        budget: &Budget,
    ) -> Result<(Vec<ByRegion<bool>>, Grounds)> {
        let pieces: Vec<Vec<Piece>> = position.terms().iter().map(|term| term.pieces().collect()).collect();
        if let ([term], [piece]) = (position.terms(), &pieces[0][..])
            && term.copies().is_one()
            && cheaper_apart(piece).is_none()
            && self.method != Method::Reduction
        {
            return self.wins_by_playing_whole(position, player, budget);
        }
        let mut classes: FxHashMap<&Piece, (Class, Basis)> = FxHashMap::default();
        for piece in pieces.iter().flatten() {
            if !classes.contains_key(piece) {
                budget.check()?;
                classes.insert(piece, self.piece_class(piece, budget)?);
            }
        }
        let terms = || position.terms().iter().zip(&pieces);
        let all_copies = |(term, piece): (&Term, &Piece)| classes[piece].0.times_big(term.copies());
        let mut later = vec![Class::U];
        for class in
            terms().flat_map(|(term, pieces)| pieces.iter().map(move |piece| (term, piece))).rev().map(all_copies)
        {
            later.push(later[later.len() - 1] + class);
        }

        let (mut earlier, mut wins) = (Class::U, Vec::new());
        let mut known: FxHashMap<&Piece, ByRegion<Class>> = FxHashMap::default();
        for (term, pieces) in terms() {
            let mut term_wins = Vec::new();
            for piece in pieces {
                budget.check()?;
                later.pop();
                let rest = earlier + classes[piece].0.times_big(&(term.copies() - 1u32)) + later[later.len() - 1];
                earlier += all_copies((term, piece));
                if is_hopeless(rest) {
                    term_wins.extend(piece.open_regions().iter().map(|_| [player == Player::Knotter; 2]));
                    continue;
                }
                if !known.contains_key(piece) {
                    known.insert(piece, self.option_classes(piece, budget)?);
                }
                let leaves_a_win = |option: Class| (option + rest).outcome().winner(player.opponent()) == player;
                term_wins.extend(known[piece].iter().map(|options| options.map(leaves_a_win)));
            }
            wins.push(term_wins);
        }
        let verdict = |(term, pieces): (&Term, &Vec<Piece>)| {
            PartialSum::of(pieces.iter().map(|piece| classes[piece])).verdict(term.summand())
        };
        Ok((wins, Grounds::new(Basis::Monoid, terms().map(verdict).collect())))
    }

    fn option_classes(&self, piece: &Piece, budget: &Budget) -> Result<ByRegion<Class>> {
        let regions = piece.open_regions().len();
        if regions == 0 {
            return Ok(Vec::new());
        }
        if let Some(rational) = cheaper_apart(piece) {
            return by_region(regions, |(region, choice)| {
                budget.check()?;
                Ok(self.piece_class(&summands::after(rational, region, choice)?.into(), budget)?.0)
            });
        }
        let each_option = |oracle: &mut Oracle<'_>| {
            by_region(regions, |(region, choice)| oracle.class(Some(oracle::turn(region, choice))))
        };
        Ok(self.play(&self.board(piece, budget)?, Asking::Classes, budget, each_option)?.0)
    }
}

pub(crate) fn undecided() -> Error {
    Error::limit(Limit::Work, "some moves leave a position that neither reduction nor play decides")
}

/// The piece, if its options are best solved one by one. One sweep answers them all, but can't simplify it first.
fn cheaper_apart(piece: &Piece) -> Option<&Rational> {
    const WORTH_MANY_SWEEPS: f64 = 4.0;
    let saved = size::free_precrossings(piece) - size::free_precrossings(&theorem::simplified(piece).0);
    piece.as_rational().filter(|_| saved > WORTH_MANY_SWEEPS)
}

fn by_region<T>(regions: usize, mut judge: impl FnMut((usize, Choice)) -> Result<T>) -> Result<ByRegion<T>> {
    (0..regions).map(|region| Ok([judge((region, CHOICES[0]))?, judge((region, CHOICES[1]))?])).collect()
}

fn list(
    position: &Position,
    wins: &[ByRegion<Option<bool>>],
    max_moves: usize,
    budget: &Budget,
) -> Result<Vec<ProvedMove>> {
    const BYTES_PER_REGION: u64 = 160;
    let length: usize = position.terms().iter().map(|term| 1 + size::length(term.summand())).sum();
    let room = MAX_LISTED_REGIONS.min((budget.memory() / BYTES_PER_REGION) as usize);
    let limit = max_moves.min((room / (length + 1)).max(2));
    let (mut moves, mut first_of_term) = (Vec::new(), BigUint::one());
    for (index, (term, wins)) in position.terms().iter().zip(wins).enumerate() {
        let end = &first_of_term + term.crossings() * term.copies();
        let mut first = std::mem::replace(&mut first_of_term, end);
        while first < first_of_term && !wins.is_empty() {
            for open in term.open_crossings() {
                budget.check()?;
                for choice in CHOICES {
                    let side = usize::from((choice == Choice::Minus) != open.flipped);
                    if moves.len() == limit {
                        return Ok(moves);
                    }
                    let next = Move { crossing: &first + &open.offset, choice };
                    let position = position.play(&next)?;
                    moves.push(ProvedMove {
                        crossing: next.crossing,
                        choice,
                        position,
                        wins: wins[open.region][side],
                        group: (index, 2 * open.region + side),
                    });
                }
            }
            first += term.crossings();
        }
    }
    Ok(moves)
}
