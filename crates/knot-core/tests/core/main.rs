//! Compares each fast path with a slow, obvious twin, through the public API.

mod budgets;
mod codes;
mod detection;
mod links;
mod maps;
mod naive;
mod notation;
mod pasted;
mod play;
mod random_shadows;
mod rational;
mod rewrite;
mod samples;
mod state_sum;
mod structure;
