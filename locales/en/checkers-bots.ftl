# The bots as they play Checkers, and the features that the Learner weighs.

checkers-bots-fembot-line = Tests each move in random games.
# $positions is 150 or more: how many it may look at before each move.
checkers-bots-minimax-line = Looks ahead at up to { $positions } positions.
checkers-bots-minimax-shallow-line = Sees only its own move, and any jumps.
checkers-bots-learner-line = Looks three moves ahead, and learns what to look for.
checkers-bots-zero-line = Taught itself from the rules alone.
checkers-bots-zero-your-comeback = I never met that in training.
checkers-bots-zero-own-comeback = Pieces are not everything.
checkers-bots-sees-draw = It sees a draw, with best play
checkers-bots-exact = With four pieces or fewer, this is exact.
checkers-bots-worths = What each piece is worth to its network
checkers-bots-worths-scale = It takes each piece away, and looks again. An average piece is 10.
checkers-bots-piece-worth = The piece on { $square } is worth { $worth }.
checkers-bots-learner-rule = It scores a position by its lead in each thing that it counts, times that thing’s weight. After a game it nudges each weight towards what looking ahead, and the result, showed.
checkers-bots-stages = Each test match that it passes earns it a stage, and the next match. A sampled score can be out by about a tenth.
checkers-bots-test-matches = Test matches
checkers-bots-credit = After Arthur Samuel, 1959
checkers-bots-sampled = Sampled: { $games } games each. It needs { $mark } to pass, and { $last_mark } in the last.
checkers-bots-new-stage = { $stage ->
        [1] It is crawling now!
        [2] It is walking now!
        [3] It is running now!
       *[4] It is grown up now!
    }
checkers-bots-grown-up = Grown up
checkers-bots-strength = Its strength, { $strength }, is its share of the points in four test matches.
checkers-bots-examiner-minimax = Minimax { $level }
checkers-bots-examiner-random = Random
checkers-bots-examiner-counter = Piece counter
checkers-bots-passed = passed
checkers-bots-odds = The odds of each move
checkers-bots-samples = Wins in { $games } { $games ->
        [one] random game
       *[other] random games
    }
checkers-bots-sees-win = It sees a win in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
checkers-bots-sees-loss = It sees that you can win in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
checkers-bots-chances = It puts its chances at { $chances }
checkers-bots-depth = Depth { $depth } · { $positions } { $positions ->
        [one] position
       *[other] positions
    }
checkers-bots-men = Men
checkers-bots-men-counts = Pieces that are not crowned.
checkers-bots-kings = Kings
checkers-bots-kings-counts = Pieces that are crowned.
checkers-bots-trading = Trading
checkers-bots-trading-counts = A lead in pieces, as a share of those left. An even trade raises it.
checkers-bots-only-kings = Only kings
checkers-bots-only-kings-counts = Having a king when the other side has none.
checkers-bots-back-row = Back row
checkers-bots-back-row-counts = Men still at home, while the other side has men to crown.
checkers-bots-early-advance = Early advance
checkers-bots-early-advance-counts = How far men have come while the board is still crowded.
checkers-bots-supported = Backed up
checkers-bots-supported-counts = Men with a piece of their own behind them.
checkers-bots-runaways = Runaways
checkers-bots-runaways-counts = Men with a clear run of three moves or fewer to be crowned.
checkers-bots-centre-kings = Centre kings
checkers-bots-centre-kings-counts = Kings on the eight middle squares.
checkers-bots-hunting = Hunting
checkers-bots-hunting-counts = How near the leading side’s kings are to the other’s pieces.
checkers-bots-safe-moves = Safe moves
checkers-bots-safe-moves-counts = Squares that a side can step to without being jumped there.
checkers-bots-stuck = No safe move
checkers-bots-stuck-counts = Having no step that is safe from a jump.
checkers-bots-threatened = Under threat
checkers-bots-threatened-counts = Pieces that could be jumped.
checkers-bots-opposition = Last safe move
checkers-bots-opposition-counts = With few pieces and level sides, having the last safe move.
checkers-bots-inventory = Weights, from { $trained } { $trained ->
        [one] game
       *[other] games
    }
checkers-bots-no-feature = “{ $name }” is not a feature. They are: { $names }.
checkers-bots-needs-weights = In Checkers the Learner needs “weights”, and no tallies or networks.
checkers-bots-weight-too-large = The weight of “{ $name }” must be from −{ $most } to { $most }.
checkers-bots-zero-name = Zero
