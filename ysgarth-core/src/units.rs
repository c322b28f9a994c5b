//! The game's quantities, kept apart so that AP is never added to mana.

macro_rules! unit {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        ///
        /// Arithmetic stops at 0 and at `u32::MAX`; it never wraps or panics.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(transparent)]
        pub struct $name(pub u32);

        impl $name {
            /// Whether it is 0.
            #[inline]
            pub const fn is_zero(&self) -> bool {
                self.0 == 0
            }

            /// The nearest value to a wider or signed number.
            #[inline]
            pub fn clamped(number: i64) -> Self {
                Self(number.clamp(0, u32::MAX.into()) as u32)
            }
        }

        impl std::ops::Add for $name {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl std::ops::Mul<u32> for $name {
            type Output = Self;

            #[inline]
            fn mul(self, times: u32) -> Self {
                Self(self.0.saturating_mul(times))
            }
        }

        impl std::ops::AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for crate::Value {
            fn from(unit: $name) -> Self {
                unit.0.into()
            }
        }
    };
}

unit! {
    /// A Skill Rating: the percentage chance of at least a Marginal success. It may pass 100.
    Rating
}
unit! {
    /// Action Points: what can be done in a six-second round, or what an action costs.
    Ap
}
unit! {
    /// Health Points, or damage to them.
    Hp
}
unit! {
    /// Fatigue Points.
    Fp
}
unit! {
    /// Mana Points.
    Mp
}
