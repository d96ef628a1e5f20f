//! Certificates, sequence checkpoints, and census shards with their checkpoints. The first byte chooses which.
#![no_main]

use std::fs;

use impartial::HeapRules;
use knot_game::census::{self, Census, Family, RowFormat, Start};
use knot_game::{Method, Solver};
use knot_verify::AnyCertificate;
use knotctl_fuzz::{Scratch, budget, read, seal, within_limits};
use libfuzzer_sys::fuzz_target;

const RULESETS: [&str; 6] = ["kayles", "0.6", "grundy", "subtraction({1,3,4})", "subtraction(squares)", "nim"];

fuzz_target!(|bytes: &[u8]| {
    let scratch = Scratch::default();
    match bytes {
        [b'c', body @ ..] => certificate(1, body, &scratch),
        [b'r', body @ ..] => certificate(2, body, &scratch),
        [b's', choice, body @ ..] => sequence(*choice, body, &scratch),
        [b'm', files @ ..] => shards(files, &scratch),
        // As it is, to reach the checks of the header.
        whole => drop(read("", AnyCertificate::read(&scratch.file("whole", whole), &budget()))),
    }
});

/// Whatever verifies must be true.
fn certificate(version: u32, body: &[u8], scratch: &Scratch) {
    let path = scratch.path("certificate");
    seal(&path, "certificate", version, body);
    let Ok(verified) = knot_verify::verify_file(&path, &budget()) else { return };
    // The sweep shares no theorem with a reduction, but only small positions can have it.
    let solve = |method| within_limits(Solver::default().with_method(method).solve(&verified.position, &budget()));
    let Some(solution) = solve(Method::Sweep).or_else(|| solve(Method::Auto)) else { return };
    assert_eq!(
        format!("{:?}", [verified.knotter_first, verified.unknotter_first]),
        format!("{:?}", [solution.outcome.knotter_first, solution.outcome.unknotter_first]),
    );
}

fn sequence(choice: u8, values: &[u8], scratch: &Scratch) {
    let rules: HeapRules = RULESETS[usize::from(choice) % RULESETS.len()].parse().unwrap();
    let (path, name) = (scratch.path("sequence"), rules.to_string());
    let body = [&(name.len() as u64).to_le_bytes(), name.as_bytes(), values].concat();
    seal(&path, "sequence checkpoint", 1, &body);
    if let Some(found) = read("", impartial::sequence(&rules, 300, Some(&path), &budget())) {
        assert_eq!(Some(found.summary().max), found.iter().max());
    }
    seal(&path, "sequence checkpoint", 1, &body);
    read("", impartial::period(&rules, 300, Some(&path), &budget()));
}

/// `files` is up to two shards, each a checkpoint and then its rows, and each of those after its length in two bytes.
fn shards(mut files: &[u8], scratch: &Scratch) {
    let mut next = || {
        let (length, rest) = files.split_first_chunk()?;
        let file;
        (file, files) = rest.split_at(rest.len().min(u16::from_le_bytes(*length).into()));
        Some(file)
    };
    let mut paths = Vec::new();
    for (name, checkpoint_name) in [("1", "1.checkpoint"), ("2", "2.checkpoint")] {
        let (Some(checkpoint), Some(rows)) = (next(), next()) else { break };
        // The rows' own checksum comes just before the seven totals.
        let mut checkpoint = checkpoint.to_vec();
        if let Some(at) = checkpoint.len().checked_sub(4 + 7 * 8) {
            checkpoint[at..at + 4].copy_from_slice(&crc32fast::hash(rows).to_le_bytes());
        }
        seal(&scratch.path(checkpoint_name), "census checkpoint", 1, &checkpoint);
        paths.push(scratch.file(name, rows));
    }

    let merged = scratch.path("merged");
    if let Some(summary) = read("", census::merge(&paths, &merged, &budget())) {
        let again = scratch.path("again");
        if let Some(same) = within_limits(census::merge(std::slice::from_ref(&merged), &again, &budget())) {
            assert_eq!((same, fs::read(again).unwrap()), (summary, fs::read(merged).unwrap()));
        }
    }

    let format = RowFormat::new("JSON", "", &|row, out| Ok(serde_json::to_writer(out, row)?));
    let census = Census::new(Family::Prime, 5).unwrap().shard(1, paths.len().max(1) as u32).unwrap();
    let resume = || census.write(&scratch.path("1"), &format, Start::Resume, &budget());
    if let Some(summary) = read("", resume()) {
        assert!(within_limits(resume()).is_none_or(|same| same == summary));
    }
}
