//! `gamsi plan`.

use crate::{Run, gamsi};
use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, GrayImage, ImageEncoder, Luma};
use serde_json::{Value, json};
use std::path::Path;

const ROS_MAP: &str = "../../trace/tests/fixtures/room.yaml";
const SAVED: &str = "../../trace/tests/fixtures/v1.gamsi.json";

fn plan(file: &str, options: &str) -> Run {
    gamsi(&["plan", file].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), "")
}

/// Plans a file of this name and content.
fn plan_bytes(name: &str, bytes: impl AsRef<[u8]>, options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    plan(path.to_str().unwrap(), options)
}

#[track_caller]
fn fields<const N: usize>(run: &Run, names: [&str; N]) -> Value {
    let plan: Value = run.stdout.parse().unwrap_or_else(|_| panic!("{run:?}"));
    names.iter().map(|&name| plan[name].clone()).collect()
}

/// A shop of 10 by 6 m, in a picture 12 m wide.
fn shop() -> GrayImage {
    let within = |x, y, edge| (edge..600 - edge).contains(&x) && (edge..400 - edge).contains(&y);
    GrayImage::from_fn(600, 400, |x, y| {
        Luma([if within(x, y, 42) && !within(x, y, 50) { 0 } else { 255 }])
    })
}

fn shop_as(extension: &str) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    shop().write_to(&mut file, image::ImageFormat::from_extension(extension).unwrap()).unwrap();
    file.into_inner()
}

fn map(rows: &[&str]) -> String {
    let (height, width) = (rows.len(), rows[0].len());
    format!("type octile\nheight {height}\nwidth {width}\nmap\n{}\n", rows.join("\n"))
}

