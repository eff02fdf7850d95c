//! Sets of cells as a bitboard: sixteen bits a column, from the floor up.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use serde::Serialize;

pub const COLUMNS: u8 = 6;
/// Twelve visible rows, row 13 where blocks fall but join no group, and row 14 where they stay.
pub const ROWS: u8 = 14;
pub const VISIBLE_ROWS: u8 = 12;
/// The rows that blocks stack and fall in.
pub const STACK_ROWS: u8 = 13;

/// The spare bits above each column stop a shift from carrying into the next one.
const LANE: u32 = 16;

/// Counted from 0 at the left and the floor. The rules page counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const VISIBLE: Self = Self::in_every_column((1 << VISIBLE_ROWS) - 1);
    pub const STACK: Self = Self::in_every_column((1 << STACK_ROWS) - 1);
    const FLOOR: Self = Self::in_every_column(1);
    const GUARD: Self = Self::in_every_column(1 << (LANE - 1));

    const fn in_every_column(rows: u16) -> Self {
        Self(rows as u128 * 0x0001_0001_0001_0001_0001_0001)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// One column's rows, as bits from the floor up.
    pub fn column(self, column: u8) -> u16 {
        (self.0 >> (u32::from(column) * LANE)) as u16
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(Cell { column: (bit / LANE) as u8, row: (bit % LANE) as u8 })
        })
    }

    /// The set moved up, down, right and left.
    fn shifts(self) -> [u128; 4] {
        [self.0 << 1, self.0 >> 1, self.0 << LANE, self.0 >> LANE]
    }

    /// The set and all that touches it by an edge.
    pub fn grown(self) -> Self {
        let [up, down, right, left] = self.shifts();
        Self(self.0 | up | down | right | left)
    }

    /// The cells with at least two neighbours in the set, and those with at least three.
    pub fn junctions(self) -> (Self, Self) {
        let [up, down, right, left] = self.shifts().map(|shifted| shifted & self.0);
        let (both_vertical, any_vertical) = (up & down, up | down);
        let (both_across, any_across) = (left & right, left | right);
        let two = both_vertical | both_across | (any_vertical & any_across);
        let three = (both_vertical & any_across) | (both_across & any_vertical);
        (Self(two), Self(three))
    }

    /// The cells that touch another cell of the set.
    pub fn joined(self) -> Self {
        let [up, down, right, left] = self.shifts();
        Self(self.0 & (up | down | right | left))
    }

    /// The cells in groups of four or more.
    ///
    /// Such a group has a cell with three neighbours, or two adjacent cells with two each, and
    /// every other cell of it touches one of those. So no flood fill is needed.
    pub fn in_groups_of_four(self) -> Self {
        let (two, three) = self.junctions();
        (three | two.joined()).grown() & self
    }

    /// The set, split into its connected groups.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut group = Self::from(self.iter().next()?);
            while group.grown() & self != group {
                group = group.grown() & self;
            }
            self = self & !group;
            Some(group)
        })
    }

    /// In each column, the rows under its lowest cell: all of them if it has none.
    pub fn below_lowest(self) -> Self {
        let guarded = self.0 | Self::GUARD.0;
        Self((guarded - Self::FLOOR.0) & !guarded)
    }

    /// Deletes the row just above `below` in each column, and lowers the stack over it.
    pub fn close_gap(self, below: Self) -> Self {
        let lowered = Self((self & Self::STACK).0 >> 1) & !below & Self::STACK;
        self & (below | !Self::STACK) | lowered
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << (u32::from(cell.column) * LANE + u32::from(cell.row)))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
