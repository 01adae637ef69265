//! The dual simplex method, for the least cost of columns of 0 or more that satisfy some rows.
//!
//! Rows come and go, and few are tight at once, so the inverse of the basis is kept whole. There is
//! one basic variable for each row: a column, or a row's slack. `rates[row][place]` is how fast the
//! one in that place grows as the row's need does. Rounding errors can only weaken a bound, since
//! [`Simplex::certify`] evaluates the prices in integers.

use super::row::Row;
use gamsi_search::Meter;
use std::rc::Rc;

const FEASIBLE: f64 = 1e-6;
const LEAST_PIVOT: f64 = 1e-6;
const NOISE: f64 = 1e-11;
/// How far a reduced cost may be overdrawn for the sake of a larger pivot.
const OVERDRAFT: f64 = 1e-8;
/// Costs differ by up to this, so that ties do not stall the method.
const JITTER: f64 = 1e-5;
/// Prices are counted in this many parts of a camera.
const UNIT: i64 = 1 << 24;
const MOST_PRICE: f64 = 1e5;

#[derive(Clone, Copy, PartialEq)]
enum Variable {
    Column(usize),
    Slack(usize),
}

#[derive(Clone, Copy)]
struct Basic {
    variable: Variable,
    value: f64,
    /// The sum of the squares of its rates.
    norm: f64,
}

#[derive(Clone, Default)]
pub struct Simplex {
    pub rows: Vec<Rc<Row>>,
    /// Whether each column costs 1, and not 0.
    costs: Vec<bool>,
    reduced_costs: Vec<f64>,
    prices: Vec<f64>,
    basis: Vec<Basic>,
    rates: Vec<Vec<f64>>,
}

/// Prices, evaluated in [`UNIT`]s.
pub struct Certificate {
    margin: i64,
    reduced_costs: Vec<i64>,
}

impl Certificate {
    /// No choice of columns that satisfies the rows costs less.
    pub fn bound(&self) -> usize {
        (self.margin.max(0) as u64).div_ceil(UNIT as u64) as usize
    }

    /// Whether a column can be in a choice that costs no more than `most`.
    pub fn allows(&self, column: usize, most: usize) -> bool {
        self.margin + self.reduced_costs[column].max(0) <= most as i64 * UNIT
    }
}

impl Simplex {
    pub fn columns(&self) -> usize {
        self.costs.len()
    }

    /// The columns that are not 0, with their values.
    pub fn point(&self) -> Vec<(usize, f64)> {
        let of_column = |basic: &Basic| match basic.variable {
            Variable::Column(column) if basic.value > FEASIBLE => Some((column, basic.value)),
            _ => None,
        };
        self.basis.iter().filter_map(of_column).collect()
    }

    pub fn priced_rows(&self) -> impl Iterator<Item = (&Row, f64)> {
        let rows = self.rows.iter().map(|row| &**row).zip(self.prices.iter().copied());
        rows.filter(|&(_, price)| price > 0.0)
    }

    /// The bound as the floating point has it.
    pub fn value(&self) -> f64 {
        self.rows.iter().zip(&self.prices).map(|(row, price)| price * f64::from(row.need)).sum()
    }

    pub fn certify(&self) -> Certificate {
        let mut reduced_costs: Vec<_> =
            self.costs.iter().map(|&cost| i64::from(cost) * UNIT).collect();
        let mut margin = 0;
        for (row, price) in self.priced_rows() {
            let price = (price.min(MOST_PRICE) * UNIT as f64) as i64;
            margin += price * i64::from(row.need);
            row.entries
                .iter()
                .for_each(|&(at, it)| reduced_costs[at as usize] -= price * it as i64);
        }
        // No column is chosen twice, so one that is overpriced takes back its excess only once.
        margin += reduced_costs.iter().map(|&cost| cost.min(0)).sum::<i64>();
        Certificate { margin, reduced_costs }
    }

    /// The work of one pass over all that it holds.
    pub fn size(&self) -> u64 {
        (self.rows.len().pow(2) + self.rows.iter().map(|row| row.entries.len()).sum::<usize>())
            as u64
    }

    /// Drops every row.
    pub fn restart(&mut self) {
        let costs = std::mem::take(self).costs;
        self.add_columns(costs.into_iter());
    }

