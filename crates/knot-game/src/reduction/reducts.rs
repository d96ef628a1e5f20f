//! The search for a small reduct with a high Y: which summands are played out, and for how long.
//!
//! Y never rises along a route, so a summand that is played out and falls short ends that route.

use knot_core::{Part, Prospect, Reduct};
use monoid_v::Class;
use solver_support::{Budget, Result};

use super::{Claim, Measure, Referee, unless_refused};
use crate::{Method, size, theorem};

/// The largest summands that one round of the search plays out.
struct Round {
    precrossings: u32,
    difficulty: f64,
}

/// The first round plays nothing, since a reduct that Theorem 7 covers is the easiest to cite. Shadows are done in the
/// second, as the minimal ones in Y2 have at most 9 crossings. The third finds what a certificate can hold.
const ROUNDS: [Round; 6] = [
    Round { precrossings: 9, difficulty: 0.0 },
    Round { precrossings: 9, difficulty: 11.0 },
    Round { precrossings: 16, difficulty: 13.0 },
    Round { precrossings: u32::MAX, difficulty: 13.0 },
    Round { precrossings: u32::MAX, difficulty: 16.0 },
    Round { precrossings: u32::MAX, difficulty: 19.0 },
];

/// Playing a summand counts as 2^difficulty units of work, and a round may do as much as one of this difficulty.
const MAX_ROUND_DIFFICULTY: f64 = 21.0;

/// The units of work for reaching a summand at all.
const VISIT: f64 = 256.0;

/// Enough for one descent from the largest diagram, and for backing up a few times.
const FIRST_ROUND_VISITS: f64 = 64.0;

/// A round is worthwhile only if the whole summand is harder than what it plays, by this much.
const MARGIN: f64 = 3.0;

/// How a reduct is to be used.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// To know Y, for which a rational shadow of any size will do.
    Answer,
    /// To be played in, so it must be small.
    Strategy,
}

/// A reduct of `part` whose first summand has Y at least `level`.
pub(super) fn find(part: &Part, level: u8, purpose: Purpose, referee: &mut Referee<'_>) -> Result<Option<Reduct>> {
    let (claim, budget) = (Claim { measure: Measure::Y, level }, referee.budget);
    // Where play is the alternative, the search shouldn't take longer than that would.
    let is_optional = purpose == Purpose::Answer && referee.solver.method == Method::Auto;
    let alternative = if is_optional { difficulty(part, budget)? } else { f64::INFINITY };
    let whole = alternative.min(referee.ceiling + 1.0);
    let is_shadow = part.summand().crossings() == part.summand().precrossings();
    for (index, round) in ROUNDS.iter().enumerate().skip(usize::from(!is_shadow)) {
        if index > 1 && round.difficulty + MARGIN > whole {
            break;
        }
        let effort = (whole - 1.0).clamp(round.difficulty + 1.0, MAX_ROUND_DIFFICULTY);
        let mut work_left = if index == 0 { FIRST_ROUND_VISITS * VISIT } else { effort.exp2() };
        let mut is_exhaustive = true;
        let mut judge = |reduct: &Part| {
            let is_small = reduct.summand().precrossings() <= round.precrossings.into();
            match reduct.pieces_within(budget)?.map(|piece| theorem::class_by_theorem(&piece)).sum::<Option<Class>>() {
                Some(class) if !claim.holds_for(class) => return Ok(Prospect::Barren),
                Some(_) if is_small || purpose == Purpose::Answer => return Ok(Prospect::Found),
                Some(_) => return Ok(Prospect::Open),
                None => {}
            }
            let difficulty = difficulty(reduct, budget)?;
            let is_played = is_small && difficulty <= round.difficulty;
            work_left -= VISIT + if is_played { difficulty.exp2() } else { 0.0 };
            is_exhaustive &= is_played;
            Ok(match is_played.then(|| unless_refused(referee.holds(claim, reduct))).transpose()? {
                Some(Some(true)) => Prospect::Found,
                _ if work_left < 0.0 => Prospect::Abandoned,
                Some(_) => Prospect::Barren,
                None => Prospect::Open,
            })
        };
        let found = part.find_part(&mut judge, budget)?;
        if found.is_some() || is_exhaustive {
            return Ok(found);
        }
    }
    Ok(None)
}

fn difficulty(part: &Part, budget: &Budget) -> Result<f64> {
    Ok(part.pieces_within(budget)?.map(|piece| size::difficulty(&theorem::simplified(&piece).0)).fold(0.0, f64::max))
}
