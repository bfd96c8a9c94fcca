# The Checkers board on which a game is reviewed and any move can be tried. Zero is the strongest bot.

analysis-title = Analysis board
# A switch that shows Zero's best moves.
analysis-analyse = Analyse
# Turns the board round.
analysis-flip = Flip
analysis-next-mistake = Next mistake
analysis-next-move = Next move
# Goes back to before the game’s first move.
analysis-to-start = To the start
analysis-retry = Retry this move
analysis-play-on = Play on from here
analysis-your-colour = You play
# What the author of a file wrote about a move.
analysis-notes = Notes

## The list of moves. A variation is a line of play that leaves the main one.

analysis-moves = Moves
analysis-no-moves = Move a piece, for either side.
analysis-variation = Variation
analysis-delete = Delete from here
analysis-promote = Make main line
analysis-full = No room: the limits are { $moves } moves, and { $depth } variations one inside another.

## The status line

analysis-to-move = { $is_black ->
    [yes] Black to move.
   *[no] White to move.
}
analysis-in-variation = In this variation: { $played }.
analysis-won = { $is_black ->
    [yes] Black wins.
   *[no] White wins.
}
analysis-drawn = Drawn.
analysis-will-draw = Drawn with best play.
# $moves are the winner's, and $plies are those of both sides together.
analysis-will-win = { $is_black ->
    [yes] { $moves ->
        [one] Black wins in { $moves } move.
       *[other] Black wins in { $moves } moves ({ $plies } counting both sides).
    }
   *[no] { $moves ->
        [one] White wins in { $moves } move.
       *[other] White wins in { $moves } moves ({ $plies } counting both sides).
    }
}

## Zero's best lines of play

analysis-lines = Zero’s best lines
analysis-estimate = { $is_you ->
    [yes] Your chances, as Zero sees them
   *[no] { $name }’s chances, as Zero sees them
}
# How many moves ahead it has looked.
analysis-depth = Depth { $depth }
analysis-exact = With four pieces or fewer, this is exact.
analysis-over = The game is over.
# Very short: who wins, and in how many moves.
analysis-win-in = { $is_black ->
    [yes] Black in { $moves }
   *[no] White in { $moves }
}

## Setting up a position. FEN is the name of a way to write one.

analysis-set-up = Set up a position
analysis-tap = Tap a square to add or remove the chosen piece.
analysis-clear = Clear
# Puts back the pieces with which a game begins.
analysis-usual = Usual start
# Labels a choice of Black or White.
analysis-turn = To move
analysis-fen = FEN
analysis-fen-too-long = This is too long for a position: the limit is { $most } characters.
analysis-done = Done
