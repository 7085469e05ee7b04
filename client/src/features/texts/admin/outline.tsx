import { arrange, type Dictionary, type Item, listRule } from '@shared/rules/texts';
import { newItemId } from '@shared/rules/texts-edits';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { cx } from '@/lib/class-names';
import { toast } from '@/lib/toast';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { isWithin, useEditing } from './editing';
import { useTextsMessages } from './messages';
import { fieldsOf, firstKeyIn, useNames } from './names';
import { SearchResult } from './search-result';
import { TextPair } from './text-pair';

/** The heading that opens a section or an item. While closed, it says what needs attention inside. */
function Opener({ of: key, className, children }: { of: string; className: string; children: ReactNode }): ReactNode {
  const t = useTextsMessages();
  const editing = useEditing();
  const isOpen = editing.isOpen(key);
  const holds = (keys: string[]): boolean => keys.some((inner) => isWithin(inner, key));

  function flag(): ReactNode {
    if (holds(editing.blank)) return <Badge tone="warning">{t.text.blank}</Badge>;
    if (holds(editing.behind)) return <Badge tone="warning">{t.behindShort}</Badge>;
    return holds(editing.unpublished) && <Badge tone="info">{t.unpublished}</Badge>;
  }

  return (
    <button
      type="button"
      aria-expanded={isOpen}
      className={cx('flex min-w-0 items-center gap-2 text-left text-sm -outline-offset-2 hover:bg-raised', className)}
      onClick={() => {
        editing.toggle(key);
        if (!isOpen) editing.select(firstKeyIn(editing.texts.it, key) ?? key);
      }}
    >
      <Icon name="chevron-right" className={cx('text-muted transition-transform', isOpen && 'rotate-90')} />
      <span className="min-w-0 grow truncate">{children}</span>
      {!isOpen && flag()}
    </button>
  );
}

function List({ listKey: key, items }: { listKey: string; items: Item[] }): ReactNode {
  const { list: t, text } = useTextsMessages();
  const { view, defaults, add, goTo, isOpen } = useEditing();
  const names = useNames();
  const root = useRef<HTMLDivElement>(null);
  const { min, max, required } = listRule(view.definition, key);
  const removed = (defaults.it.lists[key] ?? []).filter((id) => !items.some((item) => item.id === id));
  const place = (id: string, position: number | null): void => add({ kind: 'list', key, id, position });

  function move(id: string, position: number, button: HTMLElement): void {
    if (position < 0 || position >= items.length) return;
    // An element that React moves loses the focus.
    flushSync(() => place(id, position));
    button.focus();
  }

  function remove(id: string, position: number): void {
    const description = names.item(`${key}.${id}`);
    place(id, null);
    root.current?.focus({ preventScroll: true });
    toast({ title: t.removed, description, action: { label: text.undo, onClick: () => place(id, position) } });
  }

  function append(): void {
    const id = newItemId();
    place(id, items.length);
    // A new item has the fields of the list's default ones.
    const model = key.split('.').reduce<unknown>(childOf, view.definition.defaults.it) as Item[];
    const [first] = fieldsOf(model[0] as Item, true).find(([, value]) => typeof value === 'string') ?? [];
    goTo(`${key}.${id}.${first}`, 'it');
  }

  return (
    <div ref={root} tabIndex={-1} className="outline-none">
      <ol className="border-t empty:hidden">
        {items.map((item, index) => {
          const itemKey = `${key}.${item.id}`;
          const name = names.item(itemKey);
          const mover = (label: string, to: number, turn?: string): ReactNode => (
            <IconButton
              icon="arrow-down"
              label={`${label}: ${name}`}
              title={label}
              aria-disabled={to < 0 || to >= items.length}
              className={cx('aria-disabled:opacity-30 max-sm:w-9 lg:size-9', turn)}
              onClick={({ currentTarget }) => move(item.id, to, currentTarget)}
            />
          );
          return (
            <li key={item.id} className="border-b">
              <div className="flex items-center">
                <Opener of={itemKey} className="min-h-11 grow pr-2">
                  {name}
                </Opener>
                {mover(t.up, index - 1, 'rotate-180')}
                {mover(t.down, index + 1)}
                <IconButton
                  icon="close"
                  label={`${t.remove}: ${name}`}
                  title={t.remove}
                  disabled={items.length <= min || required.includes(item.id)}
                  className="max-sm:w-9 lg:size-9"
                  onClick={() => remove(item.id, index)}
                />
              </div>
              {isOpen(itemKey) && (
                <div className="mb-4 ml-2.5 space-y-4 border-l pl-4">
                  <Fields prefix={itemKey} node={item} isItem />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {items.length < max ? (
        <div className="mt-3 flex flex-wrap gap-2">
          <Button variant="secondary" size="sm" onClick={append}>
            <Icon name="plus" />
            {key === 'clauses' ? t.addClause : key === 'faq.items' ? t.addQuestion : t.add}
          </Button>
          {removed.map((id) => (
            <Button
              key={id}
              variant="ghost"
              size="sm"
              className="max-w-full font-normal text-muted"
              onClick={() => place(id, defaults.it.lists[key]?.indexOf(id) ?? 0)}
            >
              <span className="truncate">{t.putBack(names.item(`${key}.${id}`))}</span>
            </Button>
          ))}
        </div>
      ) : (
        <p className="mt-2 text-xs text-muted">{min === max ? t.exactly(max) : t.full(max)}</p>
      )}
    </div>
  );
}

/** One step down a key. In a list any item will do, as all have the same fields. */
function childOf(node: unknown, name: string): unknown {
  return Array.isArray(node) ? node[0] : (node as Dictionary)[name];
}

function Field({ fieldKey: key, value }: { fieldKey: string; value: Dictionary[string] }): ReactNode {
  const name = useNames().group(key);
  if (typeof value === 'string') return <TextPair textKey={key} />;
  if (Array.isArray(value)) return <List listKey={key} items={value} />;
  return (
    <div className="space-y-4">
      {name && <h3 className="border-t pt-4 text-sm font-semibold">{name}</h3>}
      <Fields prefix={key} node={value} />
    </div>
  );
}

function Fields({ prefix, node, isItem = false }: { prefix: string; node: Dictionary; isItem?: boolean }): ReactNode {
  return fieldsOf(node, isItem).map(([name, value]) => (
    <Field key={name} fieldKey={`${prefix}.${name}`} value={value} />
  ));
}

/** Every text of the page, section by section, so that those which the page doesn't show can be reached too. */
export function Outline(): ReactNode {
  const { view, changes, isOpen } = useEditing();
  const names = useNames();
  const sections = Object.entries(arrange(view.definition.defaults.it, changes.lists, () => ''));
  return sections.map(([key, value]) => (
    <section key={key} className="border-b">
      <h2>
        <Opener of={key} className="min-h-12 w-full px-4 font-semibold">
          {names.group(key) ?? names.item(key)}
        </Opener>
      </h2>
      {isOpen(key) && (
        <div className="space-y-4 px-4 pt-1 pb-5">
          {typeof value === 'string' || Array.isArray(value) ? (
            <Field fieldKey={key} value={value} />
          ) : (
            <Fields prefix={key} node={value} />
          )}
          {key === 'head' && <SearchResult />}
        </div>
      )}
    </section>
  ));
}
