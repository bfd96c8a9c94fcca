# Puzzles. $name is the opponent. $moves, $slip and $answer are moves, as coach-doing names them.

## The list

puzzle-invitation = A puzzle a day
# It follows the number, which is drawn large.
puzzle-days-in-a-row = { $count ->
    [one] day in a row
   *[other] days in a row
}
# Names the row of games, each with the tries at its puzzle of today.
puzzle-kinds = Puzzles by game
puzzle-week = Daily puzzles
puzzle-today = Today
puzzle-play-today = Play today’s puzzle
puzzle-tomorrow = There is a new puzzle tomorrow.
puzzle-carry-on = Go on along the path
puzzle-start = Start with an easy puzzle
puzzle-tick = solved
# A series of puzzles that teaches the game.
puzzle-path = The { $game } path
puzzle-progress = You have solved { $solved } of the { $all } on the path.
puzzle-your-streak = { $count ->
    [one] Your streak is { $count } day.
   *[other] Your streak is { $count } days.
}
puzzle-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
puzzle-todays = { $is_solved ->
    [yes] Today’s puzzle, solved.
   *[no] Today’s puzzle.
}
puzzle-first = Your first puzzle.
puzzle-missed = Wins that you missed
# $turn is as coach-turn names it.
puzzle-missed-title = { $game } against { $name }, { $turn }

## One puzzle

puzzle-path-title = Puzzle { $number }: { $chapter }
puzzle-own-title = From one of your games
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-very-hard = Very hard
puzzle-early = It counts only on its day
puzzle-failures = { $count ->
    [one] { $count } failed try
   *[other] { $count } failed tries
}
puzzle-failures-then-solved = { $count ->
    [0] Solved at the first try
    [one] { $count } failed try, then solved
   *[other] { $count } failed tries, then solved
}
puzzle-tries-left = { $count ->
    [0] No tries left.
    [one] { $count } try left.
   *[other] { $count } tries left.
}
puzzle-rules-in-use = { $rules }.
puzzle-goal = Find the sure win: the move that wins whatever { $name } does.
puzzle-right-so-far = Right so far. Now finish the win.
puzzle-follow-the-marks = Here is the answer. Play each marked move.
# $best is a move, such as “Take 2” or “11-15”.
puzzle-marked = Marked: { $best }.
puzzle-solved = Solved
puzzle-failed = Not this time

## Why it wins, and why a slip does not

puzzle-only-answer = { CAPITAL($moves) } is the only sure win.
puzzle-answers = { CAPITAL($moves) } is a sure win.
# Both cards are played at the same time, so neither answers the other. $reply is a card.
puzzle-beaten-at-once = { CAPITAL($slip) } does not win if { $name } plays { $reply }.
puzzle-answered = { $name } answers your { $card } by { $answer }.
puzzle-lets-go = { CAPITAL($slip) } lets the win go.
puzzle-slip-ends = { $outcome ->
    [draw] { CAPITAL($slip) } ends the game, and it is a draw.
    [draw-on-points] { CAPITAL($slip) } ends the game, and it is a draw, { $most }–{ $fewest }.
    [win-on-points] { CAPITAL($slip) } ends the game, and { $name } wins, { $most }–{ $fewest }.
   *[win] { CAPITAL($slip) } ends the game, and { $name } wins.
}
puzzle-best-play = { $outcome ->
    [draw] Even with your best play from there, it is a draw.
    [draw-on-points] Even with your best play from there, it is a draw, { $most }–{ $fewest }.
    [win-on-points] Even with your best play from there, { $name } wins, { $most }–{ $fewest }.
   *[win] Even with your best play from there, { $name } wins.
}

## Controls

puzzle-why-it-wins = Why it wins
puzzle-how-to-play = How to play
puzzle-rules = Rules
puzzle-try-again = Try again
puzzle-start-again = Start again
puzzle-show-answer = Show the answer
puzzle-daily = Today’s puzzle
puzzle-next-day = Next day
puzzle-next = Next puzzle
puzzle-all = All puzzles
puzzle-share = Share
puzzle-share-result = Share your result
puzzle-your-result = Your result
puzzle-shared-title = { $game } puzzle { $day }

## Links

puzzle-not-here = That puzzle is not in the games on this device. <a>See the others</a>
puzzle-searching = Looking for the win that you missed…
puzzle-not-on-path = The { $game } path has no puzzle with that number.
puzzle-bad-link = A puzzle is named by “day” or “puzzle”, which may have a “kind”, or else by “game” and “turn”.
