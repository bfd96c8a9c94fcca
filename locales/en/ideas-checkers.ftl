# Checkers puzzles. A “shot” is a short series of moves that wins by force. Use the names that players of draughts
# use in your language, where there are any. $slip, $answer and $line are moves, such as “11-15”.

ideas-checkers-name = { $shot ->
    [three-for-one] Three for one
    [fork] The fork
    [breeches] The breeches
    [three-for-two] Three for two
    [in-and-out] In and out
    [stroke] The stroke
    [opposition] The opposition
    [first-position] First Position
   *[two-for-one] Two for one
}
ideas-checkers-lesson = { $shot ->
    [three-for-one] Give one piece away, so that you can jump three.
    [fork] Attack two pieces at once. Only one can escape.
    [breeches] Step between two pieces with a king. Only one can escape.
    [three-for-two] Give two pieces away, so that you can jump three.
    [in-and-out] Make their man jump into your back row. It stops to become a king, and you make it jump out again.
    [stroke] Give away piece after piece, and then take more with one long jump.
    [opposition] Stand so that they must move first, and trap their last piece.
    [first-position] Drive their king out of the double corner, and keep their man at the side.
   *[two-for-one] They must jump if they can. Give one piece away, so that you can jump two.
}
ideas-checkers-goal = Find the only winning move.
# $name is Black or White.
ideas-checkers-slip = { $slip } lets the win go. { $name } answers { $answer }.
ideas-checkers-line = The win is { $line }.
ideas-checkers-wins-game = { $name } has no move left.
ideas-checkers-wins-pieces = { $count ->
    [one] You took one piece more than you gave.
   *[other] You took { $count } pieces more than you gave.
}
ideas-checkers-wins-ending = From here, best play wins for you.
