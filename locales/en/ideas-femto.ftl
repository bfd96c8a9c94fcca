# Why one card of Femto is better than another. $better, $worse, $kept and $given are cards' values. $card and
# the other cards are named with their owner, as coach-cards names them. $is_you and $you are as in coach.ftl.

ideas-femto-no-cards = { $is_you ->
    [yes] none of your cards
   *[no] none of { $name }’s cards
}

## The ideas

ideas-femto-win = Win the round
ideas-femto-win-lesson = Only a round’s winner scores. Go higher than their card, but never more than double.
ideas-femto-undercut = Undercut a big card
ideas-femto-undercut-lesson = A card loses to any card less than half its size, so small cards are stronger than they look.
ideas-femto-points = Mind the points
ideas-femto-points-lesson = A round’s winner can keep the bigger card. Make it big when that is you, and small when it is not.
ideas-femto-dud = Hand over a dud
ideas-femto-dud-lesson = The card that you don’t keep is played against you. Keep the small one if the big one can do less harm.
ideas-femto-protect = Protect a card
ideas-femto-protect-lesson = The card that you don’t keep is played against you. Keep the one that would beat a card that you need.
ideas-femto-run-out = Run out while ahead
ideas-femto-run-out-lesson = Each round that you win takes a card from your hand. Empty it while you are ahead, and the game is yours.
ideas-femto-save = Save your best card
ideas-femto-save-lesson = When two cards would do the same job now, spend the one that you will need less later.
ideas-femto-lose = Lose on purpose
ideas-femto-lose-lesson = A round’s loser gets a card back, and its winner does not. Sometimes the card is worth more than the points.

## Which card to play

# Here $better is a move, as coach-doing names it.
ideas-femto-sweeps = { $is_you ->
    [yes] By { $better }, you can win every round that is left, and run out of cards while ahead.
   *[no] By { $better }, { $name } can win every round that is left, and run out of cards while ahead.
}
ideas-femto-undercuts = The { $better } undercuts { $card }, which is more than twice as big, but the { $worse } loses to it.
ideas-femto-too-high = The { $better } beats { $card }, but the { $worse } is more than double, and gets undercut.
ideas-femto-too-low = The { $better } beats { $card }, but the { $worse } is too low.
# $gain is one of the two statements that follow.
ideas-femto-cannot-win = The { $better } cannot win this round, and that is the point: { $gain }
ideas-femto-better-to-lose = The { $worse } beats { $card }, but it is better to lose to it with the { $better }: { $gain }
ideas-femto-gain-ending = { $is_you ->
    [yes] you run out of cards, which ends the game.
   *[no] { $name } runs out of cards, which ends the game.
}
ideas-femto-gain-card = { $you ->
    [name] you save the { $worse } for later, while { $rival } uses up a card.
    [rival] { $name } saves the { $worse } for later, while you use up a card.
   *[nobody] { $name } saves the { $worse } for later, while { $rival } uses up a card.
}
ideas-femto-both-beat = The { $better } and the { $worse } both beat { $card }, so save the { $worse }: it beats { $later }, and the { $better } does not.
ideas-femto-both-lose = The { $better } and the { $worse } both lose to { $card }, so save the { $worse }: it beats { $later }, and the { $better } does not.
ideas-femto-win-more = The { $better } and the { $worse } both beat { $card }, but the { $better } puts { $more } points on the table to keep, not { $less }.
ideas-femto-lose-less = { $is_you ->
    [yes] The { $better } and the { $worse } both lose to { $card }, but the { $better } lets you keep only { $less } points, not { $more }.
   *[no] The { $better } and the { $worse } both lose to { $card }, but the { $better } lets { $name } keep only { $less } points, not { $more }.
}

## Which card to keep

ideas-femto-harmless = { $is_you ->
    [yes] In your hand the { $given } is a dud: it beats { $risked }, while the { $kept } beats { $feared }.
   *[no] In { $name }’s hand the { $given } is a dud: it beats { $risked }, while the { $kept } beats { $feared }.
}
ideas-femto-nearly-harmless = { $is_you ->
    [yes] In your hand the { $given } is a dud: it beats only { $risked }, while the { $kept } beats { $feared }.
   *[no] In { $name }’s hand the { $given } is a dud: it beats only { $risked }, while the { $kept } beats { $feared }.
}
ideas-femto-weaker = { $is_you ->
    [yes] In your hand the { $given } is the weaker card: it beats only { $risked }, while the { $kept } beats { $feared }.
   *[no] In { $name }’s hand the { $given } is the weaker card: it beats only { $risked }, while the { $kept } beats { $feared }.
}
ideas-femto-spares = { $is_you ->
    [yes] In your hand the { $kept } would beat { $spared }, and the { $given } does not.
   *[no] In { $name }’s hand the { $kept } would beat { $spared }, and the { $given } does not.
}
ideas-femto-worth-the-risk = The { $kept } scores { $gain } more than the { $given }, which is worth the risk that the { $given } beats { $risked }.
ideas-femto-last-keep = { $is_you ->
    [yes] Your hand is empty, so the game ends here and only points matter: { $kept } is more than { $given }.
   *[no] { $name }’s hand is empty, so the game ends here and only points matter: { $kept } is more than { $given }.
}
ideas-femto-free-points = { $is_you ->
    [yes] The { $kept } is worth more points, and handing over the { $given } puts no more of your cards in danger.
   *[no] The { $kept } is worth more points, and handing over the { $given } puts no more of { $name }’s cards in danger.
}

## What a lead had cost

ideas-femto-lead-cost-cards = { $is_you ->
    [yes] But every round won costs a card: that left you with only the { $own } against { $theirs }.
   *[no] But every round won costs a card: that left { $name } with only the { $own } against { $theirs }.
}
ideas-femto-lead-left = { $is_you ->
    [yes] But getting there left you with the { $own } against { $theirs }.
   *[no] But getting there left { $name } with the { $own } against { $theirs }.
}

## Puzzles

ideas-femto-first-steps = First steps
ideas-femto-long-game = The long game
ideas-femto-goal-keep = You won this round. Keep one of its cards as points. A hand is empty, so most points wins.
ideas-femto-goal-higher = The higher card wins the round. Its winner keeps one card, and the loser gets the other.
ideas-femto-goal-double = But a card that is more than double loses: 10 beats 5, and 4 beats 10.
