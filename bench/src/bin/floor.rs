//! `floor FILE` reads a file and does nothing else: no solver can be quicker.

use std::error::Error;
use std::fs::File;
use std::io::Read;

fn main() -> Result<(), Box<dyn Error>> {
    let mut file = File::open(std::env::args().nth(1).ok_or("usage: floor FILE")?)?;
    let mut block = vec![0; 96 << 10];
    while file.read(&mut block)? > 0 {}
    Ok(())
}
