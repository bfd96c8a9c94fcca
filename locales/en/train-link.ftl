## Why a training link or its settings are refused

train-link-too-large = Bots train with up to 10 cards, and this pack has 12.
train-link-student = Only { $students } can be trained at { $game }.
train-link-one-of = It must be one of: { $words }.
train-link-method = Only { $student } learns by { $method }.
train-link-teacher = { $bot } does not play { $game }.
train-link-no-teacher = { $student } learns by { $method } with no teacher, so use “itself” or leave it out.
train-link-knob = It is only for the Learner, at { $games }.
train-link-memory = An experiment never changes the saved Learner, so use “blank” or “copy”.
train-link-length = A run is a whole number from 1 to { $most }.
train-link-range = It is a whole number from { $lowest } to { $highest }.
train-link-seeds = It is 1 or { $seeds }.
train-link-runs = A chart holds { $most } runs.
