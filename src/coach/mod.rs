//! Hints during a game and a review after it, both from the solved game.
