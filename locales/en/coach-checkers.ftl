# Hints and reviews of Checkers. Moves are in notation, such as 11-15, and $line is several of them.

coach-checkers-about = about { $chances }
coach-checkers-played = { $is_you ->
    [yes] You played { $played }
   *[no] { $name } played { $played }
}
coach-checkers-chances-after = { $is_you ->
    [yes] Your chances after { $played } are { $chances }.
   *[no] { $name }’s chances after { $played } are { $chances }.
}
coach-checkers-estimates = Checkers is too large to solve here, so these chances are Zero’s estimates until four pieces are left. It can miss a deep plan.
coach-checkers-exact = With four pieces or fewer, this is exact.

## A mistake

coach-checkers-loses-game = Loses the game. Better: { $better }
coach-checkers-misses-win = Misses a forced win. Better: { $better }
coach-checkers-loses-pieces = { $count ->
    [one] Loses a piece. Better: { $better }
   *[other] Loses { $count } pieces. Better: { $better }
}
coach-checkers-misses-pieces = { $count ->
    [one] Could have won a piece. Better: { $better }
   *[other] Could have won { $count } pieces. Better: { $better }
}
coach-checkers-weak = A weak move. Better: { $better }
coach-checkers-compared = { $is_you ->
    [yes] Your chances are { $after_played } after { $played }, and { $after_better } after { $better }.
   *[no] { $name }’s chances are { $after_played } after { $played }, and { $after_better } after { $better }.
}
coach-checkers-expected-after = After { $played } the search expects { $line }.

## Where a line of play leads

coach-checkers-forced-win = { $is_you ->
    [yes] A forced win for you.
   *[no] A forced win for { $name }.
}
coach-checkers-drawn = A draw, with best play.
coach-checkers-level = { $is_you ->
    [yes] Level on pieces, and your chances are { $chances }.
   *[no] Level on pieces, and { $name }’s chances are { $chances }.
}
coach-checkers-up = { $is_you ->
    [yes] { $count ->
        [one] A piece up, and your chances are { $chances }.
       *[other] { $count } pieces up, and your chances are { $chances }.
    }
   *[no] { $count ->
        [one] A piece up, and { $name }’s chances are { $chances }.
       *[other] { $count } pieces up, and { $name }’s chances are { $chances }.
    }
}
coach-checkers-down = { $is_you ->
    [yes] { $count ->
        [one] A piece down, and your chances are { $chances }.
       *[other] { $count } pieces down, and your chances are { $chances }.
    }
   *[no] { $count ->
        [one] A piece down, and { $name }’s chances are { $chances }.
       *[other] { $count } pieces down, and { $name }’s chances are { $chances }.
    }
}

## A hint

coach-checkers-hint-forced = No choice: { $best }
coach-checkers-hint-wins = A forced win: { $best }
coach-checkers-hint-pieces = { $count ->
    [one] Should win a piece: { $best }
   *[other] Should win { $count } pieces: { $best }
}
coach-checkers-hint-draws = Keeps the draw: { $best }
coach-checkers-hint-resists = Loses most slowly: { $best }
coach-checkers-best-play = Best play begins { $line }.
coach-checkers-hint-best = Looks best: { $best }
coach-checkers-expected = This is an estimate. The search expects { $line }.
