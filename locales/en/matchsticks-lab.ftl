## Matchsticks in the lab

matchsticks-lab-piles = Piles
matchsticks-lab-question = Which piles win for the player to move?
matchsticks-lab-method = Leave a losing pile. Then whatever is taken, make the two moves add up to { $sum }, and you leave another.
matchsticks-lab-all = All of them
matchsticks-lab-all-why = Each can be taken in one move.
matchsticks-lab-all-but = All but { $piles }
matchsticks-lab-one-why = Leave that pile, and whatever is taken, you win.
matchsticks-lab-all-but-many = All but { $piles }, …
