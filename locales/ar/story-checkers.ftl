story-checkers-too-big = أكبر من العدّ
story-checkers-the-loop = الحلقة
story-checkers-matchbox = تخيّل مربعًا صغيرًا لكل وضعية ممكنة في اللعبة. لعبة { $game } تكفيها علبة ثقاب.
story-checkers-carpet = وضعيات { $game } تغطي سجادة. ما زال فيمبوت قادرًا على عدّها كلها. فماذا عن الداما؟
story-checkers-earth = غطِّ الأرض كلها بالمربعات، حتى البحار. هذا { $share } فقط من الداما.
story-checkers-earths = الداما تغطي الأرض { $earths ->
    [zero] { $earths } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $earths } مرات
    [many] { $earths } مرة
   *[other] { $earths } مرة
}. لا جدول يتّسع لها، ولا يستطيع فيمبوت عدّها. لا بد للروبوت أن يخمّن.
story-checkers-zoom-out = انظر من بعيد
story-checkers-the-earth = الأرض
story-checkers-zoom-note = عرض كل مربع سنتيمتر واحد. في الداما نحو 500 مليار مليار وضعية. لو ملأ حاسوب مليارًا منها كل ثانية لاحتاج إلى 16,000 سنة.
story-checkers-zoom-question = إن لم تستطع أن ترى نهاية المباراة، فكيف تعرف من المتقدّم؟
story-checkers-one-ahead = أي حركة أفضل للأسود؟ الروبوت يستشرف، أي ينظر إلى الأمام، ويعدّ القطع. بعد حركة واحدة لا أحد متقدّم.
story-checkers-two-ahead = يتوقّع الروبوت دائمًا أفضل رد. بعد حركتين تبدو { $shot } سيئة: الأبيض مجبر على القفز فوق قطعة، فيأكلها.
story-checkers-three-ahead = بعد ثلاث حركات تكسب { $shot } اثنتين بواحدة! الداما أكبر من العدّ، فالروبوتات تخمّن. والاستشراف يحسّن التخمين.
story-checkers-look-further = انظر أبعد
story-checkers-lead = الفارق لصالح الأسود
story-checkers-tree-note = في الداما، من يستطيع الأكل يجب أن يأكل. كل عمود يعدّ القطع في نهاية خط واحد. ورقم الحركة هو ما يناله الأسود إذا اختار كل طرف أفضل ما لديه. هذا يسمى مينيماكس.
story-checkers-tree-question = لماذا لا نستشرف 50 حركة؟ كم خطًا سيكون هناك تقريبًا؟
story-checkers-king = القطعة التي تعبر الرقعة تصير ملكًا يتحرك إلى الخلف أيضًا. توقّع: كم قطعة يساوي الملك؟
story-checkers-king-learning = رضيع جديد يلعب ضد نفسه. وحين يكشف الاستشراف أن تخمينه خاطئ، يصحّح أوزانه.
story-checkers-king-found = { $is_nearest ->
    [yes] توقّع موفّق! يقول إن الملك يساوي { $worth } قطعة. لم يخبره أحد، بل تعلّم من استشرافه.
   *[no] توقّعتَ { $bet }. وهو يقول إن الملك يساوي { $worth } قطعة. لم يخبره أحد، بل تعلّم من استشرافه.
}
story-checkers-games = { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
story-checkers-piece = قطعة
story-checkers-king-label = ملك
story-checkers-others = أوزان أخرى
story-checkers-king-note = تخمينه عصبون واحد، مثل عصبون المصابيح. قيل له ماذا يعدّ، ولم يُقل له ما الجيد. هكذا تعلّم برنامج آرثر صموئيل عام 1959. يختلف الجواب قليلًا من فصل إلى آخر.
story-checkers-king-question = بدأت كل الأوزان من 0. فمن أين جاء أول شيء صحيح تعلّمه؟
story-checkers-guess = خمّن
story-checkers-look-ahead = استشرف
story-checkers-learn = تعلّم
story-checkers-first-guess = هذا زيرو، شبكة تخمّن فرصة فوز الأسود. تبدأ أوزانه عشوائية، فتخمينه الأول، { $guess }، لا يعني شيئًا.
story-checkers-foreseen = الاستشراف يبلغ النهاية، حيث تحسم القواعد: يضحّي الأسود بقطعة، ويأكل الاثنتين، ويفوز.
story-checkers-nudged = فيعدّل زيرو أوزان الشبكة قليلًا نحو ما وجده. إنه معلّم نفسه.
story-checkers-better-guess = الآن يخمّن { $guess } دون استشراف. كلما دارت هذه الحلقة تحسّن تخمينه.
story-checkers-loop-note = هذه شبكة صغيرة جديدة تتعلّم وضعية واحدة. التخمين الأفضل يحسّن الاستشراف، وهذا يعلّم تخمينًا أفضل منه. في البداية لا ينفع الاستشراف إلا قرب نهاية المباراة، حيث تحدد القواعد الفائز. ثم ينفع ما تعلّمه هناك في مراحل أبكر. يستخدم ألفا زيرو هذه الحلقة، بنوع آخر من البحث.
story-checkers-loop-question = كيف يعلّم برنامج نفسه شيئًا لا يعرفه؟
story-checkers-training = بدأ زيرو بالقواعد وحدها، وخسر كل مباريات الاختبار. اسحب المؤشر لتشاهد تدريبه.
story-checkers-training-on = لا يلعب زيرو إلا ضد نفسه: يخمّن، يستشرف، يتعلّم، مرة بعد مرة. اسحب إلى النهاية.
story-checkers-trained = لا أحد علّم زيرو. اكتسب مهارته باللعب ضد نفسه { $games ->
    [zero] { $games } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $games } مرات
    [many] { $games } مرة
   *[other] { $games } مرة
}، وبالتعلّم من استشرافه.
story-checkers-slider = تدريب زيرو
story-checkers-own-games = { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} ضد نفسه
story-checkers-weak-bot = اختبار ضد روبوت ضعيف
story-checkers-good-bot = اختبار ضد روبوت جيد
story-checkers-training-note = هذا هو السجل الحقيقي لتدريب زيرو. كل خطوة جولة تدريب، والجولات المتأخرة مبارياتها أكثر. بعد كل جولة لعب مباريات اختبار ضد مينيماكس 1 ومينيماكس 3، ولم يتعلّم منها شيئًا. قواعده وطريقة بحثه كُتبت له، أما أوزانه فلم يكتبها أحد.
story-checkers-training-question = لماذا يتذبذب الخط؟ ولماذا يبطؤ صعوده قرب النهاية؟
story-checkers-odds = والآن العب ضد زيرو. هزيمته صعبة جدًا. معك 12 قطعة. كم قطعة تعطيه؟
story-checkers-your-move = أنت الأسود. المس قطعة ثم مربعًا. إن أمكن الأكل فهو إجباري.
story-checkers-play-on = في كل حركة يستشرف زيرو وتخمّن شبكته. تابع اللعب، أو اضغط «التالي».
story-checkers-result = { $result }. تعلّم زيرو كل تخميناته من مبارياته هو.
story-checkers-new-game = مباراة جديدة
story-checkers-searched = وضعيات رآها: { $positions }
story-checkers-chance = فرصة زيرو: { $chance }
story-checkers-zero-note = دع الفصل يصوّت على كل حركة. لا يتعلّم زيرو شيئًا في هذه المباراة: تدريبه انتهى. وحين تبقى أربع قطع أو أقل يستخدم جدولًا، لأن تلك النهايات قليلة يمكن عدّها.
story-checkers-zero-question = قد تقفز فرصة زيرو قبل أن تؤكل أي قطعة. ماذا رأى؟
