//! The census against brute force, and its files against an undivided run.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use knot_core::{Diagram, Position, PrimeShadows, Rational, Region, Resolutions, Summand};
use knot_game::census::{Census, Family, Row, RowFormat, Start, merge};
use knot_game::{Method, Solver};
use solver_support::{Budget, ErrorKind};

fn rows(census: &Census) -> Vec<Row> {
    let mut rows = Vec::new();
    let keep = |row: &Row| {
        rows.push(row.clone());
        Ok(())
    };
    census.for_each(&Budget::default(), keep).unwrap();
    rows
}

fn all(family: Family, crossings: u32) -> Vec<Row> {
    rows(&Census::new(family, crossings).unwrap())
}

fn diagram(row: &Row) -> &Diagram {
    let Summand::Diagram(diagram) = row.position.terms()[0].summand() else { panic!("{row:?}") };
    diagram
}

/// Every list of `length` numbers below `base`.
fn tuples(base: u32, length: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..base.pow(length)).map(move |number| (0..length).map(|place| number / base.pow(place) % base).collect())
}

#[test]
fn the_prime_shadows_are_those_found_among_all_signed_gauss_words() {
    for crossings in 3..=7 {
        let mut expected = BTreeSet::new();
        // By Gauss's parity condition each crossing has one even visit and one odd.
        for order in tuples(crossings, crossings).filter(|order| (0..crossings).all(|one| order.contains(&one))) {
            for sides in tuples(2, crossings) {
                let entries = |(even, &odd): (u32, &u32)| [4 * even, 4 * odd + 1 + 2 * sides[odd as usize]];
                let walk: Vec<_> = (0..).zip(&order).flat_map(entries).collect();
                let mut mates = vec![0; 2 * walk.len()];
                for (&from, &to) in walk.iter().zip(walk.iter().cycle().skip(1)) {
                    (mates[from as usize ^ 2], mates[to as usize]) = (to, from ^ 2);
                }
                let shadow = Diagram::new(mates, vec![None; order.len()]).ok();
                expected.extend(shadow.filter(|shadow| shadow.factors().len() == 1).map(|s| s.canonical_code()));
            }
        }
        let mut found: Vec<_> = all(Family::Prime, crossings).iter().map(|row| diagram(row).canonical_code()).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(expected), "{crossings}");
    }
}

#[test]
fn larger_censuses_have_the_published_counts_and_no_repeats() {
    for (crossings, shadows, knots) in [(8, 27, 18), (9, 101, 41), (10, 364, 123), (11, 1610, 367)] {
        let rows = all(Family::Prime, crossings);
        let codes: HashSet<_> = rows.iter().map(|row| diagram(row).canonical_code()).collect();
        let names: HashSet<_> = rows.iter().map(|row| row.name.unwrap()).collect();
        let classes = rows.iter().filter(|row| row.opens_flype_class).count();
        assert_eq!((rows.len(), codes.len(), classes, names.len()), (shadows, shadows, knots, knots));
        let rational: BTreeSet<_> = rows.iter().filter(|row| row.rational).map(|row| row.name).collect();
        assert_eq!(rational, all(Family::Rational, crossings).iter().map(|row| row.name).collect());
    }
}

/// Whether two crossings touch the same two faces at opposite corners.
fn has_twins(shadow: &Diagram) -> bool {
    let (faces, mut seen) = (shadow.faces(), HashSet::new());
    let mut corners = (0..shadow.crossings()).flat_map(|crossing| [4 * crossing, 4 * crossing + 1]);
    corners.any(|corner| !seen.insert(BTreeSet::from([faces.at(corner), faces.at(corner + 2)])))
}

fn flype_classes(shadows: &PrimeShadows) -> Vec<Vec<Diagram>> {
    let classes = (0..shadows.blocks()).flat_map(|block| shadows.block(block, &Budget::default()).unwrap());
    classes.map(|class| class.shadows).collect()
}

fn assert_cores_are_the_filtered_shadows(crossings: usize) -> usize {
    let mut expected = flype_classes(&PrimeShadows::new(crossings).unwrap());
    expected.iter_mut().for_each(|class| class.retain(|shadow| !has_twins(shadow)));
    expected.retain(|class| !class.is_empty());
    assert_eq!(flype_classes(&PrimeShadows::cores(crossings).unwrap()), expected, "{crossings}");
    expected.iter().map(Vec::len).sum()
}

#[test]
fn the_cores_are_the_prime_shadows_without_twins() {
    let counts: Vec<_> = (0..=13).map(assert_cores_are_the_filtered_shadows).collect();
    assert_eq!(counts, [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 3, 5]);
}

#[test]
#[ignore = "lists a million shadows"]
fn larger_cores_are_the_prime_shadows_without_twins() {
    assert_eq!([14, 15].map(assert_cores_are_the_filtered_shadows), [17, 40]);
}

#[test]
fn a_core_has_the_row_that_it_has_as_a_prime_shadow() {
    for crossings in 3..=10 {
        let mut expected = all(Family::Prime, crossings);
        expected.retain(|row| !has_twins(diagram(row)));
        assert_eq!(all(Family::Core, crossings), expected);
    }
}

