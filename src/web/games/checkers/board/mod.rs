//! The Checkers board: a picture in SVG, with a button over each dark square when it is played on.

mod diagram;
mod geometry;
mod marks;
mod pieces;
mod playing;
mod primer;
mod table;