    /// For new columns that `rows` already have, and that the prices do not make worth their cost.
    pub fn add_columns(&mut self, costs: impl Iterator<Item = bool>) {
        for cost in costs {
            let column = self.columns();
            let worths = self
                .rows
                .iter()
                .zip(&self.prices)
                .map(|(row, price)| price * f64::from(row.at(column)));
            let jitter = JITTER * (column as f64 * std::f64::consts::LN_2).fract();
            let jittered = if cost { 1.0 - jitter } else { jitter };
            self.reduced_costs.push((jittered - worths.sum::<f64>()).max(0.0));
            self.costs.push(cost);
        }
    }

    /// Drops the columns that are neither wanted nor basic, and returns those that are left.
    /// The caller must narrow the rows to them.
    pub fn keep_columns(&mut self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_kept: Vec<_> = (0..self.columns()).map(is_wanted).collect();
        self.basic_columns().for_each(|(_, column)| is_kept[column] = true);
        let kept: Vec<_> = (0..self.columns()).filter(|&column| is_kept[column]).collect();
        for basic in &mut self.basis {
            if let Variable::Column(column) = &mut basic.variable {
                *column = kept.partition_point(|other| other < column);
            }
        }
        self.costs = kept.iter().map(|&column| self.costs[column]).collect();
        self.reduced_costs = kept.iter().map(|&column| self.reduced_costs[column]).collect();

        kept
    }

    fn basic_columns(&self) -> impl Iterator<Item = (usize, usize)> {
        self.basis.iter().enumerate().filter_map(|(place, basic)| match basic.variable {
            Variable::Column(column) => Some((place, column)),
            Variable::Slack(_) => None,
        })
    }

    /// Returns the work that it took.
    pub fn add_row(&mut self, row: Rc<Row>) -> u64 {
        let terms = self.basic_columns().map(|(place, column)| (place, f64::from(row.at(column))));
        let terms: Vec<_> = terms.filter(|&(_, coefficient)| coefficient != 0.0).collect();
        let sum: f64 = terms.iter().map(|&(place, it)| it * self.basis[place].value).sum();
        let mut norm = 1.0;
        for rates in &mut self.rates {
            let rate: f64 = terms.iter().map(|&(place, it)| it * rates[place]).sum();
            rates.push(rate);
            norm += rate * rate;
        }
        let (len, value) = (self.rows.len(), sum - f64::from(row.need));
        self.rates.push(std::iter::repeat_n(0.0, len).chain([-1.0]).collect());
        self.basis.push(Basic { variable: Variable::Slack(len), value, norm });
        self.prices.push(0.0);
        self.rows.push(row);
        (len * (10 + 2 * terms.len())) as u64
    }

    /// Takes out and returns the rows that hold with room to spare.
    pub fn drop_slack_rows(&mut self) -> Vec<Rc<Row>> {
        let mut dropped = Vec::new();
        for place in (0..self.basis.len()).rev() {
            let Basic { variable: Variable::Slack(row), value, .. } = self.basis[place] else {
                continue;
            };
            if value > -FEASIBLE {
                self.basis.swap_remove(place);
                self.rates.swap_remove(row);
                self.rates.iter_mut().for_each(|rates| _ = rates.swap_remove(place));
                self.prices.swap_remove(row);
                dropped.push(self.rows.swap_remove(row));
                let moved = Variable::Slack(self.rows.len());
                for basic in self.basis.iter_mut().filter(|basic| basic.variable == moved) {
                    basic.variable = Variable::Slack(row);
                }
            }
        }
        dropped
    }

    /// Pivots until every row holds, the value passes `enough` or `most` pivots are made.
    pub async fn solve(&mut self, enough: f64, most: usize, meter: &Meter) {
        for _ in 0..most {
            let urgency = |basic: &Basic| basic.value * basic.value / basic.norm;
            let short = self.basis.iter().enumerate().filter(|(_, basic)| basic.value < -FEASIBLE);
            let Some((place, _)) = short.max_by(|a, b| urgency(a.1).total_cmp(&urgency(b.1)))
            else {
                return;
            };
            if self.value() > enough {
                return;
            }
            meter.spend(self.pivot(place)).await;
        }
    }

