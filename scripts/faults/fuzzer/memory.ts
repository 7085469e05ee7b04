import type { Dice } from '../../../server/cli/demo/dice';

const KEPT = 40;
const FIELD_DEPTH = 5;

/** Where a field's name doesn't say which part of a path it fills. */
const ALIASES: Record<string, string> = {
  personId: 'people id',
  manageUrl: 'booking token',
  link: 'offers token',
  'versions number': 'earlier number',
  previewPath: 'article-previews token',
  documentPath: 'documents token',
  campaignId: 'articles id',
  publishedSlug: 'by-slug slug',
  startsAt: 'appointmentDate',
};

/** Several answers give a private link as plain `url`, and only the link says what its token opens. */
const PRIVATE_LINK = /\/(calendar|interview)\/([\w-]+)/;

/** `socQuoteId` names a row of `soc-quotes`. */
function keyOf(field: string): string {
  const rows = /^(.+)Id$/.exec(field)?.[1]?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return ALIASES[field] ?? (rows ? `${rows}s id` : field);
}

/** The values that the app has answered with. Sent back, they get an input past the 404 and the first checks. */
export class Memory {
  private readonly values = new Map<string, unknown[]>();

  constructor(private readonly dice: Dice) {}

  /** `collection` is what the `id` of this value would be an id of. */
  learn(collection: string, value: unknown, depth = 0): void {
    if (typeof value !== 'object' || value === null || depth > FIELD_DEPTH) return;
    // Its own session, which it would go on to end.
    if ('isCurrent' in value && value.isCurrent) return;
    // Lists come newest first, and the newest should be remembered last.
    if (Array.isArray(value)) for (const item of value.toReversed()) this.learn(collection, item, depth + 1);
    else {
      for (const [field, inner] of Object.entries(value)) {
        if (inner === null || field === 'appointmentDate') continue;
        const key = field === 'id' ? `${collection} id` : keyOf(field);
        this.keep(key, key.endsWith(' token') ? String(inner).split('/').pop() : inner);
        const [, opens, token] = (field === 'url' && PRIVATE_LINK.exec(String(inner))) || [];
        if (token) this.keep(`${opens} token`, token);
        if (field === 'id') this.keep('any id', inner);
        // Elsewhere a page is an address or a number, and a path's parameters are all text.
        if (field === 'page' || field === 'number') this.keep(`${collection} ${field}`, String(inner));
        this.learn(field, inner, depth + 1);
      }
    }
  }

  /** Mostly the latest, so that one call goes on from where another left off. */
  recall(field: string, fits: (value: unknown) => boolean = () => true): unknown {
    const known = (this.values.get(keyOf(field)) ?? []).filter(fits);
    return structuredClone(this.dice.chance(0.5) ? known.at(-1) : this.dice.oneOf(known));
  }

  private keep(key: string, value: unknown): void {
    const others = (this.values.get(key) ?? []).filter((other) => other !== value);
    this.values.set(key, [...others.slice(1 - KEPT), value]);
  }
}
