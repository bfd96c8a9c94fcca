# The charts in which any bot shows its thinking.

panel-chosen = chosen
panel-your-move = Your { $number }
panel-its-chances = Its chances
panel-payoff-matrix = Payoff matrix
panel-its-move = Its move
panel-weight = { $title }: { $weight }.
panel-weight-up = { $title }: { $weight }, up { $size }.
panel-weight-down = { $title }: { $weight }, down { $size }.
panel-more = More
panel-hits = { $hits }/{ $tries }
panel-luck = Luck: { $hits }
panel-last-games = { $games ->
        [1] Last game
       *[other] Last { $games } games
    }
panel-result = { $result ->
        [won] won
        [drew] drew
       *[lost] lost
    }
panel-result-and-strength = { $result } ({ $strength })
panel-life-description = Its latest games, and its strength after each: { $games }.
panel-life = Strength, game by game
panel-network = Its network. In: { $inputs }. Out: { $outputs }.
panel-weights = Its weights
panel-weights-explained = What each one counts
panel-weight-meaning = <b>{ $title }</b>: { $meaning }
panel-expected-line = The line that it expects
panel-its-expected-move = Its { $notation }
panel-your-expected-move = Your { $notation }
panel-option = { $label }: { $value } { $mark }
panel-stage = { $name }: stage { $number } of { $stages }.
