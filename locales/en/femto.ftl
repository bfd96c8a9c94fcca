# Femto: its settings, its rules, its status line and its table.

femto-title = Femto
femto-with-pack =
    { $is_face_up ->
        [yes] Femto with { $pack }, face up
       *[no] Femto with { $pack }
    }
femto-credit = Femto is published by NRICH, University of Cambridge.
femto-counting-flaw = It treats your blunders as just as likely as your best moves.
femto-pack = Pack
femto-standard-pack = Standard pack
femto-second-pack = NRICH’s second pack
femto-reveal = Cards are shown
femto-reveal-together = Together
femto-reveal-face-up = Face up, in turn
femto-deal = Hands are
femto-deal-shuffle = Shuffled and dealt
femto-deal-draft = Picked in turn
femto-swap = Swap hands
femto-who-picks = Who picks first
femto-who-leads = Who leads first
femto-goal = The higher card wins, unless it is more than double. Keep the most points.
femto-rule-draft = Nobody deals. You take turns to pick a card, until none is left.
femto-ask-keep = which will you keep?
femto-ask-last-pick = pick up the last card.
femto-ask-pick = pick a card for your hand.
femto-ask-last-card = play your last card.
femto-ask-card = choose a card.
femto-rule-together = You each choose a card in secret, and show them together.
femto-rule-face-up = One of you leads a card face up, and the other answers. The round’s winner leads next.
femto-rule-keep = The winner keeps either card as points. The loser takes the other into their hand.
femto-rule-end = When a hand is empty, the most points wins.
femto-example-higher = In this pack no card is that big, so the higher always wins.
femto-example-lower = In this pack the gaps are so wide that the lower always wins.
femto-example-both = So { $winner } beats { $loser }, but { $small } beats { $big }.
femto-rule-pack = The pack is { $pack }. You each hold half, in full view.
femto-rule-higher = The higher card wins, unless it is more than double. { $example }
femto-no-cards = none
femto-hands = Hands: { $me } { $mine }; { $them } { $theirs }.
femto-face-down = { $name } has put a card face down.
femto-picked = { $is_you ->
    [yes] You picked the { $card }.
   *[no] { $name } picked the { $card }.
}
femto-led = { $is_you ->
    [yes] You led the { $card }.
   *[no] { $name } led the { $card }.
}
femto-played = { $is_you ->
    [yes] You played { $card }.
   *[no] { $name } played { $card }.
}
femto-won-round = { $is_you ->
    [yes] You won the round.
   *[no] { $name } won the round.
}
femto-out-of-cards = { $is_you ->
    [yes] You ran out of cards.
   *[no] { $name } ran out of cards.
}
femto-won-lower = { $winning } beats { $losing }: { $losing } is more than twice { $winning }.
femto-won-double = { $winning } beats { $losing }: exactly double still wins.
femto-won-higher = { $winning } beats { $losing }: it is higher, and not more than double.
femto-kept = { $is_you ->
    [yes] You kept { $card } and gave { $other } the { $given }.
   *[no] { $is_other_you ->
        [yes] { $name } kept { $card } and gave you the { $given }.
       *[no] { $name } kept { $card } and gave { $other } the { $given }.
    }
}
femto-draft-with-hand = Hands that are picked in turn cannot also be given with “hand”.
femto-wrong-deal = It must be shuffle or draft.

## The table

femto-at-once = Both play at once
# It follows a player's name and total.
femto-seat = points. Kept: { $kept }. Hand: { $hand }.
femto-keep-and-give = Keep { $kept }, give { $given }
femto-beats = Beats { $other }.
femto-loses-to = Loses to { $other }.
femto-step-deal = Half the pack each
femto-step-choose = Choose in secret
femto-step-show = Show at once
femto-more-than-double = More than double loses
femto-exactly-double = Exactly double wins
femto-higher = Higher wins

## A first game. The tagged number is drawn as a small card.

femto-first-goal = Keep the most points to win
femto-first-rule = You each play a card. The higher wins, unless it is more than double.
femto-first-choice = Keep one card. Give the other.
femto-first-keeps = { $is_you ->
    [yes] You keep <card>{ $kept }</card> as points
   *[no] { $name } keeps <card>{ $kept }</card> as points
}
femto-first-gets = { $is_you ->
    [yes] You get <card>{ $given }</card> to play
   *[no] { $name } gets <card>{ $given }</card> to play
}

## What a game taught the Learner

# Each of these two stands before a row of cards.
femto-lesson-played = It played
femto-lesson-kept = It kept
femto-lesson = The tally of each move that it made changed by { $change }.
