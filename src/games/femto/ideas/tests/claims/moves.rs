//! Sentences that judge a move.

use super::{EPSILON, Scene, Shape, figure, first_fit, numbers, who};
use crate::game::{Femto, FemtoPosition, Game, Move, Side, Solvable};

fn cannot_lose(game: Femto, position: FemtoPosition, own: Move) -> bool {
    game.replies(position).map(|reply| game.after(position, own, reply)).all(|next| match game.margin(next) {
        Some(margin) => margin >= 0,
        None => game.moves(next).any(|own| cannot_lose(game, next, own)),
    })
}

impl Scene<'_> {
    pub(super) fn of_moves(self, sentence: &str) -> Option<bool> {
        let mover = self.mover;
        let value = self.value(self.turn, mover);
        let is_sure = |own: &str| self.at_worst(own) > 1.0 - EPSILON;
        let is_safe = |own: &str| self.at_worst(own) > value - EPSILON;
        let is_guess = || !self.options().iter().any(|own| is_safe(own));
        let change = || self.value(self.turn + 1, mover) - value;
        let is_tried =
            |own: &str| self.solver.equilibrium(self.position()).mine.of(self.named(mover, own)) > EPSILON;
        // A move that an equilibrium plays scores the value against every equilibrium of the opponent's.
        let is_fair = |own: &str| {
            let theirs = self.solver.equilibrium(self.position()).theirs;
            theirs.iter().map(|(reply, share)| share * self.score(own, reply)).sum::<f64>() > value - 1e-6
        };
        let beats_real =
            |own: &str| self.score(own, self.history.turns()[self.turn][!mover]) > value + change();
        let let_a_draw_go = |better: &str, own: &str| {
            cannot_lose(self.history.game, self.position(), self.named(mover, better))
                && self.made(mover, own)
                && change() < -EPSILON
        };
        let met = |rival: &str| self.is_rival(rival) && self.made(!mover, rival);
        let shapes: &[Shape] = &[
            ("there was no other move", &|_| self.options().len() == 1),
            ("* is your only move", &|gaps| {
                self.options().len() == 1 && figure(&self.options()[0]) == figure(gaps[0])
            }),
            ("every move lost to perfect play", &|_| value < EPSILON),
            ("* never does worse than *, and does better against *", &|gaps| {
                let gain = |reply| self.score(gaps[0], reply) - self.score(gaps[1], reply);
                self.made(mover, gaps[1])
                    && self.history.game.replies(self.position()).all(|reply| gain(reply) > -EPSILON)
                    && gain(self.named(!mover, gaps[2])) > EPSILON
            }),
            ("every move loses to perfect play, but * leaves most room for a slip", &|_| value < EPSILON),
            ("every move here is a sure win", &|_| self.options().iter().all(|own| is_sure(own))),
            ("no move here gives anything away", &|_| self.options().iter().all(|own| is_safe(own))),
            ("no choice was safe", &|_| is_guess()),
            ("no choice is safe, so this is a guess: mix *, and be hard to read", &|gaps| {
                is_guess()
                    && numbers(gaps[0]).len() > 1
                    && numbers(gaps[0]).iter().all(|card| is_fair(&card.to_string()))
            }),
            ("no choice was safe, but * was a poor guess: perfect play never tries it here", &|gaps| {
                is_guess() && self.made(mover, gaps[0]) && !is_tried(gaps[0])
            }),
            ("* was a sure win for *, and * let it go", &|gaps| {
                who(gaps[1]) == mover && is_sure(gaps[0]) && self.made(mover, gaps[2]) && change() < -EPSILON
            }),
            ("* was a sure win, and * let it go", &|gaps| {
                mover == Side::Me && is_sure(gaps[0]) && self.made(mover, gaps[1]) && change() < -EPSILON
            }),
            ("* was sure of at least a draw for *, and * let that go", &|gaps| {
                who(gaps[1]) == mover && let_a_draw_go(gaps[0], gaps[2])
            }),
            ("* was sure of at least a draw, and * let that go", &|gaps| {
                mover == Side::Me && let_a_draw_go(gaps[0], gaps[1])
            }),
            ("* was a sure win", &|gaps| is_sure(gaps[0])),
            ("* does not win if perfect plays *", &|gaps| {
                self.score(gaps[0], self.named(!mover, gaps[1])) < 1.0 - EPSILON
            }),
            ("* is a sure win", &|gaps| is_sure(gaps[0])),
            ("* gave nothing away", &|gaps| is_safe(gaps[0])),
            ("* gives nothing away", &|gaps| is_safe(gaps[0])),
            ("* was better: it gave none of * chances away", &|gaps| {
                is_safe(gaps[0]) && who(gaps[1]) == mover && change() < -EPSILON
            }),
            ("* was a fair guess, but it met *", &|gaps| {
                self.made(mover, gaps[0]) && is_fair(gaps[0]) && met(gaps[1]) && change() < -EPSILON
            }),
            ("* was a fair guess, and it cost nothing against *", &|gaps| {
                is_fair(gaps[0]) && met(gaps[1]) && change() > -EPSILON
            }),
            ("against that, * would have done better", &|gaps| beats_real(gaps[0])),
            ("against *, * would have done better", &|gaps| met(gaps[0]) && beats_real(gaps[1])),
            ("* was a bad risk: * would have punished it", &|gaps| {
                self.made(mover, gaps[0])
                    && !is_tried(gaps[0])
                    && self.score(gaps[0], self.named(!mover, gaps[1])) < value - EPSILON
            }),
            ("but * chose otherwise, so it cost nothing", &|gaps| {
                who(gaps[0]) != mover && change() > -EPSILON
            }),
        ];
        first_fit(shapes, sentence)
    }
}
