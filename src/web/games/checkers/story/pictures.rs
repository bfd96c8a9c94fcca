use yew::prelude::*;

use super::learning::{learning_loop, weights};
use super::thinking::ZeroThinking;
use super::training::training;
use super::zoom::zoom;
use crate::catalogue::{BoardMarks, Listed};
use crate::game::checkers::{Checkers, CheckersBoard, CheckersColour, CheckersPosition};
use crate::games::checkers::board::colour_name;
use crate::games::checkers::story::{CheckersPicture, LookaheadPicture};
use crate::screens::story::SceneAct;
use crate::teaching::PlayerNames;
use crate::web::board::{Scene, diagram};
use crate::web::story::{StoryPictures, game_tree};
use crate::words::{Message, message};

impl StoryPictures for Checkers {
    fn story_picture(self, picture: &CheckersPicture, on_act: &Callback<SceneAct>) -> Html {
        match picture {
            CheckersPicture::Zoom(picture) => zoom(picture),
            CheckersPicture::Lookahead(picture) => lookahead(picture),
            CheckersPicture::Weights(learner, board) => {
                beside("weighing", small_board(*board, BoardMarks::default()), weights(learner))
            }
            CheckersPicture::Loop(picture) => {
                beside("looping", small_board(picture.board, picture.marks.clone()), learning_loop(picture))
            }
            CheckersPicture::Training(log, round) => training(log, *round, on_act),
            CheckersPicture::Thinking(question) => {
                html! { <ZeroThinking question={question.clone()} {on_act} /> }
            }
        }
    }
}

fn beside(kind: &'static str, board: Html, picture: Html) -> Html {
    html! { <div class={classes!("beside-board", kind)}>{board}<div class="explainer">{picture}</div></div> }
}

fn small_board(board: CheckersBoard, marks: BoardMarks) -> Html {
    let position = Checkers.widen(CheckersPosition::new(board, CheckersColour::Black));
    html! { <div class="board plain-board">{diagram(Checkers.any(), position, marks)}</div> }
}

fn lookahead(LookaheadPicture { history, marks, moves }: &LookaheadPicture) -> Html {
    let [black, white] = [CheckersColour::Black, CheckersColour::White].map(colour_name);
    let scene = Scene { overlay: marks.clone(), ..Scene::still(history, PlayerNames::new(&black, &white)) };
    let moves = moves.iter().map(|(letter, tree)| {
        let class =
            classes!("judged-move", (tree.value > 0).then_some("up"), (tree.value < 0).then_some("down"));
        (
            html! { <p {class}>{letter}{" "}<b key={tree.value}>{Message::signed(tree.value)}</b></p> },
            Some(tree),
        )
    });
    beside(
        "searching",
        scene.board(),
        game_tree(html! { <b>{message!("story-checkers-lead")}</b> }, moves.collect()),
    )
}
