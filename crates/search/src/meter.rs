//! Pausing without a clock.
//!
//! The search is written as plain `async` functions that report their work to a meter, and are
//! suspended when it runs out. There is no runtime: [`Pausable::resume`] polls them directly.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The most that a loop does between chances to pause.
const BATCH_WORK: u64 = 100_000;

/// Counts work, in units of very roughly a nanosecond.
#[derive(Default)]
pub struct Meter {
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl Meter {
    /// Counts work that has been done, and pauses if that uses up the budget.
    pub fn spend(&self, work: u64) -> impl Future<Output = ()> {
        self.spent.set(self.spent.get() + work);
        poll_fn(|_| if self.has_budget() { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Calls `act` on each item, at a cost of `work_each`, and can pause part of the way through.
    pub fn pace<I: ExactSizeIterator>(
        &self,
        mut items: I,
        work_each: u64,
        mut act: impl FnMut(I::Item),
    ) -> impl Future<Output = ()> {
        poll_fn(move |_| {
            let left = items.len();
            self.in_batches(left, work_each, &mut |batch| {
                items.by_ref().take(batch).for_each(&mut act)
            })
        })
    }

    /// Has `work` do some items, a batch at a time, for as long as there is budget.
    fn in_batches(&self, mut left: usize, work_each: u64, work: &mut dyn FnMut(usize)) -> Poll<()> {
        while left > 0 {
            if !self.has_budget() {
                return Poll::Pending;
            }
            let fits = left as u64 * work_each <= BATCH_WORK;
            let batch = if fits { left } else { left.min(1 + (BATCH_WORK / work_each) as usize) };
            work(batch);
            self.spent.set(self.spent.get() + batch as u64 * work_each);
            left -= batch;
        }
        Poll::Ready(())
    }

    fn has_budget(&self) -> bool {
        self.spent.get() < self.limit.get()
    }

    /// All the work so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }
}

/// Runs a computation to its end, without pausing.
pub fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter { spent: 0.into(), limit: u64::MAX.into() };
    match pin!(work(&meter)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!("only the meter pauses"),
    }
}

/// A computation that runs a budget at a time.
pub struct Pausable {
    meter: Rc<Meter>,
    /// Dropped, with all that it holds, when it ends.
    future: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Pausable {
    /// `start` gets the meter to which the computation reports.
    pub fn new<F: Future<Output = ()> + 'static>(start: impl FnOnce(Rc<Meter>) -> F) -> Self {
        let meter = Rc::new(Meter::default());
        Self { future: Some(Box::pin(start(meter.clone()))), meter }
    }

    /// Runs until the end, or the first pause past `budget`. Returns the work done.
    pub fn resume(&mut self, budget: u64) -> u64 {
        let before = self.meter.spent();
        self.meter.limit.set(before + budget.max(1));
        let mut context = Context::from_waker(Waker::noop());
        self.future.take_if(|future| future.as_mut().poll(&mut context).is_ready());
        self.meter.spent() - before
    }

    /// Whether the computation has ended.
    pub fn is_done(&self) -> bool {
        self.future.is_none()
    }
}
