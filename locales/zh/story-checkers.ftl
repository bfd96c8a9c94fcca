story-checkers-too-big = 多到数不清
story-checkers-the-loop = 循环

story-checkers-matchbox = 想象游戏的每种局面都是一个小方格。{ $game }的方格，一个火柴盒就放得下。
story-checkers-carpet = { $game }的局面能铺满一块地毯，Fembot还数得过来。那西洋跳棋呢？
story-checkers-earth = 用方格铺满整个地球，连海洋也铺上，也只有西洋跳棋的{ $share }。
story-checkers-earths = 西洋跳棋能铺满{ $earths }个地球。表格装不下，Fembot也数不完，机器人只能猜。
story-checkers-zoom-out = 拉远
story-checkers-the-earth = 地球
story-checkers-zoom-note = 每个方格宽一厘米。西洋跳棋约有5 × 10²⁰种局面。计算机就算每秒填十亿格，也要填16,000年。
story-checkers-zoom-question = 如果看不到对局的结尾，你怎么判断谁占上风？

story-checkers-one-ahead = 黑方走哪步最好？机器人会往后推算，再数棋子。只算一步，谁也不领先。
story-checkers-two-ahead = 机器人总假定对方应得最好。算到两步，{ $shot }看起来很糟：白方必须跳吃一枚棋子。
story-checkers-three-ahead = 算到三步，{ $shot }能弃一吃二！西洋跳棋数不完，机器人只能猜，而推算让它猜得更准。
story-checkers-look-further = 再算一步
story-checkers-lead = 黑方多几子
story-checkers-tree-note = 西洋跳棋有吃必吃。每根柱子表示一路走法走完后的棋子差。每种走法上的数，是双方都选最佳走法时黑方的结果。这叫作极小化极大算法（minimax）。
story-checkers-tree-question = 为什么不往后推算50步？那大约会有多少路走法？

story-checkers-king = 棋子走到对面底线就升为王，还能后退。猜猜看：一个王值几枚普通棋子？
story-checkers-king-learning = 一个新宝宝在和自己下棋。推算一旦发现猜错了，它就纠正权重。
story-checkers-king-found = { $is_nearest ->
    [yes] 猜得好！它认为一个王值{ $worth }枚棋子。没人告诉它，这是它从自己的推算中学到的。
   *[no] 你猜的是{ $bet }。它认为一个王值{ $worth }枚棋子。没人告诉它，这是它从自己的推算中学到的。
}
story-checkers-games = { $games }局
story-checkers-piece = 棋子
story-checkers-king-label = 王
story-checkers-others = 其他权重
story-checkers-king-note = 它靠一个神经元来猜，和带灯的那个一样。我们只告诉它数什么，没告诉它什么是好的。1959年，阿瑟·塞缪尔的程序就是这样学习的。每个班得到的答案会略有不同。
story-checkers-king-question = 所有权重起初都是0。它学到的第一条正确的知识是从哪里来的？

story-checkers-guess = 猜测
story-checkers-look-ahead = 推算
story-checkers-learn = 学习
story-checkers-first-guess = 这是Zero，一个猜黑方胜算的网络。权重起初是随机的，最初猜的{ $guess }毫无意义。
story-checkers-foreseen = 推算到了终局，胜负由规则判定：黑方送一子，再把两子都吃掉，赢了。
story-checkers-nudged = 于是Zero朝推算的结果微调网络的权重。它是自己的老师。
story-checkers-better-guess = 现在不用推算，它就猜{ $guess }。每循环一次，它都猜得更准。
story-checkers-loop-note = 这是一个新的小网络，正在学习一个局面。猜得越准，推算就越好，而推算又教它猜得更准。起初，推算只在临近终局时有用，因为那时规则能判定胜负。在那里学到的东西，随后又能用到对局更早的阶段。AlphaZero用的也是这个循环，只是搜索方法不同。
story-checkers-loop-question = 程序怎么能教会自己原本不懂的东西？

story-checkers-training = Zero起初只懂规则，测试局全输了。拖动滑块，回放它的训练。
story-checkers-training-on = Zero只和自己下：猜测、推算、学习，一遍又一遍。把滑块拖到头。
story-checkers-trained = 没人教过Zero。它和自己下了{ $games }局，从自己的推算中练出了本领。
story-checkers-slider = Zero的训练
story-checkers-own-games = 自我对战{ $games }局
story-checkers-weak-bot = 测试：对弱机器人
story-checkers-good-bot = 测试：对强机器人
story-checkers-training-note = 这是Zero训练的真实记录。滑块每动一格是一轮，越往后每轮的局数越多。每轮之后，它与Minimax 1和Minimax 3下测试局，但不从中学习。规则和搜索是编好的程序，权重却没有一个是编好的。
story-checkers-training-question = 曲线为什么会上下波动？为什么快到最后时升得更慢？

story-checkers-odds = 现在和Zero下一局，它很难打败。你有12枚棋子，让Zero用几枚？
story-checkers-your-move = 你执黑。先点棋子，再点格子。能吃就必须吃。
story-checkers-play-on = 每一步，Zero都先推算，再用网络猜测。接着下，或按“下页”。
story-checkers-result = { $result }。Zero猜测的本领，全是从自己的对局中学来的。
story-checkers-new-game = 新一局
story-checkers-searched = 已看局面：{ $positions }
story-checkers-chance = Zero的胜算：{ $chance }
story-checkers-zero-note = 每一步都让全班投票决定。Zero在这一局里不会学习：它的训练已经结束了。棋盘上不超过四枚棋子时，它会查表，因为这些残局不多，数得过来。
story-checkers-zero-question = 还没吃子，Zero的胜算就可能猛涨。它看到了什么？
