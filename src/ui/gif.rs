//! Writes an animated GIF. Each frame holds only what has changed, in the 255 colours that it uses most.

const CLEAR: u16 = 256;
const END: u16 = 257;
const MOST_CODES: usize = 4096;
/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// Colours that agree in the top five bits of each channel count as one.
const BUCKETS: usize = 1 << 15;

/// Red, green, blue and an opacity, which is ignored.
pub(crate) type Pixel = [u8; 4];

pub(crate) struct Gif {
    size: [u16; 2],
    shown: Vec<Pixel>,
    bytes: Vec<u8>,
}

impl Gif {
    /// It loops for ever.
    pub fn new(size: [u16; 2]) -> Gif {
        let mut bytes = b"GIF89a".to_vec();
        bytes.extend(size.map(u16::to_le_bytes).as_flattened());
        bytes.extend(b"\x70\0\0!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0");
        Gif { size, shown: Vec::new(), bytes }
    }

    /// The pixels are row by row from the top.
    pub fn add(&mut self, pixels: Vec<Pixel>, hundredths_of_a_second: u16) {
        let is_new = |index: usize| self.shown.get(index) != Some(&pixels[index]);
        let (palette, nearest) =
            palette_for(&mut (0..pixels.len()).filter(|&index| is_new(index)).map(|index| pixels[index]));
        let index_of = |index: usize| if is_new(index) { nearest[bucket_of(pixels[index])] } else { UNCHANGED };
        let codes = compress(&(0..pixels.len()).map(index_of).collect::<Vec<_>>());
        let [low, high] = hundredths_of_a_second.to_le_bytes();
        // It lies over the last frame and has a transparent index. Then its corner, its size and its own palette.
        self.bytes.extend([b'!', 0xf9, 4, 0b101, low, high, UNCHANGED, 0, b',', 0, 0, 0, 0]);
        self.bytes.extend(self.size.map(u16::to_le_bytes).as_flattened());
        self.bytes.push(0x87);
        self.bytes.extend(palette.as_flattened());
        self.bytes.push(8);
        for block in codes.chunks(255) {
            self.bytes.push(block.len() as u8);
            self.bytes.extend(block);
        }
        self.bytes.push(0);
        self.shown = pixels;
    }

    pub fn file(&self) -> Vec<u8> {
        [&self.bytes[..], b";"].concat()
    }
}

fn bucket_of([red, green, blue, _]: Pixel) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

/// With the index that stands for each bucket.
fn palette_for(pixels: &mut dyn Iterator<Item = Pixel>) -> ([[u8; 3]; 256], Vec<u8>) {
    // The sum of each channel, and the count.
    let mut sums = vec![[0u32; 4]; BUCKETS];
    for pixel @ [red, green, blue, _] in pixels {
        sums[bucket_of(pixel)].iter_mut().zip([red, green, blue, 1]).for_each(|(sum, part)| *sum += u32::from(part));
    }
    let mean = |bucket: usize| [0, 1, 2].map(|channel| (sums[bucket][channel] / sums[bucket][3]) as u8);
    let used: Vec<usize> = (0..BUCKETS).filter(|&bucket| sums[bucket][3] > 0).collect();
    let (mut palette, mut nearest) = ([[0; 3]; 256], vec![0; BUCKETS]);
    // Each colour goes to the bucket that is served worst so far, counting all its pixels.
    let mut errors = vec![u64::from(u32::MAX); used.len()];
    for index in 0..UNCHANGED {
        let worst = (0..used.len()).max_by_key(|&at| errors[at] * u64::from(sums[used[at]][3]));
        let Some(color) = worst.filter(|&at| errors[at] > 0).map(|at| mean(used[at])) else { break };
        palette[usize::from(index)] = color;
        for (&bucket, error) in used.iter().zip(&mut errors) {
            let distance =
                mean(bucket).iter().zip(color).map(|(one, other)| u64::from(one.abs_diff(other)).pow(2)).sum();
            if distance < *error {
                (*error, nearest[bucket]) = (distance, index);
            }
        }
    }
    (palette, nearest)
}

