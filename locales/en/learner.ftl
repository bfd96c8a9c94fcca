# The Learner, at the table and in an export.

learner-line = Remembers what won, and grows as you teach it.
learner-your-undercut = Small beats big? Who knew!
learner-own-undercut = Ooh, the little one won!
learner-your-dud = Is this one any good?
learner-own-dud = I think that was clever. Was it?
learner-your-comeback = But I was doing so well!
learner-own-comeback = I did it! Did you see?
# The Learner says these three before a game.
learner-goal-unbeatable = Can you make me unbeatable?
learner-goal-against-random = Can you raise me to { $score } against Random?
learner-goal-grown-up = Can you help me to grow up?
learner-won = Your Learner won!
learner-won-and-learned = Your Learner won, and learned!
learner-lesson = { $has_learned ->
        [yes] It learned from this game.
       *[no] It learned nothing this time.
    }
learner-stage-baby = Baby
learner-stage-crawling = Crawling
learner-stage-walking = Walking
learner-stage-running = Running
learner-move-leaves = { $action } → { $left }
learner-highest = Highest: { $highest }
learner-tied = { $tied } tied on { $highest }: a guess
learner-only-move = Its only move
learner-tallies-then = Its tallies then
learner-line-baby = Starts clueless. Remembers what won.
learner-line-crawling = Has learned a little.
learner-line-walking = Knows half the way.
learner-line-running = Few gaps left. Find one!
learner-line-unbeatable = Learned it all from wins and losses.
learner-exact-strength = Its strength, { $strength }, is the share of its sure wins that it would take against your best play.
learner-strength-against-random = Its strength, { $strength }, is its score against Random.
learner-stage-unbeatable = Unbeatable
learner-rule = After a win it adds 1 to every position that it left you. After a loss it takes 1 away.
learner-your-winning-seat = You have the winning seat.
learner-train-it = Train it
learner-credit = After Mikhail Golitsine, 1998
learner-learned-from = It has learned from { $games } { $games ->
        [one] game
       *[other] games
    }.
learner-unbeatable = You made it unbeatable in { $games } { $games ->
        [one] game
       *[other] games
    }!
learner-superstition = Superstition: leaving { $positions } won by luck.
learner-line-large-game = Has tallies for { $met } { $met ->
        [one] position
       *[other] positions
    }. Needs thousands of games.
learner-positions-met = Positions met
learner-coverage = It has a tally for { $met } of { $possible } { $possible ->
        [one] position
       *[other] positions
    }. Anywhere else, it guesses.
learner-superstition-key = A “?” marks a superstition: a losing move that won by luck.
learner-inventory = Tallies: { $count }, from { $trained } { $trained ->
        [one] game
       *[other] games
    }
learner-wrong-length = “tally” has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and these rules need { $length }.
learner-wrong-tally = Tally { $number }, “{ $name }”: { $cause }
learner-needs-field = In this game the Learner needs “{ $wanted }”, and no “{ $unwanted }”.
learner-no-networks = The Learner has no networks.
learner-no-weights = In this game the Learner has no “weights”.
learner-position-twice = This position is given twice.
learner-original-tallies = Golitsine’s own tallies
learner-secret = Leave whole { $size ->
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
       *[10] tens
    }{ $last_wins ->
        [yes] { "" }
       *[no] , plus one
    }
