//! Finds the legal moves.
//!
//! The four directions are written out, since a build for size would not unroll a loop over them.

use super::bits::{DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, above, below, step};
use super::board::CheckersBoard;
use super::moves::{CheckersMove, CheckersMoves};

impl CheckersBoard {
    /// The legal moves. Each path of a jump is a move of its own.
    pub fn moves(&self) -> CheckersMoves {
        let mut moves = CheckersMoves::new();
        self.list_moves(&mut moves);
        moves
    }

    /// Whether the side to move can capture, and therefore must.
    #[inline(always)]
    pub fn must_jump(&self) -> bool {
        self.jumpers() != 0
    }

    /// Whether the side to move has a move. If not, it has lost.
    #[inline(always)]
    pub fn can_move(&self) -> bool {
        let (down, up) = self.movers(self.turn);
        (below(down) | above(up)) & self.empty() != 0 || self.must_jump()
    }

    /// How many lines of play are exactly `depth` moves long, ignoring draws. Programs compare this
    /// number, known as perft, to check their rules.
    pub fn perft(&self, depth: u8) -> u64 {
        let mut lists = vec![CheckersMoves::new(); depth.into()];
        self.count_lines(&mut lists)
    }

    /// Goes one move deep for each list.
    fn count_lines(&self, lists: &mut [CheckersMoves]) -> u64 {
        let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
        self.list_moves(moves);
        match deeper {
            [replies] => moves.iter().map(|&legal| self.after(legal).count_moves(replies)).sum(),
            _ => moves.iter().map(|&legal| self.after(legal).count_lines(deeper)).sum(),
        }
    }

    /// Moves are counted by where they end. Only a jump that may have a second hop has to be listed.
    #[inline(always)]
    fn count_moves(&self, jumps: &mut CheckersMoves) -> u64 {
        let ((down, up), prey, empty) = (self.movers(self.turn), self.enemy, self.empty());
        let ways = [(down, DOWN_LEFT), (down, DOWN_RIGHT), (up, UP_LEFT), (up, UP_RIGHT)];
        let steps = ways.map(|(movers, way)| step(movers, way) & empty);
        let hops = ways.map(|(movers, way)| step(step(movers, way) & prey, way) & empty);
        let onward = ways.map(|(movers, way)| if movers == 0 { 0 } else { takeoffs(prey, empty, way) });
        let union = |sets: [u64; 4]| sets[0] | sets[1] | sets[2] | sets[3];
        if union(hops) & union(onward) != 0 {
            self.list_moves(jumps);
            return jumps.len() as u64;
        }
        let ends = if union(hops) == 0 { steps } else { hops };
        ends.iter().map(|squares| u64::from(squares.count_ones())).sum()
    }

    /// How many moves there are, if no jump is due.
    #[inline(always)]
    pub(crate) fn count_steps(&self) -> u32 {
        let ((down, up), empty) = (self.movers(self.turn), self.empty());
        (step(down, DOWN_LEFT) & empty).count_ones()
            + (step(down, DOWN_RIGHT) & empty).count_ones()
            + (step(up, UP_LEFT) & empty).count_ones()
            + (step(up, UP_RIGHT) & empty).count_ones()
    }

    /// Fills a list that the caller keeps, which saves a search from making one for each position.
    #[inline(always)]
    pub(crate) fn list_moves(&self, moves: &mut CheckersMoves) {
        moves.clear();
        let (down, up) = self.movers(self.turn);
        let mut jumpers = self.jumpers();
        if jumpers == 0 {
            self.list_steps(down, DOWN_LEFT, moves);
            self.list_steps(down, DOWN_RIGHT, moves);
            self.list_steps(up, UP_LEFT, moves);
            self.list_steps(up, UP_RIGHT, moves);
        }
        while jumpers != 0 {
            let from = jumpers.trailing_zeros() as u8;
            let piece = 1 << from;
            // A man keeps its directions on the far row, so its move ends there.
            let jumper = Jumper {
                prey_below: if down & piece != 0 { self.enemy } else { 0 },
                prey_above: if up & piece != 0 { self.enemy } else { 0 },
                empty: self.empty() | piece,
            };
            jumper.carry_on(CheckersMove::step(from, from), 0, moves);
            jumpers ^= piece;
        }
    }

    #[inline(always)]
    fn list_steps(&self, movers: u64, direction: i8, moves: &mut CheckersMoves) {
        let mut targets = step(movers, direction) & self.empty();
        while targets != 0 {
            let to = targets.trailing_zeros() as u8;
            moves.push(CheckersMove::step(to.wrapping_add_signed(-direction), to));
            targets &= targets - 1;
        }
    }

    #[inline(always)]
    fn jumpers(&self) -> u64 {
        let (down, up) = self.movers(self.turn);
        let (prey, empty) = (self.enemy, self.empty());
        down & (takeoffs(prey, empty, DOWN_LEFT) | takeoffs(prey, empty, DOWN_RIGHT))
            | up & (takeoffs(prey, empty, UP_LEFT) | takeoffs(prey, empty, UP_RIGHT))
    }
}

/// The squares from which a hop in this direction would take some prey.
#[inline(always)]
fn takeoffs(prey: u64, empty: u64, direction: i8) -> u64 {
    step(step(empty, -direction) & prey, -direction)
}

/// What one piece may jump, and where it may land.
struct Jumper {
    prey_below: u64,
    prey_above: u64,
    empty: u64,
}

impl Jumper {
    /// Lists every way to finish a jump that has made so many hops.
    fn carry_on(&self, jump: CheckersMove, made: u32, moves: &mut CheckersMoves) {
        let went_on = self.try_hop(jump, made, self.prey_below, DOWN_LEFT, moves)
            | self.try_hop(jump, made, self.prey_below, DOWN_RIGHT, moves)
            | self.try_hop(jump, made, self.prey_above, UP_LEFT, moves)
            | self.try_hop(jump, made, self.prey_above, UP_RIGHT, moves);
        if !went_on {
            moves.push(jump);
        }
    }

    #[inline(always)]
    fn try_hop(
        &self,
        jump: CheckersMove,
        made: u32,
        prey: u64,
        direction: i8,
        moves: &mut CheckersMoves,
    ) -> bool {
        let is_open = takeoffs(prey & !jump.captured_bits(), self.empty, direction) & 1 << jump.to != 0;
        if is_open {
            self.carry_on(jump.hop(made, direction), made + 1, moves);
        }
        is_open
    }
}
