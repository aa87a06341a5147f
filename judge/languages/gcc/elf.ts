const [LOADED, INTERPRETER] = [1, 3];

/** The memory that a 64-bit executable's segments reserve, or nothing unless it is one that stands alone. */
export function staticSizeOf(bytes: Buffer): number | undefined {
  if (bytes.length < 64 || bytes.toString('latin1', 0, 6) !== '\x7fELF\x02\x01') return undefined;
  const [start, size, count] = [
    Number(bytes.readBigUInt64LE(32)),
    bytes.readUInt16LE(54),
    bytes.readUInt16LE(56),
  ];
  if (size !== 56 || start + size * count > bytes.length) return undefined;
  let total = 0;
  for (let at = start; at < start + size * count; at += size) {
    // A source can name any file as its interpreter, and the kernel would open that file.
    if (bytes.readUInt32LE(at) === INTERPRETER) return undefined;
    if (bytes.readUInt32LE(at) === LOADED) total += Number(bytes.readBigUInt64LE(at + 40));
  }
  return total;
}
