# Checkers: its rules, its status line and its board.

checkers-title = Checkers
checkers-credit = These are the rules of English draughts, as the World Checkers/Draughts Federation has them.
checkers-counting-flaw = There are too many endings to count, so it samples them with random games.
checkers-swap = Swap colours
# Followed by a choice such as "8 pieces". A full side is 12.
checkers-odds = Your opponent starts with
checkers-odds-pieces = { $pieces } pieces
checkers-odds-with-fen = A game from a given position can have no odds.
checkers-goal = Jump or block all the other side’s pieces.
checkers-rule-moves = A man moves one square diagonally forward. Black starts.
checkers-rule-jumps = Jump a piece to take it. If you can jump you must, for as long as you can.
checkers-rule-kings = A man that reaches the far row becomes a king, which also goes backwards.
checkers-rule-loss = Whoever cannot move loses.
checkers-must-jump = you must jump.
checkers-rule-draws = It is a draw when a position comes up three times, or after { $moves } moves each with no jump and no man moved.
checkers-pieces = Pieces: { $totals }.
checkers-quiet-draw = { $moves } moves each with no jump and no man moved.
checkers-played = { $is_you ->
    [yes] You played { $played }.
   *[no] { $name } played { $played }.
}
checkers-crowned = { $is_you ->
    [yes] You played { $played }, and got a king.
   *[no] { $name } played { $played }, and got a king.
}
checkers-no-pieces = { $is_you ->
    [yes] Your pieces are all gone.
   *[no] { $name }’s pieces are all gone.
}
checkers-no-moves = { $is_you ->
    [yes] You cannot move.
   *[no] { $name } cannot move.
}

## The board. $colour is black or white, and $squares is such as "15 or 16".

checkers-jump-due = You must jump
checkers-jump-unfinished = Keep jumping
checkers-blocked = That piece is blocked
checkers-not-yours = That is not your piece
checkers-no-piece = Pick a piece first
checkers-backwards = Only kings go backwards
checkers-unreachable = It cannot go there
checkers-last-repeat = One more repeat is a draw
checkers-square = Square { $square }
checkers-empty = empty
checkers-man = { $is_black ->
    [yes] black man
   *[no] white man
}
checkers-king = { $is_black ->
    [yes] black king
   *[no] white king
}
checkers-colour = { $is_black ->
    [yes] Black
   *[no] White
}
checkers-onward = { $must_jump ->
    [yes] must jump to { $squares }
   *[no] can move to { $squares }
}
checkers-land-here = { $must_jump ->
    [yes] jump here
   *[no] move here
}
checkers-place = { $is_king ->
    [yes] king { $square }
   *[no] { $square }
}
checkers-selected = selected
checkers-jumped = jumped
checkers-back-here = go back here
checkers-from-to = From { $square } to { $squares }?
checkers-side = { $count ->
    [0] { $colour }: none.
   *[other] { $colour }: { $places }.
}
checkers-count-of = { $colour }:
checkers-draw-in = { $moves ->
    [one] Draw in { $moves } move
   *[other] Draw in { $moves } moves
}
checkers-board = Board, with { $colour } nearest.
checkers-marked = Marked: { $squares }.
checkers-arrows = Arrows: { $moves }.
checkers-mark = { $kind ->
    [right] Right: { $played }.
    [wrong] Wrong: { $played }.
   *[played] Played: { $played }.
}

## The rules, taught on the board

checkers-primer-step = { $number } of { $steps }
checkers-primer-move = Move diagonally forward
checkers-primer-jump = If you can jump, you must
checkers-primer-jump-on = Keep jumping while you can
checkers-primer-crown = Reach the far row for a king
checkers-primer-king = Kings go backwards too
checkers-primer-win = Leave them no move to win
checkers-primer-again = Start over
checkers-primer-next = Next rule
checkers-square-numbers = Square numbers
