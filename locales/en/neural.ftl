# Neural, at the table and in an export.

neural-line = Plays on hunches from small neural networks.
neural-your-undercut = I did not feel that coming.
neural-own-undercut = I just had a feeling.
neural-your-dud = This card has a bad aura.
neural-own-dud = It felt more like yours.
neural-your-comeback = My neurons are baffled.
neural-own-comeback = Never doubt a hunch.
neural-looked-ahead = It looked one round ahead
neural-solved-guesses = It found these odds by solving its network’s guesses at its chances:
neural-keep-output = Its keep network’s guess at its chances
neural-keeps-higher = It keeps the card with the higher output.
neural-play-output = Its play network’s output
neural-rolls-dice = It rolls dice with these odds.
neural-open-training = Open the workshop
neural-untrained = Untrained
neural-train-now = Train it now
neural-still-random = Its weights are still random, so its hunches are worthless.
neural-lessons = It has had { $lessons } { $lessons ->
        [one] lesson
       *[other] lessons
    }.
neural-size = { $weights } weights, after { $lessons } { $lessons ->
        [one] lesson
       *[other] lessons
    }.
neural-looks-ahead = It looks one round ahead.
neural-plays-on-hunches = It plays on hunches.
neural-other-way = It learned another way. This run may weaken it.
neural-inventory-lookahead = A network that looks ahead, from { $trained } { $trained ->
        [one] lesson
       *[other] lessons
    }
neural-inventory = Two networks, from { $trained } { $trained ->
        [one] lesson
       *[other] lessons
    }
neural-wrong-network = “{ $name }”: { $cause }
neural-no-tallies = Neural has no tallies, and no “weights”.
neural-needs-both = Neural needs both “play_network” and “keep_network”.
neural-output-wins = Wins
neural-output = { $name }: { $chance }
neural-wrong-size = It has { $found } weights, and these rules need { $needed }.
neural-wrong-weight = Weight { $number } is not a finite number within a million of zero.
neural-input-left = { $left } left
neural-input-lead = Lead
neural-input-has = Has { $card }
neural-input-faces = Faces { $card }
neural-input-led = Led { $card }
