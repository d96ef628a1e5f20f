//! The generic search, on Nim, whose answer is known.

use game_solver::{Game, Search};
use solver_support::{Budget, Cancel, ErrorKind, Limit};

struct Nim;

type Heaps = [u16; 4];

impl Game for Nim {
    type Position = Heaps;
    type Move = (usize, u16);
    type Key = Heaps;

    fn key(&self, heaps: &Heaps) -> Option<Heaps> {
        let mut sorted = *heaps;
        sorted.sort_unstable();
        Some(sorted)
    }

    fn moves(&self, heaps: &Heaps, moves: &mut Vec<(usize, u16)>) {
        moves.extend((0..4).flat_map(|heap| (0..heaps[heap]).rev().map(move |left| (heap, left))));
    }

    fn play(&self, heaps: &Heaps, &(heap, left): &(usize, u16)) -> Heaps {
        let mut heaps = *heaps;
        heaps[heap] = left;
        heaps
    }
}

#[test]
fn nim_is_solved_on_any_number_of_threads() {
    let mut rng = fastrand::Rng::with_seed(4);
    for threads in [1, 2, 8] {
        let budget = Budget::default().with_threads(threads);
        for round in 0..40 {
            let [a, b, c] = [(); 3].map(|()| rng.u16(..12));
            let heaps = [a, b, c, a ^ b ^ c ^ (round % 2)];
            assert_eq!(Search::new(Nim).mover_wins(&heaps, &budget), Ok(round % 2 == 1), "{heaps:?}");
        }
    }
}

#[test]
fn a_full_table_forgets_and_stays_right() {
    let mut search = Search::new(Nim);
    assert_eq!(search.mover_wins(&[9, 10, 12, 15], &Budget::default().with_threads(2).with_memory(60_000)), Ok(false));
    let statistics = search.statistics();
    assert!(statistics.evictions > 0 && statistics.hits > 0 && search.remembered() < 1_200, "{statistics:?}");
}

#[test]
fn a_search_gives_up_is_cancelled_and_refuses_endless_lines() {
    let budget = Budget::default().with_threads(2);
    assert_eq!(Search::new(Nim).mover_wins_within(&[30, 31, 32, 33], 1_000, &budget), Ok(None));
    let too_deep = Search::new(Nim).mover_wins(&[3_000, 0, 0, 0], &budget).unwrap_err();
    assert_eq!(too_deep.kind(), ErrorKind::Limit(Limit::Size));
    let cancel = Cancel::default();
    cancel.cancel();
    let cancelled = Search::new(Nim).mover_wins(&[1, 2, 3, 4], &budget.with_cancel(cancel)).unwrap_err();
    assert_eq!(cancelled.kind(), ErrorKind::Cancelled);
}
