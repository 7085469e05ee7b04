import type { Language } from '@shared/rules/language';
import { type Changes, editedTexts, type TextPage } from '@shared/rules/texts';
import { applyEdit, type TextEdit } from '@shared/rules/texts-edits';

export type TypedText = {
  kind: 'text';
  key: string;
  language: Language;
  /** Null goes back to the default. */
  text: string | null;
  /** The stored texts that this one may replace: the one it started from, and those that this tab has sent since. */
  replaces: string[];
  /** Why the server won't take it. It waits until it is typed again. */
  refusal?: string;
};

/** A step and not the resulting order, so that it still makes sense after a colleague has changed the list. */
export type ListStep = { kind: 'list'; key: string; id: string /** Null removes the item. */; position: number | null };

/** An edit that the server doesn't have yet. */
export type Pending = TypedText | ListStep | { kind: 'reviewed'; key: string };

/** A page as the server last gave it. */
export type Saved = { definition: TextPage; draft: Changes };

const squeezed = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** Equal but for the spacing, which the server tidies. */
export const readsTheSame = (a: string, b: string): boolean => squeezed(a) === squeezed(b);

export const isSameText = (edit: Pending, key: string, language: Language): edit is TypedText =>
  edit.kind === 'text' && edit.key === key && edit.language === language;

/** The queue with one more edit. A text replaces what was typed before in its field. */
export function enqueue(queue: Pending[], edit: Pending): Pending[] {
  if (edit.kind !== 'text') return [...queue, edit];
  const earlier = queue.find((other) => isSameText(other, edit.key, edit.language));
  return [...queue.filter((other) => other !== earlier), { ...edit, replaces: earlier?.replaces ?? edit.replaces }];
}

/** What was saved elsewhere in the meantime, if this edit would overwrite it unseen. */
export function rivalOf({ definition, draft }: Saved, edit: TypedText): string | undefined {
  const stored = editedTexts(definition, draft, edit.language).texts[edit.key];
  const known = edit.text === null ? edit.replaces : [...edit.replaces, edit.text];
  return stored === undefined || known.some((text) => readsTheSame(text, stored)) ? undefined : stored;
}

type Request = { language: Language; body: TextEdit & { expected?: Record<string, string | string[]> } };

/** The save that makes an edit. Null if its item is no longer on the page. */
export function requestFor({ definition, draft }: Saved, edit: Pending): Request | null {
  const { key } = edit;
  const language = edit.kind === 'text' ? edit.language : 'it';
  const { texts, lists } = editedTexts(definition, draft, language);
  if (edit.kind === 'list') {
    const ids = lists[key];
    if (!ids) return null;
    const order = ids.filter((id) => id !== edit.id);
    if (edit.position !== null) order.splice(edit.position, 0, edit.id);
    return { language, body: { lists: { [key]: order }, expected: { [key]: ids } } };
  }
  const stored = texts[key];
  if (stored === undefined) return null;
  if (edit.kind === 'reviewed') return { language, body: { reviewed: [key] } };
  return { language, body: { texts: { [key]: edit.text }, expected: { [key]: stored } } };
}

/** The draft as it will be once the queue is saved. */
export function withPending({ definition, draft }: Saved, queue: Pending[]): Changes {
  return queue.reduce((changes, edit) => {
    const request = requestFor({ definition, draft: changes }, edit);
    return request ? applyEdit(definition, changes, request.language, request.body) : changes;
  }, draft);
}

/** The first edit that doesn't wait for the user to correct it, to choose a version or to put its item back. */
export function nextToSave(saved: Saved, queue: Pending[]): Pending | undefined {
  return queue.find(
    (edit) =>
      edit.kind !== 'text' || (!edit.refusal && rivalOf(saved, edit) === undefined && requestFor(saved, edit) !== null),
  );
}
