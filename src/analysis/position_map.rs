const PAGE_SIZE: usize = 256;

struct MapPage<V> {
    /// A bit for each value, so that all the flags of a large table stay in the cache.
    known: [u32; PAGE_SIZE / 32],
    values: [V; PAGE_SIZE],
}

impl<V: Copy + Default> MapPage<V> {
    #[inline(never)]
    fn blank() -> Box<Self> {
        Box::new(Self { known: [0; PAGE_SIZE / 32], values: [V::default(); PAGE_SIZE] })
    }

    #[inline(always)]
    fn knows(&self, index: usize) -> bool {
        self.known[index / 32] >> (index % 32) & 1 == 1
    }
}

/// An array with a value for each slot of a game.
///
/// Pages are allocated on first use, so a walk that meets few positions costs little.
pub(crate) struct PositionMap<V> {
    pages: Vec<Option<Box<MapPage<V>>>>,
}

impl<V: Copy + Default> PositionMap<V> {
    pub fn new(slots: usize) -> Self {
        Self { pages: (0..slots.div_ceil(PAGE_SIZE)).map(|_| None).collect() }
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Option<V> {
        let page = self.pages.as_slice()[slot / PAGE_SIZE].as_deref()?;
        let index = slot % PAGE_SIZE;
        if page.knows(index) { Some(page.values[index]) } else { None }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, slot: usize) -> Option<&mut V> {
        let page = self.pages.as_mut_slice()[slot / PAGE_SIZE].as_deref_mut()?;
        let index = slot % PAGE_SIZE;
        if page.knows(index) { Some(&mut page.values[index]) } else { None }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, value: V) {
        let page = match &mut self.pages.as_mut_slice()[slot / PAGE_SIZE] {
            Some(page) => page,
            missing => missing.insert(MapPage::blank()),
        };
        let index = slot % PAGE_SIZE;
        page.known[index / 32] |= 1 << (index % 32);
        page.values[index] = value;
    }
}
