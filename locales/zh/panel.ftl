panel-chosen = 已选
panel-your-move = 你的{ $number }
panel-its-chances = 它的胜算
panel-payoff-matrix = 收益矩阵
panel-its-move = 它的走法
panel-weight = { $title }：{ $weight }。
panel-weight-up = { $title }：{ $weight }，上升{ $size }。
panel-weight-down = { $title }：{ $weight }，下降{ $size }。
panel-more = 更多
panel-hits = { $hits }/{ $tries }
panel-luck = 纯靠运气：{ $hits }
panel-last-games = { $games ->
    [1] 上一局
   *[other] 最近{ $games }局
}
panel-result = { $result ->
    [won] 胜
    [drew] 平
   *[lost] 负
}
panel-result-and-strength = { $result }（{ $strength }）
panel-life-description = 它最近的对局，以及每局之后的实力：{ $games }。
panel-life = 每局之后的实力
panel-network = 它的网络。输入：{ $inputs }。输出：{ $outputs }。
panel-weights = 它的权重
panel-weights-explained = 每一项指什么
panel-weight-meaning = <b>{ $title }</b>：{ $meaning }
panel-expected-line = 它预计的后续走法
panel-its-expected-move = 它走{ $notation }
panel-your-expected-move = 你走{ $notation }
panel-option = { $label }：{ $value } { $mark }
panel-stage = { $name }：第{ $number }阶段，共{ $stages }个阶段。