/// A run of indices that has a code. Those that are one longer form a list.
#[derive(Clone, Copy, Default)]
struct Run {
    last_index: u8,
    first_longer: u16,
    next_alike: u16,
}

/// LZW, as GIF has it.
fn compress(indices: &[u8]) -> Vec<u8> {
    let (mut bytes, mut pending, mut pending_bits) = (Vec::new(), 0u32, 0);
    // A code is as wide as the highest that its reader knows by then.
    let mut write = |code: u16, known: usize| {
        pending |= u32::from(code) << pending_bits;
        pending_bits += (known.min(MOST_CODES) - 1).ilog2() + 1;
        while pending_bits >= 8 || (code == END && pending_bits > 0) {
            bytes.push(pending as u8);
            (pending, pending_bits) = (pending >> 8, pending_bits.saturating_sub(8));
        }
    };
    let no_runs = || vec![Run::default(); usize::from(END) + 1];
    let (mut runs, mut code) = (no_runs(), u16::from(indices[0]));
    write(CLEAR, runs.len());
    for &index in &indices[1..] {
        let first_longer = runs[usize::from(code)].first_longer;
        let mut longer = first_longer;
        while longer != 0 && runs[usize::from(longer)].last_index != index {
            longer = runs[usize::from(longer)].next_alike;
        }
        if longer != 0 {
            code = longer;
            continue;
        }
        write(code, runs.len());
        if runs.len() < MOST_CODES {
            runs[usize::from(code)].first_longer = runs.len() as u16;
            runs.push(Run { last_index: index, first_longer: 0, next_alike: first_longer });
        } else {
            write(CLEAR, MOST_CODES);
            runs = no_runs();
        }
        code = u16::from(index);
    }
    write(code, runs.len());
    write(END, runs.len() + 1);
    bytes
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests {
    use super::*;
    use crate::core::random::Random;

    /// Each frame as another decoder shows it, with its delay.
    pub(crate) fn decoded(file: &[u8]) -> Vec<(Vec<Pixel>, u16)> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(file).unwrap();
        let mut shown = vec![[0; 4]; usize::from(decoder.width()) * usize::from(decoder.height())];
        let mut frames = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let changes = shown.iter_mut().zip(frame.buffer.as_chunks().0).filter(|(_, new)| new[3] > 0);
            changes.for_each(|(old, new)| *old = *new);
            frames.push((shown.clone(), frame.delay));
        }
        frames
    }

    #[test]
    fn frames_of_few_colours_read_back_exactly_at_any_size() {
        let mut random = Random::new(17);
        for width in (1..600).chain([5_000, 30_000]) {
            let colours = 1 + random.next_u64() % 255;
            let mut pixel = || {
                let number = (random.next_u64() % colours) as u8;
                [number & 0xf0, number << 4, 77, 255]
            };
            let first: Vec<Pixel> = (0..width).map(|_| pixel()).collect();
            let second = first.iter().enumerate().map(|(at, &old)| if at % 7 < 2 { pixel() } else { old }).collect();
            let frames = vec![(first, 80), (second, 300)];
            let mut gif = Gif::new([width, 1]);
            frames.iter().for_each(|(pixels, delay)| gif.add(pixels.clone(), *delay));
            assert!(decoded(&gif.file()) == frames, "{width}");
        }
    }

    #[test]
    fn among_many_colours_a_large_area_keeps_its_own_and_the_rest_come_near() {
        let blend = (0..64 * 64).map(|at: u32| [(at % 64 * 4) as u8, (at / 64 * 4) as u8, 0, 255]);
        let pixels: Vec<Pixel> = blend.chain([[240, 217, 181, 255]; 64 * 8]).collect();
        let mut gif = Gif::new([64, 72]);
        gif.add(pixels.clone(), 1);
        let (shown, _) = &decoded(&gif.file())[0];
        assert_eq!(shown.last(), pixels.last());
        assert!(shown.as_flattened().iter().zip(pixels.as_flattened()).all(|(one, other)| one.abs_diff(*other) <= 20));
    }
}
