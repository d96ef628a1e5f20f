//! A position's options, with the two reasons for which a canonical form drops one.

use serde::Serialize;
use solver_support::{Error, Result};

use crate::games::{Id, Loan};
use crate::notation::MAX_STEPS;
use crate::term::Remains;
use crate::{Games, Move, Player, Position, Value};

/// The most options that are listed for one player. Each is compared with every other.
const MAX_OPTIONS: usize = 10_000;

/// How many times an option's texts count against the memory: they are kept, and the caller will write them out.
const COPIES_OF_AN_OPTION: usize = 2;

/// A game's options, and what simplifying it would do with each.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OptionList {
    /// The game.
    pub position: String,
    /// Its canonical form.
    pub value: String,
    /// Left's options.
    pub left: Vec<JudgedOption>,
    /// Right's options.
    pub right: Vec<JudgedOption>,
}

/// One option of a game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct JudgedOption {
    /// The move to it.
    #[serde(flatten)]
    pub reached_by: Move,
    /// The canonical form of the whole position afterwards.
    pub value: String,
    /// Whether another option is better for the player, or is equal and comes earlier. All such can be dropped at once.
    pub dominated: bool,
    /// The index of such an option that isn't dominated itself, in the same list and from 0.
    pub dominated_by: Option<usize>,
    /// Whether the opponent has a reply that leaves the player no better off than before the move.
    pub reversible: bool,
    /// The whole position after the first such reply. The player's options from there can replace this one.
    pub reverses_through: Option<String>,
}

/// Every option of the position as it is written, with its value, and whether it is dominated or reversible.
///
/// ```
/// let mut games = partizan::Games::new(&Default::default());
/// let list = partizan::options(&games.parse("{^,-1|*}")?, &mut games)?;
/// assert!(!list.left[0].reversible && list.left[1].dominated);
/// # Ok::<(), partizan::Error>(())
/// ```
pub fn options(position: &Position, games: &mut Games) -> Result<OptionList> {
    games.within(MAX_STEPS, |games| {
        let mut memory = games.loan();
        Ok(OptionList {
            position: position.text(games)?,
            value: games.text(position.value())?,
            left: judged(position, Player::Left, games, &mut memory)?,
            right: judged(position, Player::Right, games, &mut memory)?,
        })
    })
}

fn judged(position: &Position, player: Player, games: &mut Games, memory: &mut Loan) -> Result<Vec<JudgedOption>> {
    let moves: Vec<_> = position.moves(player).take(MAX_OPTIONS + 1).collect();
    if moves.len() > MAX_OPTIONS {
        return Err(Error::at_most("a list may have", MAX_OPTIONS, "options for each player"));
    }
    let (summands, mut list, mut ids) = (position.summand_texts(games)?, Vec::new(), Vec::new());
    for (summand, remains) in moves {
        let option = position.after(summand, &remains, games)?;
        let reverses_through = match reversing_reply(&option, position.value(), player, games)? {
            Some((place, reply)) => Some(option.written(place, reply, &option.summand_texts(games)?, games)?.position),
            None => None,
        };
        let (reached_by, value) = (position.written(summand, remains, &summands, games)?, games.text(option.value())?);
        let texts =
            [&reached_by.from, &reached_by.to, &reached_by.position, &value].into_iter().chain(&reverses_through);
        let bytes = size_of::<JudgedOption>() + texts.map(String::len).sum::<usize>();
        games.lend(memory, COPIES_OF_AN_OPTION * bytes)?;
        ids.push(games.id(option.value())?);
        let reversible = reverses_through.is_some();
        list.push(JudgedOption {
            reached_by,
            value,
            dominated: false,
            dominated_by: None,
            reversible,
            reverses_through,
        });
    }
    for (option, by) in list.iter_mut().zip(dominators(&ids, player as usize, games)?) {
        (option.dominated, option.dominated_by) = (by.is_some(), by);
    }
    Ok(list)
}

/// The opponent's first move from `option` to a position that is no better for the player than `game`.
fn reversing_reply(
    option: &Position,
    game: &Value,
    player: Player,
    games: &mut Games,
) -> Result<Option<(usize, Remains)>> {
    for summand in 0..option.terms.len() {
        let (term, rest) = (&option.terms[summand], option.value_without(summand, games)?);
        for reply in term.moves(player.opponent()) {
            let after = term.value_after(&reply, games).and_then(|after| games.add(&rest, &after))?;
            if games.compare(&after, game)?.outcome().winner(player) != player {
                return Ok(Some((summand, reply)));
            }
        }
    }
    Ok(None)
}

/// For each option that is dominated, the first undominated one that is as good.
fn dominators(options: &[Id], side: usize, games: &mut Games) -> Result<Vec<Option<usize>>> {
    let mut best = options.iter().copied().collect();
    games.remove_dominated(side, &mut best)?;
    let mut kept: Vec<_> = best.iter().filter_map(|id| options.iter().position(|option| option == id)).collect();
    kept.sort_unstable();
    let dominator = |(place, &option): (usize, &Id)| {
        games.spend(kept.len())?;
        for &other in &kept {
            if games.is_no_better(side, option, options[other])? {
                return Ok((other != place).then_some(other));
            }
        }
        unreachable!("each option is kept or dominated")
    };
    options.iter().enumerate().map(dominator).collect()
}
