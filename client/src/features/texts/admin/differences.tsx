import { LANGUAGES, type Language } from '@shared/rules/language';
import { type Changes, editedTexts, type TextPage } from '@shared/rules/texts';
import { differingKeys } from '@shared/rules/texts-edits';
import type { ReactNode } from 'react';
import { useEditing } from './editing';
import { useTextsMessages } from './messages';
import { firstKeyIn, useNames } from './names';

const CONTEXT_WORDS = 24;

/** A text, or a list as the first words of its items, a line each. */
function wording(page: TextPage, changes: Changes, language: Language, key: string): string {
  const { texts, lists } = editedTexts(page, changes, language);
  const items = lists[key]?.map((id) => `– ${texts[firstKeyIn(texts, `${key}.${id}`) ?? ''] || '…'}`);
  return items?.join('\n') ?? texts[key] ?? '';
}

/** Strikes out what goes and underlines what comes, between the words that both texts start and end with. */
function Change({ before, after }: { before: string; after: string }): ReactNode {
  const [old, next] = [before, after].map((text) => text.split(/(\s+)/)) as [string[], string[]];
  const most = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === next[start]) start++;
  while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
  const [gone, added] = [old, next].map((words) => words.slice(start, words.length - end).join(''));
  const tail = next.slice(next.length - end);
  return (
    <>
      {start > CONTEXT_WORDS && '… '}
      {next.slice(Math.max(0, start - CONTEXT_WORDS), start).join('')}
      {gone && <del className="text-muted">{gone}</del>}
      {gone && added && (gone.includes('\n') ? '\n' : ' ')}
      {added && <ins className="bg-accent-tint no-underline">{added}</ins>}
      {tail.slice(0, CONTEXT_WORDS).join('')}
      {end > CONTEXT_WORDS && ' …'}
    </>
  );
}

/** What changes on the page when it goes from one state to another. */
export function Differences({ from, to }: { from: Changes; to: Changes }): ReactNode {
  const t = useTextsMessages();
  const { definition } = useEditing().view;
  const names = useNames();
  const entries = differingKeys(from, to).map((key) => {
    const isList = key in from.lists || key in to.lists;
    const lines = (isList ? (['it'] as const) : LANGUAGES).map((language) => ({
      language,
      before: wording(definition, from, language, key),
      after: wording(definition, to, language, key),
    }));
    return { key, lines: lines.filter(({ before, after }) => before !== after) };
  });
  if (entries.length === 0) return <p className="text-sm text-muted">{t.history.same}</p>;
  return (
    <dl className="space-y-4 text-sm">
      {entries
        .filter(({ lines }) => lines.length > 0)
        .map(({ key, lines }) => (
          <div key={key}>
            <dt className="font-medium">{names.full(key)}</dt>
            {lines.map(({ language, before, after }) => (
              <dd key={language} className="mt-1 flex gap-3">
                <span className="w-5 shrink-0 pt-0.5 text-xs text-muted">{language.toUpperCase()}</span>
                <span lang={language} className="min-w-0 whitespace-pre-wrap wrap-anywhere">
                  <Change before={before} after={after} />
                </span>
              </dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
