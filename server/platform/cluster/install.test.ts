import { describe, expect, test } from 'vitest';
import { chooseBinaries, postgresPlan } from './binaries';
import { install } from './programs';

describe('choosing among installed versions', () => {
  const installed = [14, 17, 15].map((major) => ({ major, directory: `/pg/${major}` }));

  test('new data takes the newest, and never one older than 15', () => {
    expect(chooseBinaries(installed)?.major).toBe(17);
    expect(chooseBinaries(installed.slice(0, 1))).toBeUndefined();
  });

  test('existing data takes its own version or none', () => {
    expect(chooseBinaries(installed, 15)?.major).toBe(15);
    expect(chooseBinaries(installed, 16)).toBeUndefined();
  });
});

test.each([
  [true, ['apt-get', 'conda'], undefined, /^env .* apt-get install -y .* postgresql$/],
  [false, ['apt-get', 'sudo'], 16, /^sudo env .* apt-get install -y .* postgresql-16$/],
  [false, ['brew'], 16, /^brew install postgresql@16$/],
  [false, ['apt-get', 'micromamba'], 16, /^micromamba create .* -c conda-forge postgresql=16$/],
  [true, ['brew', 'conda'], undefined, /^conda create -y -p \/opt\/bastione\/postgresql /],
])('root: %s, with %j, version %s', (root, programs, major, command) => {
  const plan = postgresPlan({ root, has: (program) => programs.includes(program) }, major);
  expect(plan?.at(-1)?.join(' ')).toMatch(command);
});

describe('installing', () => {
  async function attempt({ interactive = false, root = false, answer = false, succeeds = true }) {
    const events: string[] = [];
    const plan = [
      ['get', 'update'],
      ['get', 'it'],
    ];
    const record = (event: string, result: boolean) => Promise.resolve(events.push(event) > 0 && result);
    await install('It', plan, () => {}, {
      interactive,
      root,
      confirm: () => record('asked', answer),
      run: (command) => record(command.join(' '), succeeds),
    }).catch((error) => events.push(error.message));
    return events;
  }
  const advice = 'It is not installed. Install it with: get update && get it';

  test('asks first on a terminal, root too', async () => {
    expect(await attempt({ interactive: true, answer: true })).toEqual(['asked', 'get update', 'get it']);
    expect(await attempt({ interactive: true, root: true })).toEqual(['asked', advice]);
  });

  test('with no terminal, root goes ahead and others are told what to run', async () => {
    expect(await attempt({ root: true })).toEqual(['get update', 'get it']);
    expect(await attempt({})).toEqual([advice]);
  });

  test('stops at the command that fails', async () => {
    expect(await attempt({ root: true, succeeds: false })).toEqual(['get update', expect.stringContaining('failed')]);
  });
});
