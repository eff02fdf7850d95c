//! A whole match in memory.

use super::{Inputs, SeatRecord, Spec};

/// All that is needed to play a match again.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub spec: Spec,
    /// The confirmed inputs, one entry a frame.
    pub frames: Vec<Inputs>,
    /// In order of frame.
    pub records: Vec<SeatRecord>,
}

impl Log {
    pub fn new(spec: Spec) -> Self {
        Self { spec, frames: Vec::new(), records: Vec::new() }
    }

    /// The records that take effect once `frame` frames have run.
    pub fn records_at(&self, frame: u32) -> &[SeatRecord] {
        let start = self.records.partition_point(|record| record.frame < frame);
        let end = self.records.partition_point(|record| record.frame <= frame);
        &self.records[start..end]
    }
}
