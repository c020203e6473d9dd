//! Crockford's Base32 alphabet.

/// The 32 symbols in order of value.
pub type Alphabet = [u8; 32];

/// The letter case to write. Both are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// The canonical form.
    Upper,
    /// Refused by some libraries, and sorts after upper case.
    Lower,
}

impl Case {
    /// The symbols in this case.
    pub const fn alphabet(self) -> &'static Alphabet {
        match self {
            Self::Upper => b"0123456789ABCDEFGHJKMNPQRSTVWXYZ",
            Self::Lower => b"0123456789abcdefghjkmnpqrstvwxyz",
        }
    }
}

/// What people write by mistake, and what they meant. Offered, never applied silently.
pub const REPAIRS: [(&[u8], &str); 3] = [(b"IiLl", "1"), (b"Oo", "0"), (b"-", "")];

/// Marks a byte that is not a symbol.
const INVALID: u8 = 0xFF;

/// The value of every byte, or [`INVALID`].
pub(crate) static DIGITS: [u8; 256] = {
    let mut digits = [INVALID; 256];
    let mut digit = 0;
    while digit < 32 {
        digits[Case::Upper.alphabet()[digit] as usize] = digit as u8;
        digits[Case::Lower.alphabet()[digit] as usize] = digit as u8;
        digit += 1;
    }
    digits
};

/// Whether a byte is a symbol, in either case.
pub fn is_symbol(byte: u8) -> bool {
    DIGITS[usize::from(byte)] != INVALID
}

/// The upper-case symbol after `symbol`. There is none after `Z`, or after anything but an
/// upper-case symbol.
pub fn successor(symbol: u8) -> Option<u8> {
    let next = usize::from(DIGITS[usize::from(symbol)]) + 1;
    let next = Case::Upper.alphabet().get(next).copied();
    next.filter(|_| !symbol.is_ascii_lowercase())
}
