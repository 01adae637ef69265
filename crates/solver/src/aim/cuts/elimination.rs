//! Finds cuts that are no single cycle, by Gaussian elimination modulo 2.
//!
//! A block gives equations that nearly always hold, such as "this run uses an even number of its
//! cameras". They are added up, the surest first, until every tie cancels. What is left reads
//! 0 = 1, or can be made to at the least sure of them.

use super::blocks::Term;
use super::doubts::Doubts;
use crate::aim::order::sorted_by;
use fastrand::Rng;
use gamsi_search::Meter;

/// A sum of more ties and equations than this would make a weak cut.
const LONGEST: usize = 60;
/// An exception more likely than this makes no equation.
const LOOSEST: f32 = 0.3;
/// A cut is worth having if the chances of its terms add up to less. A true answer gives 1.
const VIOLATED: f32 = 0.8;

struct Equation {
    exception: Term,
    /// Rising.
    ties: Vec<u32>,
    /// The chance of the exception, a little scrambled so that each call finds other cuts.
    rank: f32,
}

pub async fn odd_sums(doubts: &Doubts<'_>, mut rng: Rng, meter: &Meter) -> Vec<Vec<Term>> {
    let mut equations = Vec::new();
    let add = |features| add_equations(doubts, features, &mut rng, &mut equations);
    meter.pace(doubts.by_block().into_iter(), 200, add).await;
    let equations = sorted_by(equations, |equation| (equation.rank * 1e6) as u32);

    // A sum lists its ties and then its equations, which are numbered from the last tie on.
    let tie_count = doubts.by_tie.len();
    let mut by_first_tie = vec![Vec::new(); tie_count];
    let mut cuts = Vec::new();
    for (number, equation) in (tie_count as u32..).zip(&equations) {
        let mut sum = [&equation.ties[..], &[number]].concat();
        let mut work = 50;
        while sum.len() <= LONGEST {
            work += 30 + 5 * sum.len() as u64;
            match by_first_tie.get_mut(sum[0] as usize) {
                Some(other) if !other.is_empty() => sum = cancel(&sum, other),
                Some(vacant) => {
                    *vacant = sum;
                    break;
                }
                None => {
                    let terms = sum.iter().map(|&it| equations[it as usize - tie_count].exception);
                    cuts.extend(make_odd(doubts, terms.collect()));
                    break;
                }
            }
        }
        meter.spend(work).await;
    }
    cuts
}

/// A basis of one block's equations, in which as many as can be hold in all its likeliest states.
fn add_equations(doubts: &Doubts, features: &[(Term, u32)], rng: &mut Rng, to: &mut Vec<Equation>) {
    let blocks = &doubts.network.blocks;
    let block = features[0].0.block as usize;
    let least = blocks.cheapest(block);
    let excess = |&state: &usize| (blocks.costs[state] - least).try_into().unwrap_or(u32::MAX);
    let states = sorted_by(blocks.states(block).collect(), excess);
    let mut basis: Vec<_> = features.iter().map(|&(term, _)| term).collect();
    // Those before `broken` fail in some state so far, and the rest in none.
    let mut broken = 0;
    for &state in &states[1..] {
        let change = blocks.features[state] ^ blocks.features[states[0]];
        let failing = (broken..basis.len()).filter(|&at| basis[at].holds(change));
        if let Some(at) = failing.min_by_key(|&at| basis[at].features.count_ones()) {
            basis.swap(at, broken);
            let pivot = basis[broken].features;
            broken += 1;
            let others = basis[broken..].iter_mut().filter(|term| term.holds(change));
            others.for_each(|term| term.features ^= pivot);
        }
    }
    for term in basis {
        let (exception, chance) = doubts.chances.rarer(term);
        if chance < LOOSEST {
            let named = features.iter().filter(|(it, _)| it.features & term.features != 0);
            let ties = sorted_by(named.map(|&(_, tie)| tie).collect(), |&tie| tie);
            to.push(Equation { exception, ties, rank: (chance + 0.01) * (1.0 + rng.f32()) });
        }
    }
}

/// What is in just one of two rising lists.
fn cancel(mut a: &[u32], mut b: &[u32]) -> Vec<u32> {
    let mut sum = Vec::with_capacity(a.len() + b.len());
    while let ([x, ..], [y, ..]) = (a, b) {
        sum.extend((x != y).then_some(*x.min(y)));
        (a, b) = (&a[usize::from(x <= y)..], &b[usize::from(y <= x)..]);
    }
    sum.extend(a.iter().chain(b));
    sum
}

/// The least likely cut on these features, if it is violated.
fn make_odd(doubts: &Doubts, mut terms: Vec<Term>) -> Option<Vec<Term>> {
    Term::merge(&mut terms);
    let (mut total, mut is_odd, mut likeliest) = (0.0, false, (0.0, 0));
    for (at, term) in terms.iter_mut().enumerate() {
        let chance;
        (*term, chance) = doubts.chances.rarer(*term);
        total += chance;
        is_odd ^= term.even;
        if chance > likeliest.0 {
            likeliest = (chance, at);
        }
    }
    if !is_odd {
        terms.get_mut(likeliest.1)?.even ^= true;
        total += 1.0 - 2.0 * likeliest.0;
    }
    (total < VIOLATED).then_some(terms)
}
