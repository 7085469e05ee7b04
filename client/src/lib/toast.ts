import { createStore } from './store';

export type Toast = {
  title: string;
  description?: string;
  variant?: 'destructive';
  /** For an offer that takes longer to weigh than a report takes to read. */
  durationMs?: number;
  action?: { label: string; onClick(): void };
};

/** One toast at a time. Null until the toaster's code is wanted. */
export const toastStore = createStore<{ id: number; toast?: Toast } | null>(null);

export function toast(content: Toast): void {
  toastStore.set({ id: (toastStore.get()?.id ?? 0) + 1, toast: content });
}

/** Loads the toaster ahead of need, so that it can still report a connection lost in the meantime. */
export function prepareToasts(): void {
  if (!toastStore.get()) toastStore.set({ id: 0 });
}
