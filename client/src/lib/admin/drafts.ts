import { createStore, useStore } from '../store';

/** Text that the server doesn't have yet, by what it belongs to. It outlives its editor, and stays off the disk. */
const drafts = createStore<Record<string, string>>({});

addEventListener('beforeunload', (event) => {
  if (Object.keys(drafts.get()).length > 0) event.preventDefault();
});

export function useDraft(key: string): string | undefined {
  return useStore(drafts)[key];
}

export function readDraft(key: string): string | undefined {
  return drafts.get()[key];
}

export function writeDraft(key: string, text: string): void {
  drafts.set({ ...drafts.get(), [key]: text });
}

/** Forgets a draft that has been saved, unless more was typed in the meantime. */
export function settleDraft(key: string, savedText: string): void {
  const { [key]: text, ...others } = drafts.get();
  if (text === savedText) drafts.set(others);
}

export function discardDraft(key: string): void {
  settleDraft(key, readDraft(key) ?? '');
}

export function discardAllDrafts(): void {
  drafts.set({});
}
