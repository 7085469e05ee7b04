import { cli } from '../../tests/support/cli';
import { fuzz } from './fuzzer/fuzz';
import { figure, tally } from './measures';
import type { Scenario } from './scenario';
import { survival } from './stage';

const INPUTS = 10_000;

export const scenario: Scenario = {
  description: `send ${figure(INPUTS)} bad inputs, made from the API's own description`,
  async run(stage, dice) {
    // Random calls seldom get as far as a sent offer or a contract, and the demo has both.
    const demo = await cli(['demo'], stage.app.env).finished;
    if (demo.code !== 0) throw new Error(`The demo was not filled: ${demo.stderr}`);
    const target = { url: stage.url, databaseUrl: stage.postgres.url, cookie: await stage.signIn() };
    const { statuses, routes, neverAccepted, slowestMs, failures, halfStored } = await fuzz(target, dice, INPUTS);
    const logged = stage.app.output().match(/^\{"level":(50|60|"error"|"fatal").*/gm) ?? [];
    for (const problem of [...failures, ...halfStored, ...logged].slice(0, 60)) console.error(`  ${problem}`);
    if (neverAccepted.length > 0) console.error(`  Only ever refused: ${neverAccepted.join(', ')}`);
    return [
      {
        promise: `${figure(INPUTS)} bad inputs, and the odd ones that pass: no 500 and no hang`,
        seen: `${tally(statuses)}; slowest ${figure(slowestMs)} ms`,
        holds: failures.length === 0,
      },
      {
        promise: 'The inputs get past sign-in, ids and rate limits',
        seen: `${routes - neverAccepted.length} of ${routes} routes also accepted an input`,
        holds: neverAccepted.length < routes / 10,
      },
      {
        promise: 'A refusal stores nothing, and no job fails on what was stored',
        seen: `${halfStored.length} writes by refused calls; ${logged.length} errors logged`,
        holds: halfStored.length === 0 && logged.length === 0,
      },
      await survival(stage),
    ];
  },
};
