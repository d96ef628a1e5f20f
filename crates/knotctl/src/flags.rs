//! The values of flags that no library reads.

use std::time::Duration;

/// Digits, perhaps in groups, or a power as in `2^20` or `1e6`. One too large to hold is past every limit.
pub(crate) fn heap_size(text: &str) -> Result<u64, &'static str> {
    let number = |text: &str| {
        let groups: Vec<_> = text.trim().split([',', '_']).collect();
        let is_number = groups.iter().all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()))
            && groups[1..].iter().all(|group| group.len() == 3);
        let value = is_number.then(|| groups.concat().parse().unwrap_or(u64::MAX));
        value.ok_or("expected a whole number, such as 5000, 10^6 or 2^20")
    };
    let power = |base: u64, exponent| number(exponent).map(|exponent| base.saturating_pow(exponent.min(64) as u32));
    match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(number(base)?, exponent),
        (_, Some((factor, exponent))) => Ok(number(factor)?.saturating_mul(power(10, exponent)?)),
        _ => number(text),
    }
}

/// `I/N`.
pub(crate) fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = |(index, count): (&str, &str)| Some((index.trim().parse().ok()?, count.trim().parse().ok()?));
    text.split_once('/').and_then(numbers).ok_or("expected two numbers, such as 2/8")
}

/// A number above zero.
pub(crate) fn factor(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|&factor| factor > 0.0).ok_or("expected a number above zero, such as 10 or 0.5")
}

/// Seconds, or a time with units.
pub(crate) fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a time above zero, such as 500ms, 30s, 5m or 2h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_with_or_without_a_unit() {
        for (text, milliseconds) in [("30s", 30_000), ("1.5", 1500), ("0.5s", 500), ("20ms", 20), ("1m 1s", 61_000)] {
            assert_eq!(duration(text), Ok(Duration::from_millis(milliseconds)), "{text}");
        }
        for text in ["", "0", "-1", "nan", "inf", "soon"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
