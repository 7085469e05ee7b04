import { LANGUAGES, type Language } from '@shared/rules/language';
import type { TextRef } from '@shared/rules/preview';
import { type ReactNode, useId, useState, useSyncExternalStore } from 'react';
import { useLocation, useSearch } from 'wouter';
import { withParams } from '@/lib/admin/query';
import { cx } from '@/lib/class-names';
import { Button, IconButton } from '@/ui/button';
import { EditingContext, useEditing, useEditingState } from './editing';
import { FullScreen } from './full-screen';
import { LooseTexts } from './loose-texts';
import { useTextsMessages } from './messages';
import { Outline } from './outline';
import { TEXTS_SCREEN } from './page-list';
import { type Device, Preview } from './preview';
import type { PageView } from './saving';
import { TextPair } from './text-pair';
import { TopBar } from './top-bar';
import { useAutosave } from './use-autosave';

const WIDE = matchMedia('(min-width: 64rem)');

function onWidthChange(listener: () => void): () => void {
  WIDE.addEventListener('change', listener);
  return () => WIDE.removeEventListener('change', listener);
}

type SwitchProps<Value> = { label: string; value: Value; options: [Value, string][]; onChange(value: Value): void };

function Switch<Value extends string>({ label, value, options, onChange }: SwitchProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="flex rounded-panel border bg-surface p-0.5 text-sm">
      {options.map(([option, text]) => (
        <label
          key={option}
          className="relative grid min-h-8 place-items-center rounded-control px-2 font-medium text-muted hover:text-text has-checked:bg-accent-tint has-checked:text-text sm:px-3"
        >
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-control"
          />
          {text}
        </label>
      ))}
    </div>
  );
}

/** Leads through the texts whose English is behind, one at a time. */
function Guide(): ReactNode {
  const t = useTextsMessages();
  const { behind, selection, goTo } = useEditing();
  const next = behind[(behind.indexOf(selection?.key ?? '') + 1) % behind.length];
  return (
    <div className="flex min-h-13 items-center justify-between gap-3 border-b px-4 py-1.5 text-sm">
      <p className={next ? 'text-warning' : 'text-muted'}>{next ? t.behind(behind.length) : t.hint}</p>
      {next && (
        <Button variant="secondary" size="sm" className="shrink-0" onClick={() => goTo(next, 'en')}>
          {t.review}
        </Button>
      )}
    </div>
  );
}

/**
 * The page beside its texts. A narrow screen shows one of the two, and below the page the one text that was tapped.
 * The shared parts are shown on the page in `?on=`.
 */
export function Editor({ view }: { view: PageView }): ReactNode {
  const t = useTextsMessages();
  const editing = useEditingState(view);
  const autosave = useAutosave(view, editing.queue);
  const [, navigate] = useLocation();
  const isWide = useSyncExternalStore(onWidthChange, () => WIDE.matches);
  const [device, setDevice] = useState<Device>(isWide ? 'desktop' : 'phone');
  const [side, setSide] = useState<'page' | 'texts'>('page');
  const host = new URLSearchParams(useSearch()).get('on');
  const path = view.definition.path ?? host ?? '/';
  const showsOutline = isWide || side === 'texts';
  const tapped = editing.selection?.key;

  function pick({ page, key }: TextRef): void {
    if (page === view.page) editing.goTo(key);
    else navigate(withParams(`${TEXTS_SCREEN}/${page}`, { text: key, on: path }));
  }

  function show(key: string, language?: Language): void {
    setSide('texts');
    editing.goTo(key, language);
  }

  return (
    <EditingContext value={editing}>
      <FullScreen>
        <TopBar autosave={autosave} onShow={show} />
        <div className="flex min-h-0 grow flex-col lg:flex-row">
          <div className="flex items-center justify-between gap-2 border-b px-2 py-1.5 lg:hidden">
            <Switch
              label={t.sides.label}
              value={side}
              onChange={(next: typeof side) => setSide(next)}
              options={[
                ['page', t.sides.page],
                ['texts', t.sides.texts],
              ]}
            />
            {!showsOutline && <PreviewSwitches device={device} onDevice={setDevice} />}
          </div>
          {showsOutline && (
            <section
              aria-label={t.sides.texts}
              className="flex min-h-0 flex-col max-lg:grow lg:w-[min(36rem,45%)] lg:shrink-0 lg:border-r"
            >
              <Guide />
              <div className="relative grow overflow-y-auto overscroll-contain pb-24">
                <LooseTexts />
                <Outline />
              </div>
            </section>
          )}
          <section
            aria-label={t.preview.title}
            className={cx('flex min-h-0 min-w-0 grow basis-0 flex-col bg-raised', side === 'texts' && 'max-lg:hidden')}
          >
            {isWide && (
              <div className="flex min-h-13 items-center justify-end gap-3 border-b bg-surface px-4">
                <p className="grow text-sm text-muted">{t.preview.title}</p>
                <PreviewSwitches device={device} onDevice={setDevice} />
              </div>
            )}
            <div className="min-h-0 grow basis-0">
              <Preview path={path} device={device} onPick={pick} />
            </div>
          </section>
          {!showsOutline &&
            (tapped && tapped in editing.texts.it ? (
              <div className="flex max-h-[55%] items-start overflow-y-auto border-t border-line-strong py-3 pl-4">
                <div className="min-w-0 grow">
                  <TextPair key={tapped} textKey={tapped} />
                </div>
                <IconButton icon="check" label={t.done} className="sticky top-0" onClick={() => editing.select(null)} />
              </div>
            ) : (
              <p className="border-t px-4 py-2 text-center text-sm text-muted">{t.tapHint}</p>
            ))}
        </div>
      </FullScreen>
    </EditingContext>
  );
}

function PreviewSwitches({ device, onDevice }: { device: Device; onDevice(device: Device): void }): ReactNode {
  const t = useTextsMessages().preview;
  const { language, setLanguage } = useEditing();
  return (
    <>
      <Switch
        label={t.language}
        value={language}
        onChange={setLanguage}
        options={LANGUAGES.map((each) => [each, each.toUpperCase()])}
      />
      <Switch
        label={t.width}
        value={device}
        onChange={onDevice}
        options={[
          ['desktop', t.desktop],
          ['phone', t.phone],
        ]}
      />
    </>
  );
}
