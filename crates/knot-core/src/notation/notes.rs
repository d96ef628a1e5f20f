//! The remarks on one text, gathered summand by summand.

use std::collections::{BTreeSet, HashMap};

use solver_support::{Budget, ErrorKind, Span};

use super::lookalike::{self, Difference, Trial};
use super::sum::{Sighted, Sighting};
use super::{conway, foreign, name};
use crate::diagram::Spelling;
use crate::{Notation, OtherReading, Remark};

const JENKINS: &str = "these numbers look like Regina's Jenkins format, which isn't read; give the PD code instead";
const POLYHEDRAL: &str = "a polyhedral Conway symbol can't be read; give the knot's name or its PD code";
const TRAILING_MINUS: &str =
    "a trailing minus in a Conway symbol adds a crossing, so this is not the shadow of the knot's table diagram";

/// A long sum repeats a few summands, so the lookalikes of this many are remembered.
const MOST_KNOWN: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Notes<'a> {
    text: &'a str,
    /// Whether codes without a prefix have a stated notation, which leaves no doubt.
    has_notation: bool,
    allows_links: bool,
    known: HashMap<(&'a str, bool), Vec<(Notation, Difference)>>,
    /// The codes that each notation could read.
    lookalikes: HashMap<(Notation, Difference), Vec<Span>>,
    /// The names that SnapPy gives to other knots, with our names for those.
    renamed: BTreeSet<(&'static str, &'static str)>,
    /// Where those are, and what to write there for SnapPy's knots.
    renamings: Vec<(Span, String)>,
    warnings: BTreeSet<&'static str>,
    on_handedness: BTreeSet<&'static str>,
    /// The summand that couldn't be read.
    refused: Option<&'a str>,
}

impl<'a> Notes<'a> {
    pub(super) fn on(text: &'a str, has_notation: bool, allows_links: bool) -> Self {
        Self { text, has_notation, allows_links, ..Self::default() }
    }

    pub(super) fn take(&mut self, sighting: Sighting<'_>, budget: &Budget) {
        let Sighting { place, outcome, is_shadow } = sighting;
        let (code, trial) =
            (self.text[place.clone()].trim_end(), Trial { is_shadow, allows_links: self.allows_links, budget });
        let is_plain_list = code.starts_with('[') && !code.contains('(');
        match outcome {
            Ok(Sighted::Diagram(Some(spelling))) => self.take_diagram(place, spelling, is_shadow),
            _ if self.has_notation => {}
            Ok(Sighted::Regions) if is_plain_list => self.take_regions(place.start, code, trial),
            Err(error) if matches!(error.kind(), ErrorKind::Input | ErrorKind::NotAPosition) => {
                let code = lookalike::extent(&self.text[place.start..]);
                self.refused = Some(code);
                self.offer(place.start, code, lookalike::of_refused(code, trial));
                self.warnings.extend(conway::looks_polyhedral(code).then_some(POLYHEDRAL));
                self.warn_of_jenkins(code);
            }
            _ => {}
        }
    }

    fn take_regions(&mut self, from: usize, code: &'a str, trial: Trial<'_>) {
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        let found = self.known.entry((code, trial.is_shadow)).or_insert_with(|| lookalike::of_regions(code, trial));
        let found = found.clone();
        self.offer(from, code, found);
        self.warn_of_jenkins(code);
    }

    fn warn_of_jenkins(&mut self, code: &str) {
        if code.trim_start_matches('[').starts_with('1')
            && lookalike::numbers(code).is_some_and(|list| foreign::is_jenkins_list(&list))
        {
            self.warnings.insert(JENKINS);
        }
    }

    fn offer(&mut self, from: usize, code: &str, readings: Vec<(Notation, Difference)>) {
        for reading in readings {
            self.lookalikes.entry(reading).or_default().push(from..from + code.len());
        }
    }

    fn take_diagram(&mut self, place: Span, spelling: &Spelling, is_shadow: bool) {
        // The printed form has one spelling for each notation, however the code was written.
        let printed = spelling.of_shadow.strip_prefix("shadow(").unwrap_or(&spelling.of_shadow);
        let is_atlas_name = self.text[place.clone()].contains('[') && name::is_printed(printed);
        if let Some((written, ours)) = name::renamed_by_snappy(printed).filter(|_| !is_atlas_name) {
            self.renamed.insert((written, ours));
            self.renamings.push((
                place,
                if spelling.text == spelling.of_shadow { ours.to_owned() } else { format!("knot({ours})") },
            ));
        }
        if is_shadow && printed.starts_with("conway[") && conway::has_trailing_minus(printed) {
            self.warnings.insert(TRAILING_MINUS);
        }
        self.on_handedness.extend(match printed {
            _ if is_atlas_name => Some("Knot[n,k] is KnotInfo's diagram, which is often the Knot Atlas's mirror image"),
            _ if printed.starts_with("P(") => Some("P(…) is the mirror image of what KnotInfo writes this way"),
            _ if printed.starts_with("DT[") && !printed.starts_with("DT[(") => {
                Some("a DT code without flips has no handedness, and Regina reads it as the mirror image")
            }
            _ if printed.starts_with("regina[") => Some("Regina's signatures keep the handedness only from sig(False)"),
            _ => None,
        });
    }

    fn other_readings(&self, difference: Difference) -> impl Iterator<Item = Remark> {
        let is_bracketed = self.refused.is_none_or(|code| code.starts_with('['));
        let lead = if is_bracketed { "bare brackets are twist regions; " } else { "" };
        Notation::ALL.iter().filter_map(move |&notation| {
            let prefixed = |place: &Span| (place.clone(), lookalike::prefixed(&self.text[place.clone()], notation));
            let text = self.rewritten(self.lookalikes.get(&(notation, difference))?.iter().map(prefixed));
            let sentence = format!("{lead}for {} write {}[…]", notation.description(), notation.prefix());
            Some(Remark::new(sentence, Some(OtherReading { notation: Some(notation), text })))
        })
    }

    pub(super) fn remarks(&self) -> Vec<Remark> {
        let names = self.renamed.iter().map(|(written, ours)| {
            let text = self.rewritten(self.renamings.iter().cloned());
            let sentence = format!("names are KnotInfo's; for SnapPy's {written} write {ours}");
            Remark::new(sentence, Some(OtherReading { notation: None, text }))
        });
        self.other_readings(Difference::Knot)
            .chain(names)
            .chain(self.warnings.iter().map(|&warning| Remark::new(warning, None)))
            .collect()
    }

    pub(super) fn on_handedness(&self) -> Vec<Remark> {
        let remark = |cause| Remark::new(format!("{cause}; mirror(…) gives the other"), None);
        self.other_readings(Difference::Handedness).chain(self.on_handedness.iter().map(remark)).collect()
    }

    /// Whether what was refused is numbers with no brackets and no prefix.
    pub(super) fn needs_notation(&self) -> bool {
        self.refused
            .is_some_and(|code| !code.starts_with('[') && lookalike::numbers(code).is_some_and(|all| all.len() > 1))
    }

    /// The text with these places, in order, replaced.
    fn rewritten(&self, changes: impl Iterator<Item = (Span, String)>) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (place, replacement) in changes {
            text.extend([&self.text[copied..place.start], &replacement]);
            copied = place.end;
        }
        (text + &self.text[copied..]).trim().to_owned()
    }
}
