# Training runs that make a point: each has a title, a question and a moral.

train-stories-from-teacher = { $game } from { $teacher }
train-stories-overfitting-question = It meets only one opponent. Will it learn the game, or the opponent?
train-stories-copying-question = A network has only hunches. Can they beat a player that it never studied?
train-stories-self-taught-question = No teacher at all, only the rules. How good can it get?
train-stories-overfitting-moral = It wins { $taught } against Fembot and only { $other } against Random. It has memorised one opponent: that is overfitting.
train-stories-copying = Neural copies Perfect at { $game }
train-stories-self-taught = Neural teaches itself { $game }
train-stories-copying-moral = It studied only Perfect, yet wins { $score } against Random. One position teaches it about others: it generalises.
train-stories-self-taught-moral = From the rules alone, its worst case is { $worst }, where perfect play’s is 50%. AlphaZero learned chess in much this way.
train-stories-strict-question = How soon can a strict teacher make the Learner unbeatable?
train-stories-strict-moral = Perfect punishes every slip, so only right moves are ever rewarded.
train-stories-poor-question = Far more games, but a hopeless teacher. Better, or worse?
train-stories-poor-moral = It wins { $score } against Random, yet you can beat it. A poor teacher lets bad moves win.
train-stories-checkers = Checkers from nothing
train-stories-checkers-question = Nobody tells it that pieces are worth having. Can it find out alone?
train-stories-checkers-moral = With { $weights } numbers it scores { $score } against a bot that was told what pieces are worth. Arthur Samuel’s program learned this way in 1959.
