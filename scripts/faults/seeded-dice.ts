import { createHash } from 'node:crypto';
import { Dice } from '../../server/cli/demo/dice';

/** Dice whose throws follow from a seed, however close it is to another. */
export class SeededDice extends Dice {
  private throws = 0;

  constructor(private readonly seed: string) {
    super();
  }

  override next(): number {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.throws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }
}
