femto-title = Femto
femto-with-pack = { $is_face_up ->
    [yes] Femto بالأوراق { $pack }، مكشوفة
   *[no] Femto بالأوراق { $pack }
}
femto-credit = لعبة Femto من منشورات NRICH في جامعة كامبريدج.
femto-counting-flaw = يفترض أن احتمال أخطائك الفادحة كاحتمال أفضل حركاتك.
femto-pack = الرزمة
femto-standard-pack = الرزمة القياسية
femto-second-pack = رزمة NRICH الثانية
femto-reveal = كشف الأوراق
femto-reveal-together = معًا
femto-reveal-face-up = مكشوفة، بالتناوب
femto-deal = الأيدي
femto-deal-shuffle = تُخلط وتوزَّع
femto-deal-draft = تُختار بالتناوب
femto-swap = بدّل اليدين
femto-who-picks = من يختار أولًا
femto-who-leads = من يفتتح
femto-goal = الورقة الأعلى تفوز، إلا إذا زادت على ضِعف الأخرى. اجمع نقاطًا أكثر.
femto-rule-draft = لا أحد يوزّع. تختاران الأوراق بالتناوب حتى تنفد.
femto-ask-keep = بأيهما تحتفظ؟
femto-ask-last-pick = خذ الورقة الأخيرة.
femto-ask-pick = اختر ورقة ليدك.
femto-ask-last-card = العب ورقتك الأخيرة.
femto-ask-card = اختر ورقة.
femto-rule-together = يختار كل منكما ورقة سرًا، ثم تكشفانهما معًا.
femto-rule-face-up = يفتتح أحدكما بورقة مكشوفة، ويردّ الآخر. الفائز بالجولة يفتتح التالية.
femto-rule-keep = يحتفظ الفائز بإحدى الورقتين نقاطًا له. ويضم الخاسر الأخرى إلى يده.
femto-rule-end = حين تفرغ إحدى اليدين، يفوز صاحب النقاط الأكثر.
femto-example-higher = في هذه الرزمة لا ورقة بهذا الكبر، فالأعلى تفوز دائمًا.
femto-example-lower = في هذه الرزمة الفروق واسعة جدًا، فالأدنى تفوز دائمًا.
femto-example-both = فالورقة { $winner } تغلب { $loser }، لكن { $small } تغلب { $big }.
femto-rule-pack = الرزمة هي { $pack }. مع كل منكما نصفها، ظاهرًا للآخر.
femto-rule-higher = الورقة الأعلى تفوز، إلا إذا زادت على ضعف الأخرى. { $example }
femto-no-cards = لا شيء
femto-hands = اليدان: { $me } { $mine }؛ { $them } { $theirs }.
femto-face-down = ورقة { $name } مقلوبة على الطاولة.
femto-picked = { $is_you ->
    [yes] اخترتَ الورقة { $card }.
   *[no] اختيار { $name }: الورقة { $card }.
}
femto-led = { $is_you ->
    [yes] افتتحتَ بالورقة { $card }.
   *[no] افتتاح { $name }: الورقة { $card }.
}
femto-played = { $is_you ->
    [yes] لعبتَ { $card }.
   *[no] ورقة { $name }: { $card }.
}
femto-won-round = { $is_you ->
    [yes] فزتَ بالجولة.
   *[no] الجولة من نصيب { $name }.
}
femto-out-of-cards = { $is_you ->
    [yes] نفدت أوراقك.
   *[no] نفدت أوراق { $name }.
}
femto-won-lower = { $winning } تغلب { $losing }: لأن { $losing } أكثر من ضعف { $winning }.
femto-won-double = { $winning } تغلب { $losing }: الضعف تمامًا يفوز.
femto-won-higher = { $winning } تغلب { $losing }: فهي أعلى، ولا تزيد على الضعف.
femto-kept = { $is_you ->
    [yes] احتفظتَ بالورقة { $card } وأعطيتَ { $other } الورقة { $given }.
   *[no] { $is_other_you ->
        [yes] الورقة { $card } إلى نقاط { $name }، والورقة { $given } إلى يدك.
       *[no] الورقة { $card } إلى نقاط { $name }، والورقة { $given } إلى يد { $other }.
    }
}
femto-draft-with-hand = الأيدي التي تُختار بالتناوب لا يمكن تحديدها أيضًا بالإعداد «hand».
femto-wrong-deal = يجب أن يكون shuffle أو draft.
femto-at-once = تلعبان معًا
femto-seat = من النقاط. المحتفَظ به: { $kept }. اليد: { $hand }.
femto-keep-and-give = احتفظ بـ{ $kept } وأعطِ { $given }
femto-beats = تغلب { $other }.
femto-loses-to = تخسر أمام { $other }.
femto-step-deal = لكلٍّ نصف الرزمة
femto-step-choose = اختارا سرًا
femto-step-show = اكشفا معًا
femto-more-than-double = ما فوق الضِّعف يخسر
femto-exactly-double = الضِّعف تمامًا يفوز
femto-higher = الأعلى تفوز
femto-first-goal = اجمع نقاطًا أكثر لتفوز
femto-first-rule = يلعب كل منكما ورقة. الأعلى تفوز، إلا إذا زادت على ضِعف الأخرى.
femto-first-choice = احتفظ بورقة، وأعطِ الأخرى.
femto-first-keeps = { $is_you ->
    [yes] <card>{ $kept }</card> إلى نقاطك
   *[no] <card>{ $kept }</card> إلى نقاط { $name }
}
femto-first-gets = { $is_you ->
    [yes] <card>{ $given }</card> إلى يدك
   *[no] <card>{ $given }</card> إلى يد { $name }
}
femto-lesson-played = ما لعبه
femto-lesson-kept = ما احتفظ به
femto-lesson = تغيّر رصيد كل حركة لعبها بمقدار { $change }.
