// The package gives its source as its types, and that does not pass our checks.

export function compress(bytes: Uint8Array, mode: number): Uint8Array;
export function decompress(bytes: Uint8Array): Uint8Array;
