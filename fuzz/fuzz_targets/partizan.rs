//! Partizan games. A typed move may follow a `@`.
#![no_main]

use knotctl_fuzz::{budget, may_name_a_file, read, within_limits};
use libfuzzer_sys::fuzz_target;
use partizan::{Board, Contest, Context, Games, Picture, Player};

fuzz_target!(|text: &str| {
    if may_name_a_file(text) {
        return;
    }
    let (text, typed) = text.split_once('@').unwrap_or((text, ""));
    for picture in read(text, Picture::parse_sum(text)).unwrap_or_default() {
        assert_eq!(Picture::parse_sum(&picture.to_string()).unwrap()[0].edges(), picture.edges());
    }
    let context = &Context::new(&budget());
    for board in read(text, Board::parse_sum_in(text, context)).flatten().unwrap_or_default() {
        let again = within_limits(Board::parse_sum_in(&board.to_string(), context));
        assert!(again.is_none_or(|again| again == Some(vec![board])));
    }
    if typed.is_empty() {
        value(text)
    } else {
        play(text, typed)
    };
});

fn value(text: &str) -> Option<()> {
    let mut games = Games::new(&budget()).with_names(text.len().is_multiple_of(2));
    let position = read(text, games.parse(text))?;
    let evaluation = within_limits(partizan::evaluate(&position, 2, &mut games))?;
    for printed in [&evaluation.position, &evaluation.value] {
        assert!(within_limits(games.parse(printed))?.value() == position.value(), "{printed}");
    }
    let graph = within_limits(games.thermograph(position.value()))?;
    assert!(graph.right_stop() <= &graph.mean && &graph.mean <= graph.left_stop());
    within_limits(games.atomic_weight(position.value()))?;
    within_limits(partizan::options(&position, &mut games))?;
    Some(())
}

fn play(text: &str, typed: &str) -> Option<()> {
    for player in [Player::Left, Player::Right] {
        let mut contest = read(text, Contest::new(text, player, &budget()))?;
        if let Some(turn) = read(typed, contest.read_move(typed, &budget())) {
            within_limits(contest.read_move(&turn.to_string(), &budget()))?;
            within_limits(contest.play(&turn, &budget()))?;
        }
    }
    Some(())
}
