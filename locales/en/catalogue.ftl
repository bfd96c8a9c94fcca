# What all the games share.

catalogue-play = Play { $number }
catalogue-keep = Keep { $number }
catalogue-pick = Pick { $number }
catalogue-take = Take { $number }
