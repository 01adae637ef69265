//! PGM pictures and ROS maps.

use crate::rows;
use gamsi_grid::Coded;
use gamsi_trace::{Options, Pixels, RosMap, read_pgm, trace};

const YAML: &str = include_str!("../fixtures/room.yaml");

#[test]
fn every_form_of_pgm_gives_the_same_pixels() {
    let files: [&[u8]; 7] = [
        b"P5 3 1 255\n\x0a\x00\xff",
        b"P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n3 1\n255\n\x0a\x00\xff\n",
        b"P5\r\n3 1\r\n255\r\n\x0a\x00\xff",
        b"P5 3 1 255\r\x0a\x00\xff",
        b"P5 3 1 65535\n\x0a\x0a\x00\x00\xff\xff",
        b"P2\r\n3 # wide\r\n1\r\n255\r\n 10   0\r\n255",
        b"P2 3 1 51 2 0 51\n",
    ];
    for file in files {
        assert_eq!(read_pgm(file).unwrap(), Pixels { width: 3, height: 1, data: vec![10, 0, 255] });
    }
}

#[test]
fn a_damaged_pgm_is_refused() {
    let files =
        ["", "P5", "P5 2 2 255\nabc", "P2 2 1 9 1", "P2 1 1 9 10", "P2 0 1 9", "P6 1 1 255\nabc"];
    for file in files {
        assert_eq!(read_pgm(file.as_bytes()).unwrap_err().code(), "damaged-pgm", "{file}");
    }
    assert_eq!(read_pgm(b"P5 30000 30000 255\n").unwrap_err().code(), "picture-too-large");
}

#[test]
fn every_form_of_yaml_gives_the_same_map() {
    let map = RosMap::read(YAML).unwrap();
    assert_eq!((&*map.image, map.resolution), ("room.pgm", 0.5));
    for yaml in [
        &format!("\u{feff}---\r\n{}", YAML.replace('\n', "  # note\r\n")),
        "origin:\n- 1\n- image\nimage: 'room.pgm'\nnegate: false\nresolution: 5e-1\nmode: trinary",
        "{\"resolution\": 0.5, \"extra\": {\"image\": \"no\"}, \"image\": \"room.pgm\"}",
    ] {
        assert_eq!(RosMap::read(yaml).unwrap(), map);
    }
}

#[test]
fn bad_yaml_is_refused_by_field_or_line() {
    for (yaml, message) in [
        (String::new(), "`image`"),
        (YAML.replace("0.500000", "0,5"), "`resolution`"),
        (YAML.replace("0.500000", "0"), "`resolution`"),
        (YAML.replace("0.65", "65"), "`occupied_thresh`"),
        (format!("{YAML}negate: 1"), "`negate` once"),
        (format!("{YAML}mode: other"), "`mode`"),
        ("image: a\nresolution: 1: 2".into(), "line 2"),
    ] {
        let error = RosMap::read(&yaml).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// The floor of a room that has a block of this tone in it, in a map with these extra fields.
fn block_is(tone: u8, free: u8, fields: &str) -> char {
    let map = RosMap::read(&format!("image: a\nresolution: 1\n{fields}")).unwrap();
    let mut data = vec![free; 25];
    data[12] = tone;
    let options = Options { cell: Some(1.0), ros: Some(map.ros), ..Options::new(5.0) };
    let floor = trace(&Pixels { width: 5, height: 5, data }, &options).unwrap().floor;
    assert_eq!(rows(&floor)[0], ".....");
    rows(&floor)[2].as_bytes()[2].into()
}

#[test]
fn the_yaml_says_what_is_free() {
    assert_eq!([0, 205, 206].map(|tone| block_is(tone, 254, "")), ['#', '#', '.']);
    assert_eq!([255, 50, 49].map(|tone| block_is(tone, 0, "negate: 1")), ['#', '#', '.']);
    assert_eq!([120, 130].map(|tone| block_is(tone, 254, "free_thresh: 0.5")), ['#', '.']);
    assert_eq!([100, 255, 10].map(|tone| block_is(tone, 0, "mode: raw")), ['#', '#', '.']);
    assert_eq!([205, 200].map(|tone| block_is(tone, 254, "free_thresh: 0.25")), ['#', '.']);
}

#[test]
fn a_map_is_known_without_its_yaml() {
    let pixels = read_pgm(include_bytes!("../fixtures/room.pgm")).unwrap();
    let alone = Options { cell: Some(0.5), ..Options::new(6.0) };
    let with_yaml = Options { ros: Some(RosMap::read(YAML).unwrap().ros), ..alone.clone() };
    let expected = [
        "------------",
        "-##########-",
        "-#....#...#-",
        "-#....#...#-",
        "-#........#-",
        "-#........#-",
        "-##########-",
        "------------",
    ];
    for options in [alone, with_yaml] {
        assert_eq!(rows(&trace(&pixels, &options).unwrap().floor), expected);
    }
}
