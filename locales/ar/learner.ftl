learner-line = يتذكر ما نجح، ويكبر كلما علّمته.
learner-your-undercut = الصغير يغلب الكبير؟ عجيب!
learner-own-undercut = واو، فازت الصغيرة!
learner-your-dud = هل هذه تنفع؟
learner-own-dud = أظنها حركة ذكية. صحيح؟
learner-your-comeback = لكني كنت متقدمًا!
learner-own-comeback = نجحتُ! هل رأيت؟
learner-goal-unbeatable = هل تجعلني بطلًا لا يُهزم؟
learner-goal-against-random = هل توصلني إلى { $score } ضد العشوائي؟
learner-goal-grown-up = هل تساعدني لأكبر؟
learner-won = فاز متعلّمك!
learner-won-and-learned = فاز متعلّمك، وتعلّم!
learner-lesson = { $has_learned ->
    [yes] تعلّم من هذه المباراة.
   *[no] لم يتعلّم شيئًا هذه المرة.
}
learner-stage-baby = رضيع
learner-stage-crawling = يحبو
learner-stage-walking = يمشي
learner-stage-running = يركض
learner-move-leaves = { $action } ← { $left }
learner-highest = الأعلى: { $highest }
learner-tied = تساوت { $tied ->
    [zero] { $tied } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $tied } حركات
    [many] { $tied } حركة
   *[other] { $tied } حركة
} عند { $highest }: تخمين
learner-only-move = حركته الوحيدة
learner-tallies-then = أرصدته حينها
learner-line-baby = يبدأ بلا علم. يتذكر ما نجح.
learner-line-crawling = تعلّم قليلًا.
learner-line-walking = يعرف نصف الطريق.
learner-line-running = ثغراته قليلة. جِد واحدة!
learner-line-unbeatable = تعلّم كل شيء من الفوز والخسارة.
learner-exact-strength = قوته، { $strength }، هي نسبة ما يحققه من انتصاراته المضمونة أمام أفضل لعبك.
learner-strength-against-random = قوته، { $strength }، هي معدله ضد العشوائي.
learner-stage-unbeatable = لا يُهزم
learner-rule = بعد الفوز يضيف 1 إلى كل وضعية تركها لك. وبعد الخسارة يطرح 1.
learner-your-winning-seat = أنت في المقعد الفائز.
learner-train-it = درّبه
learner-credit = مستوحى من ميخائيل غوليتسين، 1998
learner-learned-from = تعلّم من { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}.
learner-unbeatable = جعلتَه لا يُهزم في { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}!
learner-superstition = خرافة: تركُ { $positions } فاز بالحظ.
learner-line-large-game = لديه أرصدة تخص { $met ->
    [zero] { $met } وضعية
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { $met } وضعيات
    [many] { $met } وضعية
   *[other] { $met } وضعية
}. يحتاج إلى آلاف المباريات.
learner-positions-met = وضعيات صادفها
learner-coverage = لديه رصيد في { $met } من { $possible ->
    [zero] { $possible } وضعية
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { $possible } وضعيات
    [many] { $possible } وضعية
   *[other] { $possible } وضعية
}. وفي غيرها يخمّن.
learner-superstition-key = علامة «?» تعني خرافة: حركة خاسرة فازت بالحظ.
learner-inventory = الأرصدة: { $count }، من { $trained ->
    [zero] { $trained } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $trained } مباريات
    [many] { $trained } مباراة
   *[other] { $trained } مباراة
}
learner-wrong-length = في «tally» { $found ->
    [zero] { $found } عدد
    [one] عدد واحد
    [two] عددان
    [few] { $found } أعداد
    [many] { $found } عددًا
   *[other] { $found } عدد
}، وهذه القواعد تحتاج إلى { $length }.
learner-wrong-tally = الرصيد { $number }، «{ $name }»: { $cause }
learner-needs-field = في هذه اللعبة يحتاج المتعلّم إلى «{ $wanted }»، دون «{ $unwanted }».
learner-no-networks = ليس للمتعلّم شبكات.
learner-no-weights = في هذه اللعبة ليس للمتعلّم «weights».
learner-position-twice = هذه الوضعية مذكورة مرتين.
learner-original-tallies = أرصدة غوليتسين الأصلية
learner-secret = اترك مضاعفات { $size ->
    [3] الثلاثة
    [4] الأربعة
    [5] الخمسة
    [6] الستة
    [7] السبعة
    [8] الثمانية
    [9] التسعة
   *[10] العشرة
}{ $last_wins ->
    [yes] { "" }
   *[no] ، وفوقها واحد
}
