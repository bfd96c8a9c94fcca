matchsticks-lab-piles = الأكوام
matchsticks-lab-question = أي الأكوام يفوز فيها صاحب الدور؟
matchsticks-lab-method = اترك كومة خاسرة. ثم مهما أخذ خصمك، اجعل مجموع الحركتين { $sum }، فتترك له كومة خاسرة أخرى.
matchsticks-lab-all = كلها
matchsticks-lab-all-why = كل منها يمكن أخذه بحركة واحدة.
matchsticks-lab-all-but = كلها إلا { $piles }
matchsticks-lab-one-why = اترك هذه الكومة، ومهما أخذ خصمك فستفوز.
matchsticks-lab-all-but-many = كلها إلا { $piles }، …
