import { ACTIVITY_IDS, type ActivityId, knownActivities } from '@shared/rules/nis2/activities';
import { ACTIVITY_NAMES, answerWords } from '@shared/rules/nis2/words';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { Checkbox } from '@/ui/toggle';
import { findActivities } from './find-activities';
import { useQuestionMessages } from './messages';

const COMMON: ActivityId[] = ['machinery', 'food', 'health', 'managed-it', 'chemicals', 'other'];

type Props = { given: ActivityId[]; onAnswer(activities: ActivityId[] | null): void };

export function ActivityPicker({ given, onAnswer }: Props): ReactNode {
  const t = useQuestionMessages();
  const language = useLanguage();
  const [chosen, setChosen] = useState(given);
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const [isRefused, setRefused] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const next = useRef<HTMLButtonElement>(null);

  function offer(): { ids: ActivityId[]; caption: string; otherHint?: string } {
    if (query.trim().length < 2) {
      return showsAll ? { ids: ACTIVITY_IDS, caption: t.search.all } : { ids: COMMON, caption: t.search.common };
    }
    const { ids, lookalike } = findActivities(query);
    if (ids.length === 0) return { ids: ['other'], caption: t.search.nothing, otherHint: t.search.nothingHint };
    return { ids, caption: t.search.found(ids.length), otherHint: lookalike && t.lookalikes[lookalike] };
  }
  const { ids, caption, otherHint } = offer();

  function toggle(id: ActivityId): void {
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : knownActivities([...chosen, id]));
    setRefused(false);
  }

  const focusList = (): void => list.current?.querySelector('input')?.focus();

  function showAll(): void {
    flushSync(() => {
      setQuery('');
      setShowsAll(true);
    });
    focusList();
  }

  /** Enter leads to what was found, which on a phone also puts the keyboard away. */
  function leaveSearch(event: KeyboardEvent): void {
    if (event.key === 'Enter') focusList();
  }

  return (
    <div className="[&_:is(input,ul_button,.link)]:scroll-mb-28">
      <TextField
        type="search"
        label={t.search.label}
        placeholder={t.search.placeholder}
        autoComplete="off"
        maxLength={100}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={leaveSearch}
      />
      <p role="status" className="mt-5 border-b pb-2 text-sm text-muted">
        {caption}
      </p>
      <ul ref={list} className="grid gap-x-8 md:grid-cols-2">
        {ids.map((id) => (
          <li key={id} className="border-b pb-3 md:only:col-span-2">
            <Checkbox
              label={<span className="py-2 leading-snug font-medium">{ACTIVITY_NAMES[id][language]}</span>}
              hint={(id === 'other' && otherHint) || t.covers[id]}
              checked={chosen.includes(id)}
              onChange={() => toggle(id)}
            />
          </li>
        ))}
      </ul>
      {ids !== ACTIVITY_IDS && (
        <button type="button" className="link mt-1 min-h-11 text-base" onClick={showAll}>
          {t.search.showAll}
        </button>
      )}
      {chosen.length > 0 && (
        <ul aria-label={t.search.chosen} className="mt-3 flex flex-wrap gap-2">
          {chosen.map((id) => (
            <li key={id}>
              <button
                type="button"
                aria-label={t.search.remove(ACTIVITY_NAMES[id][language])}
                onClick={() => {
                  toggle(id);
                  next.current?.focus();
                }}
                className="flex min-h-11 items-center gap-2 rounded-control border border-line-strong bg-accent-tint px-3 text-left text-sm font-medium transition-colors hover:border-text"
              >
                {ACTIVITY_NAMES[id][language]}
                <Icon name="close" className="size-4" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {isRefused && (
        <p role="alert" className="mt-3 text-sm text-danger">
          {t.search.chooseOne}
        </p>
      )}
      <div
        className={cx(
          'mt-1 -mb-3 flex gap-3 bg-surface py-3 *:max-sm:grow',
          // Once there is a choice, the way on stays in sight however long the list is.
          chosen.length > 0 && 'above-bottom-bar sticky bottom-(--bottom-bar,0px)',
        )}
      >
        <Button ref={next} onClick={() => (chosen.length > 0 ? onAnswer(chosen) : setRefused(true))}>
          {t.next}
          <Icon name="arrow-right" />
        </Button>
        <Button variant="secondary" onClick={() => onAnswer(null)}>
          {answerWords('activities', null, language)}
        </Button>
      </div>
    </div>
  );
}
