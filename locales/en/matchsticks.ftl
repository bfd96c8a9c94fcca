# Matchsticks: its settings, its rules, its status line and its pile. $last is what the last match does.

matchsticks-title = Matchsticks
matchsticks-with-rules =
    { $last ->
        [loses] Matchsticks from { $pile }, take up to { $take }, last match loses
       *[wins] Matchsticks from { $pile }, take up to { $take }, last match wins
    }
matchsticks-credit = Mathematicians know it as a subtraction game, a kind of Nim.
matchsticks-counting-flaw = Counting plays this game badly: small takes leave more endings of every kind. It does grab an instant win.
matchsticks-pile = Pile
matchsticks-largest-take = Largest take
matchsticks-last-match = Last match
matchsticks-last-wins = Wins
matchsticks-last-loses = Loses
matchsticks-goal = { $last ->
    [loses] Take 1 to { $most } of the { $pile } matches. Whoever takes the last one loses.
   *[wins] Take 1 to { $most } of the { $pile } matches. Whoever takes the last one wins.
}
matchsticks-rule-pile = There is a pile of { $pile } matches.
matchsticks-rule-take = Take turns to remove at least 1 and at most { $most }.
matchsticks-rule-last = { $last ->
    [loses] Whoever takes the last match loses.
   *[wins] Whoever takes the last match wins.
}
matchsticks-pile-has = The pile has { $left }.
matchsticks-took = { $is_you ->
    [yes] You took { $count }, leaving { $left }.
   *[no] { $name } took { $count }, leaving { $left }.
}
matchsticks-took-last = { $is_you ->
    [yes] You took the last match.
   *[no] { $name } took the last match.
}
matchsticks-took-rest = { $is_you ->
    [yes] You took the last { $count }.
   *[no] { $name } took the last { $count }.
}
matchsticks-wrong-pile = A pile is a whole number from 2 to 100.

## The pile

matchsticks-legend = Tallies, by matches left
matchsticks-left = { $left } of { $pile } matches left.
matchsticks-tallies = Its tallies for leaving 0 matches and up: { $tallies }.
matchsticks-caption = { $caption }.
matchsticks-last = { $last ->
    [loses] Last match loses
   *[wins] Last match wins
}
# The tagged part is left out where the buttons are small.
matchsticks-take-button = <verb>Take </verb>{ $count }
matchsticks-lesson = { $has_won ->
    [yes] It won: { $change } each
   *[no] It lost: { $change } each
}
