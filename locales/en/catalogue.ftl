# What all the games share.

catalogue-play = Play { $number }
catalogue-keep = Keep { $number }
catalogue-pick = Pick { $number }
catalogue-take = Take { $number }
catalogue-no-student = No bot can be trained at { $game }.
catalogue-too-large = { $game } is too large to solve here.
