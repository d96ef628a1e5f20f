//! The same bytes as a move graph, a game file, a subtraction set and a Hackenbush picture.
#![no_main]

use impartial::{Game, HeapRules, Play};
use knotctl_fuzz::{Scratch, budget, read, within_limits};
use libfuzzer_sys::fuzz_target;
use partizan::{Games, Picture};
use solver_support::file;

fuzz_target!(|bytes: &[u8]| {
    let scratch = Scratch::default();
    let path = scratch.file("game", bytes);
    let path = file::quoted(path.to_str().unwrap());

    // A number may have several spellings in a file.
    for (reader, start) in [("graph", "a"), ("graph", "1"), ("game", "a"), ("game", "1")] {
        let text = format!("{reader}({path};{start})");
        let Some(game) = read(&text, text.parse::<Game>()) else { continue };
        for option in game.options().take(2) {
            // The path is ours, and only the position's name comes from the file.
            assert_eq!(option.to_string().parse::<Game>().unwrap().to_string(), option.to_string());
        }
        for play in [Play::Normal, Play::Misere] {
            within_limits(impartial::solve(&game, play, 2, &budget()));
        }
    }

    let (text, games) = (format!("game({path};a)"), &mut Games::new(&budget()));
    if let Some(position) = read(&text, games.parse(&text)) {
        within_limits(partizan::evaluate(&position, 2, games));
    }

    let text = format!("subtraction(file({path}))");
    if let Some(rules) = read(&text, text.parse::<HeapRules>()) {
        assert_eq!(rules.to_string().parse().as_ref(), Ok(&rules));
        within_limits(impartial::sequence(&rules, 40, None, &budget()));
    }

    let text = format!("hackenbush(file({path}))");
    for picture in read(&text, Picture::parse_sum(&text)).unwrap_or_default() {
        assert_eq!(Picture::parse_sum(&picture.to_string()).unwrap()[0].edges(), picture.edges());
        within_limits(picture.value(&mut Games::new(&budget())));
    }
});
