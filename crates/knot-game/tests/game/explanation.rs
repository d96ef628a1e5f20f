//! The stages that explain a win.

use std::collections::HashSet;

use knot_core::{Choice, Diagram, Position, Summand};
use knot_game::{Budget, Method, Player, Reason, Solver};

/// Sweeps, which use no theorem, check the winner and what each removal is said to keep.
#[test]
fn each_stage_bears_out_the_reason() {
    let (budget, mut random) = (Budget::default().with_threads(1), fastrand::Rng::with_seed(16));
    let sweep = Solver::default().with_method(Method::Sweep);
    let class = |diagram: &Diagram| sweep.class(&diagram.clone().into(), &budget).unwrap().facts.class;
    let (mut reasons, mut removals) = (HashSet::new(), HashSet::new());
    for seed in 0..120 {
        let mut summands = vec![Summand::from(Diagram::random_shadow(random.usize(3..=7), seed).unwrap())];
        summands.extend((seed % 3 == 0).then(|| Diagram::random_shadow(3, seed).unwrap().into()));
        let shadow = summands.into_iter().collect::<Position>().to_diagram().unwrap();
        let mut any_move = || (random.usize(..shadow.crossings()), random.choice([Choice::Plus, Choice::Minus]));
        let diagram = shadow.with_choices((0..seed % 4).map(|_| any_move()));
        for mover in Player::BOTH {
            let why = Solver::default().explain(&diagram, mover, &budget).unwrap();
            let classes: Vec<_> = why.stages.iter().map(|stage| class(&stage.diagram)).collect();
            assert_eq!(why.winner, Some(classes[0].outcome().winner(mover)), "{diagram}");
            assert_eq!(why.last_mover == mover, diagram.precrossings() % 2 == 1);
            for (stage, &class) in why.stages.iter().zip(&classes) {
                let choices: Vec<_> = stage.sites.iter().map(|&site| diagram.choices()[site]).collect();
                assert_eq!(stage.diagram.choices(), choices);
                let is_kept = match why.reason {
                    Reason::Core => class.x() == classes[0].x(),
                    Reason::Reduct => class.y() >= if mover == Player::Knotter { 1 } else { 2 },
                    Reason::Zero => class.is_zero(),
                    Reason::Play => (class.x(), class.y()) == (classes[0].x(), classes[0].y()),
                    _ => unreachable!(),
                };
                assert!(is_kept, "{diagram} with {mover:?} to move, at {}", stage.diagram);
                removals.extend(stage.removal.map(|removal| removal as u8));
            }
            reasons.insert(why.reason as u8);
        }
    }
    assert_eq!((reasons.len(), removals.len()), (4, 4));
}
