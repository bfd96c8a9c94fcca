# Puzzles. $name is the opponent. $moves, $slip and $answer are moves, as coach-doing names them.

## The list

puzzle-invitation = Find the sure win
# It follows the number, which is drawn large.
puzzle-days-in-a-row = { $count ->
    [one] day in a row
   *[other] days in a row
}
puzzle-week = Daily puzzles
puzzle-today = Today
puzzle-play-today = Play today’s puzzle
puzzle-carry-on = Carry on along the path
puzzle-start = Start with the first puzzle
puzzle-tick = solved
puzzle-path = The path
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
puzzle-missed = Wins that you missed
# $turn is as coach-turn names it.
puzzle-missed-title = { $game } against { $name }, { $turn }

## One puzzle

puzzle-path-title = Puzzle { $number }: { $chapter }
puzzle-own-title = From one of your games
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-fiendish = Fiendish
puzzle-early = It counts only on its day
puzzle-failures = { $count ->
    [one] { $count } failed attempt
   *[other] { $count } failed attempts
}
puzzle-failures-then-solved = { $count ->
    [one] { $count } failed attempt, then solved
   *[other] { $count } failed attempts, then solved
}
puzzle-rules-in-use = { $rules }.
puzzle-goal = Find the sure win. { $name } will answer as if it had seen your move.
puzzle-solved = Solved
puzzle-failed = Not this time

## Why it wins, and why a slip does not

puzzle-only-answer = { CAPITAL($moves) } is the only sure win.
puzzle-answers = { CAPITAL($moves) } is a sure win.
puzzle-would-answer = { $name } would answer your { $card } by { $answer }.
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
puzzle-next-day = Next day
puzzle-next = Next puzzle
puzzle-all = All puzzles
puzzle-share = Share
puzzle-share-result = Share your result
puzzle-your-result = Your result
puzzle-shared-title = { $game } puzzle { $day }

## Links

puzzle-not-here = That puzzle is not in the games on this device. <a>See the others</a>
puzzle-not-on-path = The path has puzzles 1 to { $last }.
puzzle-bad-link = A puzzle is named by “day”, or by “puzzle”, or by “game” and “turn”.
