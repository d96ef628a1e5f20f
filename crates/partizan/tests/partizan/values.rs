//! Values that stand alone, against the store, and values in the wrong store.

use std::collections::HashSet;

use fastrand::Rng;
use partizan::{Budget, CanonicalForm, Contest, Dyadic, Games, Player, Position, Turn, Value};
use solver_support::{ErrorKind, Limit};

use crate::laws::{Tree, value};

const fn is_send_and_sync<T: Send + Sync>() {}
const _: () = is_send_and_sync::<(CanonicalForm, Contest, Dyadic, Games, Position, Turn, Value)>();

#[test]
fn a_form_behaves_as_its_value_does_whatever_store_it_came_from() {
    let budget = &Budget::default();
    let (mut rng, games) = (Rng::with_seed(3), &mut Games::new(budget));
    let (mut values, mut forms) = (HashSet::new(), HashSet::new());
    for round in 0..400 {
        let texts = [(); 2].map(|()| Tree::random(2 + round % 4, &mut rng).text());
        let [a, b] = texts.each_ref().map(|text| value(text, games));
        let [form_a, form_b] = texts.each_ref().map(|text| text.parse::<CanonicalForm>().unwrap());
        let (sum, form_sum) = (games.add(&a, &b).unwrap(), (&form_a + &form_b).unwrap());
        assert_eq!((games.export(&sum).unwrap(), games.import(&form_sum).unwrap()), (form_sum.clone(), sum.clone()));
        assert_eq!(form_sum.to_string(), games.text(&sum).unwrap());
        assert_eq!(form_a.compare(&form_b, budget), games.compare(&a, &b));
        assert_eq!((&form_sum - &form_b).unwrap(), form_a);
        let negative = games.negate(&sum).unwrap();
        assert_eq!(-&form_sum, games.export(&negative).unwrap());
        let [left, right] = Player::BOTH.map(|player| form_sum.options(player, budget).unwrap());
        assert_eq!(CanonicalForm::with_options(&left, &right, budget).unwrap(), form_sum);
        assert_eq!(values.insert(sum), forms.insert(form_sum));
    }
}

#[test]
fn a_value_from_another_store_is_refused() {
    let [mut home, mut away] = [(); 2].map(|()| Games::new(&Budget::default()));
    let (stranger, native) = (home.parse("{2|1}").unwrap(), value("{4|3}", &mut away));
    let foreign = stranger.value();
    assert_ne!(*foreign, native);
    let errors = [
        away.add(foreign, &native).err(),
        away.negate(foreign).err(),
        away.compare(&native, foreign).err(),
        away.text(foreign).err(),
        away.options(foreign, Player::Left).err(),
        away.with_options(&[], std::slice::from_ref(foreign)).err(),
        away.export(foreign).err(),
        partizan::evaluate(&stranger, 1, &mut away).err(),
    ];
    assert_eq!(errors.map(|error| error.map(|error| error.kind())), [Some(ErrorKind::Input); 8]);
    assert_eq!(away.text(&value("1/2^*", &mut home)).unwrap(), "1/2^*");
}

#[test]
fn doubling_up_is_refused_before_it_overflows() {
    let error = (0..130).try_fold("^".parse::<CanonicalForm>().unwrap(), |ups, _| &ups + &ups).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
}
