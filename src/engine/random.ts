export const LARGEST_SEED = 0xffffffff;

/**
 * A seeded generator whose whole state is one 32-bit number. A game keeps that number in its own state,
 * makes a generator from it inside a step, and stores `state` again afterwards, so the step stays pure.
 * Game codes depend on this exact sequence: it must never change.
 */
export class Random {
  constructor(public state: number) {}

  /** From 0 up to, but not including, 1. A Weyl sequence passed through an integer hash. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** A copy in which every order is equally likely. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}
