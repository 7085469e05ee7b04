const ORIGINAL_BELOW =
  /^-{2,20} ?(messaggio originale|original message|message d'origine|ursprüngliche nachricht) ?-{2,20}$/i;
const RULE = /^[-_]{10,}$/;
// Outlook repeats the headers of the mail that it answers, in the writer's language. Gmail's plain text stars them.
const FROM_LINE = /^\*?(da|from|de|von) ?:/i;
const DATE_LINE = /^\*?(inviato|data|sent|date|envoyé|enviado|gesendet|datum) ?:/i;
const SUBJECT_LINE = /^\*?(oggetto|ogg|subject|objet|asunto|betreff) ?:/i;
const HEADER_LINES = 8;
const ATTRIBUTION = /^(il|in data|on|le|el|am) .*(ha scritto|wrote|a écrit|escribió|schrieb.*) ?:$/i;
const YEAR = /\b20\d\d\b|\d\/\d\d?\/\d\d/;
const MAX_ATTRIBUTION_LINES = 3;
const MAX_ATTRIBUTION_LENGTH = 400;

const isQuoted = (line: string): boolean => line.startsWith('>');

function startsRepeatedHeaders(lines: string[], at: number): boolean {
  if (!FROM_LINE.test(lines[at] ?? '')) return false;
  const below = lines.slice(at + 1, at + HEADER_LINES);
  return below.some((line) => DATE_LINE.test(line)) && below.some((line) => SUBJECT_LINE.test(line));
}

/** How many lines "On 11 January 2027, Anna wrote:" takes here, as it may be wrapped. Zero if it doesn't start here. */
function attributionLength(lines: string[], at: number): number {
  // Without the year, this is a sentence of the writer's that starts the same way.
  if (!YEAR.test(lines[at] ?? '')) return 0;
  for (let count = 1; count <= MAX_ATTRIBUTION_LINES && lines[at + count - 1]; count++) {
    const text = lines.slice(at, at + count).join(' ');
    if (count > 1 && YEAR.test(lines[at + count - 1] ?? '')) break;
    if (text.length <= MAX_ATTRIBUTION_LENGTH && ATTRIBUTION.test(text)) return count;
  }
  return 0;
}

/** Where the ">" lines start that run to the end, or to a signature below them. Answers between quotes come before. */
function startOfLastQuote(lines: string[]): number {
  const last = lines.findLastIndex(isQuoted);
  const below = lines.slice(last + 1).find(Boolean);
  if (last < 0 || (below !== undefined && below !== '--')) return lines.length;
  return lines.findLastIndex((line, at) => at < last && line !== '' && !isQuoted(line)) + 1;
}

function startOfHistory(lines: string[]): number {
  const lastQuote = startOfLastQuote(lines);
  for (let at = 0; at < lastQuote; at++) {
    if (ORIGINAL_BELOW.test(lines[at] ?? '')) return at;
    if (startsRepeatedHeaders(lines, at)) {
      const above = lines.findLastIndex((line, index) => index < at && line !== '');
      return RULE.test(lines[above] ?? '') ? above : at;
    }
    const length = attributionLength(lines, at);
    if (length === 0) continue;
    const next = lines.slice(at + length, at + length + 2).find(Boolean) ?? '';
    // Some webmail marks nothing of what it quotes. The sender's address then tells its line from a sentence.
    const namesAddress = lines.slice(at, at + length).some((line) => line.includes('@'));
    if (isQuoted(next) ? at + length >= lastQuote : namesAddress) return at;
  }
  return lastQuote;
}

/** Cuts a body in two where its quoted history starts, dropping nothing. When in doubt, text stays in view. */
export function foldHistory(body: string): { text: string; quotedText: string } {
  const lines = body.split('\n');
  const start = startOfHistory(lines.map((line) => line.trim()));
  const text = lines.slice(0, start).join('\n').trim();
  return text ? { text, quotedText: lines.slice(start).join('\n').trim() } : { text: body, quotedText: '' };
}
