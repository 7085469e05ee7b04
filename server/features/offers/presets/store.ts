import { type OfferTemplate, offerPresets, type PriceList, type TemplateKey } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { advisoryLock, type Queryable, transaction } from '../../../platform/database';
import { emit } from '../../../platform/events';
import { readSettings } from '../../../platform/settings';
import { checkNotStale } from '../../../platform/stale-edit';
import { socItems } from '../quote-lines';
import { DEFAULT_PRICE_ITEMS, defaultTemplate } from './defaults';

export const PRICE_LIST = 'price-list';
export const templateName = ({ service, language }: TemplateKey): string => `${service}.${language}`;

async function readPreset<Preset extends { version: number }>(
  db: Queryable,
  name: string,
  shipped: Preset,
): Promise<Preset> {
  const [saved] = await db.select().from(offerPresets).where(eq(offerPresets.name, name));
  return saved ? { ...shipped, ...saved.content, version: saved.version } : shipped;
}

declare module '../../../platform/events' {
  interface Events {
    'offer_preset.saved': { isPriceList: boolean };
  }
}

export function savePreset(ctx: Context, name: string, { version, ...content }: { version: number }): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, `offer-preset:${name}`);
    checkNotStale(await readPreset(tx, name, { version: 0 }), { version });
    const set = { content, version: version + 1 };
    await tx
      .insert(offerPresets)
      .values({ name, ...set })
      .onConflictDoUpdate({ target: offerPresets.name, set });
    await emit(tx, ctx, 'offer_preset.saved', { isPriceList: name === PRICE_LIST, at: ctx.clock.now() });
  });
}

export async function readPriceList(db: Queryable): Promise<PriceList> {
  const list = await readPreset(db, PRICE_LIST, { items: DEFAULT_PRICE_ITEMS, version: 0 });
  return { ...list, socItems: socItems((await readSettings(db)).pricing) };
}

export function readTemplate(db: Queryable, key: TemplateKey): Promise<OfferTemplate> {
  return readPreset(db, templateName(key), defaultTemplate(key));
}
