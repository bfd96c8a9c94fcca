setup-random = 随机君
setup-learner = 学徒
setup-neural = 神经网
setup-fembot = Fembot
setup-minimax = Minimax
setup-perfect = 完美君
setup-reader = 读心师
setup-bot-at-level = { $bot } { $level }

setup-name-too-long = 名字最多{ $most }个字。
setup-no-levels = { $name }在这个游戏里不分级别。
setup-wrong-level = 级别应是{ $lowest }到{ $highest }的整数。
setup-cannot-play = { $name }不会玩{ $rules }。请选择{ $choices }。
setup-a-friend = 朋友
