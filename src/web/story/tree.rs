//! A game's tree, hanging from its first moves. Each line ends in a bar: up for good, and down for bad.

use std::fmt::Write;

use yew::prelude::*;

use crate::screens::story::GameTree;

/// A column for each first move, with its label and whatever hangs from it.
pub fn game_tree(root: Html, moves: Vec<(Html, Option<&GameTree>)>) -> Html {
    let mut lines = TreeLines::default();
    for (index, (_, tree)) in moves.iter().enumerate() {
        let column = (index as f64 + 0.5) / moves.len() as f64;
        lines.join((0.5, 0.0), (column, 1.0), tree.is_some_and(|tree| tree.is_lit));
    }
    html! {
        <div class="game-tree">
            {root}
            {lines.view()}
            <div class="first-moves">
                for (label, tree) in moves { <div>{label}{tree.map_or_else(unopened, fan)}</div> }
            </div>
        </div>
    }
}

fn unopened() -> Html {
    html! { <div class="unopened" aria-hidden="true">{"?"}</div> }
}

fn fan(tree: &GameTree) -> Html {
    let (tips, depth) = (tree.tips(), tree.depth());
    let mut lines = TreeLines::default();
    if depth > 0 {
        lines.hang(tree, (0.5, 0.0), 0.0, (1.0 / tips.len() as f64, 1.0 / depth as f64));
    }
    html! {
        // Keyed, so that it unfolds again when it has grown.
        <div key={depth} class="fan" style={format!("--depth:{depth}")} aria-hidden="true">
            {lines.view()}
            if depth > 0 {
                <div class="tips">
                    for tip in tips { <i class={classes!((tip.value > 0).then_some("up"), (tip.value < 0).then_some("down"))} /> }
                </div>
            }
        </div>
    }
}

/// Paths in a square of side 1, which is stretched to fit.
#[derive(Default)]
struct TreeLines {
    plain: String,
    lit: String,
}

impl TreeLines {
    fn join(&mut self, (x, y): (f64, f64), (to_x, to_y): (f64, f64), is_lit: bool) {
        let [x, y, to_x, to_y] = [x, y, to_x, to_y].map(|share| (1000.0 * share) as i32);
        let (path, middle) = (if is_lit { &mut self.lit } else { &mut self.plain }, (y + to_y) / 2);
        _ = write!(path, "M{x} {y}C{x} {middle} {to_x} {middle} {to_x} {to_y}");
    }

    /// `left` is where the tree's first tip begins, and `cell` the room for one tip and one turn.
    fn hang(&mut self, tree: &GameTree, from: (f64, f64), mut left: f64, cell: (f64, f64)) {
        for branch in &tree.branches {
            let width = cell.0 * branch.tips().len() as f64;
            let to = (left + width / 2.0, if branch.branches.is_empty() { 1.0 } else { from.1 + cell.1 });
            self.join(from, to, branch.is_lit);
            self.hang(branch, to, left, cell);
            left += width;
        }
    }

    fn view(self) -> Html {
        html! {
            <svg class="tree-lines" viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path d={self.plain} />
                <path class="lit" d={self.lit} />
            </svg>
        }
    }
}
