import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mailboxOf } from './mailbox';

test.each([
  ['One+7@Example.com', 'one@example.com'],
  ['one+a+b@example.com', 'one@example.com'],
  ['m.rossi@example.com', 'm.rossi@example.com'],
  ['M.Ros.si+x@googlemail.com', 'mrossi@gmail.com'],
  ['+39@example.com', '+39@example.com'],
])('%s is the mailbox %s', (address, mailbox) => {
  expect(mailboxOf(address)).toBe(mailbox);
});

test('no tag or change of case makes another mailbox', () => {
  fc.assert(
    fc.property(fc.emailAddress(), fc.nat(), (address, tag) => {
      expect(mailboxOf(address.replace('@', `+${tag}@`).toUpperCase())).toBe(mailboxOf(address));
    }),
    { seed: 1 },
  );
});
