//! Families of inputs: `--for a=1..9` fills `$a`.

use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, iter};

use serde::{Serialize, Serializer};
use solver_support::text::{self, eat, expect};
use solver_support::{Error, Result};

use super::{Input, Stream};

/// One `--for`.
#[derive(Clone)]
pub(super) struct Parameter {
    name: Arc<str>,
    runs: Vec<Run>,
}

/// `first..last:step`, with `first <= last`.
#[derive(Clone, Copy)]
struct Run {
    first: i128,
    last: i128,
    step: i128,
}

impl FromStr for Parameter {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        text::parse_all(source, |input| {
            if !text::peek(input).is_some_and(char::is_alphabetic) {
                return Err(text::expected(input, "a name, as in a=1..9"));
            }
            let name = text::run_of(input, |c| c.is_alphanumeric() || c == '_').into();
            expect(input, "=")?;
            let mut runs = vec![run(input)?];
            while eat(input, ",") {
                runs.push(run(input)?);
            }
            Ok(Self { name, runs })
        })
    }
}

fn run(input: &mut text::Input<'_>) -> Result<Run> {
    let number = |input: &mut text::Input<'_>| {
        i128::try_from(text::integer(input)?).map_err(|_| Error::input("a value may have at most 38 digits"))
    };
    let first = number(input)?;
    let last = if eat(input, "..=") || eat(input, "..") { number(input)? } else { first };
    let step = if eat(input, ":") { number(input)? } else { 1 };
    if first > last {
        return Err(Error::input(format!("{first}..{last} is empty; the smaller end comes first")));
    }
    if step < 1 {
        return Err(Error::input("the step must be at least 1"));
    }
    Ok(Run { first, last, step })
}

impl Parameter {
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn values(&self) -> impl Iterator<Item = i128> + use<> {
        self.runs.clone().into_iter().flat_map(|Run { first, last, step }| {
            iter::successors(Some(first), move |value| value.checked_add(step).filter(|&next| next <= last))
        })
    }
}

/// A value for each parameter.
#[derive(Clone, Default)]
pub(crate) struct Choice(Vec<(Arc<str>, i128)>);

impl Choice {
    /// Each parameter's name and value, in the order of the flags.
    pub(crate) fn values(&self) -> impl Iterator<Item = (&str, i128)> {
        self.0.iter().map(|(name, value)| (&**name, *value))
    }

    /// `template` with each `$a` or `${a}` filled in, and the names that it used.
    fn fill(&self, template: &str) -> Result<(String, Vec<&str>)> {
        let (mut filled, mut used, mut rest) = (String::new(), Vec::new(), template);
        while let Some((before, after)) = rest.split_once('$') {
            filled.push_str(before);
            // The longest name wins, and what follows needn't be a break, so `$ax$b` reads as meant.
            let matches = self.0.iter().filter_map(|(name, value)| {
                let braced = || after.strip_prefix('{')?.strip_prefix(&**name)?.strip_prefix('}');
                Some((&**name, *value, after.strip_prefix(&**name).or_else(braced)?))
            });
            let Some((name, value, after_name)) = matches.max_by_key(|(name, ..)| name.len()) else {
                let name: String = after.chars().take_while(|c| c.is_alphanumeric()).collect();
                let at = template.len() - after.len();
                return Err(Error::input(format!("no --for gives `${name}` a value")).at(at - 1..at + name.len()));
            };
            if value < 0 && filled.ends_with('-') {
                filled.pop();
                filled += &format!("+{}", value.unsigned_abs());
            } else if value < 0 && filled.ends_with('+') {
                // Unspaced, `+-` would be a switch.
                filled += &format!(" {value}");
            } else {
                filled += &value.to_string();
            }
            used.push(name);
            rest = after_name;
        }
        Ok((filled + rest, used))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.write_str(&values.join(", "))
    }
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.values())
    }
}

pub(super) struct Family(Vec<Parameter>);

impl Family {
    /// The family of these parameters, if there are any.
    pub(super) fn new(parameters: Vec<Parameter>) -> Result<Option<Self>> {
        for (index, Parameter { name, .. }) in parameters.iter().enumerate() {
            if parameters[..index].iter().any(|earlier| earlier.name == *name) {
                return Err(Error::input(format!("--for gives `{name}` values twice")));
            }
        }
        Ok((!parameters.is_empty()).then_some(Self(parameters)))
    }

    /// Refuses a template with an unknown name, or without a parameter, which the shell has probably eaten.
    pub(super) fn check_template(&self, template: &str) -> Result<()> {
        let choice = self.choices().next().expect("no range is empty");
        let (_, used) = choice.fill(template)?;
        match self.0.iter().find(|parameter| !used.contains(&&*parameter.name)) {
            Some(Parameter { name, .. }) => Err(Error::input(format!("`${name}` is not in `{template}`"))
                .with_help(format!("use single quotes, or the shell replaces ${name} itself"))),
            None => Ok(()),
        }
    }

    /// Every choice, with the last parameter changing fastest.
    fn choices(&self) -> Box<dyn Iterator<Item = Choice> + Send> {
        self.0.iter().cloned().fold(Box::new(iter::once(Choice::default())), |earlier, parameter| {
            Box::new(earlier.flat_map(move |Choice(values)| {
                let name = Arc::clone(&parameter.name);
                parameter.values().map(move |value| Choice([&values[..], &[(Arc::clone(&name), value)]].concat()))
            }))
        })
    }

    /// Each template under every choice.
    pub(super) fn expand(self, templates: Stream) -> Stream {
        Box::new(templates.flat_map(move |template| -> Stream {
            match template {
                Ok(template) if template.fault.is_none() => {
                    Box::new(self.choices().map(move |choice| Ok(member(&template, choice))))
                }
                unreadable => Box::new(iter::once(unreadable)),
            }
        }))
    }
}

fn member(template: &Input, choice: Choice) -> Input {
    let (text, fault) = match choice.fill(&template.text) {
        Ok((text, _)) => (text, None),
        Err(error) => (template.text.clone(), Some(error)),
    };
    let (place, label) = (template.place.clone(), template.label.clone());
    Input { text, place, choice: Some(choice), fault, label, ..*template }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(parameters: &[&str], template: &str) -> Vec<String> {
        let family = Family(parameters.iter().map(|parameter| parameter.parse().unwrap()).collect());
        family.choices().map(|choice| choice.fill(template).unwrap().0).collect()
    }

    #[test]
    fn the_last_parameter_changes_fastest() {
        assert_eq!(members(&["a=1..2", "ab=5..8:2,0"], "$ax$ab"), ["1x5", "1x7", "1x0", "2x5", "2x7", "2x0"]);
    }

    #[test]
    fn a_minus_negates_a_negative_value() {
        assert_eq!(members(&["a=-1..1"], "${a},-$a"), ["-1,+1", "0,-0", "1,-1"]);
    }

    #[test]
    fn a_range_ends_at_the_greatest_value_without_overflow() {
        assert_eq!(members(&[&format!("a={}..{}", i128::MAX - 1, i128::MAX)], "$a").len(), 2);
    }

    #[test]
    fn empty_and_malformed_ranges_are_refused() {
        for text in ["a", "=1", "a=", "a=2..1", "a=1..", "a=1..2:0", "a=1.5", "a=1,"] {
            assert!(text.parse::<Parameter>().is_err(), "{text}");
        }
    }
}
