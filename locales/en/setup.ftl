# Who can play a game, and what is wrong with a choice of opponent.

## The bots' names

setup-random = Random
setup-learner = Learner
setup-neural = Neural
setup-fembot = Fembot
setup-minimax = Minimax
setup-perfect = Perfect
setup-reader = Reader
setup-bot-at-level = { $bot } { $level }

## Faults

setup-name-too-long = A name can have { $most } letters at most.
setup-no-levels = { $name } has no levels in this game.
setup-wrong-level = A level is a whole number from { $lowest } to { $highest }.
# $choices is a list of bots that ends with the next message.
setup-cannot-play = { $name } cannot play { $rules }. Choose { $choices }.
setup-a-friend = a friend
