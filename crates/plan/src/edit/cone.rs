//! A camera's cone as a smooth shape, for drawing. What is counted is `seen_by`, cell by cell.

use crate::{Camera, Cell, Floor};

/// The far edge of the cone from its left side to its right, as x and y in cells from the floor's
/// top left corner. Each point is where a ray meets a wall, the edge or the end of the range.
pub fn cone_outline(floor: &Floor, camera: Camera) -> Vec<[f32; 2]> {
    let angle = f32::from(camera.lens.angle);
    // The range is to a cell's centre, and the whole of that cell is seen.
    let reach = f32::from(camera.lens.range) + 0.5;
    // At the end of the range, two rays to a cell.
    let rays = (2.0 * reach * angle.to_radians()).max(angle).ceil();
    let ray = |number: u32| {
        let bearing = f32::from(camera.heading) + angle * (number as f32 / rays - 0.5);
        let (sin, cos) = bearing.to_radians().sin_cos();
        let length = free_length(floor, camera, [sin, -cos], reach);
        [camera.col as f32 + 0.5 + length * sin, camera.row as f32 + 0.5 - length * cos]
    };
    let mut outline: Vec<[f32; 2]> = Vec::new();
    for point in (0..=rays as u32).map(ray) {
        // Of the points along one face of a wall, only the two ends are needed.
        if let [.., first, last] = outline[..] {
            let is_level =
                |axis: usize| [first, last].iter().all(|p| (p[axis] - point[axis]).abs() < 1e-3);
            if is_level(0) || is_level(1) {
                outline.pop();
            }
        }
        outline.push(point);
    }
    outline
}

/// Follows a ray through one side of a cell at a time, so it cannot slip between diagonal walls.
fn free_length(floor: &Floor, camera: Camera, direction: [f32; 2], reach: f32) -> f32 {
    let stride = direction.map(|part| 1.0 / part.abs());
    let mut crossing = stride.map(|stride| stride / 2.0);
    let mut cell = [camera.col, camera.row];
    loop {
        let axis = usize::from(crossing[1] < crossing[0]);
        cell[axis] = cell[axis].wrapping_add_signed(direction[axis].signum() as isize);
        let [col, row] = cell;
        let is_open = col < floor.cols()
            && row < floor.rows()
            && floor.cells()[row * floor.cols() + col] != Cell::Wall;
        if !is_open || crossing[axis] >= reach {
            return crossing[axis].min(reach);
        }
        crossing[axis] += stride[axis];
    }
}
