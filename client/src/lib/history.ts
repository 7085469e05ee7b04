import { type Language, localizedPath, splitLanguage } from '@shared/rules/language';
import { STORAGE_KEYS } from '@shared/rules/storage-keys';
import { useEffect, useEffectEvent } from 'react';
import { navigate as changeAddress } from 'wouter/use-browser-location';
import { currentLanguage } from './i18n';
import { localStore } from './storage';

/**
 * Every change to the browser's history goes through here. Each open dialog has an entry of its own, with the page's
 * address and its depth in `state.dialogs`, so that Back closes it. Closing it in any other way takes the entry away.
 */

/** What closes each open dialog, the topmost last. */
let dialogs: (() => void)[] = [];
/** How many dialogs' entries lie on top of the page's own. */
let depth = 0;
/** Navigations that wait for those entries to be taken away. */
const waiting: (() => void)[] = [];
/** `history.go` is asynchronous, and nothing else may change the history until its `popstate`. */
let isUnwinding = false;
let languageInView: Language;

const storedDepth = (): number => history.state?.dialogs ?? 0;

/** Brings the history into line with the open dialogs. */
function reconcile(): void {
  if (isUnwinding) return;
  const wanted = waiting.length > 0 ? 0 : dialogs.length;
  if (depth > wanted) {
    isUnwinding = true;
    history.go(wanted - depth);
    return;
  }
  for (const navigation of waiting.splice(0)) navigation();
  while (depth < dialogs.length) {
    // Otherwise the return to this entry would undo any scrolling done in the meantime.
    history.scrollRestoration = 'manual';
    history.pushState({ ...history.state, dialogs: ++depth }, '');
    history.scrollRestoration = 'auto';
  }
}

function closeDialogsAbove(level: number): void {
  for (const close of dialogs.splice(level).reverse()) close();
}

/** Going to another entry closes the open dialogs. Replacing the address leaves them open. */
export const navigate: typeof changeAddress = (to, options) => {
  if (!options?.replace) closeDialogsAbove(0);
  waiting.push(() => {
    changeAddress(to, options);
    languageInView = currentLanguage();
  });
  reconcile();
};

/** Goes to the entry before the page's own, however many dialogs are open. */
export function goBack(): void {
  closeDialogsAbove(0);
  waiting.push(() => history.back());
  reconcile();
}

/** While `isOpen`, Back calls `close` and stays on the page. */
export function useCloseOnBack(isOpen: boolean, close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    if (!isOpen) return;
    const dialog = (): void => onBack();
    dialogs.push(dialog);
    // After the render's other effects, so that a dialog which takes another's place takes its entry too.
    queueMicrotask(reconcile);
    return () => {
      dialogs = dialogs.filter((other) => other !== dialog);
      queueMicrotask(reconcile);
    };
  }, [isOpen]);
}

export function addressIn(language: Language): string {
  return localizedPath(splitLanguage(location.pathname).path, language) + location.search + location.hash;
}

/** Call it before the router starts, whose listeners must come after these. */
export function followHistory(): void {
  languageInView = currentLanguage();
  addEventListener('popstate', (event) => {
    depth = storedDepth();
    if (isUnwinding) event.stopImmediatePropagation();
    else closeDialogsAbove(depth);
    isUnwinding = false;
    // An entry from before a switch of language. The router patches `history` to hear of changes, and need not hear twice.
    if (currentLanguage() !== languageInView) {
      History.prototype.replaceState.call(history, history.state, '', addressIn(languageInView));
    }
    setTimeout(() => {
      history.scrollRestoration = 'auto';
    });
    reconcile();
  });

  // A page that the browser kept in memory has missed any switch made since.
  addEventListener('pageshow', ({ persisted }) => {
    const chosen = localStore.get(STORAGE_KEYS.language);
    if (persisted && (chosen === 'it' || chosen === 'en') && chosen !== languageInView) {
      navigate(addressIn(chosen), { replace: true, state: { ...history.state, dialogs: 0 } });
    }
  });

  // A reload closes the dialogs, and leaves their entries.
  depth = Math.min(storedDepth(), history.length - 1);
  reconcile();
}
