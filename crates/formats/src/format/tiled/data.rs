//! A layer's tile numbers, out of each of Tiled's encodings.

use std::io::Read;

use base64::Engine;

use super::map::{Data, Layer};

/// The `count` numbers of a chunk, which may be the layer itself.
pub(super) fn numbers(chunk: &Layer, layer: &Layer, count: usize) -> Result<Vec<u32>, String> {
    let numbers = match &chunk.data {
        None => Vec::new(),
        Some(Data::Numbers(numbers)) => numbers.clone(),
        Some(Data::Text(text)) if layer.encoding == "base64" => {
            let bytes = decode_base64(text, &layer.compression, 4 * count)
                .map_err(|why| format!("the data is damaged: {why}"))?;
            bytes.as_chunks::<4>().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
        }
        Some(Data::Text(text)) => {
            let number =
                |word: &str| word.trim().parse().map_err(|_| "the data is damaged: expected tile numbers");
            text.split(',').map(number).collect::<Result<_, _>>()?
        }
    };
    match numbers.len() == count {
        true => Ok(numbers),
        false => Err(format!("the data does not have the {count} tiles of {}x{}", chunk.width, chunk.height)),
    }
}

/// A little more than `length` bytes at most.
fn decode_base64(
    text: &str,
    compression: &str,
    length: usize,
) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let packed = base64::prelude::BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))?;
    let mut bytes = Vec::new();
    let mut read = |reader: &mut dyn Read| reader.take(length as u64 + 4).read_to_end(&mut bytes);
    match compression {
        "" => read(&mut &packed[..])?,
        "zlib" => read(&mut flate2::bufread::ZlibDecoder::new(&packed[..]))?,
        "gzip" => read(&mut flate2::bufread::GzDecoder::new(&packed[..]))?,
        "zstd" => {
            let mut stream = ruzstd::decoding::StreamingDecoder::new(&packed[..])?;
            let count = read(&mut stream)?;
            // Unlike the other two, this decoder leaves the comparison to its caller.
            let stated = stream.decoder.get_checksum_from_data();
            if stated.is_some() && stated != stream.decoder.get_calculated_checksum() {
                return Err("its zstd checksum does not match".into());
            }
            count
        }
        other => return Err(format!("{other:?} is no compression of Tiled's").into()),
    };
    if bytes.len().is_multiple_of(4) { Ok(bytes) } else { Err("it ends inside a tile's number".into()) }
}
