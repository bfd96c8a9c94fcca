# The frame around the story's scenes, and its last scene. A scene has room for 40 words in all, so keep each short.

story-next = Next
story-back = Back
# A button: the page does the scene's task for you.
story-show-me = Show me
story-progress = Scene { $scene } of { $scenes }
# Links to the three games follow.
story-or-play = Or play
story-no-scene = A scene is a whole number from 1 to { $last }.

## For a teacher

story-notes = Notes for a teacher
story-ask = Ask: { $question }
story-keys = A clicker, Page Down or the arrow keys change the scene. The key B is Show me.
story-worksheet = The worksheet and its answers

## The last scene

story-ending = Your turn
story-ending-caption = From eight numbers to Zero, learning was one idea: guess, see what happens, and correct the numbers.
story-ending-note = The baby, the neuron and Zero all kept numbers, and corrected them after playing. They differ in what the numbers stand for.
story-ending-question = What else could a machine learn in this way, and what would count as a win?
story-raise = Raise your own bot
story-puzzle = A puzzle
story-workshop = The workshop
story-keep = Keep your { $game } Learner
story-play-kept = Kept! Play { $game } against it
story-displaces = The Learner that it replaces stays on Memory.
