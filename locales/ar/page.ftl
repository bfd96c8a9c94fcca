page-title = { $screen } · { $product }
page-screens = الشاشات
page-tagline = ألعاب، وروبوت تربّيه أنت
page-story = القصة
page-play = اللعب
page-teach = التعليم
page-puzzles = الألغاز
page-friends = الأصدقاء
page-friends-line = العب مع صديق بتبادل الروابط.
page-your-turns = دورك في { $turns ->
    [zero] { $turns } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $turns } مباريات
    [many] { $turns } مباراة
   *[other] { $turns } مباراة
}
page-unfinished = تابع ضد { $name }
page-train = الورشة
page-train-line = درّب روبوتًا، وغيّر طريقة تعلّمه.
page-lab = المختبر
page-lab-line = خمّن، ثم شاهد الجواب الدقيق.
page-lessons = الدروس
page-memory = الذاكرة
page-bad-link = هذا الرابط لا يعمل. { $cause }
page-dismiss = تجاهل
page-close = أغلق
page-cancel = إلغاء
page-confirm = تأكيد
page-worker-failed = تعطّل العمل في الخلفية، فتوقفت المهمة. بياناتك المحفوظة سليمة.
page-unreadable-file = لم يستطع المتصفح قراءة الملف.
page-download-doubt = هل وصل الملف؟
page-download-framed = هذه الصفحة داخل صفحة أخرى قد تمنع التنزيل. إن لم يصل ملف، فانسخ هذا النص واحفظه باسم { $name }.
page-download-text = الملف نصًا
