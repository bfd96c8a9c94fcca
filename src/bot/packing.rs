//! Tallies and weights as compact text, for storage and for messages to the worker.

use data_encoding::BASE64_NOPAD;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::neural::Network;
use super::tallies::Tallies;

fn decode<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_NOPAD
        .decode(String::deserialize(deserializer)?.as_bytes())
        .map_err(|_| Error::custom("bad base64"))
}

/// A count, then each key's distance from the one before and its value, as variable-length integers.
impl Serialize for Tallies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut previous = 0;
        let steps: Vec<(u64, i32)> =
            self.sorted().map(|(key, value)| (key - std::mem::replace(&mut previous, key), value)).collect();
        let bytes = postcard::to_allocvec(&steps).map_err(|_| serde::ser::Error::custom("out of memory"))?;
        serializer.serialize_str(&BASE64_NOPAD.encode(&bytes))
    }
}

impl<'de> Deserialize<'de> for Tallies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = decode(deserializer)?;
        let Ok((steps, [])) = postcard::take_from_bytes::<Vec<(u64, i32)>>(&bytes) else {
            return Err(Error::custom("bad tallies"));
        };
        let (mut tallies, mut key) = (Self::default(), 0_u64);
        for (step, value) in steps {
            key = key.saturating_add(step);
            tallies.set(key, value);
        }
        Ok(tallies)
    }
}

/// The number of inputs and of outputs, a byte each, then the weights as little-endian `f32`s.
impl Serialize for Network {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (inputs, outputs) = self.shape();
        let mut bytes = vec![inputs as u8, outputs as u8];
        bytes.extend(self.weights().iter().flat_map(|weight| weight.to_le_bytes()));
        serializer.serialize_str(&BASE64_NOPAD.encode(&bytes))
    }
}

impl<'de> Deserialize<'de> for Network {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = decode(deserializer)?;
        let [inputs, outputs, rest @ ..] = &bytes[..] else { return Err(Error::custom("no network")) };
        let weights: Vec<f32> = rest.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Self::from_weights((usize::from(*inputs), usize::from(*outputs)), &weights)
            .map_err(|_| Error::custom("bad network"))
    }
}
