import { readFileSync } from 'node:fs';
import type { Dice } from '../../../server/cli/demo/dice';
import { fixture } from '../../../tests/support/requests';
import { AGENTS } from '../../../tests/support/user-agents';
import { type Attachment, formContent, jsonContent, type Message } from '../wire';
import { badText, spoil, spoilBytes } from './bad-values';
import { anyUuid, goodValue, type Source } from './good-values';
import type { Operation } from './operations';

export type Input = { params: Record<string, string>; query: unknown; body: unknown; file?: Attachment };

const IMAGE = readFileSync(new URL('../../../client/public/apple-touch-icon.png', import.meta.url));
const FILES: Record<string, [name: string, content: Buffer][]> = {
  cv: ['cv.pdf', 'cv.doc', 'cv.docx'].map((name) => [name, fixture(name)]),
  pdf: [['document.pdf', fixture('cv.pdf')]],
  file: ['leads-clean.csv', 'leads-italian-excel.csv'].map((name) => [name, fixture(name)]),
  logo: [['logo.png', IMAGE]],
  picture: [['picture.png', IMAGE]],
};
const ANY_FILE = Object.values(FILES).flat();
/** Parts of a path that no answer teaches, by the word before them and their name, or by their name alone. */
const FIXED_PARAMS: Record<string, string[]> = {
  language: ['it', 'en'],
  width: ['160', '2000'],
  'pages page': ['1'],
  'page page': ['1', '2'],
  place: ['home', 'about', 'booking'],
  'newest place': ['home', 'soc'],
};
const HEADERS = [
  'Content-Type',
  'Content-Encoding',
  'Accept-Language',
  'Accept-Encoding',
  'Idempotency-Key',
  'Origin',
  'Cookie',
  'User-Agent',
  'X-Forwarded-For',
  'Range',
  'If-Match',
];
const HEADER_VALUES = [
  'gzip',
  'br',
  'bytes=9999999-',
  'application/json; charset=utf-16',
  'multipart/form-data',
  'analytics-session=%',
];

/** Half a surrogate pair can't be encoded, and goes as the bytes that a careless encoder would send. */
const encode = (text: string): string => (/\p{Cs}/u.test(text) ? '%ED%A0%80' : encodeURIComponent(text));

function goodParams({ path }: Operation, { dice, memory }: Source): Input['params'] {
  const params = [...path.matchAll(/([^/]*)\/\{(\w+)\}/g)].map(([, before, name = '']) => {
    const keys = [before === 'logo-marks' ? 'pictures id' : `${before} ${name}`, name, `${before} id`, 'any id'];
    const fixed = keys.map((key) => FIXED_PARAMS[key]).find(Boolean);
    if (fixed) return [name, dice.oneOf(fixed)];
    const known = keys.map((key) => memory.recall(key, (value) => typeof value === 'string')).find(Boolean);
    return [name, encode(String(known ?? anyUuid(dice)))];
  });
  return Object.fromEntries(params);
}

export function goodInput(operation: Operation, source: Source): Input {
  const { query, body, fileField: field } = operation;
  const takesPdf = /\/(document|attachments|signing)$/.test(operation.path);
  const [name, content] = source.dice.oneOf(FILES[takesPdf ? 'pdf' : (field ?? '')] ?? ANY_FILE);
  return {
    params: goodParams(operation, source),
    query: query && goodValue(query, '', source),
    body: body && goodValue(body, '', source),
    file: field ? { field, name, content } : undefined,
  };
}

function search(query: unknown): string {
  const pairs = Object.entries(query ?? {}).flatMap(([name, value]) =>
    [value]
      .flat()
      .flatMap((item) =>
        item == null ? [] : `${encode(name)}=${encode(typeof item === 'string' ? item : JSON.stringify(item))}`,
      ),
  );
  // Node itself turns away a longer request line, before the app sees it.
  return pairs.length > 0 ? `?${pairs.join('&').slice(0, 12_000)}` : '';
}

export function toMessage({ method, path, body, fileField }: Operation, input: Input, cookie: string): Message {
  const content = fileField ? formContent(Object(input.body), input.file) : body && jsonContent(input.body);
  // Elsewhere the session would be ended by the sign-out route, and would keep page views from being counted.
  const session: Message['headers'] = /^\/api\/(admin|auth)\//.test(path) ? { Cookie: cookie } : {};
  return {
    method,
    path: path.replace(/\{(\w+)\}/g, (_, name) => input.params[name] ?? '') + search(input.query),
    headers: { 'User-Agent': AGENTS.chrome, ...session, ...content?.headers },
    body: content?.body,
  };
}

function spoilFile(file: Attachment, dice: Dice): Attachment | undefined {
  return dice.weighted([
    [{ ...file, content: spoilBytes(file.content, dice) }, 5],
    [{ ...file, content: dice.oneOf(ANY_FILE)[1] }, 1],
    [{ ...file, name: badText(dice, file.name) }, 3],
    [{ ...file, field: badText(dice) }, 1],
    [undefined, 1],
  ]);
}

/** A good input with one thing wrong: a field, a part of the address, the file, a header or the bytes themselves. */
export function badMessage(operation: Operation, good: Input, cookie: string, dice: Dice): Message {
  const send = (changes: Partial<Input> = {}): Message => toMessage(operation, { ...good, ...changes }, cookie);
  const names = Object.keys(good.params);
  const part = dice.weighted([
    ['header', 1],
    ['param', names.length > 0 ? 2 : 0],
    ['query', operation.query ? 12 : 0],
    ['body', operation.body ? 16 : 0],
    ['bytes', operation.body ? 1 : 0],
    ['file', good.file ? 16 : 0],
  ] as const);
  if (part === 'query' || part === 'body') return send({ [part]: spoil(operation[part], good[part], dice) });
  if (part === 'file') return send({ file: good.file && spoilFile(good.file, dice) });
  if (part === 'param') {
    const name = dice.oneOf(names);
    const text = badText(dice, good.params[name]);
    return send({
      params: { ...good.params, [name]: /^[!-~]+$/.test(text) && dice.chance(0.5) ? text : encode(text) },
    });
  }
  const message = send();
  if (part === 'bytes') return { ...message, body: message.body && spoilBytes(message.body, dice) };
  const value = dice.chance(0.5) ? dice.oneOf(HEADER_VALUES) : badText(dice).replace(/[^ -~]/g, 'é');
  return { ...message, headers: { ...message.headers, [dice.oneOf(HEADERS)]: value } };
}
