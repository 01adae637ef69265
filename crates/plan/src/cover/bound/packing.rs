//! A bound for when the witnesses are too many for the simplex.
//!
//! If the witnesses have prices, and no column on a mount holds more than one camera's worth, then a
//! cover needs as many cameras as the prices add up to. Those that a given site can see are free.

use crate::cover::witnesses::Witnesses;
use gamsi_search::Meter;
use std::cell::RefCell;

/// Prices are counted in this many parts of a camera.
const UNIT: u32 = 1 << 20;
/// Each pass takes one part in so many of what a price could rise, so that neighbours share the room.
const PASSES: [u32; 4] = [8, 4, 2, 1];

/// Prices the witnesses again and again as they grow, until no more can be added.
pub async fn run(witnesses: &RefCell<Witnesses>, meter: &Meter) {
    let record = witnesses.borrow().record.clone();
    loop {
        let (rows, columns) = (witnesses.borrow().rows.len(), witnesses.borrow().columns.len());
        let is_last = witnesses.borrow().is_full();
        let mut order: Vec<_> = (0..rows).collect();
        order.sort_by_cached_key(|&row| witnesses.borrow().rows[row].len());
        meter.spend(50 * rows as u64).await;
        // Columns that come later are parts of these, as far as these witnesses go.
        let (mut room, mut total) = (vec![UNIT; columns], 0);
        for (part, &row) in
            PASSES.into_iter().flat_map(|part| order.iter().map(move |row| (part, row)))
        {
            let work = {
                let model = witnesses.borrow();
                let holders =
                    || model.rows[row].iter().map(|&at| at as usize).filter(|&at| at < columns);
                if holders().all(|at| model.columns[at].pose.site() >= record.scene.aimed) {
                    let rise = holders().map(|at| room[at]).min().unwrap_or(0) / part;
                    holders().for_each(|at| room[at] -= rise);
                    total += u64::from(rise);
                }
                50 + 10 * model.rows[row].len()
            };
            meter.spend(work as u64).await;
        }
        record.raise(total.div_ceil(UNIT.into()));
        if is_last {
            return;
        }
    }
}
