//! A board to move on, by tap, drag or keyboard.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::diagram::{BoardPicture, outline};
use super::geometry::{CELL, Viewpoint};
use super::marks::describe_marks;
use super::pieces::{LastMove, piece, travelling};
use crate::catalogue::BoardMarks;
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersSquare};
use crate::games::checkers::board::{MoveInput, ask_for_landing, colour_name, square_name};
use crate::words::{Message, message};

/// How far a finger travels, in the picture's units, before a press becomes a drag.
const DRAG_THRESHOLD: i32 = 20;

#[derive(PartialEq, Properties)]
pub struct PlayableBoardProps {
    pub board: CheckersBoard,
    pub near: CheckersColour,
    #[prop_or_default]
    pub marks: BoardMarks,
    #[prop_or_default]
    pub last: Option<LastMove>,
    /// False while the other side moves. The buttons stay, so that the focus does.
    pub enabled: bool,
    #[prop_or_default]
    pub on_move: Callback<CheckersMove>,
    /// Gets each press while no move may be made, as in setting up a position.
    #[prop_or_default]
    pub on_tap: Option<Callback<CheckersSquare>>,
}

pub enum BoardMsg {
    Press(CheckersSquare),
    Key(CheckersSquare, KeyboardEvent),
    Grab(CheckersSquare, PointerEvent),
    Drag(PointerEvent),
    Release,
    CancelDrag,
}

#[derive(Clone, Copy)]
struct PieceDrag {
    square: CheckersSquare,
    grabbed_at: (i32, i32),
    /// Where the piece is held, once it has been lifted.
    held_at: Option<(i32, i32)>,
}

pub struct PlayableBoard {
    input: MoveInput,
    /// The one square that Tab stops at.
    cursor: Option<CheckersSquare>,
    drag: Option<PieceDrag>,
    /// Whether the latest hop was dragged, and so needs no animation.
    was_dropped: bool,
    /// The latest move made here, and how many of its hops had been seen by then.
    made: Option<(CheckersMove, usize)>,
    element: NodeRef,
}

