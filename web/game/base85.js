// Bytes as text that a script element can hold. Base 64 would add a third to them, and this adds a quarter.

/** The digits run from here to `~`, but for `<`, which could end the element. */
const FIRST = 41;
const SKIPPED = "<".charCodeAt(0);

/** @param {Uint8Array} bytes */
export function toBase85(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    const word = [0, 1, 2, 3].reduce((word, place) => word + (bytes[at + place] ?? 0) * 256 ** place, 0);
    // A last group of fewer bytes needs as many digits fewer.
    for (let place = 0; place <= Math.min(4, bytes.length - at); place++) {
      const code = FIRST + (Math.floor(word / 85 ** place) % 85);
      text += String.fromCharCode(code < SKIPPED ? code : code + 1);
    }
  }
  return text;
}

/** @param {string} text */
export function fromBase85(text) {
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let at = 0; at < text.length; at += 5) {
    let word = 0;
    for (let place = Math.min(at + 4, text.length - 1); place >= at; place--) {
      const code = text.charCodeAt(place);
      word = 85 * word + (code < SKIPPED ? code : code - 1) - FIRST;
    }
    words.setUint32((at / 5) * 4, word, true);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}
