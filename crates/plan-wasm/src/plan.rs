//! Planning, and counting what cameras see.

use crate::wire;
use gamsi_binding::{Bytes, Refusal, SearchHandle, from_js, to_js};
use gamsi_grid::Grid;
use gamsi_plan::{Add, Curve, Curver, Floor, Goal, Lens, Mount, Plan, Planner, Recount};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// Refuses a size past the limits, before the caller allocates for it.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(rows: usize, cols: usize) -> Result<(), Refusal> {
    Ok(Grid::check_size(rows, cols)?)
}

/// Reads the floor of a `.map` file.
#[wasm_bindgen(js_name = readMap, unchecked_return_type = "unknown")]
pub fn read_map(text: &str) -> Result<JsValue, Refusal> {
    Ok(wire::floor_to_js(&Floor::from_map(text)?))
}

/// Counts what some cameras see.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn recount(
    rows: usize,
    cols: usize,
    cells: &[u8],
    cameras: &[u16],
) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Record<'a> {
        wanted: u32,
        blind: u32,
        blind_must: u32,
        coverage: Bytes<'a>,
    }
    let Recount { wanted, blind, blind_must, coverage } =
        gamsi_plan::recount(&wire::floor(rows, cols, cells)?, &wire::cameras(cameras))?;
    Ok(to_js(&Record { wanted, blind, blind_must, coverage: Bytes(&coverage) }))
}

/// The cells that one camera sees.
#[wasm_bindgen(js_name = seenBy)]
pub fn seen_by(
    rows: usize,
    cols: usize,
    cells: &[u8],
    camera: &[u16],
) -> Result<Vec<u32>, Refusal> {
    Ok(gamsi_plan::seen_by(&wire::floor(rows, cols, cells)?, wire::cameras(camera)[0])?)
}

/// The cameras to add. The TypeScript side has checked the kind of each field.
#[derive(Deserialize)]
struct AddRecord {
    angle: u16,
    range: u16,
    count: Option<u32>,
    share: Option<f64>,
    anywhere: bool,
}

impl AddRecord {
    fn with(self, marks: Option<Vec<u8>>) -> Add {
        let goal = self.count.map(Goal::Count).or(self.share.map(Goal::Share));
        let mount = match marks {
            Some(marks) => Mount::Marked(marks.into_iter().map(|mark| mark != 0).collect()),
            None if self.anywhere => Mount::Anywhere,
            None => Mount::Wall,
        };
        let lens = Lens { angle: self.angle, range: self.range };
        Add { lens, goal: goal.unwrap_or(Goal::Cover), mount }
    }
}

/// Checks a request, and sets up the search for its plan.
#[wasm_bindgen(js_name = startPlanning)]
pub fn start_planning(
    rows: usize,
    cols: usize,
    cells: &[u8],
    cameras: &[u16],
    #[wasm_bindgen(unchecked_param_type = "object | undefined")] add: JsValue,
    marks: Option<Vec<u8>>,
) -> Result<SearchHandle, Refusal> {
    let add = from_js::<Option<AddRecord>>(add).map(|add| add.with(marks));
    let planner = Planner::new(wire::floor(rows, cols, cells)?, &wire::given(cameras), add)?;
    Ok(SearchHandle::new(planner, plan_to_js))
}

/// Checks a request, and sets up the search for its curve.
#[wasm_bindgen(js_name = startCurve)]
pub fn start_curve(
    rows: usize,
    cols: usize,
    cells: &[u8],
    cameras: &[u16],
    #[wasm_bindgen(unchecked_param_type = "object | undefined")] add: JsValue,
    marks: Option<Vec<u8>>,
) -> Result<SearchHandle, Refusal> {
    let Add { lens, mount, .. } = from_js::<AddRecord>(add).with(marks);
    let curver = Curver::new(wire::floor(rows, cols, cells)?, &wire::given(cameras), lens, &mount)?;
    Ok(SearchHandle::new(curver, curve_to_js))
}

/// The cameras of a plan or of a point, and what they leave blind.
#[derive(Serialize)]
struct Point {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    packed: JsValue,
    blind: u32,
}

fn plan_to_js(plan: &Plan) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Record<'a> {
        point: Point,
        out_of_reach: u32,
        lower_bound: u32,
        optimal: bool,
        coverage: Bytes<'a>,
    }
    let Plan { blind, out_of_reach, lower_bound, optimal, .. } = *plan;
    let point = Point { packed: wire::cameras_to_js(&plan.cameras), blind };
    to_js(&Record { point, out_of_reach, lower_bound, optimal, coverage: Bytes(&plan.coverage) })
}

fn curve_to_js(&Curve { wanted, out_of_reach, ref points }: &Curve) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Record {
        wanted: u32,
        out_of_reach: u32,
        points: Vec<Point>,
    }
    let points =
        points.iter().map(|it| Point { packed: wire::cameras_to_js(&it.cameras), blind: it.blind });
    to_js(&Record { wanted, out_of_reach, points: points.collect() })
}
