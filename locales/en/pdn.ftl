# Files of Checkers games. PDN is the name of their format.

pdn-open-games = Open games
pdn-download = Download PDN
pdn-invitation = Review any game of Checkers
pdn-instructions = Choose, drop or paste a PDN file. A reload keeps only the game that you are looking at.
pdn-pasted-games = Pasted games
pdn-open-text = Open the text
pdn-one-file = Open one file at a time.
pdn-find = Find a player, event or number
pdn-none-found = No game has those words.
pdn-show-more = Show more
pdn-next-game = Next game

## The list

pdn-reading = Reading…
pdn-games = { $count ->
    [one] { $count } game.
   *[other] { $count } games.
}
pdn-faults = { $count } cannot be read.
pdn-warnings = { $count ->
    [one] { $count } has a warning.
   *[other] { $count } have warnings.
}
pdn-cut-short = The rest are left out: the limit is { $limit }.
pdn-interrupted = The rest were not read: open the file again.
pdn-game-number = Game { $number }
# A player whom the file does not name.
pdn-unnamed = { $is_black ->
    [yes] Black
   *[no] White
}
pdn-black-wins = Black wins
pdn-white-wins = White wins
pdn-draw = Draw
pdn-first-moves = First moves only
pdn-reviewable = You can review the moves before it.

## What is wrong with a file. $cause is a whole sentence.

pdn-fault = Game { $game }, line { $line }: { $cause }
pdn-warning = Line { $line }: { $cause }
pdn-too-many-moves = Game { $number } is too long: the limit is { $limit } moves.
pdn-too-large = The file is too large: the limit is 16 MiB.
pdn-no-games = There is no game here. A game in PDN looks like: 1. 11-15 23-19 2. 8-11 *
pdn-not-text = This is not plain text. If it is PDN, save it as UTF-8.
pdn-other-game = This seems to be { $kind ->
    [chess] chess
    [international] 10×10 international draughts
    [italian] Italian draughts
    [american] American pool checkers
    [spanish] Spanish draughts
    [russian] Russian draughts
    [brazilian] Brazilian draughts
    [canadian] 12×12 Canadian draughts
    [portuguese] Portuguese draughts
    [czech] Czech draughts
    [turkish] Turkish draughts
    [thai] Thai draughts
    [frisian] Frisian draughts
    [spantsiretti] Spantsiretti draughts
   *[another] another game
}, and not Checkers: it has “{ $sign }”.
pdn-square = square { $square }
pdn-lettered = “{ $text }” has lettered squares, as Russian draughts does. If this game is Checkers, put [GameType "21"] before it.
pdn-bad-position = The position cannot be set up. { $cause }
# A ply is one side's move.
pdn-bad-move = Move { $number }, “{ $text }” (ply { $ply }), cannot be played. { $cause }
pdn-not-a-tag = “{ $text }” is not a tag: one looks like [Black "Ada"].
pdn-unexpected = “{ $text }” is not a move, a tag or a result. A comment goes between { "{" } and { "}" }.
pdn-unclosed = A “{ $bracket }” is never closed.
pdn-too-deep = Its variations are more than 64 deep.
pdn-too-long = It has more than 20,000 moves, with its variations.
pdn-undecoded = Some letters are shown as �, because the file is not in UTF-8. Save it as UTF-8 and open it again.
pdn-unplayed-move = “{ $text }” looks like a move, but was read as a comment.
pdn-repeated-tag = There are two “{ $name }” tags. The first is used.
pdn-two-results = The result is { $tagged } in its tag, and { $last } after the moves. The tag is used.
pdn-bad-variation = The rest of a variation is kept as a comment. { $cause }

## What is wrong with a position or a move, in a file or a link

pdn-not-fen = “{ $text }” is not a position: one looks like B:W21,22,K30:B1-12.
pdn-not-a-square = “{ $text }” is not a square: squares are numbered 1 to 32.
pdn-shared-square = Square { $square } has two pieces on it.
pdn-too-many-pieces = { $is_black ->
    [yes] Black has { $count } pieces, and a side has at most 12.
   *[no] White has { $count } pieces, and a side has at most 12.
}
pdn-empty-board = The board has no pieces on it.
pdn-not-a-move = “{ $text }” is not a move: one looks like 11-15 or 26x17x10.
pdn-game-over = The game is already over.
pdn-no-piece = { $is_black ->
    [yes] It is Black’s turn, and Black has no piece on { $square }.
   *[no] It is White’s turn, and White has no piece on { $square }.
}
pdn-jump-due = A jump is compulsory, such as { $jump }.
pdn-jump-unfinished = The jump must be carried on, as in { $jump }.
pdn-unreachable = The piece on { $from } cannot move to { $to }.
pdn-ambiguous = It could mean { $one } or { $other }.
