//! The moves as a book prints them, with marks, comments and variations.

use itertools::Itertools;

use super::screen::AnalysisScreen;
use crate::game::checkers::{CheckersColour, PdnMark, PdnNode};
use crate::teaching::coach::MistakeSize;
use crate::words::Message;

#[derive(Debug, PartialEq)]
pub(crate) enum ListedMove {
    Move {
        node: PdnNode,
        /// `3.` for Black, and `3…` where White's move does not stand beside Black's.
        number: Option<String>,
        is_white: bool,
        text: String,
        /// The file's own, or else the coach's `?` or `??`.
        marks: String,
        mistake: Option<MistakeSize>,
    },
    Comment(Message),
    Variation(Vec<ListedMove>),
}

pub(crate) fn move_list(screen: &AnalysisScreen) -> Vec<ListedMove> {
    listed_line(screen, PdnNode::START)
}

fn listed_line(screen: &AnalysisScreen, first: PdnNode) -> Vec<ListedMove> {
    let (tree, mut list) = (&screen.lines.tree, Vec::new());
    let comment =
        |texts: &[String]| (!texts.is_empty()).then(|| ListedMove::Comment(Message::text(texts.join(" "))));
    for node in tree.line(first) {
        let notes = tree.notes(node);
        list.extend(comment(&notes.introduction));
        let Some((before, played)) = tree.parent(node).zip(tree.played(node)) else {
            list.extend(comment(&notes.comments));
            continue;
        };
        let review = screen.review.at(tree.ply(before)).filter(|_| first == PdnNode::START);
        let mistake = review.and_then(|review| review.mistake).map(|mistake| mistake.size);
        let (board, number) = (tree.board(before), tree.move_number(before));
        let number = match (board.turn(), list.last()) {
            (CheckersColour::Black, _) => Some(format!("{number}.")),
            (CheckersColour::White, Some(ListedMove::Move { .. })) => None,
            (CheckersColour::White, _) => Some(format!("{number}…")),
        };
        let marks = match mistake.filter(|_| notes.marks.is_empty()) {
            Some(MistakeSize::Big) => "??".to_owned(),
            Some(MistakeSize::Small) => "?".to_owned(),
            None => notes.marks.iter().map(PdnMark::sign).join(" "),
        };
        let (is_white, text) = (board.turn() == CheckersColour::White, board.short_notation(played));
        list.push(ListedMove::Move { node, number, is_white, text, marks, mistake });
        list.extend(comment(&notes.comments));
        // Until more is asked for, only the mistake on show gives its better move away.
        let spelled_out = mistake.and(review).filter(|_| screen.is_analysing);
        list.extend(spelled_out.map(|review| ListedMove::Comment(review.caption.clone())));
        // A variation's first move has its siblings listed by the line that it left.
        let siblings = tree.children(before)[1..].iter().filter(|_| node != first);
        list.extend(siblings.map(|&sibling| ListedMove::Variation(listed_line(screen, sibling))));
    }
    list
}
