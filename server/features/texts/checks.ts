import { isDeepStrictEqual } from 'node:util';
import { refusedLinks } from '@shared/rules/clause-body';
import { LANGUAGES, type Language, type Localized } from '@shared/rules/language';
import {
  type Changes,
  editedTexts,
  flatten,
  isBody,
  listRule,
  MAX_TEXT_LENGTH,
  OWN_ID,
  type TextPage,
} from '@shared/rules/texts';
import { applyEdit, blankKeys, isInRemovedItem, missingPlaceholders } from '@shared/rules/texts-edits';
import { PLACEHOLDERS, unknownPlaceholders } from '@shared/rules/texts-placeholders';
import type { TextEditForm } from '@shared/schema';
import { AppError } from '../../platform/errors';

const LANGUAGE_NAMES = { it: { it: 'italiano', en: 'Italian' }, en: { it: 'inglese', en: 'English' } };

const braced = (names: string[]): string => names.map((name) => `{${name}}`).join(', ');

function refuse(code: 'invalid' | 'conflict', key: string, { it, en }: Localized): never {
  throw new AppError(code, { it: `${key}: ${it}`, en: `${key}: ${en}` }, { field: key });
}

function refuseMissing(changes: Changes, key: string): never {
  if (isInRemovedItem(changes, key)) {
    refuse('conflict', key, { it: 'questa voce non è più nell’elenco', en: 'this item is no longer in the list' });
  }
  refuse('invalid', key, { it: 'non esiste in questa pagina', en: 'does not exist on this page' });
}

function textProblem(key: string, text: string): Localized | null {
  const unknown = braced(unknownPlaceholders(text));
  const known = braced(Object.keys(PLACEHOLDERS));
  const [link] = isBody(key) ? refusedLinks(text) : [];
  if (unknown) {
    return {
      it: `segnaposto sconosciuto ${unknown}. Puoi usare ${known}`,
      en: `unknown placeholder ${unknown}. You can use ${known}`,
    };
  }
  if (link) {
    return {
      it: 'l’indirizzo di un link deve iniziare con https://, mailto:, tel: o /',
      en: 'a link’s address must start with https://, mailto:, tel: or /',
    };
  }
  if (!isBody(key) && text.length > MAX_TEXT_LENGTH) {
    return { it: `al massimo ${MAX_TEXT_LENGTH} caratteri`, en: `at most ${MAX_TEXT_LENGTH} characters` };
  }
  return null;
}

function listProblem(page: TextPage, key: string, ids: string[]): Localized | null {
  const { min, max, required } = listRule(page, key);
  const defaultIds = flatten(page.defaults.it).lists[key] ?? [];
  const stranger = ids.find((id) => !defaultIds.includes(id) && !OWN_ID.test(id));
  const missing = required.find((id) => !ids.includes(id));
  if (stranger !== undefined) {
    return {
      it: `la voce «${stranger}» non esiste; una nuova ha un id come own-a1b2c3d4`,
      en: `there is no item “${stranger}”; a new one has an id such as own-a1b2c3d4`,
    };
  }
  if (new Set(ids).size < ids.length) return { it: 'una voce compare due volte', en: 'an item appears twice' };
  if (missing) return { it: `la voce «${missing}» non si può togliere`, en: `the item “${missing}” can’t be removed` };
  if (ids.length < min) return { it: `il numero minimo di voci è ${min}`, en: `the fewest items allowed is ${min}` };
  if (ids.length > max) return { it: `il numero massimo di voci è ${max}`, en: `the most items allowed is ${max}` };
  return null;
}

/** A save that is sent twice finds its own words there, which is no conflict. */
function checkNotStale(page: TextPage, draft: Changes, language: Language, edit: TextEditForm): void {
  const { texts, lists } = editedTexts(page, draft, language);
  const current = new Map<string, unknown>(Object.entries({ ...texts, ...lists }));
  const wanted = new Map<string, unknown>(Object.entries({ ...edit.texts, ...edit.lists }));
  for (const [key, expected] of Object.entries(edit.expected ?? {})) {
    const now = current.get(key);
    if (now === undefined || isDeepStrictEqual(now, expected) || isDeepStrictEqual(now, wanted.get(key))) continue;
    refuse('conflict', key, {
      it: 'è stato modificato nel frattempo, in un’altra scheda o da un collega',
      en: 'has been changed in the meantime, in another tab or by a colleague',
    });
  }
}

/** The draft after an edit, or a refusal that names the first key at fault. */
export function checkedEdit(page: TextPage, draft: Changes, language: Language, edit: TextEditForm): Changes {
  checkNotStale(page, draft, language, edit);

  // Outer lists first, since an inner one may belong to an item that the same edit adds.
  let arranged = draft;
  for (const [key, ids] of Object.entries(edit.lists ?? {}).sort(([a], [b]) => a.length - b.length)) {
    if (!Object.hasOwn(editedTexts(page, arranged, language).lists, key)) refuseMissing(arranged, key);
    const problem = ids && listProblem(page, key, ids);
    if (problem) refuse('invalid', key, problem);
    arranged = applyEdit(page, arranged, language, { lists: { [key]: ids } });
  }

  const { texts } = editedTexts(page, arranged, language);
  for (const [key, text] of Object.entries(edit.texts ?? {})) {
    const dismissesOrphan = text === null && Object.hasOwn(draft[language], key);
    if (!Object.hasOwn(texts, key) && !dismissesOrphan) refuseMissing(arranged, key);
    const problem = text && textProblem(key, text);
    if (problem) refuse('invalid', key, problem);
  }
  for (const key of edit.reviewed ?? []) if (!Object.hasOwn(texts, key)) refuseMissing(arranged, key);

  return applyEdit(page, arranged, language, { texts: edit.texts, reviewed: edit.reviewed });
}

export function checkPublishable(page: TextPage, draft: Changes): void {
  const [key] = blankKeys(page, draft);
  if (key) {
    refuse('invalid', key, {
      it: 'scrivi il testo italiano prima di pubblicare',
      en: 'write the Italian text before publishing',
    });
  }
  for (const language of LANGUAGES) {
    const missing = braced(missingPlaceholders(page, draft, language));
    if (!missing) continue;
    const { it, en } = LANGUAGE_NAMES[language];
    throw new AppError('invalid', {
      it: `Nel testo ${it} manca ${missing}. Il sito applica i valori delle impostazioni: con il segnaposto la pagina resta vera anche quando cambiano.`,
      en: `The ${en} text lacks ${missing}. The site applies the values in the settings: the placeholder keeps the page true when they change.`,
    });
  }
}
