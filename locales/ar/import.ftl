import-empty = إنه فارغ.
import-too-large = أقصى حجم للملف { $mebibytes } ميبيبايت.
import-raw-too-large = أقصى حجم لملف البيانات الخام { $mebibytes } ميبيبايت.
import-table-too-large = ليس ملف JSON من صفحتنا، وأقصى حجم لملف CSV أو لقائمة { $mebibytes } ميبيبايت.
import-too-many-values = فيه أكثر من { $most ->
    [zero] { $most } قيمة
    [one] قيمة واحدة
    [two] قيمتين
    [few] { $most } قيم
    [many] { $most } قيمة
   *[other] { $most } قيمة
}، وهذا فوق ما يخزّنه المتصفح.
import-too-many-entries = فيه أكثر من { $most ->
    [zero] { $most } عنصر
    [one] عنصر واحد
    [two] عنصرين
    [few] { $most } عناصر
    [many] { $most } عنصرًا
   *[other] { $most } عنصر
}، وهذا فوق ما يخزّنه المتصفح.
import-workbook = إنه مصنّف جداول أو أرشيف. احفظ الجدول بصيغة CSV، ثم استورده.
import-picture = إنه صورة. اختر الملف الذي أنشأه زر «صدّر».
import-pdn = إنه ملف PDN لمباريات داما. لعرضها استخدم «افتح مباريات» عند طاولة الداما.
import-our-table = إنه جدول CSV أنشأته هذه الصفحة لبرامج الجداول. اختر الملف الذي أنشأه زر «صدّر».
import-not-text = ليس نصًا يستطيع المتصفح قراءته. احفظه بترميز UTF-8.
import-not-an-export = ليس ملفًا مصدَّرًا من هذه الصفحة: ففي ملفاتها «format» قيمته «femto-matchsticks».
import-newer = إنه من إصدار أحدث (نسخة الصيغة { $version }، وهذه الصفحة تقرأ حتى النسخة { $latest }).
import-bad-version = يجب أن تكون قيمة «version» من 1 إلى { $latest }.
import-not-one-bot = مع «one_bot» يجب أن يضم روبوتًا واحدًا لا غير.
import-nothing-readable = إنه ملف بيانات خام، ولا يمكن قراءة شيء منها.
import-other-bot = ليس فيه ما يخص { $bot } في { $rules }.
import-cut-short = إنه مبتور عند السطر { $line }، العمود { $column }.
import-damaged = إنه تالف. عند السطر { $line }، العمود { $column }: { $cause }
import-json-too-big = هذا العدد كبير جدًا.
import-json-too-deep = التداخل فيه أعمق من المسموح.
import-json-syntax = هناك فاصلة أو علامة تنصيص أو قوس أو قيمة ناقصة أو في غير موضعها.
import-json-unknown = ليس في الملف المصدَّر شيء اسمه «{ $name }» هنا.
import-json-missing = الحقل «{ $name }» ناقص.
import-json-twice = الحقل «{ $name }» مذكور مرتين.
import-json-length = طول هذه القائمة خاطئ.
import-json-whole-up-to = المطلوب عدد صحيح من 0 إلى { $most }.
import-json-not-negative = المطلوب عدد صحيح غير سالب.
import-json-whole = المطلوب عدد صحيح.
import-json-number = المطلوب عدد.
import-json-boolean = المطلوب «true» أو «false».
import-json-text = المطلوب نص بين علامتي تنصيص.
import-json-list = المطلوب قائمة بين قوسين مربعين.
import-json-group = المطلوب مجموعة أسماء وقيم بين قوسين معقوفين.
import-bad-entry = في العنصر { $entry } من «{ $list }»: { $cause }
import-bad-bot = في العنصر { $entry } من «bots» ({ $name }): { $cause }
import-twice = إنه مذكور مرتين.
import-cannot-learn = ليس لدى { $bot } أرصدة ولا شبكات ولا أوزان.
import-far-future = تاريخه بعد آلاف السنين.
import-not-finished = المباراة لم تكتمل.
import-bad-scope = قيمة «scope» ليست روبوتًا، ولا روبوتًا مع قواعده.
import-bad-figure = عُدّل أحد أرقام روبوت.
import-illegal-turn = الدور { $turn } يخالف القواعد.
import-needs-turns = هذه اللعبة تحتاج إلى «turns»، دون «moves».
import-needs-moves = هذه اللعبة تحتاج إلى «moves»، دون «turns».
import-ended-already = في المباراة «ending»، لكن حركاتها أنهتها قبل ذلك.
import-no-lab = ليس في المختبر أسئلة عن هذه اللعبة.
import-nameless-class = لا بد للفصل من اسم.
import-too-long = أقصى طول للنص «{ $text }» هو { $longest ->
    [zero] { $longest } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $longest } أحرف
    [many] { $longest } حرفًا
   *[other] { $longest } حرف
}.
import-impossible-result = لا مباراة تكون فيها قيمة «{ $column }» هي { $value }.
