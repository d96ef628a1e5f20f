//! The Jones polynomial by Kauffman's definition.

use std::collections::BTreeMap;

use knot_core::{Choice, Diagram};

/// Powers of t and their coefficients.
pub(crate) type Terms = Vec<(i64, i64)>;

pub(crate) fn jones(diagram: &Diagram) -> Terms {
    let count = diagram.crossings();
    let is_plus = |crossing: usize| diagram.choices()[crossing].unwrap() == Choice::Plus;
    let entered: Vec<_> = diagram.walk().collect();
    let sign = |crossing: usize| {
        let under =
            *entered.iter().find(|&&dart| dart / 4 == crossing && (dart % 2 == 0) == is_plus(crossing)).unwrap();
        if entered.contains(&(4 * crossing + (under + 3) % 4)) { 1 } else { -1 }
    };
    let writhe: i64 = (0..count).map(sign).sum();
    let mut bracket = BTreeMap::new();
    for state in 0u32..1 << count {
        // The A-smoothing joins each end of the lower strand to the next slot counterclockwise.
        let across =
            |dart: usize| if (state >> (dart / 4) & 1 == 0) == is_plus(dart / 4) { dart ^ 1 } else { dart ^ 3 };
        let (mut seen, mut circles) = (0u128, i64::from(count == 0));
        for mut dart in 0..4 * count {
            circles += i64::from(seen >> dart & 1 == 0);
            while seen >> dart & 1 == 0 {
                seen |= 1 << dart | 1 << across(dart);
                dart = diagram.mate(across(dart));
            }
        }
        let mut binomial = if (circles - 1 + writhe) % 2 == 0 { 1 } else { -1 };
        for k in 0..circles {
            let power = count as i64 - 2 * i64::from(state.count_ones()) + 2 * (circles - 1) - 4 * k - 3 * writhe;
            *bracket.entry(-power).or_insert(0) += binomial;
            binomial = binomial * (circles - 1 - k) / (k + 1);
        }
    }
    bracket
        .into_iter()
        .filter(|&(_, coefficient)| coefficient != 0)
        .map(|(power, coefficient)| (power / 4, coefficient))
        .collect()
}

pub(crate) fn terms(jones: &knot_core::Jones) -> Terms {
    jones.terms().map(|(power, coefficient)| (power, coefficient.try_into().unwrap())).collect()
}
