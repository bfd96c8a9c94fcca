input-unknown-page = 没有叫“{ $text }”的页面。
input-unknown-setting = 这里没有“{ $text }”这项设置。
input-repeated-setting = 设置“{ $text }”出现了两次。
input-too-many-settings = 设置超过了{ $most }项。
input-wrong-setting = 设置“{ $key }”有误。{ $cause }
input-link-cut-short = 链接不完整。请让对方重发，或把它复制完整。
input-link-damaged = 链接输错了，或在传送中被改动了。请让对方重发。
input-link-too-long = 它比任何对局的链接都长得多。
input-link-newer = 它来自本页更新的版本。请刷新页面，或获取新版。
input-link-no-game = 里面没有对局链接。对局链接中带有“#/game/”。
input-link-illegal-move = 其中第{ $number }步不合规则。
input-not-one-of = “{ $text }”不在这些选项中：{ $choices }。

input-number-missing = 少了一个数。
input-not-a-number = “{ $text }”不是数。
input-undecoded = “{ $text }”中有无法解码的字符。请把文件另存为UTF-8编码。
input-not-whole = “{ $text }”不是整数。
input-ambiguous = 分不清“{ $text }”里是千位分隔符还是小数点。请只写数字。
input-rounded = “{ $text }”可能被四舍五入过。请只写数字。
input-too-big = “{ $text }”太大了。
input-not-in-range = “{ $text }”不是允许范围内的整数。

input-not-a-date = “{ $text }”不是日期：请按年-月-日来写，如2026-12-25。
input-year = 年份应是1到9999，不能是{ $year }。
input-month = 月份应是1到12，不能是{ $month }。
input-day = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}只有1日到{ $last }日，没有{ $day }日。

input-unclosed-quote = 第{ $line }行：有个引号没有闭合。

input-not-a-card = “{ $text }”不是牌：牌是1到99的整数。
input-repeated-card = { $card }这张牌重复了：每张牌都必须不同。
input-pack-size = 牌组的张数必须是4到12的偶数，而这里有{ $cards }张。
input-not-in-pack = 牌组里没有{ $card }这张牌。
input-hand-size = 手牌需要{ $needed }张，而这里有{ $found }张。
input-pile = 火柴堆应有2到100根，不能是{ $matches }根。
input-take = 每次最多取的根数应是2到9，不能是{ $matches }。
