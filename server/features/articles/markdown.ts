import MarkdownIt, { type Token } from 'markdown-it';

/** Several times what the longest ordinary article needs. */
const MAX_BLOCK_TOKENS = 30_000;
const MAX_INLINE_TOKENS = 20_000;
/** The parser drops whatever lies deeper than this. */
const MAX_NESTING = 40;

class TooComplex extends Error {}

// HTML stays text. Every address passes here, so that `body.ts` can keep a bad link's words and warn of it.
const parser = new MarkdownIt({ html: false, maxNesting: MAX_NESTING });
parser.validateLink = (): boolean => true;

const encodeAddress = parser.normalizeLink.bind(parser);
/** Longer than any real address. Encoding a host name takes time with the square of its length. */
const MAX_ADDRESS_LENGTH = 2000;
parser.normalizeLink = (address): string => (address.length > MAX_ADDRESS_LENGTH ? '' : encodeAddress(address));
parser.normalizeLinkText = (text): string => text;

// Tokens are counted as they are made: short rows under a wide header would make millions of cells.
parser.block.State = class extends parser.block.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (this.tokens.length >= MAX_BLOCK_TOKENS || this.level + nesting >= MAX_NESTING) throw new TooComplex();
    return super.push(type, tag, nesting);
  }
};

parser.inline.State = class extends parser.inline.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    const count = this.env as { inlineTokens: number };
    if (++count.inlineTokens > MAX_INLINE_TOKENS) throw new TooComplex();
    return super.push(type, tag, nesting);
  }
};

/** CommonMark with tables and strikethrough, in bounded time and memory. Null when that isn't enough for the text. */
export function tokensOf(markdown: string): Token[] | null {
  try {
    return parser.parse(markdown, { inlineTokens: 0 });
  } catch (error) {
    if (error instanceof TooComplex) return null;
    throw error;
  }
}
