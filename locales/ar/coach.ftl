# Each is a masculine verbal noun, so that the sentences around it agree.
coach-doing = { $verb ->
   *[play] لعب الورقة { $number }
    [keep] الاحتفاظ بالورقة { $number }
    [pick] اختيار الورقة { $number }
    [take] أخذ { $number }
    [wait] الانتظار
}
# Two cards are never the subject of a sentence, so the dual is oblique.
coach-cards = { $is_you ->
    [yes] { $cards-count ->
        [1] ورقتك { $cards }
        [2] ورقتيك { $cards }
       *[other] أوراقك { $cards }
    }
   *[no] { $cards-count ->
        [1] الورقة { $cards } لدى { $name }
        [2] الورقتين { $cards } لدى { $name }
       *[other] الأوراق { $cards } لدى { $name }
    }
}
coach-turn = { $unit ->
    [round] الجولة { $number }
    [turn] الدور { $number }
   *[move] الحركة { $number }
}
coach-turn-title = { $unit ->
    [round] الجولة { $number }
    [turn] الدور { $number }
   *[move] الحركة { $number }
}
coach-advice = { $verb ->
   *[play] { $reason }: العب { $number }
    [keep] { $reason }: احتفظ بـ{ $number }
    [pick] { $reason }: اختر { $number }
    [take] { $reason }: خذ { $number }
    [wait] { $reason }: انتظر
}
coach-you-moved = { $verb ->
   *[play] { $reason }: لعبتَ { $number }
    [keep] { $reason }: احتفظتَ بـ{ $number }
    [pick] { $reason }: اخترتَ { $number }
    [take] { $reason }: أخذتَ { $number }
}
coach-they-moved = { $verb ->
   *[play] { $reason }: لعب { $number } ({ $name })
    [keep] { $reason }: الاحتفاظ بـ{ $number } ({ $name })
    [pick] { $reason }: اختيار { $number } ({ $name })
    [take] { $reason }: أخذ { $number } ({ $name })
}
coach-no-choice = لا خيار
coach-no-way-out = لا مخرج
coach-hope = الأمل في هفوة
coach-a-sure-win = فوز مضمون
coach-a-safe-move = حركة آمنة
coach-a-fair-guess = تخمين معقول
coach-a-better-guess = تخمين أفضل
coach-the-sure-win = الفوز المضمون
coach-the-sure-draw = التعادل المضمون
coach-the-safe-move = الحركة الآمنة
coach-never-worse = ليست أسوأ أبدًا، وقد تكون أفضل
coach-got-away = { $is_you ->
    [yes] نجوتَ هذه المرة. الأفضل
   *[no] مرّت بسلام على { $name }. الأفضل
}
coach-bad-luck = { $is_you ->
    [yes] خانك الحظ: تخمين معقول
   *[no] خان الحظ { $name }: تخمين معقول
}
coach-mix = تخمين: نوّع بين { $numbers }
coach-any-wins = كل الحركات تفوز
coach-any-safe = كل الحركات آمنة
coach-won-from-start = { $is_you ->
    [yes] كان فوزك مضمونًا من البداية
   *[no] كان فوز { $name } مضمونًا من البداية
}
coach-only-move = { $better } هو حركتك الوحيدة.
coach-all-lose = كل الحركات تخسر أمام اللعب المثالي، لكن { $better } يترك أوسع مجال لهفوة.
coach-must-mix = لا خيار آمن، فالأمر تخمين: نوّع بين { $numbers } ليصعب توقّعك.
coach-is-sure-win = { $better } يضمن الفوز.
coach-is-safe = { $better } لا يفرّط في شيء.
coach-all-win = كل حركة هنا تضمن الفوز.
coach-all-safe = لا حركة هنا تفرّط في شيء.
coach-idea-mix = نوّع لعبك
coach-idea-mix-lesson = كما في «حجر، ورقة، مقص»، الخيار الذي تكرره دائمًا يسهل الرد عليه. التنويع لا يترك ثغرة.
coach-for = { $is_you ->
    [yes] من جهتك: { $comment }
   *[no] من جهة { $name }: { $comment }
}
coach-was-forced = لم تكن هناك حركة أخرى.
coach-was-hopeless = كل الحركات كانت تخسر أمام اللعب المثالي.
coach-was-sure-win = كان { $chosen } يضمن الفوز.
coach-was-safe = { $chosen } لم يفرّط في شيء.
coach-none-was-safe = لم يكن أي خيار آمنًا.
coach-was-unlucky = كان { $chosen } تخمينًا معقولًا، لكنه صادف { $card }. أمامها كان { $better } أفضل.
coach-was-fair = كان { $chosen } تخمينًا معقولًا، ولم يكلّف شيئًا أمام { $card }.
coach-was-dominated = { $better } ليس أبدًا أسوأ من { $chosen }، وهو أفضل أمام { $card }.
coach-was-risky = كان { $chosen } مجازفة سيئة: { $card } كانت ستعاقب عليها.
coach-went-unpunished = { $is_you ->
    [yes] لكنك اخترت غيرها، فلم يكلّف ذلك شيئًا.
   *[no] لكن اختيار { $name } وقع على غيرها، فلم يكلّف ذلك شيئًا.
}
coach-was-poor-guess = لم يكن أي خيار آمنًا، لكن { $chosen } تخمين ضعيف: اللعب المثالي لا يجرّبه هنا أبدًا. أمام { $card } كان { $better } أفضل.
coach-let-win-go = { $is_you ->
    [yes] كان { $better } يضمن الفوز، لكن { $chosen } ضيّعه.
   *[no] كان { $better } يضمن فوز { $name }، لكن { $chosen } ضيّعه.
}
coach-let-draw-go = { $is_you ->
    [yes] كان { $better } يضمن التعادل على الأقل، لكن { $chosen } ضيّعه.
   *[no] كان { $better } يضمن تعادل { $name } على الأقل، لكن { $chosen } ضيّعه.
}
coach-was-better = { $is_you ->
    [yes] كان { $better } أفضل: لا يفرّط في شيء من فرصك.
   *[no] كان { $better } أفضل: لا يفرّط في شيء من فرص { $name }.
}
coach-with-best-play = مع أفضل لعب من هناك: { $ending }
coach-ends-in-guess = { $is_you ->
    [yes] يصير الأمر تخمينًا، وفرصك { $chances }.
   *[no] يصير الأمر تخمينًا، وفرص { $name } { $chances }.
}
coach-ends-in-win = { $is_you ->
    [yes] الفوز لك.
   *[no] الفوز من نصيب { $name }.
}
coach-ends-in-win-on-points = { $is_you ->
    [yes] الفوز لك بنتيجة { $most }–{ $fewest }.
   *[no] الفوز من نصيب { $name } بنتيجة { $most }–{ $fewest }.
}
coach-ends-in-draw = النتيجة تعادل.
coach-ends-in-draw-on-points = النتيجة تعادل { $points }–{ $points }.
coach-options = فرصك مع اللعب المثالي: { $chances }
coach-pairs = { $is_you ->
    [yes] فرصك بعد كل زوج من الحركات
   *[no] فرص { $name } بعد كل زوج من الحركات
}
coach-move = الحركة
coach-chances = الفرص
coach-at-worst = أسوأ حالة
coach-how-often = التكرار
coach-versus = ضد { $number }
coach-win = فوز
coach-lose = خسارة
coach-had-sure-win = { $is_you ->
    [yes] كان فوزك مضمونًا قبل أول حركة.
   *[no] كان فوز { $name } مضمونًا قبل أول حركة.
}
coach-took-risk = { $is_you ->
    [yes] لكنك جازفت في { $turn }، وكانت { $card } ستعاقبك.
   *[no] لكن في { $turn } مجازفة من { $name }، كانت { $card } ستعاقب عليها.
}
coach-gave-no-chance = { $you ->
    [name] لم تترك أي فرصة أمام { $rival }.
    [rival] لم يترك لك لعبُ { $name } أي فرصة.
   *[nobody] لم يترك لعبُ { $name } أي فرصة أمام { $rival }.
}
coach-led = { $is_you ->
    [yes] تقدّمتَ { $most }–{ $fewest } بعد { $turn }.
   *[no] كانت النتيجة { $most }–{ $fewest } لصالح { $name } بعد { $turn }.
}
coach-lost-later = كان الفوز ما زال مضمونًا، فالمباراة ضاعت لاحقًا.
coach-chances-then = { $is_you ->
    [yes] مع اللعب المثالي، كانت فرصك حينها { $chances }.
   *[no] مع اللعب المثالي، كانت فرص { $name } حينها { $chances }.
}
coach-cause-start = وضعية البداية
coach-cause-luck = الحظ في التخمين
coach-cause-mistakes = { $is_you ->
    [yes] أخطاؤك
   *[no] أخطاء { $name }
}
coach-cause-resignation = الاستسلام
coach-cause-agreement = الاتفاق على التعادل
coach-over-100 = قد يتجاوز المجموع 100%، لأن الفرص الضائعة قد تعود ثم تضيع ثانية.
