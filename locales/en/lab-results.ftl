## The panel where a class's results come in

lab-results-title = Results
lab-results-class = Class: { $name }
lab-results-game-count = { $games ->
    [one] <b>{ $games }</b> game
   *[other] <b>{ $games }</b> games
}
lab-results-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
lab-results-box = Your results: codes or numbers
lab-results-add = Add
lab-results-feedback = What was read
lab-results-step-play = Play
lab-results-step-type = Type the code
lab-results-undo = Undo
lab-results-kept-apart = { $games ->
    [one] Kept apart: { $games } game of { $rules }
   *[other] Kept apart: { $games } games of { $rules }
}
lab-results-sources = Games on the chart
lab-results-clear = Clear
lab-results-clear-sample = Clear { $name }
lab-results-simulate = Simulate games
lab-results-simulate-games = Simulate { $games } games
lab-results-simulating = Playing…
lab-results-name-taken = There is already a class called “{ $name }”.

## The items of a receipt, which are parted by commas

lab-results-added = { $games ->
    [one] +{ $games } game
   *[other] +{ $games } games
}
lab-results-joined = { $count ->
    [one] { $count } result for games in an earlier list
   *[other] { $count } results for games in an earlier list
}
lab-results-repeated = { $count } already counted
lab-results-other-rules = { $count } under other rules

## How a paste was read

lab-results-read-as = Read as the { $quantity }.
lab-results-passed-over = Passed over { $lines }.
lab-results-quoted = “{ $text }”
lab-results-others = { $count } more
lab-results-in-doubt = This table is not counted yet. Press Add, and say what each column holds.

## What was refused, and why

lab-results-not-counted = Not counted
lab-results-more = And { $count } more.
lab-results-fix = Fix
lab-results-fix-line = Fix { $line }
lab-results-dismiss = Dismiss
lab-results-dismiss-line = Dismiss { $line }
lab-results-dismiss-all = Dismiss all
lab-results-too-long = That is more than { $most } characters. Paste it in parts.
lab-results-too-wide = A table can have { $most } columns at most.
lab-results-too-many-games = A paste can have { $most } games at most.
lab-results-no-code = This line has no code.
lab-results-no-result = This line has no result.
lab-results-summary = This line looks like a mean or a sum, not a game.
lab-results-no-count = This line does not say how many games.
lab-results-wrong-count = “{ $text }” cannot be a number of games.
lab-results-comma = “{ $text }” is not a whole number. Put a space between two results.
lab-results-impossible = “{ $text }” cannot be the { $quantity } with this pack.
lab-results-out-of-range = “{ $text }” cannot be the { $quantity } with this pack, which is from { $lowest } to { $highest }.
lab-results-code-character = The code is mistyped: no code has the character { $character }.
lab-results-code-short = The code is cut short: it has { $found } of its { $needed } characters.
lab-results-code-long = The code is too long: it has { $found } characters, and should have { $needed }.
lab-results-code-mistyped = The code is mistyped: a character is wrong, or two are swapped.
lab-results-code-newer = The code is from a newer release of this page.
lab-results-code-illegal = The code does not hold legal games.

## A table whose columns the teacher names

lab-results-grid-title = What does each column hold?
lab-results-grid = Your table
lab-results-column = Column { $number }
lab-results-role-none = Choose…
lab-results-role-how-many = How many
lab-results-role-code = Code
lab-results-role-left-out = Leave out
lab-results-grid-unnamed = Choose what column { $number } holds.
lab-results-grid-no-results = No column holds results yet.
lab-results-grid-outcome = That gives { $games } { $games ->
    [one] game
   *[other] games
}.{ $refused ->
    [0] { "" }
    [one] { " " }1 line cannot be counted.
   *[other] { " " }{ $refused } lines cannot be counted.
}
lab-results-turn = Swap rows and columns
lab-results-count = Count them
