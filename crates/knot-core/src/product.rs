//! The product of many large numbers.

use num_bigint::BigUint;
use num_traits::One;

/// Halving keeps the factors of equal size, where a left-to-right product would take quadratic time.
pub(crate) fn product(factors: &[BigUint]) -> BigUint {
    match factors {
        [] => BigUint::one(),
        [only] => only.clone(),
        _ => product(&factors[..factors.len() / 2]) * product(&factors[factors.len() / 2..]),
    }
}
