# The status line of any game. $name is a player's name, and $is_you says whether that player is the reader.

## The players

status-you = You
status-you-in-a-list = you
status-friend = Friend
status-player-1 = Player 1
status-player-2 = Player 2
status-total = { $name } { $total }
# $totals is such as "you 12, Perfect 10".
status-points = Points: { $totals }.

## What has happened

status-resigned = { $is_you ->
    [yes] You resigned.
   *[no] { $name } resigned.
}
status-draw-agreed = A draw was agreed.
status-repeated = The same position came up three times.
status-draw-offered = { $is_you ->
    [yes] You offered a draw.
   *[no] { $name } offered a draw.
}
status-chosen = { $name } has chosen.
status-both-games = Both games together: { $totals }.

## What to do next

# $request is such as "choose a card."
status-request = { CAPITAL($request) }
status-request-by-name = { $name }, { $request }
status-your-turn = your turn.
status-pass-device = Pass the device to { $name }.
status-thinking = { $name } is thinking…

## The result. In English, scripts wait for these words.

status-win = { $is_you ->
    [yes] You win
   *[no] { $name } wins
}
status-lose = You lose
status-draw = Draw
# $result is one of the three above.
status-result-with-totals = { $result } { $mine }–{ $theirs }
# It follows "Player 2 wins", to give the result as Player 1 sees it.
status-result-for = { "." } { $name }: { $result }

## How far a game has gone. $unit is what the game calls one exchange.

status-progress = { $unit ->
    [round] Round { $number }
   *[move] Move { $number }
}
status-length = { $unit ->
    [round] { $count ->
        [one] { $count } round.
       *[other] { $count } rounds.
    }
   *[move] { $count ->
        [one] { $count } move.
       *[other] { $count } moves.
    }
}

## Choosing a game

status-who-starts = Who starts
status-swap-turns = Swap turns

# Whom a hint speaks of.
status-your-opponent = your opponent
