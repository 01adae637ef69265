//! Says what is wrong with a run, if anything.

use super::program::{End, Run};
use serde::Serialize;

/// The ways in which a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
    ExtraOutput,
}

impl Verdict {
    /// Nothing if the run passed, or was cancelled before it could fail.
    pub fn of(run: &Run, expected: u32) -> Option<Self> {
        match run.end {
            End::Cancelled => None,
            End::TimedOut(_) => Some(Self::TimeOut),
            End::Flooded => Some(Self::ExtraOutput),
            End::Exited(status) if !status.success() => Some(Self::Crash),
            End::Exited(_) => Self::of_output(&run.stdout, expected),
        }
    }

    fn of_output(stdout: &str, expected: u32) -> Option<Self> {
        let (output, expected) = (stdout.trim(), expected.to_string());
        // Such as `min=3`, but not `13`, `-3` or `0.3`.
        let labelled =
            output.strip_suffix(&expected).is_some_and(|label| label.ends_with([':', '=']));
        if output == expected {
            None
        } else if labelled || output.contains(char::is_whitespace) {
            Some(Self::ExtraOutput)
        } else {
            Some(Self::WrongAnswer)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{self, ExtraOutput, WrongAnswer};

    #[test]
    fn output_is_one_number_with_any_blanks_around_it() {
        for (outputs, verdict) in [
            (&["3", "3\n", "3\r\n", " 3 \t\n\n"][..], None),
            (&["", "4\n", "13", "-3", "3.0", "inf"], Some(WrongAnswer)),
            (&["3\n3\n", "0 0 1\n3\n", "min=3", "#1 3"], Some(ExtraOutput)),
        ] {
            for output in outputs {
                assert_eq!(Verdict::of_output(output, 3), verdict, "{output:?}");
            }
        }
    }
}
