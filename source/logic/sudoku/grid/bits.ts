// Sets as bit masks. In a set of digits, bit 0 stands for the digit 1.

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function isSingleBit(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

export function digitBit(digit: number): number {
  return 1 << (digit - 1);
}

export function digitsOf(mask: number): number[] {
  return bitsOf(mask << 1);
}

export function allDigits(size: number): number {
  return (1 << size) - 1;
}

export function maskOf(digits: readonly number[]): number {
  return digits.reduce((mask, digit) => mask | digitBit(digit), 0);
}
