//! Answers each grid in turn, and says which answers are not proved.

use crate::draw;
use crate::exit::{Failure, Status, tell};
use crate::input::Input;
use gamsi_grid::Document;
use std::io::{self, BufWriter, StdoutLock, Write};

pub type Output = BufWriter<StdoutLock<'static>>;

/// `answer` gets a grid and a label for messages about it. It prints its answer, and returns the
/// best value and the lower bound. With `legend`, the pictures are explained at the end.
pub fn answer_each(
    input: &Input,
    legend: bool,
    answer: impl Fn(Document, &str, &mut Output) -> Result<(u32, u32), Failure>,
) -> Result<Status, Failure> {
    let documents = input.documents()?;
    let count = documents.len();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = Status::Done;
    for (number, document) in (1..).zip(documents) {
        let label = match count {
            1 => String::new(),
            _ => format!("grid {number} of {count}: "),
        };
        let (best, bound) = answer(document, &label, &mut out)?;
        // The next grid may take long, and this answer should not wait for it.
        out.flush()?;
        if status_of(best == bound, best, bound, &label) == Status::Unproved {
            status = Status::Unproved;
        }
    }
    if legend {
        writeln!(out, "{}", draw::LEGEND)?;
    }
    out.flush()?;
    Ok(status)
}

/// Says on standard error if an answer is not proved. `label` starts the message.
pub fn status_of(is_proved: bool, best: u32, bound: u32, label: &str) -> Status {
    if is_proved {
        return Status::Done;
    }
    tell(format_args!(
        "{label}not proved: {best} is the best found, and the lower bound is {bound}"
    ));
    Status::Unproved
}