    /// Lets another variable take the place of a negative one. Returns the work that it took.
    fn pivot(&mut self, place: usize) -> u64 {
        let (len, mut work) = (self.rows.len(), 3 * self.columns() + 20 * self.rows.len());
        let own = self.rates.iter().map(|rates| rates[place]).enumerate();
        let own: Vec<_> = own.filter(|(_, rate)| rate.abs() > NOISE).collect();
        // How fast the leaving variable grows with each column.
        let mut slopes = vec![0.0; self.columns()];
        for &(row, rate) in &own {
            let entries = &self.rows[row].entries;
            entries.iter().for_each(|&(at, it)| slopes[at as usize] -= rate * f64::from(it));
            work += entries.len();
        }
        self.basic_columns().for_each(|(_, column)| slopes[column] = 0.0);

        let entering = self.choose(&own, &slopes);
        // With nothing to enter, the rows cannot hold, and the prices can rise without end.
        let step = entering.map_or(MOST_PRICE / 100.0, |(_, cost, slope)| cost / slope);
        let lower =
            |cost: f64, slope: f64| Some(cost - step * slope).filter(|&it| it > 0.0).unwrap_or(0.0);
        self.reduced_costs
            .iter_mut()
            .zip(&slopes)
            .for_each(|(cost, &slope)| *cost = lower(*cost, slope));
        own.iter().for_each(|&(row, rate)| self.prices[row] = lower(self.prices[row], rate));
        let Some((entering, _, slope)) = entering else {
            return work as u64;
        };
        if let Variable::Column(column) = self.basis[place].variable {
            self.reduced_costs[column] = step;
        }

        // How fast each basic variable falls as the leaving one does, by way of the entering one.
        let mut ratios = vec![0.0; len];
        match entering {
            Variable::Slack(row) => add_scaled(&mut ratios, &self.rates[row], 1.0 / slope),
            Variable::Column(column) => {
                for (row, rates) in
                    self.rows.iter().zip(&self.rates).filter(|(row, _)| row.at(column) != 0)
                {
                    add_scaled(&mut ratios, rates, -f64::from(row.at(column)) / slope);
                    work += len / 4;
                }
            }
        }
        ratios[place] = 1.0 + 1.0 / slope;
        let mut overlaps = vec![0.0; len];
        for &(row, rate) in &own {
            for ((it, overlap), ratio) in self.rates[row].iter_mut().zip(&mut overlaps).zip(&ratios)
            {
                *overlap += rate * *it;
                *it -= rate * ratio;
            }
        }
        if let Variable::Slack(row) = entering {
            self.rates[row].fill(0.0);
            (self.rates[row][place], self.prices[row]) = (-1.0, 0.0);
        }
        let (value, norm) = (self.basis[place].value, overlaps[place]);
        self.basis[place] = Basic { variable: entering, value, norm };
        for ((basic, ratio), overlap) in self.basis.iter_mut().zip(ratios).zip(overlaps) {
            basic.value -= ratio * value;
            basic.norm = (basic.norm - 2.0 * ratio * overlap + ratio * ratio * norm).max(1e-4);
        }
        (2 * work + own.len() * len) as u64
    }

    /// Of the variables whose reduced cost runs out first or nearly so, the one of greatest slope.
    fn choose(&self, own: &[(usize, f64)], slopes: &[f64]) -> Option<(Variable, f64, f64)> {
        let (mut limit, mut near) = (f64::INFINITY, Vec::new());
        let mut consider = |variable, cost: f64, slope: f64| {
            if cost < limit * slope && slope > LEAST_PIVOT {
                limit = limit.min((cost + OVERDRAFT) / slope);
                near.push((variable, cost, slope));
            }
        };
        own.iter().for_each(|&(row, rate)| consider(Variable::Slack(row), self.prices[row], rate));
        for (column, (&cost, &slope)) in self.reduced_costs.iter().zip(slopes).enumerate() {
            consider(Variable::Column(column), cost, slope);
        }
        near.into_iter()
            .filter(|&(_, cost, slope)| cost <= limit * slope)
            .max_by(|a, b| a.2.total_cmp(&b.2))
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}
