//! The public stores and answers can move between threads, as Python's and a server's must. Building this checks it.

const fn is_send<T: Send>() {}

macro_rules! require_send {
    ($($name:ty),* $(,)?) => { const _: () = { $(is_send::<$name>();)* }; };
}

require_send![
    solver_support::Budget,
    solver_support::Context,
    solver_support::Error,
    game_solver::Board,
    game_solver::SolvedTable,
    knot_core::Link,
    knot_core::Position,
    knot_core::Resolutions,
    knot_game::Classification,
    knot_game::Contest,
    knot_game::Conversion,
    knot_game::Info,
    knot_game::Moves,
    knot_game::ProvedMoves,
    knot_game::Reduction,
    knot_game::ResolutionCounts,
    knot_game::Solution,
    knot_game::Solver,
    knot_game::games::Match,
    knot_game::census::Census,
    knot_verify::AnyCertificate,
    knot_verify::Verified,
    monoid_v::Game,
    impartial::Game,
    impartial::HeapRules,
    impartial::Quotient,
    impartial::Sequence,
    impartial::Solution,
    partizan::CanonicalForm,
    partizan::Contest,
    partizan::Games,
    partizan::Position,
];
