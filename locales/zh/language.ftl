language-name = 简体中文
language-direction = ltr
language-formats = zh-CN
language-description = 和各种AI玩Femto、取火柴和西洋跳棋，看看它们各自怎样思考。
