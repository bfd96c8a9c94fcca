//! The ways in which a search may spend more on likely lines, and less on the rest.
//!
//! `scripts/bench zero-techniques` plays a match for each change to Zero's.

/// Which techniques a search uses. Margins are in ten-thousandths of the log-odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selectivity {
    /// Late move reductions: how fast they grow with the depth and the move's place, in hundredths.
    pub reductions: Option<i32>,
    /// Reverse futility pruning: near the leaves, a lead of this much for each move left is trusted.
    pub reverse_futility: Option<i32>,
    /// Futility pruning: near the leaves, a side this far behind for each move left tries only forcing moves.
    pub futility: Option<i32>,
    /// ProbCut: a lead of this much is trusted once a shallow search confirms it.
    pub probcut: Option<i32>,
    /// Razoring: a deficit of this much is trusted once a shallow search confirms it.
    pub razoring: Option<i32>,
    /// With more moves left than this, nothing is pruned, so a deep enough search sees past any sacrifice.
    pub deepest_pruning: i32,
    /// The half-width of the aspiration window.
    pub aspiration: Option<i32>,
    /// Whether an only jump costs no depth.
    pub extends_jumps: bool,
    /// Whether a leaf with a piece under attack is searched one move further.
    pub extends_threats: bool,
    /// Whether steps are ordered by their history in like surroundings, and not by killers.
    pub orders_by_context: bool,
    /// Whether it begins no new depth once much of its budget is spent, and sooner if its choice is steady.
    pub stops_early: bool,
}

impl Selectivity {
    /// Every move is searched to the full depth, so the scores are exactly those of minimax.
    pub const NONE: Self = Self {
        reductions: None,
        reverse_futility: None,
        futility: None,
        probcut: None,
        razoring: None,
        deepest_pruning: 0,
        aspiration: None,
        extends_jumps: false,
        extends_threats: false,
        orders_by_context: false,
        stops_early: false,
    };

    /// What Zero plays with: the techniques that won matches at thousands of positions a move.
    pub const ZERO: Self = Self {
        reductions: Some(60),
        probcut: Some(4500),
        razoring: Some(3000),
        deepest_pruning: 16,
        extends_jumps: true,
        extends_threats: true,
        orders_by_context: true,
        stops_early: true,
        ..Self::NONE
    };

    /// What Zero's training plays with. At hundreds of positions a move, it pays to prune near the leaves.
    /// The network in the crate follows from these numbers, so a change means training again.
    pub const SELF_PLAY: Self = Self {
        reductions: Some(60),
        reverse_futility: Some(1000),
        futility: Some(800),
        probcut: Some(2500),
        razoring: None,
        deepest_pruning: i32::MAX,
        aspiration: Some(1500),
        extends_jumps: true,
        extends_threats: true,
        orders_by_context: true,
        stops_early: true,
    };

    /// No new depth is begun after so many positions. The best move has been the same for `steady_depths`.
    pub(super) fn soft_limit(&self, budget: u32, steady_depths: u32) -> u32 {
        if self.stops_early { budget / (4 + steady_depths.min(6)) } else { u32::MAX }
    }

    /// How many moves less deep to search a step that comes after `tried` others.
    #[inline(always)]
    pub(super) fn reduction(&self, depth: i32, tried: usize, needs_line: bool) -> i32 {
        match self.reductions {
            Some(rate) if depth >= 2 && tried > needs_line as usize => {
                let growth = rate * quarter_log(depth as u32) * quarter_log(tried as u32 + 1) / 32;
                ((100 + growth - 50 * needs_line as i32) / 100).min(depth - 1)
            }
            _ => 0,
        }
    }
}

/// About four times the logarithm to base 2.
#[inline(always)]
fn quarter_log(number: u32) -> i32 {
    let whole = 31 - number.leading_zeros();
    (4 * whole + (number << 2 >> whole & 3)) as i32
}
