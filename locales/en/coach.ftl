# Hints and reviews of Femto and Matchsticks.
#
# $is_you says whether the player called $name is the reader. Where two players appear, $you says which is the
# reader: "name", "rival" or "nobody".

## Moves, cards and turns, as they are named within a sentence

coach-doing = { $verb ->
   *[play] playing { $number }
    [keep] keeping { $number }
    [pick] picking { $number }
    [take] taking { $number }
    [wait] waiting
}
coach-cards = { $is_you ->
    [yes] your { $cards }
   *[no] { $name }’s { $cards }
}
coach-turn = { $unit ->
    [round] round { $number }
    [turn] turn { $number }
   *[move] move { $number }
}

## Captions. $reason is one of the short phrases below, or an idea's name.

coach-turn-title = { $unit ->
    [round] Round { $number }
    [turn] Turn { $number }
   *[move] Move { $number }
}
coach-advice = { $verb ->
   *[play] { $reason }: play { $number }
    [keep] { $reason }: keep { $number }
    [pick] { $reason }: pick { $number }
    [take] { $reason }: take { $number }
    [wait] { $reason }: wait
}
coach-you-moved = { $verb ->
   *[play] { $reason }: you played { $number }
    [keep] { $reason }: you kept { $number }
    [pick] { $reason }: you picked { $number }
    [take] { $reason }: you took { $number }
}
coach-they-moved = { $verb ->
   *[play] { $reason }: { $name } played { $number }
    [keep] { $reason }: { $name } kept { $number }
    [pick] { $reason }: { $name } picked { $number }
    [take] { $reason }: { $name } took { $number }
}
coach-no-choice = No choice
coach-no-way-out = No way out
coach-hope = Hope for a slip
coach-a-sure-win = A sure win
coach-a-safe-move = A safe move
coach-a-fair-guess = A fair guess
coach-a-better-guess = A better guess
coach-the-sure-win = The sure win
coach-the-sure-draw = The sure draw
coach-the-safe-move = The safe move
coach-never-worse = Never worse, sometimes better
coach-got-away = { $is_you ->
    [yes] You got away with it. Better
   *[no] { $name } got away with it. Better
}
coach-bad-luck = { $is_you ->
    [yes] Bad luck for you: a fair guess
   *[no] Bad luck for { $name }: a fair guess
}
coach-mix = A guess: mix { $numbers }
coach-any-wins = Any move wins
coach-any-safe = Any move is safe
coach-won-from-start = { $is_you ->
    [yes] You had a sure win from the start
   *[no] { $name } had a sure win from the start
}

## Hints. $better is a move, as coach-doing names it.

coach-only-move = { CAPITAL($better) } is your only move.
coach-all-lose = Every move loses to perfect play, but { $better } leaves most room for a slip.
coach-must-mix = No choice is safe, so this is a guess: mix { $numbers }, and be hard to read.
coach-is-sure-win = { CAPITAL($better) } is a sure win.
coach-is-safe = { CAPITAL($better) } gives nothing away.
coach-all-win = Every move here is a sure win.
coach-all-safe = No move here gives anything away.
coach-idea-mix = Mix your play
coach-idea-mix-lesson = As in rock, paper, scissors, a choice that you always make can be answered. Mixing leaves nothing to exploit.

## One move of a review. $chosen and $better are moves, and $card is the opponent's, as coach-cards names it.

coach-for = { $is_you ->
    [yes] For you: { $comment }
   *[no] For { $name }: { $comment }
}
coach-was-forced = There was no other move.
coach-was-hopeless = Every move lost to perfect play.
coach-was-sure-win = { CAPITAL($chosen) } was a sure win.
coach-was-safe = { CAPITAL($chosen) } gave nothing away.
coach-none-was-safe = No choice was safe.
coach-was-unlucky = { CAPITAL($chosen) } was a fair guess, but it met { $card }. Against that, { $better } would have done better.
coach-was-fair = { CAPITAL($chosen) } was a fair guess, and it cost nothing against { $card }.
coach-was-dominated = { CAPITAL($better) } never does worse than { $chosen }, and does better against { $card }.
coach-was-risky = { CAPITAL($chosen) } was a bad risk: { $card } would have punished it.
coach-went-unpunished = { $is_you ->
    [yes] But you chose otherwise, so it cost nothing.
   *[no] But { $name } chose otherwise, so it cost nothing.
}
coach-was-poor-guess = No choice was safe, but { $chosen } was a poor guess: perfect play never tries it here. Against { $card }, { $better } would have done better.
coach-let-win-go = { $is_you ->
    [yes] { CAPITAL($better) } was a sure win, and { $chosen } let it go.
   *[no] { CAPITAL($better) } was a sure win for { $name }, and { $chosen } let it go.
}
coach-let-draw-go = { $is_you ->
    [yes] { CAPITAL($better) } was sure of at least a draw, and { $chosen } let that go.
   *[no] { CAPITAL($better) } was sure of at least a draw for { $name }, and { $chosen } let that go.
}
coach-was-better = { $is_you ->
    [yes] { CAPITAL($better) } was better: it gave none of your chances away.
   *[no] { CAPITAL($better) } was better: it gave none of { $name }’s chances away.
}

## How a line of best play ends. $ending is one of the sentences after it.

coach-with-best-play = With best play from there: { $ending }
coach-ends-in-guess = { $is_you ->
    [yes] It comes to a guess, and your chances are { $chances }.
   *[no] It comes to a guess, and { $name }’s chances are { $chances }.
}
coach-ends-in-win = { $is_you ->
    [yes] You win.
   *[no] { $name } wins.
}
coach-ends-in-win-on-points = { $is_you ->
    [yes] You win, { $most }–{ $fewest }.
   *[no] { $name } wins, { $most }–{ $fewest }.
}
coach-ends-in-draw = It is a draw.
coach-ends-in-draw-on-points = It is a draw, { $points }–{ $points }.

## Tables

coach-options = Your chances with perfect play: { $chances }
coach-pairs = { $is_you ->
    [yes] Your chances after each pair of moves
   *[no] { $name }’s chances after each pair of moves
}
coach-move = Move
coach-chances = Chances
coach-at-worst = At worst
coach-how-often = How often
# Short for "against".
coach-versus = v { $number }
coach-win = Win
coach-lose = Lose

## The game as a whole. $turn is as coach-turn names it.

coach-had-sure-win = { $is_you ->
    [yes] You had a sure win before anyone moved.
   *[no] { $name } had a sure win before anyone moved.
}
coach-took-risk = { $is_you ->
    [yes] You did take a risk in { $turn }, which { $card } would have punished.
   *[no] { $name } did take a risk in { $turn }, which { $card } would have punished.
}
coach-gave-no-chance = { $you ->
    [name] You never gave { $rival } a chance.
    [rival] { $name } never gave you a chance.
   *[nobody] { $name } never gave { $rival } a chance.
}
coach-led = { $is_you ->
    [yes] You led { $most }–{ $fewest } after { $turn }.
   *[no] { $name } led { $most }–{ $fewest } after { $turn }.
}
coach-lost-later = That was still a sure win, so the game was lost later.
coach-chances-then = { $is_you ->
    [yes] With perfect play, your chances then were { $chances }.
   *[no] With perfect play, { $name }’s chances then were { $chances }.
}
coach-cause-start = The starting position
coach-cause-luck = Luck in the guesses
coach-cause-mistakes = { $is_you ->
    [yes] Your mistakes
   *[no] { $name }’s mistakes
}
coach-cause-resignation = The resignation
coach-cause-agreement = The agreed draw
coach-over-100 = A total can pass 100%, because lost chances can come back and be lost again.
