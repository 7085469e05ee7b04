import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applicationForm, appointmentForm, contactForm, issueMessages, positionForm, quoteForm } from '../schema';
import { email, line, paragraphs } from './fields';

const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) });

it.each(Object.entries({ contactForm, quoteForm, appointmentForm, applicationForm, positionForm }))(
  '%s answers any JSON with a sentence of ours for each fault',
  (_name, form) => {
    const input = fc.dictionary(fc.constantFrom(...Object.keys(form.shape)), fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(input, (value) => {
        const messages = form
          .safeParse(value, { error: issueMessages('it') })
          .error?.issues.map(({ message }) => message);
        expect(messages?.join('\n')).toMatch(/^(?![\s\S]*(Invalid|expected|undefined))\S/);
      }),
    );
  },
);

it('lets through only text that Postgres can store, and changes it no further the second time', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyText, fc.string({ unit: 'binary' })),
      fc.constantFrom(line(50), paragraphs(50)),
      (text, field) => {
        const { data = '' } = field.safeParse(text);
        expect([data.isWellFormed(), data.includes('\0'), field.parse(data)]).toEqual([true, false, data]);
      },
    ),
  );
});

it.each(["o'brien+soc@example.co.uk", 'info@xn--caff-8oa.example', 'a_b@sub.example.com'])(
  'accepts the address %s',
  (address) => {
    expect(email.parse(` ${address.toUpperCase()} `)).toBe(address);
  },
);

it.each(['a@b', 'a..b@example.com', 'a@example.com, b@example.com', '<a@example.com>', 'a@-example.com'])(
  'refuses the address %s',
  (address) => {
    expect(email.safeParse(address).success).toBe(false);
  },
);
