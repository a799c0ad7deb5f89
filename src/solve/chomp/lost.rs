//! The lost shapes of one block, in two bytes each.

/// The shapes that 16 bits can number.
pub(super) const PAGE: usize = 1 << 16;

/// A rising list of ranks, each kept as its place in its page.
#[derive(Debug)]
pub(super) struct Lost {
    places: Box<[u16]>,
    /// Where each page's places end. Empty pages at the end are left out.
    ends: Box<[u32]>,
}

impl Lost {
    pub fn new(ranks: &[u32]) -> Lost {
        let pages = ranks.last().map_or(0, |&last| last as usize / PAGE + 1);
        let end = |page| ranks.partition_point(|&rank| rank as usize / PAGE <= page) as u32;
        let places = ranks.iter().map(|&rank| rank as u16).collect();
        Lost { places, ends: (0..pages).map(end).collect() }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The places of the lost shapes in a page.
    #[inline]
    pub fn page(&self, page: usize) -> &[u16] {
        let start = page.checked_sub(1).and_then(|before| self.ends.get(before)).unwrap_or(&0);
        self.ends.get(page).map_or(&[], |&end| &self.places[*start as usize..end as usize])
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.page(rank / PAGE).binary_search(&(rank as u16)).is_ok()
    }

    pub fn ranks(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.ends.len()).flat_map(|page| {
            self.page(page).iter().map(move |&place| page * PAGE + usize::from(place))
        })
    }
}
