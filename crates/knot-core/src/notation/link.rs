//! Links: sums, `shadow(…)` and `mirror(…)` of any notation, and the codes that a link is written in.

use std::fmt;

use num_traits::ToPrimitive;
use solver_support::text::{self, Input};
use solver_support::{Budget, Error, Result};

use super::curve::{Curve, Visit};
use super::strands::Strands;
use super::sum::{self, Sighted, Sighting};
use super::summand::{self, Style};
use super::tokens::{self, in_parentheses};
use super::{memory, pd};
use crate::link::Form;
use crate::{Diagram, Link, LinkDiagram};

/// The map, the choices and the starts, for the start and for the link as it is now.
const BYTES_PER_CROSSING: usize = 64;

pub(super) fn read(input: &mut Input<'_>, style: Style, watch: &mut dyn FnMut(Sighting<'_>)) -> Result<Link> {
    let (from, mut parts) = (text::start(input), Vec::new());
    loop {
        text::skip_space(input);
        let copies = sum::copies(input, style.unprefixed)?.map_or(1, |copies| copies.to_usize().unwrap_or(usize::MAX));
        parts.push((term(input, style, watch)?, copies));
        if !sum::PLUSES.iter().any(|plus| text::eat(input, plus)) {
            break;
        }
    }
    if let [(_, 1)] = parts[..] {
        return Ok(parts.swap_remove(0).0);
    }
    let mut diagrams = Vec::new();
    for (part, copies) in parts {
        let size =
            part.crossings().to_usize().unwrap_or(usize::MAX).saturating_add(part.components()).saturating_mul(copies);
        Diagram::require_size(size).map_err(|error| error.at(from..text::offset(input)))?;
        text::expand(input, from, size)?;
        text::reserve(input, (size * 2 * BYTES_PER_CROSSING) as u64)?;
        diagrams.extend(std::iter::repeat_n(part.to_diagram()?, copies));
    }
    LinkDiagram::sum(&diagrams).map(Link::from).map_err(|error| error.at(from..text::offset(input)))
}

fn term(input: &mut Input<'_>, style: Style, watch: &mut dyn FnMut(Sighting<'_>)) -> Result<Link> {
    if text::eat(input, "shadow") {
        return in_parentheses(input, |input| read(input, Style { is_shadow: true, ..style }, watch));
    }
    if text::eat(input, "mirror") {
        return Ok(in_parentheses(input, |input| read(input, style, watch))?.mirror());
    }
    let (from, link) = (text::start(input), summand::read_link(input, style));
    let sighted = link.as_ref().map(|link| match &link.now {
        Form::Regions(_) => Sighted::Regions,
        Form::Drawn(diagram) => Sighted::Diagram(diagram.spelling.as_ref()),
    });
    watch(Sighting { place: from..text::offset(input), outcome: sighted, is_shadow: style.is_shadow });
    let link = link?;
    let bytes = match &link.now {
        Form::Regions(tangle) => tangle.regions().iter().map(memory::of_region).sum(),
        Form::Drawn(diagram) => {
            text::expand(input, from, diagram.crossings().saturating_sub(text::offset(input) - from))?;
            diagram.crossings() * BYTES_PER_CROSSING
        }
    };
    text::reserve(input, bytes as u64).map(|()| link)
}

/// The link as it is now, which reads back as the same game, numbered afresh.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.now {
            Form::Regions(tangle) => tangle.fmt(f),
            Form::Drawn(diagram) => diagram.fmt(f),
        }
    }
}

/// The PD code, or the diagram's own short spelling.
impl fmt::Display for LinkDiagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.spelling {
            Some(spelling) => f.write_str(&spelling.text),
            None => f.write_str(&self.pd_code()),
        }
    }
}

impl LinkDiagram {
    /// The PD code, with the edges numbered along each component in turn, and `Loop[…]` for a circle that meets nothing.
    /// It keeps the crossings' order, the meaning of `+` and the orientations.
    pub fn pd_code(&self) -> String {
        let loops = (1..=self.map().circles()).map(|circle| format!("Loop[{}]", 2 * self.crossings() + circle));
        tokens::code("PD", self.pd_labels().into_iter().zip(self.choices()).map(pd::crossing_text).chain(loops))
    }

    /// The labels of [`LinkDiagram::pd_code`], which show neither the loops nor which crossings are unresolved.
    pub fn pd_labels(&self) -> Vec<[u32; 4]> {
        pd::labels(self.map(), self.entries(), |dart| self.is_over(dart))
    }

    /// `Gauss[[1,-2],[-1,2]]`, with a list for each component, or its `shadow(…)`. With `signs`, Sage's list of the
    /// crossings' signs follows, which fixes the picture. Fails if only some crossings are resolved.
    pub fn gauss_code(&self, signs: bool, budget: &Budget) -> Result<String> {
        self.whole_code("Gauss code", budget, |strands, are_positive| {
            let label = |visit: &Visit| (visit.crossing as i64 + 1) * if visit.is_over { 1 } else { -1 };
            let list = |times| tokens::code("", strands.curve().visits().get(times).into_iter().flatten().map(label));
            let lists = tokens::code("", strands.components().map(list));
            let sign = |&is_positive: &bool| if is_positive { 1 } else { -1 };
            match signs && self.crossings() > 0 {
                true => format!("Gauss[{lists},{}]", tokens::code("", are_positive.iter().map(sign))),
                false => format!("Gauss{lists}"),
            }
        })
    }

    /// SnapPy's `DT:[(4,),(2,)]`, with a tuple for each component, or its `shadow(…)`. With `flips`, those follow, and fix
    /// the picture. Fails if only some crossings are resolved.
    pub fn dt_code(&self, flips: bool, budget: &Budget) -> Result<String> {
        self.whole_code("DT code", budget, |strands, are_positive| {
            let labels: Vec<_> = super::dt::labels(strands.curve()).collect();
            let tuple = |times: std::ops::Range<usize>| match &labels[times.start / 2..times.end / 2] {
                [only] => format!("({only},)"),
                several => format!("({})", tokens::joined(several, ",")),
            };
            let code = tokens::code("DT:", strands.components().map(tuple));
            let by_crossing = strands.curve().signs(are_positive);
            let bits = strands.curve().visits().iter().step_by(2).map(|odd| u8::from(by_crossing[odd.crossing]));
            if flips && self.crossings() > 0 { format!("{code}, {}", tokens::code("", bits)) } else { code }
        })
    }

    fn whole_code(
        &self,
        name: &str,
        budget: &Budget,
        code: impl FnOnce(&Strands, &[bool]) -> String,
    ) -> Result<String> {
        let is_finished = self.precrossings() == 0;
        if !is_finished && self.precrossings() < self.crossings() {
            return Err(Error::input(format!("a {name} can't hold resolved crossings and precrossings together"))
                .with_help("a PD code holds both"));
        }
        budget.require_memory((self.crossings() * Curve::BYTES_PER_CROSSING) as u64, "writing this code")?;
        let (strands, are_positive) = Strands::of(self)?;
        let code = code(&strands, &are_positive);
        budget.check().map(|()| if is_finished { code } else { format!("shadow({code})") })
    }
}
