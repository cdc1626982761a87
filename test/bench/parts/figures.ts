export function median(numbers: number[]): number {
  return [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export function rounded(number: number, places = 0): number {
  return Number(number.toFixed(places));
}
