//! Sets of squares in the narrowest integer that holds the board.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXorAssign, IndexMut, Not};

pub(crate) trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    /// A byte for each square.
    type Cells: Copy + Debug + Send + Sync + IndexMut<usize, Output = u8>;
    const NO_CELLS: Self::Cells;
    const SQUARES: usize;
    const EMPTY: Self;

    fn only(square: usize) -> Self;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    fn count(self) -> i32;
    /// The set squeezed into 64 bits, for hashing.
    fn folded(self) -> u64;

    #[inline]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline]
    fn has(self, square: usize) -> bool {
        (self & Self::only(square)).any()
    }

    /// This set if `condition` holds, or else the empty one.
    #[inline]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline]
    fn squares(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let square = self.any().then(|| self.lowest());
            self = self.without_lowest();
            square
        })
    }
}

macro_rules! implement_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            type Cells = [u8; Self::SQUARES];
            const NO_CELLS: Self::Cells = [0; Self::SQUARES];
            const SQUARES: usize = Self::BITS as usize;
            const EMPTY: Self = 0;

            #[inline]
            fn only(square: usize) -> Self {
                1 << square
            }

            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline]
            fn folded(self) -> u64 {
                let wide = u128::from(self);
                wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            }
        }
    )*};
}

implement_bits!(u32, u64, u128);
