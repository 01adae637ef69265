//! A stand-in for a learner's program. Its argument names a mistake, or a way to misbehave.
//!
//! The tests compile this folder on its own with `rustc`, so it uses only the standard library.

mod board;
pub mod mistake;
pub mod search;

use std::io::{self, Read};
use std::net::TcpStream;
use std::process::{Command, Stdio, exit};
use std::time::Duration;
use std::{env, thread};

#[allow(dead_code, reason = "it is the entry point only when compiled on its own")]
fn main() {
    let args: Vec<_> = env::args().collect();
    let habit = args[1].as_str();
    match habit {
        "never-reads" => return println!("1"),
        "child" => {
            // The test sees this connection close when this process dies.
            let _alive = TcpStream::connect(&args[2]).unwrap();
            println!();
            hang();
        }
        "leaves-a-child" | "hangs-with-a-child" => start_child(&args[0], &args[2]),
        _ => {}
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    let mistake = mistake::MISTAKES.iter().find(|mistake| format!("{mistake:?}") == habit);
    let answer = search::answer(&input, mistake.copied());
    let has_type_four = input.lines().skip(1).any(|row| row.contains('4'));
    match habit {
        "hangs-with-a-child" => hang(),
        "hangs-on-type-four" if has_type_four => hang(),
        "crashes-on-type-four" if has_type_four => {
            eprintln!("{}index out of range", "in a deep call\n".repeat(20_000));
            println!("{answer}");
            exit(7);
        }
        "floods" => loop {
            println!("{answer}");
        },
        "prints-debug" => println!("\x1b[2Jdepth 0\n{answer}"),
        "prints-nothing" => {}
        "prints-its-argument" => print!("{}", args[2]),
        "is-untidy" => {
            eprintln!("{}", "debug ".repeat(50_000));
            print!("{answer} \r\n\r\n");
        }
        _ => println!("{answer}"),
    }
}

fn hang() -> ! {
    // Not for ever, so that a broken judge leaves nothing behind for long.
    thread::sleep(Duration::from_secs(600));
    exit(1)
}

/// The child inherits standard error, and so holds one of the judge's pipes open.
#[allow(clippy::zombie_processes, reason = "leaving it behind is the point")]
fn start_child(program: &str, address: &str) {
    let child =
        Command::new(program).args(["child", address]).stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.unwrap().read_exact(&mut [0]).unwrap();
}
