export type Weighted<T> = readonly (readonly [value: T, weight: number])[];

/** Seeded chance, so that a demo of one size, made at one moment, always has the same figures. */
export class Dice {
  private state: number;

  constructor(seed = 20_270_322) {
    this.state = seed % 2_147_483_647 || 1;
  }

  /** From 0 up to 1, by the Park–Miller generator. */
  next(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  oneOf<T>(values: readonly T[]): T {
    return values[this.between(0, values.length - 1)] as T;
  }

  weighted<T>(choices: Weighted<T>): T {
    let left = this.next() * choices.reduce((sum, choice) => sum + choice[1], 0);
    const chosen = choices.find((choice) => {
      left -= choice[1];
      return left <= 0;
    });
    return (chosen ?? choices[0])?.[0] as T;
  }
}