#[test]
fn the_largest_cores_are_prime_distinct_and_without_twins() {
    let crossings = Family::Core.max_crossings() as usize;
    let cores = PrimeShadows::cores(crossings).unwrap();
    let classes = (0..cores.blocks()).step_by(97).flat_map(|block| cores.block(block, &Budget::default()).unwrap());
    let sample: Vec<_> = classes.flat_map(|class| class.shadows).take(20).collect();
    assert!(sample.iter().all(|core| core.crossings() == crossings && core.factors().len() == 1 && !has_twins(core)));
    assert_eq!(sample.iter().map(Diagram::canonical_code).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn each_row_is_what_its_position_gives_when_read_back_and_played_out() {
    let budget = Budget::default();
    for (family, most) in [(Family::Prime, 9), (Family::Core, 12), (Family::Rational, 9), (Family::Pseudo, 6)] {
        for row in (3..=most).flat_map(|crossings| all(family, crossings)) {
            let position: Position = row.position.to_string().parse().unwrap();
            assert_eq!(
                Solver::default().with_method(Method::Sweep).class(&position, &budget).unwrap().facts,
                row.facts
            );
            assert_eq!(Resolutions::of(&position).unwrap().unknots(&budget), Ok(row.unknots.into()));
            if matches!(family, Family::Prime | Family::Core) {
                assert_eq!(diagram(&row).alternating_name(&budget).unwrap().map(|knot| knot.name()), row.name);
            }
        }
    }
}

#[test]
fn the_pseudo_family_has_one_row_for_each_orbit() {
    for crossings in 3..=7 {
        let mut orbits = BTreeSet::new();
        for row in all(Family::Rational, crossings) {
            let shadow: &Rational = row.position.terms()[0].summand().as_rational().unwrap();
            let size = |region: &Region| usize::try_from(region.precrossings()).unwrap();
            for states in tuples(3, crossings) {
                let mut states = states.into_iter();
                let mut counts = |region: &Region| {
                    let mut counts = [0; 3];
                    states.by_ref().take(size(region)).for_each(|state| counts[state as usize] += 1);
                    counts
                };
                let own: Vec<_> = shadow.regions().iter().map(&mut counts).collect();
                let mirror: Vec<_> = own.iter().map(|&[open, plus, minus]| [open, minus, plus]).collect();
                let reversed = [&own, &mirror].map(|regions| regions.iter().rev().copied().collect());
                orbits.insert(reversed.into_iter().chain([own, mirror]).min());
            }
        }
        assert_eq!(all(Family::Pseudo, crossings).len(), orbits.len(), "{crossings}");
    }
}

fn write_row(row: &Row, out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, "{} {}", row.position, row.facts.class)
}

const PLAIN: RowFormat<'_> = RowFormat::new("plain", "rows\n", &write_row);

fn both_files(output: &Path) -> [Vec<u8>; 2] {
    [output, &output.with_added_extension("checkpoint")].map(|path| fs::read(path).unwrap())
}

#[test]
fn merged_shards_are_the_undivided_file() {
    let budget = Budget::default();
    let cases = [(Family::Prime, 9, 3), (Family::Core, 13, 4), (Family::Rational, 9, 5), (Family::Pseudo, 7, 2)];
    for (family, crossings, count) in cases {
        let (directory, census) = (tempfile::tempdir().unwrap(), Census::new(family, crossings).unwrap());
        let [whole, merged] = ["whole", "merged"].map(|name| directory.path().join(name));
        let summary = census.write(&whole, &PLAIN, Start::Fresh, &budget.clone().with_threads(1)).unwrap();
        let write = |index: u32| {
            let path = directory.path().join(index.to_string());
            census.shard(index, count).unwrap().write(&path, &PLAIN, Start::Fresh, &budget).unwrap();
            path
        };
        let files: Vec<_> = (1..=count).rev().map(write).collect();
        assert_eq!((merge(&files, &merged, &budget), census.summary(&budget)), (Ok(summary), Ok(summary)));
        assert_eq!(both_files(&merged), both_files(&whole));
    }
}

#[test]
fn a_run_resumes_after_a_failed_write() {
    let (directory, budget) = (tempfile::tempdir().unwrap(), Budget::default());
    let census = Census::new(Family::Prime, 10).unwrap();
    let [whole, broken] = ["whole", "broken"].map(|name| directory.path().join(name));
    let summary = census.write(&whole, &PLAIN, Start::Fresh, &budget);
    for last in rows(&census).iter().step_by(120) {
        let fail = |row: &Row, out: &mut Vec<u8>| {
            if row == last { Err(io::ErrorKind::StorageFull.into()) } else { write_row(row, out) }
        };
        let error = census.write(&broken, &RowFormat::new("plain", "rows\n", &fail), Start::Resume, &budget);
        assert_eq!(error.unwrap_err().kind(), ErrorKind::Failed);
        fs::File::options().append(true).open(&broken).unwrap().write_all(b"PD[Pre[1,").unwrap();
    }
    assert_eq!(census.write(&broken, &PLAIN, Start::Resume, &budget), summary);
    assert_eq!(both_files(&broken), both_files(&whole));
}
