//! Arithmetic on rows of 32 small numbers. The scripts are not vectorised by the compiler, so wasm has its own SIMD.

/// How many numbers a [`Row`] has.
pub const WIDTH: usize = 32;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);
}

/// Two rows' worth of bytes, which is also one cache line. Sums stop at the ends of their range.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Bytes(pub [i8; 2 * WIDTH]);

impl Bytes {
    pub const ZERO: Self = Self([0; 2 * WIDTH]);
}

/// Products are divided by two to this power, so that eight of them add up within a [`Row`].
const PRODUCT_SHIFT: u32 = 2;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use scalar::Square;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd::Square;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod scalar {
    use super::{Bytes, PRODUCT_SHIFT, Row, WIDTH};
    use std::array::from_fn;

    /// A matrix of 32 rows, stored column by column.
    pub struct Square([Row; WIDTH]);

    impl Square {
        pub fn of_rows(row: impl Fn(usize) -> Row) -> Self {
            Self(from_fn(|column| Row(from_fn(|index| row(index).0[column]))))
        }
    }

    impl Bytes {
        /// The two rows end to end, each number held to the range of a byte.
        pub fn of_rows(rows: [Row; 2]) -> Self {
            let narrow = |value: i16| value.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
            Self(from_fn(|lane| narrow(rows[lane / WIDTH].0[lane % WIDTH])))
        }

        #[inline(always)]
        pub fn plus(mut self, other: &Self) -> Self {
            for lane in 0..2 * WIDTH {
                self.0[lane] = self.0[lane].saturating_add(other.0[lane]);
            }
            self
        }

        /// Each number of the first half times its partner in the second, or zero if either is negative.
        #[inline(always)]
        pub fn products(self) -> Row {
            let positive = |lane: usize| i16::from(self.0[lane].max(0));
            let mut row = Row::ZERO;
            for lane in 0..WIDTH {
                row.0[lane] = (positive(lane) * positive(WIDTH + lane)) >> PRODUCT_SHIFT;
            }
            row
        }
    }

    impl Row {
        #[inline(always)]
        pub fn plus(mut self, other: &Self) -> Self {
            for lane in 0..WIDTH {
                self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
            }
            self
        }

        #[inline(always)]
        pub fn positive(mut self) -> Self {
            for lane in 0..WIDTH {
                self.0[lane] = self.0[lane].max(0);
            }
            self
        }

        #[inline(always)]
        pub fn dot(&self, other: &Self) -> i32 {
            let mut sum = 0i32;
            for lane in 0..WIDTH {
                sum = sum.wrapping_add(i32::from(self.0[lane]) * i32::from(other.0[lane]));
            }
            sum
        }

        /// Multiplies `inputs`, end to end, by the squares of `matrix`, one above the other, and divides by `1 << shift`.
        #[inline(always)]
        pub fn product(inputs: &[Self], matrix: &[Square], shift: u32) -> Self {
            let mut product = Self::ZERO;
            for (column, value) in product.0.iter_mut().enumerate() {
                let mut sum = 1 << (shift - 1);
                for (input, square) in inputs.iter().zip(matrix) {
                    sum += input.dot(&square.0[column]);
                }
                *value = (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
            product
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd {
    use super::{Bytes, PRODUCT_SHIFT, Row, WIDTH};
    use std::arch::wasm32::*;
    use std::mem::transmute;

    /// A matrix of 32 rows. Each two are shuffled together, as the dot product instruction wants them.
    pub struct Square([[Row; 2]; WIDTH / 2]);

    impl Square {
        pub fn of_rows(row: impl Fn(usize) -> Row) -> Self {
            let mut pairs = [[Row::ZERO; 2]; WIDTH / 2];
            for index in 0..WIDTH {
                for (column, value) in row(index).0.into_iter().enumerate() {
                    pairs[index / 2][column / 16].0[column % 16 * 2 + index % 2] = value;
                }
            }
            Self(pairs)
        }
    }

    #[inline(always)]
    fn vectors(row: &Row) -> [v128; 4] {
        // SAFETY: both types are plain bits of the same size.
        unsafe { transmute(*row) }
    }

    #[inline(always)]
    fn row(vectors: [v128; 4]) -> Row {
        // SAFETY: as above.
        unsafe { transmute(vectors) }
    }

    #[inline(always)]
    fn add_products([a, b, c, d]: [v128; 4], factors: v128, weights: &Row) -> [v128; 4] {
        let [e, f, g, h] = vectors(weights);
        [
            i32x4_add(a, i32x4_dot_i16x8(factors, e)),
            i32x4_add(b, i32x4_dot_i16x8(factors, f)),
            i32x4_add(c, i32x4_dot_i16x8(factors, g)),
            i32x4_add(d, i32x4_dot_i16x8(factors, h)),
        ]
    }

    #[inline(always)]
    fn narrow(low: v128, high: v128, shift: u32) -> v128 {
        i16x8_narrow_i32x4(i32x4_shr(low, shift), i32x4_shr(high, shift))
    }

    impl Bytes {
        #[inline(always)]
        fn quarters(&self) -> [v128; 4] {
            // SAFETY: as above.
            unsafe { transmute(*self) }
        }

        #[inline(always)]
        fn of_quarters(quarters: [v128; 4]) -> Self {
            // SAFETY: as above.
            unsafe { transmute(quarters) }
        }

        pub fn of_rows([first, second]: [Row; 2]) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (vectors(&first), vectors(&second));
            let narrow = i8x16_narrow_i16x8;
            Self::of_quarters([narrow(a, b), narrow(c, d), narrow(e, f), narrow(g, h)])
        }

        #[inline(always)]
        pub fn plus(self, other: &Self) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (self.quarters(), other.quarters());
            Self::of_quarters([i8x16_add_sat(a, e), i8x16_add_sat(b, f), i8x16_add_sat(c, g), i8x16_add_sat(d, h)])
        }

        #[inline(always)]
        pub fn products(self) -> Row {
            let [a, b, c, d] = self.quarters();
            let zero = i8x16_splat(0);
            let (a, b, c, d) = (i8x16_max(a, zero), i8x16_max(b, zero), i8x16_max(c, zero), i8x16_max(d, zero));
            row([
                u16x8_shr(u16x8_extmul_low_u8x16(a, c), PRODUCT_SHIFT),
                u16x8_shr(u16x8_extmul_high_u8x16(a, c), PRODUCT_SHIFT),
                u16x8_shr(u16x8_extmul_low_u8x16(b, d), PRODUCT_SHIFT),
                u16x8_shr(u16x8_extmul_high_u8x16(b, d), PRODUCT_SHIFT),
            ])
        }
    }

    impl Row {
        #[inline(always)]
        pub fn plus(self, other: &Self) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (vectors(&self), vectors(other));
            row([i16x8_add(a, e), i16x8_add(b, f), i16x8_add(c, g), i16x8_add(d, h)])
        }

        #[inline(always)]
        pub fn positive(self) -> Self {
            let [a, b, c, d] = vectors(&self);
            let zero = i16x8_splat(0);
            row([i16x8_max(a, zero), i16x8_max(b, zero), i16x8_max(c, zero), i16x8_max(d, zero)])
        }

        #[inline(always)]
        pub fn dot(&self, other: &Self) -> i32 {
            let ([a, b, c, d], [e, f, g, h]) = (vectors(self), vectors(other));
            let low = i32x4_add(i32x4_dot_i16x8(a, e), i32x4_dot_i16x8(b, f));
            let sums = i32x4_add(low, i32x4_add(i32x4_dot_i16x8(c, g), i32x4_dot_i16x8(d, h)));
            let sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
            i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums))
        }

        #[inline(always)]
        pub fn product(inputs: &[Self], matrix: &[Square], shift: u32) -> Self {
            let half = i32x4_splat(1 << (shift - 1));
            let (mut left, mut right) = ([half; 4], [half; 4]);
            for (input, square) in inputs.iter().zip(matrix) {
                // SAFETY: as above, and a row is aligned for any number.
                let factors: &[i32; WIDTH / 2] = unsafe { transmute(input) };
                for (&factors, pair) in factors.iter().zip(&square.0) {
                    left = add_products(left, i32x4_splat(factors), &pair[0]);
                    right = add_products(right, i32x4_splat(factors), &pair[1]);
                }
            }
            let ([a, b, c, d], [e, f, g, h]) = (left, right);
            row([narrow(a, b, shift), narrow(c, d, shift), narrow(e, f, shift), narrow(g, h, shift)])
        }
    }
}
