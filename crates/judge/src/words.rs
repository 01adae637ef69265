//! What the command, the page and `Judge.java` all say, in English and Korean.

use crate::Symptom;
use serde::Serialize;

/// The same thing in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Words {
    /// In English.
    pub en: String,
    /// In Korean.
    pub ko: String,
}

/// Why a program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// A stable name, such as `stopped-at-camera`.
    pub code: &'static str,
    /// Whole sentences for the learner.
    pub words: Words,
}

impl Cause {
    pub(crate) fn new(code: &'static str, en: impl Into<String>, ko: impl Into<String>) -> Self {
        Self { code, words: Words { en: en.into(), ko: ko.into() } }
    }

    pub(crate) fn ignores_input() -> Self {
        Self::new(
            "ignores-input",
            "Your program does not read standard input. If it opens a file, such as input.txt, take that line out.",
            "프로그램이 표준 입력을 읽지 않습니다. input.txt 같은 파일을 여는 줄이 남아 있다면 지우세요.",
        )
    }

    pub(crate) fn crashes_before_reading() -> Self {
        Self::new(
            "crashes-before-reading",
            "Your program fails before it reads standard input, so the grid is not the cause.",
            "프로그램이 표준 입력을 읽기 전에 실패하므로, 격자가 원인은 아닙니다.",
        )
    }

    pub(crate) fn constant_answer() -> Self {
        Self::new(
            "constant-answer",
            "Your program prints the same answer for every grid.",
            "프로그램이 어떤 격자에서든 같은 답을 출력합니다.",
        )
    }
}

impl Symptom {
    /// One sentence that opens with the verdict.
    pub fn headline(self) -> Words {
        let (en, ko) = match self {
            Self::TooLow => (
                "Wrong answer: no facings leave so few blind cells.",
                "틀렸습니다: 어떻게 돌려도 사각지대가 그만큼 적어지지 않습니다.",
            ),
            Self::TooHigh => (
                "Wrong answer: the cameras can leave fewer blind cells.",
                "틀렸습니다: 사각지대를 더 줄일 수 있습니다.",
            ),
            Self::InputIgnored => (
                "Wrong answer: the program answered without reading the grid.",
                "틀렸습니다: 격자를 읽지 않고 답을 출력했습니다.",
            ),
            Self::NoOutput => (
                "Wrong answer: the program printed nothing.",
                "틀렸습니다: 아무것도 출력하지 않았습니다.",
            ),
            Self::NotANumber => (
                "Wrong answer: the output is not a plain whole number.",
                "틀렸습니다: 출력이 정수 하나가 아닙니다.",
            ),
            Self::ExtraOutput => (
                "Extra output: print only the number. Debug prints can go to standard error.",
                "출력 초과: 답만 출력하세요. 디버그 출력은 표준 에러로 보내면 됩니다.",
            ),
            Self::Flood => (
                "Extra output: the program kept on printing, and was stopped.",
                "출력 초과: 출력이 끝나지 않아 프로그램을 멈췄습니다.",
            ),
            Self::Crash => {
                ("Crash: the program failed.", "런타임 에러: 프로그램이 비정상적으로 끝났습니다.")
            }
            Self::TimeOut => (
                "Time-out: the program was still running at the time limit.",
                "시간 초과: 제한 시간 안에 프로그램이 끝나지 않았습니다.",
            ),
        };
        Words { en: en.into(), ko: ko.into() }
    }
}
