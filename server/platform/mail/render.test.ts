import fc from 'fast-check';
import { expect, test } from 'vitest';
import { button, details, heading, type Letter, list, note, paragraph, quote } from './blocks';
import { renderHtml } from './render-html';
import { renderText } from './render-text';
import { withDefaults } from './smtp';

function letter(text: string, url = `https://example.com/${text}`): Letter {
  const blocks = [heading, paragraph, quote, note].map((block) => block(text));
  blocks.push(details([{ label: text, value: text, url }]), list([{ text, url }]), button(text, url));
  return { subject: text, language: 'it', brand: text, blocks, footer: [text] };
}

const markup = (html: string) => html.replace(/[^<>"]/g, '');

test('no text adds markup, wherever it is put', () => {
  const unit = fc.constantFrom('<', '>', '"', "'", '&', '/', 'a', ' ', '-->');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      expect(markup(renderHtml(letter(text)))).toBe(markup(renderHtml(letter('x'))));
      expect(renderText(letter(text))).toContain(`> ${text}`);
    }),
  );
});

test('only web, mail and phone addresses become links, and nothing is loaded', () => {
  expect(renderHtml(letter('x', 'javascript:alert(1)'))).not.toMatch(/href=|src=|url\(/);
});

test('a password requires TLS with a checked certificate, except on this machine or when the operator says so', () => {
  const options = (url: string) => Object.fromEntries(new URL(withDefaults(url, 'https://example.com')).searchParams);
  expect(options('smtp://a:b@mail.example.com')).toMatchObject({
    requireTLS: 'true',
    'tls.rejectUnauthorized': 'true',
  });
  expect(options('smtp://a:b@127.0.0.1')).toMatchObject({ requireTLS: 'false', 'tls.rejectUnauthorized': 'false' });
  expect(options('smtp://a:b@mail.example.com?requireTLS=false').requireTLS).toBe('false');
});

test.each([
  ['smtp://mail.example.com', 'https://www.example.com:8443', 'www.example.com'],
  ['smtp://mail.example.com', 'http://192.0.2.1', '[192.0.2.1]'],
  ['smtp://mail.example.com', 'http://[2001:db8::1]', '[IPv6:2001:db8::1]'],
  ['smtp://mail.example.com?name=relay.example.com', 'https://www.example.com', 'relay.example.com'],
])('%s is greeted from %s as %s', (smtpUrl, publicUrl, name) => {
  expect(new URL(withDefaults(smtpUrl, publicUrl)).searchParams.get('name')).toBe(name);
});
