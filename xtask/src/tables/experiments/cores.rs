//! The page's section on cores, the prime shadows without twins.

use anyhow::{Result, ensure};

use super::page::{cells, facts, grouped, list, most, shortest_input, table};
use super::search::{is_knotted, is_x0_y2};
use super::tally::{Count, Family, Key, Tally};

pub(super) fn counts(tally: &Tally) -> String {
    let rows = tally.sizes(Family::Core).into_iter().map(|size| {
        let (cores, flype_classes) = tally.total(Family::Core, size, |_| true);
        let by_x = [0, 1, 2].map(|x| tally.total(Family::Core, size, |key| key.class.x() == x).0);
        cells([size.into(), cores, flype_classes].into_iter().chain(by_x))
    });
    table("crossings | cores | flype classes | X0 | X1 | X2", rows)
}

/// One core of each flype class that isn't equivalent to a finished knot.
fn listed(tally: &Tally) -> impl Iterator<Item = (&Key, &Count)> {
    tally.rows(Family::Core).filter(|(key, _)| key.listed.is_some())
}

pub(super) fn verdict(tally: &Tally) -> String {
    let in_x0 = listed(tally).filter(|(key, _)| key.class.x() == 0).map(|(_, count)| shortest_input(count));
    let knotted = tally.rows(Family::Core).filter(|(key, _)| is_knotted(key.class)).map(|(_, count)| count.diagrams);
    format!(
        "to {} crossings, **the only cores in X0 are {}**.\n\
         The table below has every core but the {} that are equivalent to a finished knot (`e1` or `o1`).",
        most(tally, Family::Core),
        list(in_x0),
        grouped(knotted.sum())
    )
}

pub(super) fn unusual(tally: &Tally) -> String {
    let row = |(key, count): (&Key, &Count)| {
        format!("{} | {} | `{}`", key.crossings, facts(key.class), shortest_input(count))
    };
    table("crossings | class | X, Y | winner | core", listed(tally).map(row))
}

/// Fails unless the data bears the argument out.
pub(super) fn consequence(tally: &Tally) -> Result<String> {
    for (Key { crossings, class, .. }, _) in tally.rows(Family::Core) {
        ensure!(is_knotted(*class) || is_x0_y2(*class), "a core of {crossings} crossings is in {class}");
    }
    Ok(format!(
        "**Proved** from those tables, for a shadow of any size that reduces to one or more cores, each of at most {}\n\
         crossings. It is in Y2, since they are and Y2 absorbs. If all its cores are in X0 then so is the shadow, and its class\n\
         is `e2` or `o2`. Otherwise its class is `e1` or `o1`, and the Knotter always wins.",
        most(tally, Family::Core)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_kind_of_core_changes_the_verdict_or_stops_the_page() -> Result<()> {
        let with_class = |class: &str| {
            let row = format!("core\t13\tnon-rational\t{class}\ttrue\t1\t1\tnew\t[(3)]\n");
            Tally::from_tsv(&(Tally::default().to_tsv() + &row))
        };
        assert!(verdict(&with_class("o2")?).contains("in X0 are `new`"));
        assert!(consequence(&with_class("o2")?).is_ok());
        assert_eq!(consequence(&with_class("o6")?).unwrap_err().to_string(), "a core of 13 crossings is in o6");
        Ok(())
    }
}
