//! The questions on partizan games.

use partizan::{Board, CanonicalForm, Games, Outlined, Player, Position, Value};
use pyo3::prelude::*;
use serde::Serialize;
use solver_support::{Error, Result};

use crate::job::{Call, Job};
use crate::picture::Picture;

/// A step in building a value. Numbers are the places of earlier steps in the same list, whose last gives the value.
///
/// The package holds a value as its [`CanonicalForm::outline`], which is such a list.
#[derive(FromPyObject, Serialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Options(Vec<usize>, Vec<usize>),
    Text(String),
    Sum {
        #[pyo3(item)]
        sum: Vec<usize>,
    },
    Game {
        #[pyo3(item)]
        game: Vec<Step>,
    },
    Negative {
        #[pyo3(item)]
        negative: usize,
    },
    Cooled {
        #[pyo3(item)]
        cool: (usize, usize),
    },
    Heated {
        #[pyo3(item)]
        heat: (usize, usize),
    },
    OrdinalSum {
        #[pyo3(item)]
        ordinal: (usize, usize),
    },
}

fn read(text: &str, call: &mut Call, games: &mut Games) -> Result<Position> {
    call.parse(text, |text, context| Position::parse_in(text, context, games))
}

fn build(steps: &[Step], call: &mut Call, games: &mut Games) -> Result<Value> {
    let mut values: Vec<Value> = Vec::with_capacity(steps.len());
    for step in steps {
        let at = |places: &[usize]| places.iter().map(|&place| values[place].clone()).collect::<Vec<_>>();
        let value = match step {
            Step::Options(left, right) => games.with_options(&at(left), &at(right))?,
            Step::Text(text) => read(text, call, games)?.value().clone(),
            Step::Sum { sum } => at(sum).iter().try_fold(Value::default(), |total, next| games.add(&total, next))?,
            Step::Game { game } => build(game, call, games)?,
            Step::Cooled { cool: (game, tax) } => {
                let tax = values[*tax].as_number().ok_or_else(|| Error::input("a temperature must be a number"))?;
                games.cool(&values[*game], tax)?
            }
            Step::Heated { heat: (game, payment) } => games.heat(&values[*game], &values[*payment])?,
            Step::OrdinalSum { ordinal: (base, top) } => games.ordinal_sum(&values[*base], &values[*top])?,
            Step::Negative { negative } => {
                // Unlike the store's own negation, this has no limit on depth.
                let form = -games.export(&values[*negative])?;
                games.import(&form)?
            }
        };
        values.push(value);
    }
    Ok(values.pop().unwrap_or_default())
}

/// A job with a store of games.
fn job<A: Serialize>(answer: impl Fn(&mut Call, &mut Games) -> Result<A> + Send + Sync + 'static) -> Job {
    Job::new(move |call| answer(call, &mut Games::new(&call.budget())))
}

/// A job that asks about one game as it is written.
fn question<A: Serialize>(
    text: String,
    names: bool,
    answer: impl Fn(&Position, &mut Games) -> Result<A> + Send + Sync + 'static,
) -> Job {
    Job::new(move |call| {
        let games = &mut Games::new(&call.budget()).with_names(names);
        answer(&read(&text, call, games)?, games)
    })
}

/// A value's outline, the number that it is, and the nimber.
type Form = (Vec<Step>, Option<String>, Option<u64>);

fn form(value: &Value, games: &mut Games) -> Result<Form> {
    let form: CanonicalForm = games.export(value)?;
    let outline = form.outline().map(|follower| match follower {
        Outlined::Simple(text) => Step::Text(text),
        Outlined::Options([left, right]) => Step::Options(left.clone(), right.clone()),
    });
    Ok((outline.collect(), form.as_number().map(ToString::to_string), form.as_nimber()))
}

/// The sum as written, and its value.
#[pyfunction]
pub(crate) fn partizan_read(text: String) -> Job {
    job(move |call, games| {
        let position = read(&text, call, games)?;
        Ok((position.text(games)?, form(position.value(), games)?))
    })
}

