//! Blending two answers that descent has found from random starts.

use super::largest_part;
use crate::aim::local::{Start, Trial, blend, descend};
use crate::aim::model::Index;
use fastrand::Rng;
use gamsi_cases::Recipe;
use gamsi_grid::CameraType;
use gamsi_search::at_once;

#[test]
fn a_blend_is_never_worse_than_either_answer_and_often_better() {
    let types: Vec<_> =
        [1, 1, 1, 1, 1, 1, 2, 4].into_iter().filter_map(CameraType::from_cell).collect();
    let recipe = Recipe { rows: 64, cols: 64, wall_percent: 15, cameras: 350, types: &types };
    let gains = (0..40).map(|seed| {
        at_once(async |meter| {
            let part = largest_part(&recipe.grid(seed).unwrap(), &[], meter).await.unwrap();
            let (index, mut rng) = (Index::new(&part, meter).await, Rng::with_seed(seed));
            let mut answer = async || {
                let axes =
                    part.cameras.iter().map(|it| it.held_axis().unwrap_or(rng.usize(..2)) as u8);
                let start = Start { axes: axes.collect(), ..Start::plain(&part) };
                descend(&part, &index, start, meter).await
            };
            let (old, new) = (answer().await, answer().await);
            let blended = Trial::new(&part, &index, blend(&old, &new, meter).await, meter).await;
            old.blind.min(new.blind).checked_sub(blended.blind).expect("the blend is no worse")
        })
    });
    let better = gains.filter(|&gain| gain > 0).count();
    assert!(better >= 10, "only {better}");
}
