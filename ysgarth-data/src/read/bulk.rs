//! The limits on the size of a file.

use crate::DataError;

/// The largest file that is read: 16 MiB. Values may nest 512 deep.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The most values in one file, since each takes far more room in memory than in text.
pub(super) const MAX_VALUES: usize = 1_000_000;

/// How much of the limits some JSON takes up.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    pub(super) bytes: usize,
    pub(super) values: usize,
}

impl Bulk {
    /// Values are counted before they are read, by the commas and opening brackets.
    pub fn of(json: &[u8]) -> Self {
        let within = json.iter().take(MAX_FILE_BYTES);
        let values = within.filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
        Self { bytes: json.len(), values }
    }

    /// With one more item in a list, after its comma.
    #[must_use]
    pub fn and(self, item: Self) -> Self {
        Self { bytes: self.bytes + 1 + item.bytes, values: self.values + 1 + item.values }
    }

    /// # Errors
    /// If a file of this much would not be read.
    pub fn check(self) -> Result<(), DataError> {
        if self.bytes > MAX_FILE_BYTES {
            return Err(DataError::TooLarge { limit: MAX_FILE_BYTES });
        }
        DataError::at_most(self.values, "values", MAX_VALUES)
    }
}
