//! The KSUID text: 160 bits as 27 Base62 characters.

/// The Unix second that a KSUID counts from.
pub const EPOCH: u64 = 1_400_000_000;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Most significant first, so the first limb is the seconds.
pub type Limbs = [u32; 5];

pub fn encode(mut limbs: Limbs) -> [u8; 27] {
    let mut text = [0; 27];
    for symbol in text.iter_mut().rev() {
        let mut remainder = 0;
        for limb in &mut limbs {
            let dividend = remainder << 32 | u64::from(*limb);
            (*limb, remainder) = ((dividend / 62) as u32, dividend % 62);
        }
        *symbol = ALPHABET[remainder as usize];
    }
    text
}

/// `None` for a foreign character or more than 160 bits.
pub fn decode(text: &[u8; 27]) -> Option<Limbs> {
    let mut limbs = [0; 5];
    for symbol in text {
        let mut carry = ALPHABET.iter().position(|known| known == symbol)? as u64;
        for limb in limbs.iter_mut().rev() {
            let product = u64::from(*limb) * 62 + carry;
            (*limb, carry) = (product as u32, product >> 32);
        }
        if carry != 0 {
            return None;
        }
    }
    Some(limbs)
}
