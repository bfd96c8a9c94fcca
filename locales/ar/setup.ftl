setup-random = العشوائي
setup-learner = المتعلّم
setup-neural = العصبوني
setup-fembot = فيمبوت
setup-minimax = مينيماكس
setup-perfect = المثالي
setup-reader = القارئ
setup-bot-at-level = { $bot } { $level }
setup-name-too-long = أقصى طول للاسم { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
setup-no-levels = ليس لدى { $name } مستويات في هذه اللعبة.
setup-wrong-level = المستوى عدد صحيح من { $lowest } إلى { $highest }.
setup-cannot-play = لا يستطيع { $name } لعب { $rules }. اختر { $choices }.
setup-a-friend = صديقًا
