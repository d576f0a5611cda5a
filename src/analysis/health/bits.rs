//! A state's key as a string of bit fields, in whole words so that it is quick to hash and compare.

/// The fields written so far. One that does not fit in the last word starts a new one.
pub(super) struct KeyWriter<'a> {
    full_words: &'a mut Vec<u64>,
    word: u64,
    used: u32,
}

impl<'a> KeyWriter<'a> {
    /// Starts a key in `words`, in place of what they hold.
    pub(super) fn new(words: &'a mut Vec<u64>) -> Self {
        words.clear();
        Self {
            full_words: words,
            word: 0,
            used: 0,
        }
    }

    /// `value` must fit in `bits`, which are from 1 to 63.
    pub(super) fn write(&mut self, value: impl Into<u64>, bits: u32) {
        if self.used + bits > u64::BITS {
            self.full_words.push(self.word);
            (self.word, self.used) = (0, 0);
        }
        self.word |= value.into() << self.used;
        self.used += bits;
    }

    pub(super) fn finish(self) {
        self.full_words.push(self.word);
    }
}

/// Reads fields of the same widths, in the order that they were written.
pub(super) struct KeyReader<'a> {
    words: &'a [u64],
    used: u32,
}

impl<'a> KeyReader<'a> {
    pub(super) fn new(words: &'a [u64]) -> Self {
        Self { words, used: 0 }
    }

    pub(super) fn read(&mut self, bits: u32) -> u64 {
        if self.used + bits > u64::BITS {
            (self.words, self.used) = (&self.words[1..], 0);
        }
        self.used += bits;
        self.words[0] >> (self.used - bits) & ((1 << bits) - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_come_back_across_words() {
        let fields = [
            (1, 1),
            (u64::MAX >> 1, 63),
            (5, 3),
            (0, 60),
            (3, 2),
            (200, 8),
        ];
        let mut words = vec![7];
        let mut writer = KeyWriter::new(&mut words);
        fields
            .iter()
            .for_each(|&(value, bits)| writer.write(value, bits));
        writer.finish();
        let mut reader = KeyReader::new(&words);
        assert_eq!(fields.map(|(_, bits)| (reader.read(bits), bits)), fields);
        assert_eq!(words.len(), 3);
    }
}
