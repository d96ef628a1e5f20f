//! The region game (Brown and others): take each face of a knot diagram once, and switch all its crossings or none.

use std::sync::Arc;

use knot_core::{Choice, Diagram, Link, Move, Position};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::{Board, Endings, Rules, Site, Terms};
use crate::{Solver, places};

pub(super) const TERMS: Terms = Terms::new(
    "region",
    ["the Unknotter", "the Knotter"],
    "Take turns using up faces. The Unknotter wins if the unknot comes out, and otherwise the Knotter.",
)
.with_moves("face", ["x", "o"], "A move is an unused face and a mark: 3x switches every crossing on face 3, and 3o leaves them.\nBeside each open face are its crossings.");

/// Judging one ending alone costs about as much as this many doublings of a table of all resolutions.
const DOUBLINGS_WORTH_A_JUDGEMENT: usize = 5;

#[derive(Clone)]
pub(super) struct Region {
    /// The diagram as it is now.
    diagram: Diagram,
    /// The crossings on each face, once each.
    faces: Arc<[Vec<usize>]>,
    is_used: Vec<bool>,
}

impl Region {
    pub(super) fn new(link: &Link) -> Result<Self> {
        let diagram = link.to_diagram()?.to_knot()?;
        if diagram.precrossings() > 0 {
            let message = "the region game is played on a resolved diagram, and this has precrossings";
            return Err(Error::new(ErrorKind::NotAPosition, message)
                .with_help("a name alone is a shadow, and `knot(4_1)` is resolved"));
        }
        let all = diagram.faces();
        let mut faces = vec![Vec::new(); all.count()];
        diagram.map().darts().for_each(|corner| faces[all.in_corner(corner).index()].push(corner.crossing().index()));
        faces.iter_mut().for_each(Vec::dedup);
        Ok(Self { diagram, is_used: vec![false; faces.len()], faces: faces.into() })
    }

    fn unused(&self) -> Vec<usize> {
        (0..self.faces.len()).filter(|&face| !self.is_used[face]).collect()
    }

    fn switched(&self, faces: impl IntoIterator<Item = usize>) -> Diagram {
        let mut choices = self.diagram.choices().to_vec();
        for &crossing in faces.into_iter().flat_map(|face| &self.faces[face]) {
            choices[crossing] = choices[crossing].map(Choice::opposite);
        }
        self.diagram.with_choices(choices.into_iter().enumerate())
    }

    /// A bit for each set of the unused faces, which is set if switching them gives the unknot.
    fn unknots(&self, budget: &Budget) -> Result<Vec<u64>> {
        let unused = self.unused();
        let too_many = || Error::limit(Limit::Size, "the game has too many endings to list");
        let endings =
            u32::try_from(unused.len()).ok().and_then(|faces| 1usize.checked_shl(faces)).ok_or_else(too_many)?;
        budget.require_memory(endings as u64 / 4, "the table of finished games")?;
        let mut words = vec![0; endings.div_ceil(64)];
        let mut reachable: Vec<_> = unused.iter().flat_map(|&face| self.faces[face].iter().copied()).collect();
        reachable.sort_unstable();
        reachable.dedup();
        if reachable.len() > unused.len() + DOUBLINGS_WORTH_A_JUDGEMENT {
            for ending in 0..endings {
                budget.check()?;
                let chosen = unused.iter().enumerate().filter(|(bit, _)| ending >> bit & 1 == 1).map(|(_, &face)| face);
                words[ending / 64] |= u64::from(self.switched(chosen).is_unknot(budget)?) << (ending % 64);
            }
            return Ok(words);
        }
        let opened = Position::from(self.diagram.with_choices(reachable.iter().map(|&crossing| (crossing, None))));
        let resolutions = Solver::default().with_max_precrossings(u32::MAX).whole_board(&opened, budget)?;
        // For each crossing, its twist region and whether it now counts as a plus there.
        let (mut states, mut totals) =
            (vec![(0, false); self.diagram.crossings()], vec![0; resolutions.regions().len()]);
        for (place, &crossing) in places::of(&opened).iter().zip(&reachable) {
            let turn = place.turn(self.diagram.choices()[crossing].unwrap_or(Choice::Plus));
            states[crossing] = (turn.region, turn.choice == game_solver::Choice::Plus);
            totals[turn.region] += u32::from(states[crossing].1);
        }
        // In Gray's order each ending differs from the one before at a single face.
        for step in 0..endings {
            if step % (1 << 16) == 0 {
                budget.check()?;
            }
            for &crossing in unused.get(step.trailing_zeros() as usize).into_iter().flat_map(|&face| &self.faces[face])
            {
                let (region, is_plus) = &mut states[crossing];
                *is_plus ^= true;
                totals[*region] = if *is_plus { totals[*region] + 1 } else { totals[*region] - 1 };
            }
            let ending = step ^ step >> 1;
            words[ending / 64] |= u64::from(resolutions.is_target(&totals)) << (ending % 64);
        }
        Ok(words)
    }
}

impl Rules for Region {
    fn terms(&self) -> Terms {
        TERMS
    }

    fn sites(&self, _: &Budget) -> Result<Vec<Site>> {
        let site = |(region, face): (usize, usize)| {
            let crossings = self.faces[face].iter().map(|crossing| crossing + 1).collect();
            Site { number: (face + 1).into(), region, flipped: false, crossings }
        };
        Ok(self.unused().into_iter().enumerate().map(site).collect())
    }

    fn after(&self, moves: &[Move]) -> Result<Box<dyn Rules>> {
        let (mut is_used, mut switched) = (self.is_used.clone(), Vec::new());
        for Move { crossing: number, choice } in moves {
            let face = number.to_usize().and_then(|number| number.checked_sub(1)).filter(|&face| face < is_used.len());
            let face = face
                .ok_or_else(|| Error::input(format!("there is no face {number}: the diagram has {}", is_used.len())))?;
            if std::mem::replace(&mut is_used[face], true) {
                return Err(Error::input(format!("face {number} is already used")));
            }
            switched.extend((*choice == Choice::Plus).then_some(face));
        }
        Ok(Box::new(Self { diagram: self.switched(switched), faces: Arc::clone(&self.faces), is_used }))
    }

    fn endings(&self, budget: &Budget) -> Result<Endings> {
        Board::new(vec![1; self.unused().len()], self.unknots(budget)?).map(Endings::exactly)
    }

    fn tallies(&self, budget: &Budget) -> Result<Vec<(&'static str, BigUint)>> {
        let unknots: u64 = self.unknots(budget)?.iter().map(|word| u64::from(word.count_ones())).sum();
        Ok(vec![("unknots", unknots.into())])
    }

    fn result(&self, budget: &Budget) -> Result<Option<String>> {
        Ok(Some(if self.diagram.is_unknot(budget)? { "the unknot" } else { "a knot" }.to_owned()))
    }
}
