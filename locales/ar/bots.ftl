bots-random-line = يغمض عينيه ويختار أي شيء.
bots-random-your-undercut = وهل هذا مسموح؟
bots-random-own-undercut = أوه! هل أحسنتُ؟
bots-random-your-dud = لي أنا؟ ما ألطفك!
bots-random-own-dud = خذها. بلا سبب.
bots-random-your-comeback = مهلًا، ألم أكن متقدمًا؟
bots-random-own-comeback = كيف حدث هذا؟
bots-minimax-line = يستعد للأسوأ.
bots-minimax-your-undercut = هذا ما خشيته.
bots-minimax-own-undercut = سهولة تثير الشك.
bots-minimax-your-dud = كنت أعرف.
bots-minimax-own-dud = عندك ولا عندي.
bots-minimax-your-comeback = لا أمان للتقدّم.
bots-minimax-own-comeback = أين الفخ؟
bots-perfect-line = حلّ اللعبة كلها.
bots-perfect-your-undercut = حسبتُ حساب ذلك.
bots-perfect-own-undercut = رُبّ صغير غلب كبيرًا.
bots-perfect-your-dud = هدية حكيمة.
bots-perfect-own-dud = احذر الهدايا.
bots-perfect-your-comeback = أحسنت حقًا.
bots-perfect-own-comeback = التقدّم مجرد رقم.
bots-fembot-line = يعدّ كل النهايات.
bots-fembot-your-undercut = ليست نهايتي المفضلة.
bots-fembot-own-undercut = كان هذا في حسابي.
bots-fembot-your-dud = هذه لا تكاد تُحسب.
bots-fembot-own-dud = هدية!
bots-fembot-your-comeback = أطالب بإعادة العدّ.
bots-fembot-own-comeback = عُدّ من جديد!
bots-even-odds = احتمالات متساوية
bots-its-odds = احتمالاته
bots-perfect-matrix = فرصه بعد كل حركة (مصفوفة العوائد):
bots-fembot-credit = مستوحى من rbryan/fembot، عام 2016
bots-fembot-endings = النهايات التي يفوز فيها
bots-minimax-lead = تقدّمه في أسوأ حالة
bots-minimax-result = نتيجته في أسوأ حالة
bots-minimax-loss = خسارة
bots-minimax-draw = تعادل
bots-minimax-win = فوز
bots-minimax-search = فحص { $visited ->
    [zero] { $visited } وضعية
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { $visited } وضعيات
    [many] { $visited } وضعية
   *[other] { $visited } وضعية
} وتخطّى { $skipped ->
    [zero] { $skipped } فرع
    [one] فرعًا واحدًا
    [two] فرعين
    [few] { $skipped } فروع
    [many] { $skipped } فرعًا
   *[other] { $skipped } فرع
} (تقليم ألفا-بيتا).
