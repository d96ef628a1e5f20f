//! The routes that return what a command prints with `--json`.

use knot_game::{Class, Member, Sums};
use serde::Serialize;
use solver_support::Result;

use crate::request::Request;

pub(super) fn solve(request: &Request) -> Result<impl Serialize> {
    request.solver.solve(&request.question()?.position, &request.budget())
}

pub(super) fn class(request: &Request) -> Result<impl Serialize> {
    request.solver.class(&request.question()?.position, &request.budget())
}

pub(super) fn info(request: &Request) -> Result<impl Serialize> {
    knot_game::info(&request.question()?.position, &request.budget())
}

pub(super) fn moves(request: &Request) -> Result<impl Serialize> {
    let question = request.question()?;
    request.solver.proved_moves(&question.position, question.player()?, question.max_moves()?, &request.budget())
}

pub(super) fn monoid_list() -> Vec<Member> {
    Class::all().map(Member::from).collect()
}

pub(super) fn monoid_table() -> Vec<Sums> {
    Class::all().map(Sums).collect()
}
