# Games that travel between devices.

## A shared game

friends-share = Share
friends-share-challenge = Challenge a friend
friends-share-challenge-promise = They can try the same deal, and see your game.
friends-share-game = Share this game
friends-share-game-promise = They can see the game, and try its start against a bot.
friends-share-answer-button = Send yours
friends-share-answer = Send your result
friends-share-answer-promise = In the browser where they played, it shows both results.
friends-add-to-address = Add the link to the end of the page’s address.
friends-against-a-bot = You can try the same start against { $bot }.
friends-challenges = Challenges
friends-challenge-title = { $game } against { $bot }
friends-challenge-results = You: { $mine }. Friend: { $theirs }.

## A game by link

friends-seen-before = You have seen your friend’s card already, so the card that you played then stands.
friends-promise-hidden = Your friend moves, and sends a link back. Your card is hidden on trust: a second browser would show it to them.
friends-resign-question = Resign?
friends-resign-winner = { $name } wins the game.
friends-opened-before = You have opened this link already.
friends-old-link = That is an old link. Here is the game as it is now.
friends-own-link = That is your own link. Send it to your friend.
friends-changed-link = That link changes earlier moves, so it was not used. Here is the game as you had it.
friends-moved-for-me = That link has moves of yours that were not made on this device. To accept them, discard this game under Friends, and open the link again.
