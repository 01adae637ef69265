//! Drops each draft that another beats.
//!
//! One draft beats another if it leaves no more blind, even when each debt of which it has more is
//! charged at its full stake. To find one without trying all pairs, the drafts are sorted into
//! nested boxes. A box's *ideal* has the least of each debt, and the fewest blind cells, of any draft
//! in it. If the ideal does not beat a draft, nothing in the box does.

use super::batch::Batch;
use gamsi_search::Meter;

enum Contents {
    /// The first of two boxes.
    Halves(usize),
    /// The best of some drafts that all owe the same.
    Draft(usize),
}

struct Boxes {
    /// By box, the ideal's blind cells. The first holds all the others.
    blinds: Vec<u32>,
    /// The ideals' debts, one after another.
    debts: Vec<u8>,
    contents: Vec<Contents>,
}

pub async fn drop_beaten(batch: &mut Batch, stakes: &[i16], meter: &Meter) {
    if batch.drafts.len() < 2 {
        return;
    }
    let boxes = Boxes::new(batch, stakes, meter).await;
    let (mut keep, mut waiting) = (vec![false; batch.drafts.len()], Vec::new());
    for (at, contents) in boxes.contents.iter().enumerate() {
        if let Contents::Draft(draft) = *contents {
            let visits;
            (keep[draft], visits) = boxes.is_unbeaten(at, stakes, &mut waiting);
            meter.spend(visits * (4 + stakes.len() as u64 / 8)).await;
        }
    }
    batch.retain(0, meter, &mut |at, _, _| keep[at]).await;
}

impl Boxes {
    /// Halves each box across the debt that matters most in it.
    async fn new(batch: &Batch, stakes: &[i16], meter: &Meter) -> Self {
        let mut this = Self { blinds: Vec::new(), debts: Vec::new(), contents: Vec::new() };
        let mut order: Vec<_> = (0..batch.drafts.len()).collect();
        // By box, where its drafts start and end in `order`.
        let mut places = vec![(0, order.len())];
        let (mut least, mut most) = (vec![0; batch.width], vec![0; batch.width]);
        while let Some(&(start, end)) = places.get(this.contents.len()) {
            let drafts = &mut order[start..end];
            find_extremes(batch, drafts, &mut least, &mut most);
            let best = drafts.iter().copied().min_by_key(|&draft| batch.drafts[draft].blind);
            let best = best.expect("no box is empty");
            this.blinds.push(batch.drafts[best].blind);
            this.debts.extend(&least);
            this.contents.push(if least == most {
                Contents::Draft(best)
            } else {
                let spread =
                    |&at: &usize| i32::from(most[at] - least[at]) * (i32::from(stakes[at]) + 1);
                let debt = (0..batch.width).max_by_key(spread).expect("there is a debt");
                let middle = least[debt].midpoint(most[debt]);
                let cut = start + partition(drafts, |draft| batch.debts_of(draft)[debt] <= middle);
                places.extend([(start, cut), (cut, end)]);
                Contents::Halves(places.len() - 2)
            });
            meter.spend((50 + batch.width + (end - start) * (5 + batch.width / 8)) as u64).await;
        }
        this
    }

    /// Whether no other beats the draft in a smallest box, and how many boxes it took to tell.
    fn is_unbeaten(&self, own: usize, stakes: &[i16], waiting: &mut Vec<usize>) -> (bool, u64) {
        let debts = |at: usize| &self.debts[at * stakes.len()..][..stakes.len()];
        let beats = |at: usize| {
            let lead = self.blinds[own].checked_sub(self.blinds[at]);
            lead.is_some_and(|lead| excess(debts(at), debts(own), stakes) <= lead)
        };
        let mut visits = 0;
        waiting.clear();
        waiting.push(0);
        while let Some(at) = waiting.pop() {
            visits += 1;
            if at != own && beats(at) {
                let Contents::Halves(first) = self.contents[at] else { return (false, visits) };
                waiting.extend([first + 1, first]);
            }
        }
        (true, visits)
    }
}

/// The least and the most of each debt among some drafts.
fn find_extremes(batch: &Batch, drafts: &[usize], least: &mut [u8], most: &mut [u8]) {
    least.fill(u8::MAX);
    most.fill(0);
    for &draft in drafts {
        for ((least, most), &debt) in least.iter_mut().zip(&mut *most).zip(batch.debts_of(draft)) {
            (*least, *most) = (debt.min(*least), debt.max(*most));
        }
    }
}

/// Moves the low drafts to the front, and returns how many they are.
fn partition(drafts: &mut [usize], is_low: impl Fn(usize) -> bool) -> usize {
    let mut lows = 0;
    for at in 0..drafts.len() {
        let is_low = is_low(drafts[at]);
        drafts.swap(lows, at);
        lows += usize::from(is_low);
    }
    lows
}

/// The most that some debts can cost beyond others.
fn excess(debts: &[u8], others: &[u8], stakes: &[i16]) -> u32 {
    let beyond = debts.iter().zip(others).map(|(debt, other)| debt.saturating_sub(*other));
    beyond.zip(stakes).map(|(debt, &stake)| i32::from(debt) * i32::from(stake)).sum::<i32>() as u32
}
