catalogue-play = 出{ $number }
catalogue-keep = 收{ $number }
catalogue-pick = 选{ $number }
catalogue-take = 取{ $number }根
catalogue-no-student = { $game }没有可以训练的机器人。
catalogue-too-large = { $game }太大，无法在这里求解。
