//! Whole numbers in cells.

/// The value of a whole number, also as programs write one that they hold as a float.
///
/// `1.000` is none, since it is a thousand in much of Europe.
///
/// ```
/// use solver_support::table::whole_number;
///
/// assert_eq!(["7", "7.0", "7.000000e+00", "7e+05"].map(whole_number), [7, 7, 7, 700_000].map(Some));
/// assert_eq!(["7.5", "7.000", "7.", "-7", "1e30"].map(whole_number), [None; 5]);
/// ```
pub fn whole_number(cell: &str) -> Option<u64> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = cell.split_once(['e', 'E']).map_or((cell, None), |(left, right)| (left, Some(right)));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    if !is_digits(whole) || !is_digits(fraction) || fraction.len() == 3 && exponent.is_none() {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.unwrap_or("0").parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    let mut digits = whole.bytes().chain(fraction.bytes()).map(|digit| u64::from(digit - b'0'));
    let significand = digits.try_fold(0_u64, |number, digit| number.checked_mul(10)?.checked_add(digit))?;
    significand.checked_mul(10_u64.checked_pow(zeros)?)
}
