lessons-name = { $lesson ->
    [maths] 数学教案
    [computing] 信息科技教案
   *[workshop] 训练场教案
}
lessons-open = { $lesson ->
    [maths] 打开数学教案
    [computing] 打开信息科技教案
   *[workshop] 打开训练场教案
}
lessons-print = 打印
lessons-names = 姓名：
lessons-share = 分享“<q>{ $words }</q>”
lessons-share-title = 分享给全班
lessons-share-promise = 这是教案中的链接“{ $words }”。
lessons-add-to-address = 把{ $route }接在本页网址的末尾。
lessons-cut-out = 可以剪下来的牌组
lessons-cut-out-how = 每两人打印一份。请用卡纸，以免数字透到背面。沿线剪开。
