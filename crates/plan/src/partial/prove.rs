//! Raises the bound: by prices on the whole floor, and by branching on the poses that they leave.

use super::Hints;
use super::catalogue::catalogue;
use super::exact::{Exact, Node};
use super::pricing::{Certificate, Pricing};
use super::table::Table;
use crate::board::Board;
use crate::record::{Record, Target};
use crate::scene::Pose;
use gamsi_search::Meter;
use std::rc::Rc;

pub async fn prove(record: Rc<Record>, hints: Hints, meter: Rc<Meter>) {
    let (scene, meter) = (&record.scene, &*meter);
    let most = match record.target {
        Target::Count(count) => count,
        Target::Allowance(_) => record.added(),
    };
    let Some(table) = catalogue(&record, most, meter).await else {
        return;
    };
    let pricing = Pricing::new(&table, scene.must_weight());
    let mut root = Node::new(table, pricing);
    let mut board = Board::new(scene, &record.open, meter).await;
    let mut effort = 0;
    while !record.is_proved() {
        let start = meter.spent();
        let (count, cutoff) = question(&record);
        root.table.room[scene.aimed] = count;
        let mut certificate = root.pricing.certify(&root.table, meter).await;
        let mut best = root.pricing.certify(&root.table, meter).await;
        while count > 0 && meter.spent() <= start + effort && question(&record).0 == count {
            root.pricing
                .tune(&root.table, &certificate, 8.0 as usize, scene.must_weight(), meter)
                .await;
            certificate = root.pricing.certify(&root.table, meter).await;
            raise(&record, &root.table, &certificate);
            if certificate.margin(&root.table.room) > best.margin(&root.table.room) {
                best = root.pricing.certify(&root.table, meter).await;
            }
            let mut hints = hints.borrow_mut();
            hints.clear();
            for (column, share) in root.table.columns.iter().zip(&root.pricing.shares) {
                if column.pose.site() >= scene.aimed {
                    hints.extend(std::iter::repeat_n(column.pose, (8.0 * share).ceil() as usize));
                }
            }
        }
        effort = (effort + effort / 2).clamp(100_000, 1 << 48);

        let cutoff = cutoff.min(question(&record).1);
        let mut survivors = best.survivors(&root.table, cutoff);
        survivors.retain(|&column| root.table.room[root.table.group(column)] > 0);
        if count > 0 && 20_000 * survivors.len() as u64 > effort {
            continue;
        }
        let node = root.narrow(&survivors, &[], meter).await;
        let until = meter.spent() + if count == 0 { 100 * effort } else { effort };
        let outcome =
            Exact { meter, must_weight: scene.must_weight(), until }.solve(node, cutoff, 0).await;
        if let Some((_, chosen)) = outcome.best {
            let mut poses: Vec<_> = (0..scene.aimed).map(|site| Pose::new(site, 0)).collect();
            poses.copy_from_slice(&record.best().poses[..scene.aimed]);
            for pose in chosen {
                match pose.site() < scene.aimed {
                    true => poses[pose.site()] = pose,
                    false => poses.push(pose),
                }
            }
            board.load(&poses, meter).await;
            board.offer(&record, meter).await;
        }
        match record.target {
            Target::Count(_) => record.raise(outcome.bound),
            Target::Allowance(most) if outcome.bound > most => record.raise(count as u64 + 1),
            Target::Allowance(_) => {}
        }
    }
}

/// Whether so many added cameras can miss less than so much. A no would prove the record.
fn question(record: &Record) -> (usize, u64) {
    match record.target {
        Target::Count(count) => (count, record.value()),
        Target::Allowance(most) => (record.added().saturating_sub(1), most + 1),
    }
}

fn raise(record: &Record, table: &Table, certificate: &Certificate) {
    let Target::Allowance(most) = record.target else {
        return record.raise(certificate.bound(&table.room));
    };
    let mut room = table.room.clone();
    loop {
        room[record.scene.aimed] = record.bound() as usize;
        if certificate.bound(&room) <= most {
            return;
        }
        record.raise(record.bound() + 1);
    }
}
