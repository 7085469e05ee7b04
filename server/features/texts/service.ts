import { isDeepStrictEqual } from 'node:util';
import type { Language, Localized } from '@shared/rules/language';
import { type Changes, type Dictionary, editedTexts, NO_CHANGES } from '@shared/rules/texts';
import { behindKeys, differingKeys, orphansOf, withoutLeftovers } from '@shared/rules/texts-edits';
import { pageTexts, type TextEditForm, type TextPageSummary, type TextPageView } from '@shared/schema';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { readSettings } from '../../platform/settings';
import { checkedEdit, checkPublishable } from './checks';
import { readVersion, recordDraft } from './history';
import { keepOutgoing, readEdition, wordsOf } from './legal';
import { definitionOf, lockStored, PAGES, readStored, type Stored, unedited, writeStored } from './store';

declare module '../../platform/events' {
  interface Events {
    'texts.published': { page: string; pageName: Localized };
  }
}

/** The page that a call is about, the language to answer in, and the revision that the caller last read. */
export type Step = { page: string; language: Language; revision?: number };

const STALE = {
  it: 'La bozza è cambiata nel frattempo, in un’altra scheda o per mano di un collega. Rileggila e riprova.',
  en: 'The draft has changed in the meantime, in another tab or by a colleague. Look it over and try again.',
};

/** What visitors read. A legal page also carries its `edition`. */
export async function readPublished(ctx: Context, page: string, language: Language): Promise<Dictionary> {
  const edition = await readEdition(ctx.db, page);
  const changes = (await readStored(ctx.db, page)).published;
  const words = wordsOf(page, { changes, settings: await ctx.settings.get() }, language);
  return Object.assign(words, edition && { edition });
}

export async function listPages({ db }: Pick<Context, 'db'>): Promise<TextPageSummary[]> {
  const rows = await db.select().from(pageTexts);
  return [...PAGES].map(([page, definition]) => {
    const { draft, published, publishedAt } = rows.find((row) => row.page === page) ?? unedited(page);
    return {
      page,
      name: definition.name,
      path: definition.path,
      isLegal: Boolean(definition.legalSince),
      publishedAt,
      edited: differingKeys(draft, NO_CHANGES).length,
      unpublished: differingKeys(draft, published).length,
      behind: behindKeys(definition, draft).length,
      orphans: orphansOf(definition, draft).length,
    };
  });
}

async function viewOf(db: Queryable, stored: Stored, language: Language): Promise<TextPageView> {
  const definition = definitionOf(stored.page);
  return {
    ...stored,
    ...editedTexts(definition, stored.draft, language),
    language,
    definition,
    behind: behindKeys(definition, stored.draft),
    orphans: orphansOf(definition, stored.draft),
    edition: await readEdition(db, stored.page),
  };
}

export async function readPage({ db }: Context, { page, language }: Step): Promise<TextPageView> {
  return viewOf(db, await readStored(db, page), language);
}

function changePage(
  ctx: Context,
  { page, language, revision }: Step,
  change: (tx: Tx, stored: Stored) => Promise<Partial<Stored>>,
): Promise<TextPageView> {
  definitionOf(page);
  return transaction(ctx.db, async (tx) => {
    const before = await lockStored(tx, page);
    if (revision !== undefined && revision !== before.revision) throw new AppError('conflict', STALE);
    const after = { ...before, ...(await change(tx, before)) };
    if (isDeepStrictEqual(before, after)) return viewOf(tx, before, language);
    return viewOf(tx, await writeStored(tx, { ...after, revision: before.revision + 1 }), language);
  });
}

export function saveDraft(ctx: Context, step: Step, edit: TextEditForm): Promise<TextPageView> {
  return changePage(ctx, step, async (_tx, { draft }) => ({
    draft: checkedEdit(definitionOf(step.page), draft, step.language, edit),
  }));
}

/** Publishes both languages. With nothing new to say, it leaves the date and the history alone. */
export function publish(ctx: Context, step: Step): Promise<TextPageView> {
  return changePage(ctx, step, async (tx, stored) => {
    const { page, published } = stored;
    const draft = withoutLeftovers(stored.draft);
    checkPublishable(definitionOf(page), draft);
    if (!(await recordDraft(tx, ctx, { ...stored, draft }, 'published'))) return { draft, published: draft };

    const settings = await readSettings(tx);
    const now = ctx.clock.now();
    await keepOutgoing(tx, page, { changes: published, settings }, { changes: draft, settings }, now);
    await emit(tx, ctx, 'texts.published', { page, pageName: definitionOf(page).name, at: now });
    return { draft, published: draft, publishedAt: now };
  });
}

/** The draft that is replaced goes to the history, so this can be undone. */
function replaceDraft(ctx: Context, step: Step, replacement: (stored: Stored) => Changes): Promise<TextPageView> {
  return changePage(ctx, step, async (tx, stored) => {
    const draft = replacement(stored);
    if (differingKeys(stored.draft, draft).length > 0) await recordDraft(tx, ctx, stored, 'draft');
    return { draft };
  });
}

export function discardDraft(ctx: Context, step: Step): Promise<TextPageView> {
  return replaceDraft(ctx, step, ({ published }) => published);
}

export function resetDraft(ctx: Context, step: Step): Promise<TextPageView> {
  return replaceDraft(ctx, step, () => NO_CHANGES);
}

export async function restoreVersion(ctx: Context, step: Step, id: string): Promise<TextPageView> {
  const { changes } = await readVersion(ctx, step.page, id);
  return replaceDraft(ctx, step, () => changes);
}
