//! One run of the program, and what is wrong with it, if anything.

use serde::Serialize;
use std::cmp::Ordering;
use std::time::Duration;

/// A program that prints more bytes than this is stopped.
pub const OUTPUT_LIMIT: usize = 64 * 1024;

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// Why it is over.
    pub end: End,
    /// How long it took.
    pub time: Duration,
    /// What it printed.
    pub stdout: String,
    /// Never judged, but searched for the reason of a crash.
    pub stderr: String,
    /// Whether it took any byte of its standard input.
    pub read_input: bool,
}

/// Why a run is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With status 0.
    Exited,
    /// With another status, a signal or a trap, which the host may put into words.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped at the [`OUTPUT_LIMIT`].
    Flooded,
}

/// The ways in which a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The output is another number, not a whole number, or empty.
    WrongAnswer,
    /// There is more than the number.
    ExtraOutput,
    /// See [`End::Crashed`].
    Crash,
    /// See [`End::TimedOut`].
    TimeOut,
}

/// What a failure looks like, in more detail than its [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    /// No facings leave so few blind cells.
    TooLow,
    /// Some facings leave fewer.
    TooHigh,
    /// A wrong number, printed without a look at the grid.
    InputIgnored,
    /// Nothing but blanks.
    NoOutput,
    /// One word that is not a plain whole number.
    NotANumber,
    /// More than the number.
    ExtraOutput,
    /// See [`End::Flooded`].
    Flood,
    /// See [`End::Crashed`].
    Crash,
    /// See [`End::TimedOut`].
    TimeOut,
}

impl Symptom {
    /// Nothing if the run passed.
    pub(crate) fn of(run: &Run, expected: u32) -> Option<Self> {
        match run.end {
            End::TimedOut => Some(Self::TimeOut),
            End::Flooded => Some(Self::Flood),
            End::Crashed(_) => Some(Self::Crash),
            End::Exited => match Self::of_output(&run.stdout, expected)? {
                Self::TooLow | Self::TooHigh if !run.read_input => Some(Self::InputIgnored),
                symptom => Some(symptom),
            },
        }
    }

    fn of_output(stdout: &str, expected: u32) -> Option<Self> {
        let (output, answer) = (stdout.trim(), expected.to_string());
        // Such as `min=3`, but not `13`, `-3` or `0.3`.
        let labelled =
            output.strip_suffix(&answer).is_some_and(|label| label.ends_with([':', '=']));
        Some(match output.parse::<i64>().map(|actual| actual.cmp(&expected.into())) {
            _ if output == answer => return None,
            _ if labelled || output.contains(char::is_whitespace) => Self::ExtraOutput,
            _ if output.is_empty() => Self::NoOutput,
            Ok(Ordering::Less) => Self::TooLow,
            Ok(Ordering::Greater) => Self::TooHigh,
            _ => Self::NotANumber,
        })
    }

    /// The broad kind of this failure.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::ExtraOutput | Self::Flood => Verdict::ExtraOutput,
            Self::Crash => Verdict::Crash,
            Self::TimeOut => Verdict::TimeOut,
            _ => Verdict::WrongAnswer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Symptom::{self, *};

    #[test]
    fn output_is_one_number_with_any_blanks_around_it() {
        for (outputs, symptom) in [
            (&["3", "3\n", "3\r\n", " 3 \t\n\n"][..], None),
            (&["", " \n"], Some(NoOutput)),
            (&["4\n", "13"], Some(TooHigh)),
            (&["2", "-3"], Some(TooLow)),
            (&["3.0", "inf", "03"], Some(NotANumber)),
            (&["3\n3\n", "0 0 1\n3\n", "min=3", "#1 3"], Some(ExtraOutput)),
        ] {
            for output in outputs {
                assert_eq!(Symptom::of_output(output, 3), symptom, "{output:?}");
            }
        }
    }
}