impl Component for PlayableBoard {
    type Message = BoardMsg;
    type Properties = PlayableBoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        let input = MoveInput::new(ctx.props().board);
        Self { input, cursor: None, drag: None, was_dropped: false, made: None, element: NodeRef::default() }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PlayableBoardProps) -> bool {
        let props = ctx.props();
        if (props.board, props.enabled) != (old.board, old.enabled) {
            (self.input, self.drag) = (MoveInput::new(props.board), None);
            self.made.take_if(|(made, _)| props.last.is_some_and(|last| last.played != *made));
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: BoardMsg) -> bool {
        let view = Viewpoint(ctx.props().near);
        match msg {
            BoardMsg::Press(square) => self.press(ctx, square, false),
            BoardMsg::Key(_, event) if event.key() == "Escape" => self.input.take_back(),
            BoardMsg::Key(square, event) => {
                let Some(next) = view.neighbour(square, &event.key()) else { return false };
                self.cursor = Some(next);
                self.focus(next);
            }
            BoardMsg::Grab(square, event) => {
                let drag = PieceDrag { square, grabbed_at: self.point(&event), held_at: None };
                self.drag =
                    (ctx.props().enabled && self.is_own(square) && event.button() == 0).then_some(drag);
                return false;
            }
            BoardMsg::Drag(event) => {
                let Some(drag) = self.drag else { return false };
                let (x, y) = self.point(&event);
                if drag.held_at.is_none() {
                    if (x - drag.grabbed_at.0).abs().max((y - drag.grabbed_at.1).abs()) < DRAG_THRESHOLD {
                        return false;
                    }
                    self.press(ctx, drag.square, true);
                }
                let is_lifted = self.input.selected() == Some(drag.square);
                self.drag = is_lifted.then_some(PieceDrag { held_at: Some((x, y)), ..drag });
            }
            BoardMsg::Release => {
                let Some((x, y)) = self.drag.take().and_then(|drag| drag.held_at) else { return false };
                if let Some(square) = view.square_at(x.div_euclid(CELL), y.div_euclid(CELL)) {
                    self.press(ctx, square, true);
                }
            }
            BoardMsg::CancelDrag => return self.drag.take().is_some(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let PlayableBoardProps { board, near, ref marks, last, enabled, .. } = *ctx.props();
        let (view, link) = (Viewpoint(near), ctx.link());
        let mut lifted = self.input.jumped();
        lifted.extend(self.input.path().first());
        let made = self.made.filter(|(made, _)| last.is_some_and(|last| last.played == *made));
        let picture = BoardPicture {
            board,
            view,
            marks,
            last,
            hops_seen: made.map_or(0, |made| made.1),
            lifted: &lifted,
        };
        let cursor =
            self.cursor.or(board.moves().first().map(|legal| legal.from())).or(view.squares().next());
        html! {
            <div
                ref={&self.element}
                class={classes!("checkerboard", self.drag.and_then(|drag| drag.held_at).map(|_| "dragging"))}
                role="group"
                aria-label={Message::sentences([message!("checkers-board", colour = colour_name(near)), describe_marks(marks)])}
                onpointermove={link.callback(BoardMsg::Drag)}
                onpointerup={link.callback(|_| BoardMsg::Release)}
                onpointercancel={link.callback(|_| BoardMsg::CancelDrag)}
                onpointerleave={link.callback(|_| BoardMsg::CancelDrag)}
            >
                {picture.view(if enabled { self.guides(view) } else { Html::default() }, self.moving_pieces(view))}
                <div class="squares">
                    for square in view.squares() { {self.button(ctx, square, cursor == Some(square))} }
                </div>
                <p class="board-caption" aria-live="polite">{self.caption()}</p>
            </div>
        }
    }
}

impl PlayableBoard {
    fn press(&mut self, ctx: &Context<Self>, square: CheckersSquare, is_drop: bool) {
        self.cursor = Some(square);
        if !ctx.props().enabled {
            return ctx.props().on_tap.iter().for_each(|on_tap| on_tap.emit(square));
        }
        let hops_before = self.input.path().len().saturating_sub(1);
        let made = self.input.press(square);
        self.was_dropped = is_drop;
        if let Some(made) = made {
            self.made = Some((made, if is_drop { made.path().count() - 1 } else { hops_before }));
            self.input = MoveInput::new(ctx.props().board);
            ctx.props().on_move.emit(made);
        }
    }

    fn is_own(&self, square: CheckersSquare) -> bool {
        self.input.piece(square).is_some_and(|piece| piece.colour == self.input.board().turn())
    }

    fn focus(&self, square: CheckersSquare) {
        let board = self.element.cast::<Element>();
        let button =
            board.and_then(|board| board.query_selector(&format!("[data-square='{square}']")).ok()?);
        if let Some(button) = button {
            let _ = wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(button).focus();
        }
    }

    /// Where a pointer is, in the picture's units.
    fn point(&self, event: &PointerEvent) -> (i32, i32) {
        let Some(board) = self.element.cast::<Element>() else { return (0, 0) };
        let area = board.get_bounding_client_rect();
        let scaled =
            |pixel: i32, edge: f64| ((f64::from(pixel) - edge) / area.width() * f64::from(8 * CELL)) as i32;
        (scaled(event.client_x(), area.left()), scaled(event.client_y(), area.top()))
    }

    fn button(&self, ctx: &Context<Self>, square: CheckersSquare, is_cursor: bool) -> Html {
        let (enabled, view) = (ctx.props().enabled, Viewpoint(ctx.props().near));
        let (column, row) = view.cell(square);
        let onkeydown = ctx.link().callback(move |event: KeyboardEvent| {
            if view.neighbour(square, &event.key()).is_some() {
                event.prevent_default();
            }
            BoardMsg::Key(square, event)
        });
        html! {
            <button
                type="button"
                class={classes!(is_cursor.then_some("next"), (enabled && self.is_own(square)).then_some("own"))}
                style={format!("grid-area:{}/{}", row + 1, column + 1)}
                data-square={square.to_string()}
                tabindex={if is_cursor { "0" } else { "-1" }}
                aria-label={square_name(&self.input, square, enabled)}
                aria-disabled={(!enabled && ctx.props().on_tap.is_none()).then_some("true")}
                onclick={ctx.link().callback(move |_| BoardMsg::Press(square))}
                onpointerdown={ctx.link().callback(move |event| BoardMsg::Grab(square, event))}
                {onkeydown}
            />
        }
    }

    /// What may be pressed next.
    fn guides(&self, view: Viewpoint) -> Html {
        let (input, board) = (&self.input, self.input.board());
        let movers = view.squares().filter(|&square| !input.first_landings(square).is_empty());
        let is_refused = input.refused().is_some();
        html! {
            <>
                <path class="chosen-squares" d={outline(view, input.path().iter().copied())} />
                <g class={classes!("movers", board.must_jump().then_some("must-jump"), is_refused.then_some("urgent"))}>
                    for square in movers.filter(|_| input.selected().is_none() || is_refused && !input.is_mid_jump()) { <circle transform={view.at(square)} cy="1" r="45" /> }
                </g>
                for jump in input.candidates().filter(|legal| legal.is_jump()) {
                    <polyline class="route" points={view.points(&jump.path().collect::<Vec<_>>())} />
                }
                for square in input.landings() { <circle class="landing" transform={view.at(square)} r="17" /> }
            </>
        }
    }

    /// The chosen piece, those that it has jumped so far, and any refusal.
    fn moving_pieces(&self, view: Viewpoint) -> Html {
        let (input, path) = (&self.input, self.input.path());
        let latest_hop = if self.was_dropped { &[] } else { &path[path.len().saturating_sub(2)..] };
        let held_at = self.drag.and_then(|drag| drag.held_at).map(|(x, y)| format!("translate({x} {y})"));
        html! {
            <>
                <g>
                    for square in input.jumped() {
                        <g class="jumped" transform={view.at(square)}>{input.piece(square).map(piece)}</g>
                    }
                </g>
                <g>
                    if input.is_mid_jump() && !input.landings().contains(&path[0]) { <path class="go-back" transform={view.at(path[0])} d="M-6-22-20-8-6 6M-20-8H6a14 14 0 0 1 0 28H-2" /> }
                </g>
                if let Some(square) = input.selected() {
                    <g key={square.number()} class="selected" transform={held_at.unwrap_or_else(|| view.at(square))}>
                        {travelling(view, latest_hop, input.piece(square).map(piece).unwrap_or_default())}
                    </g>
                }
                if let Some((square, _)) = input.refused() {
                    <g key={format!("refused {square}")} transform={view.at(square)}><path class="refused" d="M-19 19 19-19a27 27 0 1 0-38 38 27 27 0 1 0 38-38" /></g>
                }
            </>
        }
    }

    /// A refusal is shown, and progress is only spoken.
    fn caption(&self) -> Html {
        match (self.input.refused(), ask_for_landing(&self.input)) {
            (Some((_, why)), _) => html! { <span class="refusal">{Message::from(why)}</span> },
            (None, Some(question)) => html! { <span class="unseen">{question}</span> },
            (None, None) => Html::default(),
        }
    }
}
