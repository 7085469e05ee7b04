import { expect, test } from 'vitest';
import { loadConfig } from '../../platform/config';
import { checkPasskeys } from './passkeys';

const check = (PUBLIC_URL: string, working: number, outdated: number) =>
  checkPasskeys(loadConfig({ PUBLIC_URL }), { required: true, members: [{ id: '', name: 'Anna', working, outdated }] });

test('doctor warns of passkeys that can’t work at this address', () => {
  expect(check('http://127.0.0.1:5000', 0, 0)).toEqual([]);
  expect(check('http://localhost:5000', 1, 1)).toMatchObject([{ level: 'ok' }]);
  expect(check('http://localhost:5000', 0, 1)[1]).toMatchObject({
    level: 'warn',
    text: expect.stringContaining('Anna'),
  });
  expect(check('http://127.0.0.1:5000', 0, 1)[0]?.mend).toContain('localhost');
});
