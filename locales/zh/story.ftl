story-next = 下一幕
story-back = 上一幕
story-show-me = 演示
story-progress = 第{ $scene }幕，共{ $scenes }幕
story-or-play = 或者去玩
story-no-scene = 第几幕应是1到{ $last }的整数。

story-notes = 教师备注
story-ask = 提问：{ $question }
story-keys = 用翻页笔、Page Down键或方向键换幕。按B键就是“演示”。
story-worksheet = 学习单及答案

story-ending = 轮到你了
story-ending-caption = 从八个数到Zero，学习都是同一个道理：先猜，看结果，再纠正那些数。
story-ending-note = 宝宝、神经元和Zero都记着一些数，玩过之后再加以纠正。区别在于这些数代表什么。
story-ending-question = 机器还能用这种方法学什么？那时怎样才算赢？
story-raise = 养自己的机器人
story-puzzle = 做道谜题
story-workshop = 训练场
story-keep = 保留你的{ $game }学徒
story-play-kept = 已保留！和它玩{ $game }
story-displaces = 被替换的学徒仍留在“存档”里。
