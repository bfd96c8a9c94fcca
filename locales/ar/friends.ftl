friends-share = شارك
friends-share-challenge = تحدَّ صديقًا
friends-share-challenge-promise = يمكن لصديقك أن يجرّب التوزيعة نفسها، وأن يرى مباراتك.
friends-share-game = شارك هذه المباراة
friends-share-game-promise = يمكن لصديقك أن يرى المباراة، وأن يجرّب بدايتها ضد روبوت.
friends-share-answer-button = أرسل نتيجتك
friends-share-answer = أرسل نتيجتك
friends-share-answer-promise = يعرض الرابط النتيجتين في المتصفح الذي لعب فيه صديقك.
friends-add-to-address = أضف الرابط إلى آخر عنوان الصفحة.
friends-against-a-bot = يمكنك تجربة البداية نفسها ضد { $bot }.
friends-challenges = التحديات
friends-challenge-title = { $game } ضد { $bot }
friends-challenge-results = أنت: { $mine }. صديقك: { $theirs }.
friends-seen-before = سبق أن رأيت ورقة صديقك، فتبقى الورقة التي لعبتها حينها.
friends-promise-hidden = يلعب صديقك ويرسل إليك رابطًا. إخفاء ورقتك قائم على الثقة: متصفح ثانٍ قد يكشفها له.
friends-resign-question = أتستسلم؟
friends-resign-winner = ستكون المباراة من نصيب { $name }.
friends-opened-before = سبق أن فتحت هذا الرابط.
friends-old-link = هذا رابط قديم. إليك المباراة كما هي الآن.
friends-own-link = هذا رابطك أنت. أرسله إلى صديقك.
friends-changed-link = هذا الرابط يغيّر حركات سابقة، فلم يُستخدم. إليك المباراة كما كانت عندك.
friends-moved-for-me = في هذا الرابط حركات لك لم تُلعب على هذا الجهاز. لقبولها، استبعد هذه المباراة في «الأصدقاء»، ثم افتح الرابط ثانية.
friends-stage-mine = دورك
friends-stage-to-send = لم تُرسَل بعد
friends-stage-theirs = دور صديقك
friends-stage-finished = انتهت
friends-move-hidden = حركتك مخفية.
friends-ready = حركة { $name } جاهزة.
friends-they-start = البداية عند { $name }.
friends-now-send = أرسل حركتك الآن.
friends-now-send-hidden = حركتك المخفية: { $action }. أرسلها الآن.
friends-waiting = افتح رابط { $name } حين يصل.
friends-totals = { " " }{ $mine }–{ $theirs }
friends-result = { $outcome ->
    [won] فوز{ $totals }
    [lost] خسارة{ $totals }
    [drew] تعادل{ $totals }
   *[stopped] توقفت{ $totals }
}
friends-headline = { $outcome ->
    [won] فاز صديقك{ $totals } على { $bot }
    [lost] خسر صديقك{ $totals } أمام { $bot }
   *[drew] تعادل صديقك{ $totals } مع { $bot }
}
friends-my-headline = { $outcome ->
    [won] فزتَ{ $totals } على { $bot }
    [lost] خسرتَ{ $totals } أمام { $bot }
   *[drew] تعادلتَ{ $totals } مع { $bot }
}
friends-headline-with-help = { $headline }، بمساعدة
friends-headline-sentence = { $headline }.
friends-unfinished = مباراة لم تكتمل
friends-bot-learns = يتعلّم { $bot } على كل جهاز وحده، فقد يلعب عندك لعبًا مختلفًا.
friends-both-results = النتيجتان
friends-did-better = الأفضل
friends-with-help = بمساعدة
friends-play-deal = العب هذه التوزيعة
friends-your-try = جاء دورك لتجرّب.
friends-games = مبارياتك بالروابط
friends-replay = أعد العرض
friends-my-name = اسمك
friends-send = أرسل
friends-send-again = أرسل ثانية
friends-draw-offered = عُرض التعادل
friends-send-title = أرسل هذا الرابط
friends-promise-ending = يُري صديقك كيف انتهت المباراة.
friends-promise-first = يلعب صديقك ويرسل إليك رابطًا. اللعب قائم على الثقة، كما على الطاولة.
friends-promise = يلعب صديقك ويرسل إليك رابطًا.
friends-name-question = بأي اسم يناديك أصدقاؤك؟
friends-save-name = احفظ
friends-no-such-game = هذه المباراة ليست في هذا المتصفح. افتح آخر رابط من صديقك، أو انظر <a>مبارياتك بالروابط</a>
friends-game-title = { $game } مع { $name }
friends-discard = استبعد { $title }
friends-discarded = استُبعدت. <a>تراجع عن ذلك في الذاكرة</a>
friends-begin = العب مع صديق برابط
friends-how = العب حركتك، وأرسل الرابط، وافتح الرابط الذي يعود إليك.
friends-paste-title = وصلك رابط؟
friends-paste = الصقه هنا
friends-open = افتح