#[test]
fn a_shop_gets_one_camera_in_any_cells_and_any_format() {
    for (format, cell) in [("png", 1.0), ("jpg", 0.5), ("webp", 0.25), ("png", 0.25)] {
        let options = format!("--width 12 --cell {cell} --angle 100 --range 12 --json");
        let run = plan_bytes("misnamed.txt", shop_as(format), &options);
        let size = [8.0, 12.0].map(|metres| (metres / cell) as u32);
        let found = fields(&run, ["rows", "cols", "cell", "blind", "lowerBound", "optimal"]);
        assert_eq!((run.status, found), (0, json!([size[0], size[1], cell, 0, 1, true])));
        assert_eq!(fields(&run, ["added"])[0].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_photograph_is_turned_upright() {
    let turned_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(turned_right.to_vec()).unwrap();
    encoder.write_image(&shop(), 600, 400, ExtendedColorType::L8).unwrap();
    let run = plan_bytes("photo.jpg", file, "--width 8 --cell 1 --json");
    assert_eq!(fields(&run, ["rows", "cols"]), json!([12, 8]));
}

#[test]
fn the_goal_is_everything_a_share_or_a_count() {
    let rooms = map(&["......@...@."]);
    let summary = |goal: &str| {
        let run = plan_bytes("rooms.map", &rooms, &format!("--cell 1 {goal}"));
        run.stdout.lines().next().unwrap().to_owned()
    };
    assert_eq!(summary(""), "3 cameras see 100% of 10.0 m²: proved the fewest");
    assert_eq!(summary("--share 90%"), "2 cameras see 90% of 10.0 m²: proved the fewest");
    assert_eq!(summary("--count 1"), "1 camera sees 60% of 10.0 m²: proved the most");
}

#[test]
fn a_ros_map_brings_its_scale_and_its_picture() {
    let run = plan(ROS_MAP, "--cell 0.5 --json");
    assert_eq!(fields(&run, ["rows", "cols", "blind"]), json!([8, 12, 0]));
    let lost = plan_bytes("a.yaml", "image: /robot/lost.pgm\nresolution: 1", "");
    lost.assert_refused("lost.pgm");
}

#[test]
fn a_saved_plan_keeps_its_pinned_cameras_and_its_lens() {
    let run = plan(SAVED, "--json --share 100");
    let [cameras, added] = ["cameras", "added"].map(|name| fields(&run, [name])[0].clone());
    assert_eq!(cameras[0], json!({ "row": 2, "col": 2, "heading": 137, "angle": 90, "range": 16 }));
    assert_eq!(
        (&cameras[1], &added[0]["angle"], &added[0]["range"]),
        (&added[0], &json!(110), &json!(18))
    );
    let table = plan(SAVED, "--count 1").stdout;
    assert!(table.starts_with("1 camera sees"), "{table}");
}

#[test]
fn the_table_measures_as_the_page_does() {
    let feet = plan(SAVED, "--count 1").stdout;
    assert!(feet.contains("\ncamera  x (ft)  y (ft)  heading  angle range (ft)\n"), "{feet}");
    assert!(feet.contains("\n     1    0.82    0.82     137°    90°       26.2  pinned =Door\n"));

    let metres = plan_bytes("nook.map", map(&["@@@", "@@."]), "--range 0.25").stdout;
    assert!(metres.contains("\n     1    0.13    0.13 ") && metres.contains(" 0.3\n"), "{metres}");
}

#[test]
fn the_time_limit_gives_the_best_plan_so_far() {
    let row = |r: usize| {
        (0..150).map(|c| if (r * 7 + c * c).is_multiple_of(23) { '@' } else { '.' }).collect()
    };
    let rows: Vec<String> = (0..150).map(row).collect();
    let floor = map(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let run = plan_bytes("hall.map", floor, "--range 3 --time-limit 0 --json");
    assert_eq!((run.status, fields(&run, ["optimal"])), (3, json!([false])));
    assert!(run.stderr.starts_with("gamsi: not proved"), "{run:?}");
}

#[test]
fn bad_files_are_refused_with_what_to_do() {
    for format in ["png", "jpg", "webp"] {
        let file = shop_as(format);
        plan_bytes("cut", &file[..file.len() * 2 / 3], "--width 12").assert_refused("cut short");
    }
    for (bytes, message) in [
        (&shop_as("png")[..], "add --width"),
        (b"%PDF-1.7", "does not read a PDF; export it as a PNG"),
        (b"<?xml version='1.0'?><svg/>", "does not read an SVG; export it as a PNG"),
        (b"GIF89a", "does not read GIF pictures"),
        (b"\0\0\0\x18ftypheic", "does not read HEIC pictures"),
        (b"P5 20000 20000 255\n", "at most 100 megapixels"),
        (b"1 2\n0 0\n", "expected a picture"),
        (b"", "expected a picture"),
    ] {
        plan_bytes("file", bytes, "").assert_refused(message);
    }
}

#[test]
fn bad_options_are_refused() {
    plan(SAVED, "--cell 1").assert_refused("the plan was saved with 0.50 m");
    plan(ROS_MAP, "--width 20").assert_refused("its resolution gives 6.00 m");
    plan(ROS_MAP, "--share 0.95").assert_refused("such as 95");
    plan(ROS_MAP, "--share 95 --count 2").assert_refused("cannot be used with");
    plan(ROS_MAP, "--angle 361").assert_refused("1 to 360");
    plan(ROS_MAP, "--range -1").assert_refused("expected metres");
    plan(ROS_MAP, "--cell 0.02").assert_refused("600 cells of 0.02 m, expected at most 256");
}

/// The areas, in square metres, are those of traces that were compared with the pictures.
#[test]
#[ignore = "needs ../shared/pictures"]
fn real_pictures_keep_their_floors() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/pictures");
    for (name, width, area) in [
        ("flat-with-furniture.png", 14.0, 43.0),
        ("flat-with-labels.png", 14.0, 83.0),
        ("flat-with-terrace.png", 16.0, 81.0),
        ("freiburg79-scan.png", 40.0, 300.0),
        ("house-with-garage.png", 36.0, 401.0),
        ("lab-intel.png", 38.15, 796.0),
        ("lse_arena.yaml", 4.0, 11.0),
        ("office-e.png", 61.7, 796.0),
        ("photo-of-a-sketch.jpg", 16.0, 66.0),
        ("terraced-house.png", 9.0, 58.0),
        ("willow-full.pgm", 58.4, 1176.0),
    ] {
        let run = plan(folder.join(name).to_str().unwrap(), &format!("--width {width} --count 0"));
        let found: f64 = run.stdout.split(' ').nth(5).unwrap().parse().unwrap();
        assert!((found / area - 1.0_f64).abs() < 0.05, "{name}: {found} m²");
    }
}
