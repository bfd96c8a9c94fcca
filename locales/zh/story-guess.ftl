story-guess-title = 猜一猜
story-guess-widen = 试试{ $piles }种根数
story-guess-seen-score = 小堆：猜对{ $right }/{ $piles }
story-guess-unseen-score = 没见过的：猜对{ $right }/{ $piles }

story-guess-table = 它的评分是张表，每种根数一个。朝上表示留这么多根有利。根数更多呢？
story-guess-table-lost = 规律明明还是那样，它却毫无头绪。表格只认得见过的根数。
story-guess-table-note = 表格无法把一种根数上的经验用到另一种上。问号表示评分为0，叉表示评分错了。
story-guess-table-question = 你知道留下40根好不好。你是怎么知道的？

story-guess-lamps = 这个新机器人把根数看成一排灯。星星灯一直亮着。点亮加起来等于{ $pile }的灯。
story-guess-sum = 每盏灯有一个权重，亮灯的权重之和就是它的猜测。但留{ $pile }根不好，猜测应该是负数。
story-guess-correct = 纠正它
story-guess-corrected = 亮灯的权重都降低了。再点亮表示{ $pile }的灯，这个根数它从没见过。
story-guess-shared = 它猜{ $pile }也不好，因为和{ $taught }有相同的灯。这就是神经元：学一次，举一反三。
story-guess-pile = { $pile }根
story-guess-its-guess = 猜测
story-guess-lamp = 灯{ $lamp }
story-guess-lamp-weight = { $is_always_lit ->
    [yes] 常亮的那盏灯的权重是{ $weight }。
   *[no] 灯{ $lamp }的权重是{ $weight }。
}
story-guess-lamps-note = 这排灯就是根数的二进制表示。星星常亮，它的权重叫作偏置。
story-guess-lamps-question = 这次纠正让它把哪个好的根数猜错了？

story-guess-neuron = 再加两盏灯，神经元就有八个权重。让它从{ $pile }根火柴开始和自己玩，每局之后纠正权重。
story-guess-play = 让它玩
story-guess-playing = 它在和自己玩。每局之后，它都把权重纠正一点点。
story-guess-neuron-trained = { $games }局之后，灯1和灯2的权重降下去了。降得对：点亮其中任何一盏的根数都不好。
story-guess-neuron-tested = 没见过的根数，它猜对了{ $right }种！表格只会一个个记，神经元却能学到规律。
story-guess-neuron-note = 4的倍数，就是灯1和灯2都不亮的数。遇到新情况也能答对，这叫作泛化。
story-guess-neuron-question = 灯32和灯64的权重还是0，为什么？

story-guess-new-rule = 新规则：只能取1或2根。现在好的根数是0、3、6、9……一个神经元学得会吗？
story-guess-too-simple = 学不会。只把权重加一次，得不出这种规律。但几个神经元可以各学一部分，再由一个来汇总。
story-guess-add-layer = 加一层
story-guess-network = { $is_right ->
    [yes] 神经元再连到别的神经元，就成了网络。{ $games }局之后，它学会了单个神经元学不会的东西。
   *[no] 神经元再连到别的神经元，就成了网络。这个网络不走运：{ $games }局之后还会出错。
}
story-guess-network-tested = 新的根数，它猜错了{ $wrong }种。网络能学更难的规律，但猜测终究只是猜测。
story-guess-layer = 这排灯连到一层共{ $neurons }个神经元，它们再连到最后一个神经元。
story-guess-network-note = 0和3是好的，1和2是坏的。灯1和灯2的权重怎么取都做不到这一点：这就是异或（XOR）问题。
story-guess-network-question = 它在训练时都答对了。你怎样才能知道它可不可信？
