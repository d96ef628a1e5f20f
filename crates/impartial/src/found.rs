//! A count of options, with a list of the first few.

/// Some of one summand's options: how many, and the first few.
pub(crate) struct Found<T> {
    pub(crate) count: u128,
    pub(crate) listed: Vec<T>,
}

impl<T> Found<T> {
    /// Counts `count` more options, and lists them while fewer than `room` are listed.
    pub(crate) fn add(&mut self, count: u128, options: impl IntoIterator<Item = T>, room: usize) {
        self.count += count;
        self.listed.extend(options.into_iter().take(room.saturating_sub(self.listed.len())));
    }

    pub(crate) fn map<U>(self, convert: impl FnMut(T) -> U) -> Found<U> {
        Found { count: self.count, listed: self.listed.into_iter().map(convert).collect() }
    }
}

impl<T> Default for Found<T> {
    fn default() -> Self {
        Self { count: 0, listed: Vec::new() }
    }
}

impl<T> FromIterator<T> for Found<T> {
    fn from_iter<I: IntoIterator<Item = T>>(options: I) -> Self {
        let listed: Vec<_> = options.into_iter().collect();
        Self { count: listed.len() as u128, listed }
    }
}