#[pyfunction]
pub(crate) fn partizan_form(steps: Vec<Step>) -> Job {
    job(move |call, games| form(&build(&steps, call, games)?, games))
}

#[pyfunction]
pub(crate) fn partizan_text(steps: Vec<Step>) -> Job {
    job(move |call, games| build(&steps, call, games).and_then(|value| games.text(&value)))
}

/// Left's options in the canonical form, and Right's.
#[pyfunction]
pub(crate) fn partizan_options(steps: Vec<Step>) -> Job {
    job(move |call, games| {
        let value = build(&steps, call, games)?;
        let mut side = |player| -> Result<Vec<Form>> {
            games.options(&value, player)?.iter().map(|option| form(option, games)).collect()
        };
        Ok([side(Player::Left)?, side(Player::Right)?])
    })
}

/// How `a` stands to `b`, and the outcome of their difference.
#[pyfunction]
pub(crate) fn partizan_relation(a: Vec<Step>, b: Vec<Step>) -> Job {
    job(move |call, games| {
        let (a, b) = (build(&a, call, games)?, build(&b, call, games)?);
        games.compare(&a, &b).map(|relation| (relation, relation.outcome()))
    })
}

#[pyfunction]
pub(crate) fn partizan_thermograph(steps: Vec<Step>) -> Job {
    job(move |call, games| build(&steps, call, games).and_then(|value| games.thermograph(&value)))
}

#[pyfunction]
pub(crate) fn partizan_atomic_weight(steps: Vec<Step>) -> Job {
    job(move |call, games| {
        let value = build(&steps, call, games)?;
        games.atomic_weight(&value)?.map(|weight| form(&weight, games)).transpose()
    })
}

#[pyfunction]
pub(crate) fn partizan_value(text: String, max_moves: usize, names: bool) -> Job {
    question(text, names, move |position, games| partizan::evaluate(position, max_moves, games))
}

#[pyfunction]
pub(crate) fn partizan_option_list(text: String, names: bool) -> Job {
    question(text, names, partizan::options)
}

/// The answer, and its thermograph's picture if `plot` asks for that.
#[pyfunction]
pub(crate) fn partizan_temperature(text: String, names: bool, plot: bool) -> Job {
    question(text, names, move |position, games| {
        let answer = partizan::temperature(position, games)?;
        let picture = plot.then(|| Picture::new(figures::thermograph(&answer.thermograph), answer.position.clone()));
        Ok((answer, picture))
    })
}

#[pyfunction]
pub(crate) fn partizan_weight(text: String, names: bool) -> Job {
    question(text, names, partizan::weight)
}

#[pyfunction]
pub(crate) fn partizan_compare(a: String, b: String) -> Job {
    job(move |call, games| partizan::compare(&read(&a, call, games)?, &read(&b, call, games)?, games))
}

#[pyfunction]
pub(crate) fn partizan_draw(text: String, labels: bool, value: bool, cuts: bool, at: Vec<String>) -> Job {
    Job::new(move |call| {
        if let Some(boards) = call.parse(&text, Board::parse_sum_in)? {
            if value || cuts || !at.is_empty() {
                return Err(Error::input("`value`, `cuts` and `at` are for Hackenbush pictures, not boards"));
            }
            let texts: Vec<_> = boards.iter().map(ToString::to_string).collect();
            return Ok(Picture::new(figures::boards(&boards, labels)?, texts.join(" + ")));
        }
        let mut style = figures::HackenbushStyle::default();
        (style.labels, style.value, style.cuts) = (labels, value, cuts);
        for place in &at {
            style.places.push(call.parse(place, |place, _| place.parse())?);
        }
        let pictures = call.parse(&text, partizan::Picture::parse_sum_in)?;
        let texts: Vec<_> = pictures.iter().map(ToString::to_string).collect();
        Ok(Picture::new(style.draw(&pictures, &call.budget())?, texts.join(" + ")))
    })
}
