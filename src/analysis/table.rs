const PAGE_SIZE: usize = 512;

struct Page<V> {
    known: [bool; PAGE_SIZE],
    values: [V; PAGE_SIZE],
}

/// An array with a value for each slot of a game.
///
/// Pages are allocated on first use, so a walk that meets few positions costs little.
pub(crate) struct Table<V> {
    pages: Vec<Option<Box<Page<V>>>>,
}

impl<V: Copy + Default> Table<V> {
    pub fn new(slots: usize) -> Self {
        Self { pages: (0..slots.div_ceil(PAGE_SIZE)).map(|_| None).collect() }
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Option<V> {
        let page = self.pages.as_slice()[slot / PAGE_SIZE].as_deref()?;
        let index = slot % PAGE_SIZE;
        if page.known[index] { Some(page.values[index]) } else { None }
    }

    pub fn set(&mut self, slot: usize, value: V) {
        let page = self.pages[slot / PAGE_SIZE].get_or_insert_with(|| {
            Box::new(Page { known: [false; PAGE_SIZE], values: [V::default(); PAGE_SIZE] })
        });
        let index = slot % PAGE_SIZE;
        page.known[index] = true;
        page.values[index] = value;
    }
}
