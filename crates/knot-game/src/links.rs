//! A link's size and invariants, and its codes.

use knot_core::{Link, LinkInvariants};
use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use solver_support::json::{self, Integer};
use solver_support::{Budget, Error, Result};

use crate::{Conversion, Target};

/// A link's size and, if it is finished, its invariants.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LinkInfo {
    /// The link.
    #[serde(serialize_with = "json::text")]
    pub position: Link,
    /// Its crossings, resolved or not.
    #[serde(serialize_with = "json::integer")]
    pub crossings: BigUint,
    /// Its unresolved crossings.
    #[serde(serialize_with = "json::integer")]
    pub precrossings: BigUint,
    /// Its closed curves.
    pub components: usize,
    /// The invariants, if nothing is unresolved. In JSON, one that is past a limit is null.
    #[serde(flatten, serialize_with = "invariant_keys")]
    pub invariants: Option<LinkInvariants>,
}

impl LinkInfo {
    /// Whether the mirror image would get another answer.
    pub fn shows_handedness(&self) -> bool {
        let Some(Ok(jones)) = self.invariants.as_ref().map(|found| &found.jones) else { return false };
        !jones.terms().eq(jones.terms().rev().map(|(power, coefficient)| (-power, coefficient)))
    }
}

/// Describes a link of any number of components.
pub fn link_info(link: &Link, budget: &Budget) -> Result<LinkInfo> {
    let precrossings = link.precrossings();
    let invariants = (precrossings.bits() == 0).then(|| link.invariants(budget)).transpose()?;
    Ok(LinkInfo {
        position: link.clone(),
        crossings: link.crossings(),
        precrossings,
        components: link.components(),
        invariants,
    })
}

fn invariant_keys<S: Serializer>(invariants: &Option<LinkInvariants>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some(invariants) = invariants {
        let rows: Vec<Vec<_>> =
            invariants.linking_numbers.iter().map(|row| row.iter().map(Integer).collect()).collect();
        map.serialize_entry("linking_numbers", &rows)?;
        map.serialize_entry("determinant", &invariants.determinant.as_ref().ok().map(Integer))?;
        map.serialize_entry("jones", &invariants.jones.as_ref().ok().map(ToString::to_string))?;
    }
    map.end()
}

/// Writes a link in another notation. Fails if that can't hold it at all.
pub fn convert_link(link: &Link, target: Target, budget: &Budget) -> Result<Conversion> {
    /// The most memory that a crossing takes while it is drawn and written out.
    const BYTES_PER_CROSSING: u64 = 320;
    match (target, link.as_regions()) {
        (Target::Rational, Some(regions)) => return Ok(Conversion::new(regions.to_string(), Vec::new())),
        (Target::Rational | Target::Regina, _) => {
            return Err(Error::input("a drawn link can't be written as twist regions, nor any link as a signature")
                .with_help("a PD code holds any diagram"));
        }
        _ => {}
    }
    let diagram = link.to_diagram()?;
    budget.require_memory(BYTES_PER_CROSSING * diagram.crossings() as u64, "writing this diagram")?;
    let is_finished = diagram.precrossings() == 0;
    let code = match target {
        Target::Dt | Target::DtWithFlips => diagram.dt_code(target == Target::DtWithFlips, budget)?,
        Target::Gauss | Target::SignedGauss => diagram.gauss_code(target == Target::SignedGauss, budget)?,
        _ => {
            let pd = (is_finished && diagram.map().circles() == 0).then(|| diagram.pd_labels());
            return Ok(Conversion { pd, ..Conversion::new(diagram.pd_code(), Vec::new()) });
        }
    };
    let losses = [
        (matches!(target, Target::Dt | Target::Gauss), "the handedness: any summand may read back as its mirror image"),
        (!is_finished && matches!(target, Target::Dt | Target::DtWithFlips), "the crossings' numbers"),
        (!is_finished, "which resolution of a precrossing is +"),
    ];
    Ok(Conversion::new(code, losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect()))
}
