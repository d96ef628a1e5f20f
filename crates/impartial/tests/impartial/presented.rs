//! A monoid rebuilt from nothing but the printed presentation.

use std::collections::{BTreeMap, BTreeSet};

use impartial::Quotient;

/// The power of each generator.
type Word = Vec<u32>;

pub(crate) struct Presented {
    products: Vec<Vec<usize>>,
    is_p: Vec<bool>,
    pub(crate) values: Vec<usize>,
}

fn word(text: &str, generators: &[String]) -> Word {
    let mut powers = vec![0; generators.len()];
    let starts: Vec<_> = text.match_indices(char::is_alphabetic).map(|(place, _)| place).chain([text.len()]).collect();
    for factor in starts.windows(2).map(|ends| &text[ends[0]..ends[1]]) {
        let (name, power) = factor.split_once('^').unwrap_or((factor, "1"));
        powers[generators.iter().position(|generator| generator == name).unwrap()] += power.parse::<u32>().unwrap();
    }
    powers
}

impl Presented {
    /// Checks that the relations leave exactly `order` words, which form a monoid that is reduced and satisfies them.
    pub(crate) fn checked(quotient: &Quotient) -> Self {
        let (read, of) = (|text: &str| word(text, &quotient.generators), &quotient.of);
        let sides = quotient.relations.iter().map(|relation| relation.split_once('=').unwrap());
        let rules: Vec<_> = sides.map(|(left, right)| (read(left), read(right))).collect();
        let rewrite = |mut word: Word| {
            while let Some((left, right)) = rules.iter().find(|(left, _)| left.iter().zip(&word).all(|(a, b)| a <= b)) {
                (0..word.len()).for_each(|place| word[place] = word[place] - left[place] + right[place]);
            }
            word
        };
        let (mut words, mut numbers) = (vec![read("1")], BTreeMap::from([(read("1"), 0)]));
        let mut steps: Vec<Vec<usize>> = Vec::new();
        while let Some(word) = words.get(steps.len()).cloned() {
            assert!(words.len() <= quotient.order, "{of} has too few relations");
            let step = |generator: usize| {
                let mut longer = word.clone();
                longer[generator] += 1;
                *numbers.entry(rewrite(longer)).or_insert_with_key(|new| {
                    words.push(new.clone());
                    words.len() - 1
                })
            };
            steps.push((0..word.len()).map(step).collect());
        }
        assert_eq!(words.len(), quotient.order, "{of}");
        let times = |element: usize, word: &Word| {
            let letters = word.iter().enumerate().flat_map(|(letter, &power)| (0..power).map(move |_| letter));
            letters.fold(element, |element, letter| steps[element][letter])
        };
        for (element, next) in steps.iter().enumerate() {
            assert!(rules.iter().all(|(left, right)| times(element, left) == times(element, right)), "{of}");
            assert!((0..next.len()).all(|a| (0..a).all(|b| steps[next[a]][b] == steps[next[b]][a])), "{of}");
        }
        let products: Vec<Vec<_>> = (0..words.len()).map(|a| words.iter().map(|b| times(a, b)).collect()).collect();
        let p_portion: BTreeSet<_> = quotient.p_portion.iter().map(|name| numbers[&read(name)]).collect();
        assert_eq!(p_portion.len(), quotient.p_size, "{of}");
        let is_p: Vec<_> = (0..words.len()).map(|element| p_portion.contains(&element)).collect();
        let outcomes: BTreeSet<Vec<_>> =
            products.iter().map(|row| row.iter().map(|&product| is_p[product]).collect()).collect();
        assert_eq!(outcomes.len(), quotient.order, "{of} has indistinguishable elements");
        assert!(quotient.generators.iter().all(|generator| quotient.pretending.contains(generator)), "{of}");
        Self { products, is_p, values: quotient.pretending.iter().map(|name| numbers[&read(name)]).collect() }
    }

    pub(crate) fn value(&self, sum: &[usize]) -> usize {
        sum.iter().fold(0, |product, &part| self.products[product][self.values[part]])
    }

    pub(crate) fn is_p(&self, sum: &[usize]) -> bool {
        self.is_p[self.value(sum)]
    }

    /// Plambeck and Siegel's verification, over all sums: list every pair of a sum's value and its options' values,
    /// and see that a sum is P exactly when it has moves and none leads to P. Gives up, as false, past `most` pairs.
    pub(crate) fn verify_all_sums(&self, options: &[Vec<Vec<usize>>], most: usize) -> bool {
        let pair = |part: usize| (self.values[part], options[part].iter().map(|sum| self.value(sum)).collect());
        let parts: BTreeSet<(usize, BTreeSet<usize>)> = (0..options.len()).map(pair).collect();
        let mut pending = vec![(0, BTreeSet::<usize>::new())];
        let mut seen = BTreeSet::from_iter(pending.clone());
        while let Some((value, next)) = pending.pop().filter(|_| seen.len() <= most) {
            assert_eq!(self.is_p[value], !next.is_empty() && next.iter().all(|&option| !self.is_p[option]));
            for (part, moves) in &parts {
                let (here, there) = (&self.products[value], &self.products[*part]);
                let sum = (
                    here[*part],
                    next.iter().map(|&x| there[x]).chain(moves.iter().map(|&x| here[x])).collect::<BTreeSet<_>>(),
                );
                if seen.insert(sum.clone()) {
                    pending.push(sum);
                }
            }
        }
        seen.len() <= most
    }
}
