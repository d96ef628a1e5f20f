//! Writing a position in another notation, and saying what that loses.

use std::str::FromStr;

use knot_core::{Diagram, Position};
use serde::Serialize;
use solver_support::{Budget, Error, Result};

/// The most memory that a crossing takes while it is drawn and written out.
const BYTES_PER_CROSSING: u64 = 320;

/// A notation that a position can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A planar diagram code, which holds any position.
    Pd,
    /// A Dowker–Thistlethwaite code.
    Dt,
    /// A classical Gauss code.
    Gauss,
    /// A sum of lists of twist regions.
    Rational,
    /// A Gauss code with each crossing's sign, which keeps the handedness.
    SignedGauss,
    /// SnapPy's DT code with flips, which keeps the handedness.
    DtWithFlips,
    /// Regina's knot signature, with the handedness kept.
    Regina,
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "pd" => Ok(Self::Pd),
            "dt" => Ok(Self::Dt),
            "gauss" => Ok(Self::Gauss),
            "rational" => Ok(Self::Rational),
            "signed-gauss" => Ok(Self::SignedGauss),
            "dt-flips" => Ok(Self::DtWithFlips),
            "regina" => Ok(Self::Regina),
            _ => Err(Error::input(format!("`{text}` is not a notation to write"))
                .with_help("use pd, dt, gauss, rational, signed-gauss, dt-flips or regina")),
        }
    }
}

/// A position in another notation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Conversion {
    /// The text, which reads back as a position.
    pub position: String,
    /// What the notation can't hold, in words.
    pub lost: Vec<&'static str>,
    /// A finished diagram's PD code as plain lists, which SnapPy's `Link` and Regina's `fromPD` take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pd: Option<Vec<[u32; 4]>>,
}

impl Conversion {
    pub(crate) fn new(position: String, lost: Vec<&'static str>) -> Self {
        Self { position, lost, pd: None }
    }
}

/// Writes a position in another notation. Fails if that can't hold the game at all.
pub fn convert(position: &Position, target: Target, budget: &Budget) -> Result<Conversion> {
    if target == Target::Rational {
        return position.cut_into_pieces(budget).and_then(|()| as_twist_regions(position));
    }
    let diagram = drawn(position, budget)?;
    let code = match target {
        Target::Dt => diagram.dt_code_within(budget)?,
        Target::Gauss => diagram.gauss_code_within(budget)?,
        Target::SignedGauss => diagram.signed_gauss_code(budget)?,
        Target::DtWithFlips => diagram.dt_code_with_flips(budget)?,
        Target::Regina => diagram.regina_signature(budget)?,
        _ => {
            let pd = (diagram.precrossings() == 0).then(|| diagram.pd_labels(budget)).transpose()?;
            return Ok(Conversion { pd, ..Conversion::new(diagram.pd_code_within(budget)?, Vec::new()) });
        }
    };
    Ok(Conversion::new(code, lost_in_code(&diagram, target, budget)?))
}

fn drawn(position: &Position, budget: &Budget) -> Result<Diagram> {
    // A larger one is refused for its size, which no memory would help.
    if let Some(crossings) = usize::try_from(position.crossings()).ok().filter(|&n| n <= knot_core::MAX_CROSSINGS) {
        budget.require_memory(BYTES_PER_CROSSING * crossings as u64, "writing this diagram")?;
    }
    let diagram = position.to_diagram()?;
    budget.check().map(|()| diagram)
}

fn lost_in_code(diagram: &Diagram, target: Target, budget: &Budget) -> Result<Vec<&'static str>> {
    let is_finished = diagram.precrossings() == 0;
    let renumbers = !matches!(target, Target::Gauss | Target::SignedGauss);
    let factors = match target {
        Target::Dt | Target::Gauss => diagram.factors_within(budget)?,
        _ => Vec::new(),
    };
    // The summands whose handedness the code leaves open.
    let factors = factors.iter().filter(|(factor, _)| factor.crossings() > 1).count();
    let losses = [
        (is_finished && factors == 1, "the handedness: another program may read the mirror image"),
        (is_finished && factors > 1, "the handedness: another program may mirror any summand, and get another knot"),
        (!is_finished && renumbers, "the crossings' numbers"),
        (!is_finished, "which resolution of a precrossing is +"),
    ];
    Ok(losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect())
}

fn as_twist_regions(position: &Position) -> Result<Conversion> {
    let rational = position.to_rational()?;
    let mut lost = Vec::new();
    if position.terms().iter().any(|term| term.summand().as_rational().is_none()) {
        lost.extend(["the exact picture", "the crossings' numbers"]);
        lost.extend((rational.crossings() != position.crossings()).then_some("resolved crossings that cancel"));
    }
    Ok(Conversion::new(rational.to_string(), lost))
}
