use yew::prelude::*;

use crate::game::checkers::PdnNode;
use crate::games::checkers::analysis::ListedMove;
use crate::util::Keyword;
use crate::web::browser;
use crate::web::widgets::use_redraw_on_language;
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    pub moves: Vec<ListedMove>,
    pub current: PdnNode,
    pub on_pick: Callback<PdnNode>,
}

/// A component, so that it is not drawn again each time that Zero sees further.
#[component]
pub fn MoveList(props: &MoveListProps) -> Html {
    use_redraw_on_language();
    // Only the list scrolls. `scrollIntoView` would take the board out of sight.
    use_effect_with((props.current, props.moves.len()), |_| {
        if let Some(list) = browser::find(".move-list") {
            let middle =
                browser::find(".move-list [aria-current]").map(|it| it.offset_top() + it.offset_height() / 2);
            list.set_scroll_top(middle.unwrap_or(0) - list.client_height() / 2);
        }
    });
    html! {
        <div class="move-list" tabindex="0">
            <ol aria-label={message!("analysis-moves")}>{items(&props.moves, props)}</ol>
            if props.moves.is_empty() { <p class="note">{message!("analysis-no-moves")}</p> }
        </div>
    }
}

fn items(moves: &[ListedMove], props: &MoveListProps) -> Html {
    let item = |listed: &ListedMove| match listed {
        &ListedMove::Move { node, ref number, is_white, ref text, ref marks, mistake } => html! {
            <li class={classes!("move", (is_white && number.is_some()).then_some("resumed"))}>
                <button
                    type="button"
                    class={classes!(mistake.map(Keyword::word))}
                    aria-current={(node == props.current).then_some("step")}
                    onclick={props.on_pick.reform(move |_| node)}
                >
                    if let Some(number) = number { <small>{number}{" "}</small> }
                    <span>{text}</span>
                    if !marks.is_empty() { <b>{marks}</b> }
                </button>
            </li>
        },
        ListedMove::Comment(comment) => html! { <li class="comment" dir="auto">{comment}</li> },
        ListedMove::Variation(moves) => html! { <li class="variation"><ol>{items(moves, props)}</ol></li> },
    };
    moves.iter().map(item).collect()
}
