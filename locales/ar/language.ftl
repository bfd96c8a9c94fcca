language-name = العربية
language-direction = rtl
language-formats = ar-u-nu-latn
language-description = العب Femto وأعواد الثقاب والداما ضد أنواع من الذكاء الاصطناعي، وشاهد كيف يفكر كل منها.
