import iconv from 'iconv-lite';

const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\(.)|([{}])|([^\\{}\r\n])/gis;

/** Groups that hold no text of the document. So does any that starts with `\*`, except a shape with its text box. */
const SKIPPED = /^(fonttbl|colortbl|stylesheet|info|pict|fldinst|sp|shprslt|nonshppict|listtable|revtbl)$/;

const CHARACTERS = new Map([
  ...['par', 'line', 'row', 'page', 'sect', '\n', '\r'].map((name) => [name, '\n'] as const),
  ...Object.entries({ tab: '\t', cell: '\t', nestcell: '\t', bullet: '•', endash: '–', emdash: '—' }),
  ...Object.entries({ lquote: '‘', rquote: '’', ldblquote: '“', rdblquote: '”', '~': ' ', _: '-' }),
  ...['\\', '{', '}'].map((sign) => [sign, sign] as const),
]);

/** Word and WordPad also save RTF under the name .doc. */
export function rtfText(content: Buffer): string {
  const source = content.toString('latin1');
  const codePage = `cp${/\\ansicpg(\d+)/.exec(source)?.[1]}`;
  const encoding = iconv.encodingExists(codePage) ? codePage : 'cp1252';
  const decode = (byte: number): string => iconv.decode(Buffer.of(byte), encoding);

  const outer: { isSkipped: boolean; standIns: number }[] = [];
  let group = { isSkipped: false, standIns: 1 };
  /** After a Unicode character come some that stand in for it in old readers. */
  let toDrop = 0;
  let text = '';

  function add(character: string): void {
    if (toDrop > 0) toDrop--;
    else if (!group.isSkipped) text += character;
  }

  for (const [, word, number, hex, symbol, brace, plain] of source.matchAll(TOKEN)) {
    if (brace) {
      if (brace === '{') outer.push({ ...group });
      else group = outer.pop() ?? group;
      toDrop = 0;
    } else if (plain) add(plain < '\x80' ? plain : decode(plain.charCodeAt(0)));
    else if (hex) add(decode(Number.parseInt(hex, 16)));
    else if (symbol === '*' || SKIPPED.test(word ?? '')) group.isSkipped = true;
    else if (word === 'shpinst') group.isSkipped = outer.at(-1)?.isSkipped ?? false;
    else if (word === 'uc') group.standIns = Number(number);
    else if (word === 'u') {
      if (!group.isSkipped) text += String.fromCharCode(Number(number));
      toDrop = group.standIns;
    } else {
      const character = CHARACTERS.get(word ?? symbol ?? '');
      if (character) add(character);
    }
  }
  return text;
}
