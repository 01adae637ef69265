//! Reads what runtimes write on standard error.

use crate::{End, Run};

/// What launchers say when there is no program to run. Java and Windows translate their messages,
/// so those are known by a class's name or a status too.
const NO_PROGRAM: &[&str] = &[
    // Python, and the stub that Windows has in its place.
    "can't open file",
    "can't find '__main__' module",
    "No module named",
    "IndentationError",
    "TabError",
    "Python was not found",
    "exit code: 9009",
    // Python and Node.
    "SyntaxError",
    // Node.
    "Cannot find module",
    "Cannot find package",
    // Java.
    "Could not find or load main class",
    "ClassNotFoundException",
    "NoClassDefFoundError",
    "UnsupportedClassVersionError",
    "public static void main(String[] args)",
    "Unable to access jarfile",
    "Unable to locate a Java Runtime",
    "error: compilation failed",
    // Shells, and the loader of shared libraries.
    "exit status: 126",
    "exit status: 127",
];

/// What a program dies of when it opens a file that is not there.
pub(crate) const NO_FILE: &[&str] =
    &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];

/// Whether the program itself never ran, so that no grid is to blame.
pub(crate) fn never_started(run: &Run) -> bool {
    let End::Crashed(how) = &run.end else { return false };
    let said = |sign: &&str| run.stderr.contains(sign) || how == sign;
    !run.read_input && NO_PROGRAM.iter().any(said)
}

pub(crate) fn missed_a_file(run: &Run) -> bool {
    NO_FILE.iter().any(|sign| run.stderr.contains(sign))
}

/// The line that names the exception that ended a program in Python, Node, Java or C++.
///
/// It is the last such line, since debug prints and exceptions that were handled come before it.
pub fn exception_line(stderr: &str) -> Option<&str> {
    stderr.lines().rfind(|line| names_an_exception(line)).map(str::trim_end)
}

fn names_an_exception(line: &str) -> bool {
    const OPENINGS: &[&str] =
        &["Exception in thread ", "Caused by: ", "terminate called ", "libc++abi: ", "Uncaught "];
    // Such as `IndexError: …` or `Error [ERR_X]: …`. Frames of a trace are indented.
    let name = line.split([':', '[']).next().unwrap_or_default().trim_end();
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "._".contains(letter));
    OPENINGS.iter().any(|opening| line.starts_with(opening))
        || is_name && ["Error", "Exception", "StopIteration"].iter().any(|end| name.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::exception_line;

    #[test]
    fn the_exception_is_found_wherever_a_runtime_puts_it() {
        for (before, line, after) in [
            (
                "KeyError: 1\n\nTraceback (most recent call last):\n    raise IndexError\n",
                "IndexError: list index out of range",
                "\n",
            ),
            (
                "/a/main.js:3\nthrow new TypeError('x');\n^\n\n",
                "TypeError: Cannot read properties of undefined (reading '0')",
                "\r\n    at go (/a/main.js:3:9)\r\n\r\nNode.js v20.20.2\r\n",
            ),
            ("", "RangeError [ERR_OUT_OF_RANGE]: too far", "\n  code: 'ERR_OUT_OF_RANGE'\n}\n"),
            (
                "debug\n",
                "Exception in thread \"main\" java.lang.StackOverflowError",
                "\n\tat Main.go(Main.java:3)\n",
            ),
            (
                "",
                "terminate called after throwing an instance of 'std::out_of_range'",
                "\n  what():  vector::_M_range_check\n",
            ),
        ] {
            assert_eq!(exception_line(&[before, line, after].concat()), Some(line));
        }
        assert_eq!(exception_line("depth 3\nno Error\n"), None);
    }
}
