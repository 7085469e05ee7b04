import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useId, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useMay } from '@/lib/admin/team';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import { HitList, optionId } from './hit-list';
import { type Hit, hitsOf, searchQuery } from './hits';
import { useSearchMessages } from './messages';

const PAUSE_MS = 150;
const MIN_LENGTH = 2;
const MAX_LENGTH = 200;

function useShortcut(input: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    function focus(event: globalThis.KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || !/^k$/i.test(event.key)) return;
      // An open dialog keeps the focus to itself.
      if (document.querySelector('[role=dialog]')) return;
      // In an article's text the same keys make a link.
      if (event.defaultPrevented) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', focus);
    return () => removeEventListener('keydown', focus);
  }, [input]);
}

function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

/** What this member's role lets a search find. */
function useScope(): 'people' | 'articles' | 'both' {
  const may = useMay();
  if (!may('site')) return 'people';
  return may('sales') || may('hiring') ? 'both' : 'articles';
}

/** The search in the admin's header. */
export function PeopleSearch({ className }: { className?: string }): ReactNode {
  const t = useSearchMessages();
  const language = useLanguage();
  const scope = useScope();
  const client = useQueryClient();
  const [, navigate] = useLocation();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [isWanted, setWanted] = useState(false);
  const [chosen, setChosen] = useState(0);
  useShortcut(input);

  const typed = text.trim();
  const q = usePaused(typed);
  const isOpen = isWanted && typed.length >= MIN_LENGTH;
  const isAsked = isOpen && q.length >= MIN_LENGTH;
  const search = useQuery({ ...searchQuery(q), enabled: isAsked, placeholderData: keepPreviousData });
  const hits = isAsked && search.data && !search.isError ? hitsOf(search.data, q, language, t) : [];
  const isCurrent = q === typed && search.isSuccess && !search.isPlaceholderData;
  const active = Math.min(chosen, hits.length - 1);

  function open({ href, group }: Hit): void {
    setText('');
    navigate(href, { state: group === 'candidates' ? OPENS_DRAWER : null });
  }

  /** Enter may come before the answer, and must not open a match of what was typed earlier. */
  async function openActive(): Promise<void> {
    if (isCurrent) return hits[active] && open(hits[active]);
    const results = await client.fetchQuery(searchQuery(typed)).catch(() => null);
    const [first] = results ? hitsOf(results, typed, language, t) : [];
    if (first && input.current?.value.trim() === typed) open(first);
  }

  function handleKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || !(step || event.key === 'Enter' || event.key === 'Escape')) return;
    event.preventDefault();
    setWanted(event.key !== 'Escape');
    if (step && hits.length > 0) setChosen((active + step + hits.length) % hits.length);
    if (event.key === 'Enter' && isOpen) void openActive();
    if (event.key === 'Escape' && !isOpen) setText('');
  }

  function remark(): string | null {
    if (search.isError) return t.failed;
    if (hits.length === 0) return isCurrent ? t.none[scope] : t.searching;
    return search.data?.hasMore ? t.more : null;
  }

  return (
    <search className={cx('@container relative', className)}>
      <Icon name="search" className="pointer-events-none absolute top-3 left-3 text-muted" />
      <input
        ref={input}
        role="combobox"
        aria-label={t.label[scope]}
        aria-autocomplete="list"
        aria-expanded={hits.length > 0}
        aria-controls={listId}
        aria-activedescendant={hits.length > 0 ? optionId(listId, active) : undefined}
        aria-keyshortcuts="Control+K Meta+K"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={MAX_LENGTH}
        placeholder={t.label[scope]}
        className="control peer text-ellipsis pl-10"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setChosen(0);
          setWanted(true);
        }}
        onFocus={() => setWanted(true)}
        onBlur={() => setWanted(false)}
        onKeyDown={handleKey}
      />
      <kbd className="pointer-events-none absolute top-3 right-3 hidden rounded-control border px-1.5 font-sans text-xs text-muted md:@2xs:peer-placeholder-shown:block">
        {navigator.userAgent.includes('Mac') ? 'Cmd K' : 'Ctrl K'}
      </kbd>
      <p aria-live="polite" className="sr-only">
        {isOpen && (isCurrent || search.isError) && (remark() ?? t.found(hits.length))}
      </p>
      {isOpen && (
        // biome-ignore lint/a11y/noStaticElementInteractions: a press on the list must leave the focus in the box
        <div
          onMouseDown={(event) => event.preventDefault()}
          className="absolute inset-x-0 top-full z-30 mt-1 overflow-hidden rounded-panel border bg-surface shadow-overlay"
        >
          {hits.length > 0 && <HitList id={listId} hits={hits} q={q} active={active} onOpen={open} />}
          {remark() && <p className="px-4 py-3 text-sm text-muted not-first:border-t">{remark()}</p>}
        </div>
      )}
    </search>
  );
}
