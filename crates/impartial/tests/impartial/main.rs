//! Every closed form, rule and search against plain minimax on whole sums, and every question against its limits.

mod allemang;
mod files;
mod lessons;
mod limits;
mod misere;
mod naive;
mod notation;
mod own_game;
mod own_rulesets;
mod presented;
mod quotients;
mod solving;
mod turns;
