//! A stand-in for a learner's program. Its argument names a mistake, or a way to misbehave.
//!
//! The tests compile this file on its own with `rustc`, so it uses only the standard library.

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
        "opens-a-file" => {
            eprintln!("FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'");
            exit(1);
        }
        "fails-at-once" => {
            eprint!("{}", args[2]);
            exit(1);
        }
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
    let answer = answer(&input, habit);
    let has_type_four = input.lines().skip(1).any(|row| row.contains('4'));
    match habit {
        "hangs-with-a-child" => hang(),
        "hangs-on-type-four" if has_type_four => hang(),
        "crashes-on-type-four" if has_type_four => {
            eprintln!("{}index out of range", "in a deep call\n".repeat(20_000));
            println!("{answer}");
            exit(7);
        }
        "throws-from-deep-down" => {
            eprintln!("a\nb\nc\nRangeError: too deep\n{}", "    at go (main.js)\n".repeat(20_000));
            exit(1);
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

/// Backtracking on copies of the board, with 7 written over each cell that is seen.
fn answer(input: &str, habit: &str) -> usize {
    let row = |line: &str| line.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let board: Vec<Vec<u8>> = input.lines().skip(1).map(row).collect();
    let mut leaves_left = if habit == "gives-up" { 32_768 } else { usize::MAX };
    fewest_blind(board, 0, habit, &mut leaves_left)
}

fn fewest_blind(board: Vec<Vec<u8>>, from: usize, habit: &str, leaves_left: &mut usize) -> usize {
    let (cols, cells) = (board[0].len(), board.concat());
    let Some(at) = (from..cells.len()).find(|&at| (1..=5).contains(&cells[at])) else {
        let Some(left) = leaves_left.checked_sub(1) else { return usize::MAX };
        *leaves_left = left;
        return cells.iter().filter(|&&cell| cell == 0).count();
    };
    let ways = [&[0][..], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]][cells[at] as usize - 1];
    let turned = |turn: usize| {
        let mut copy = board.clone();
        for way in ways {
            let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][(way + turn) % 4];
            let (mut row, mut col) = (at / cols, at % cols);
            loop {
                (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                match copy.get(row).and_then(|cells| cells.get(col)) {
                    None | Some(6) => break,
                    Some(1..=5) if habit == "stops-at-a-camera" => break,
                    Some(0) => copy[row][col] = 7,
                    _ => {}
                }
            }
        }
        fewest_blind(copy, at + 1, habit, leaves_left)
    };
    (0..if habit == "never-looks-north" && cells[at] == 1 { 3 } else { 4 })
        .map(turned)
        .min()
        .unwrap()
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
