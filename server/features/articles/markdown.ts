import MarkdownIt, { type Env, type Token } from 'markdown-it';

/** What one text may cost. Each is several times what the longest ordinary article needs. */
const ALLOWANCE = { blockTokens: 30_000, inlineTokens: 20_000, steps: 200_000 };
/** The parser drops whatever lies deeper than this. */
const MAX_NESTING = 40;
/** Longer than any real address. Encoding a host name takes time with the square of its length. */
const MAX_ADDRESS_LENGTH = 2000;

class TooComplex extends Error {}

function spend(env: Env, what: keyof typeof ALLOWANCE, amount = 1): void {
  const left = env as typeof ALLOWANCE;
  left[what] -= amount;
  if (left[what] < 0) throw new TooComplex();
}

// HTML stays text. Every address passes here, so that `body.ts` can keep a bad link's words and warn of it.
const parser = new MarkdownIt({ html: false, maxNesting: MAX_NESTING });
parser.validateLink = (): boolean => true;

const encodeAddress = parser.normalizeLink.bind(parser);
parser.normalizeLink = (address): string => (address.length > MAX_ADDRESS_LENGTH ? '' : encodeAddress(address));
parser.normalizeLinkText = (text): string => text;

// Tokens are counted as they are made: short rows under a wide header would make millions of cells.
parser.block.State = class extends parser.block.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    spend(this.env, 'blockTokens');
    if (this.level + nesting >= MAX_NESTING) throw new TooComplex();
    return super.push(type, tag, nesting);
  }
};
parser.inline.State = class extends parser.inline.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    spend(this.env, 'inlineTokens');
    return super.push(type, tag, nesting);
  }
};

/** A rule that matches nothing. It runs first wherever the parser looks, so it counts looking ahead too. */
function countStep({ env }: { env: Env }): boolean {
  spend(env, 'steps');
  return false;
}
parser.block.ruler.before('table', 'step', countStep, { alt: ['paragraph', 'reference', 'blockquote', 'list'] });
parser.inline.ruler.before('text', 'step', countStep);

// A quotation scans its lines without asking any rule, and the next one may scan them all again.
const tokenize = parser.block.tokenize.bind(parser.block);
parser.block.tokenize = (state, startLine, endLine): void => {
  if (state.parentType === 'blockquote') spend(state.env, 'steps', endLine - startLine);
  tokenize(state, startLine, endLine);
};

/** CommonMark with tables and strikethrough, in bounded time and memory. Null when that isn't enough for the text. */
export function tokensOf(markdown: string): Token[] | null {
  try {
    return parser.parse(markdown, { ...ALLOWANCE });
  } catch (error) {
    if (error instanceof TooComplex) return null;
    throw error;
  }
}
