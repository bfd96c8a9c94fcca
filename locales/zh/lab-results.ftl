lab-results-title = 结果
lab-results-class = 班级：{ $name }
lab-results-game-count = <b>{ $games }</b>局
lab-results-games = { $games }局
lab-results-box = 你们的结果：提交码或数字
lab-results-add = 添加
lab-results-feedback = 读到的内容
lab-results-step-play = 对战
lab-results-step-type = 输入提交码
lab-results-undo = 撤销
lab-results-kept-apart = 另行存放：{ $games }局{ $rules }
lab-results-sources = 图表中的对局
lab-results-clear = 清空
lab-results-clear-sample = 清空“{ $name }”
lab-results-simulate = 模拟对局
lab-results-simulate-games = 模拟{ $games }局
lab-results-simulating = 正在对局…
lab-results-name-taken = 已经有叫“{ $name }”的班级了。

lab-results-added = +{ $games }局
lab-results-joined = { $count }个结果属于先前列表中的对局
lab-results-repeated = { $count }局已经计入过
lab-results-other-rules = { $count }局用的是其他规则

lab-results-read-as = 已按{ $quantity }读取。
lab-results-passed-over = 已跳过{ $lines }。
lab-results-quoted = “{ $text }”
lab-results-others = 另外{ $count }行
lab-results-in-doubt = 这张表还没计入。请按“添加”，再说明每一列是什么。

lab-results-not-counted = 未计入
lab-results-more = 还有{ $count }行。
lab-results-fix = 修改
lab-results-fix-line = 修改{ $line }
lab-results-dismiss = 忽略
lab-results-dismiss-line = 忽略{ $line }
lab-results-dismiss-all = 全部忽略
lab-results-too-long = 超过了{ $most }个字符。请分几次粘贴。
lab-results-too-wide = 表格最多{ $most }列。
lab-results-too-many-games = 一次最多粘贴{ $most }局。
lab-results-no-code = 这一行没有提交码。
lab-results-no-result = 这一行没有结果。
lab-results-summary = 这一行像是平均值或总和，不是对局。
lab-results-no-count = 这一行没写有多少局。
lab-results-wrong-count = “{ $text }”不可能是局数。
lab-results-comma = “{ $text }”不是整数。两个结果之间请加空格。
lab-results-impossible = 用这个牌组，{ $quantity }不可能是“{ $text }”。
lab-results-out-of-range = 用这个牌组，{ $quantity }在{ $lowest }到{ $highest }之间，不可能是“{ $text }”。
lab-results-code-character = 提交码输错了：里面不会有字符{ $character }。
lab-results-code-short = 提交码不完整：应有{ $needed }个字符，现在只有{ $found }个。
lab-results-code-long = 提交码太长：应有{ $needed }个字符，现在有{ $found }个。
lab-results-code-mistyped = 提交码输错了：有一个字符不对，或有两个颠倒了。
lab-results-code-newer = 这个提交码来自本页更新的版本。
lab-results-code-illegal = 这个提交码里的对局不合规则。

lab-results-grid-title = 每一列是什么？
lab-results-grid = 你的表格
lab-results-column = 第{ $number }列
lab-results-role-none = 请选择…
lab-results-role-how-many = 局数
lab-results-role-code = 提交码
lab-results-role-left-out = 不计入
lab-results-grid-unnamed = 请选择第{ $number }列是什么。
lab-results-grid-no-results = 还没有哪一列是结果。
lab-results-grid-outcome = { $refused ->
    [0] 这样共有{ $games }局。
   *[other] 这样共有{ $games }局。有{ $refused }行无法计入。
}
lab-results-turn = 行列互换
lab-results-count = 计入
