import {
  type ComponentType,
  type ReactNode,
  Suspense,
  use,
  useEffect,
  useMemo,
  useReducer,
  useState,
  useSyncExternalStore,
} from 'react';
import { useLocation } from 'wouter';
import { whenEngaged } from '@/lib/engagement';
import { currentLanguage, loadMessages, useLanguage } from '@/lib/i18n';
import { loadOnce } from '@/lib/load-once';
import { ErrorBoundary } from './error-boundary';
import { LoadFailure } from './on-demand';

const parts: (() => Promise<unknown>)[] = [];

/** Fetches every `lazyPart` of the pages loaded so far, with its words. A failure shows when the part is rendered. */
async function loadLazyParts(): Promise<void> {
  await Promise.allSettled(parts.map((load) => load()));
  await loadMessages(currentLanguage()).catch(() => {});
}

/** For a heavy component inside a `Section`: it is prerendered, and its code is fetched when the section hydrates. */
export function lazyPart<Props extends object>(importer: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const load = loadOnce<void, ComponentType<Props>>(importer);
  parts.push(load);
  // A page that is loaded ahead of a click brings its parts along.
  if (!import.meta.env.SSR) whenEngaged(() => void load().catch(() => {}));
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each part, at module level
  function Loaded(props: Props): ReactNode {
    const Part = use(load());
    return <Part {...props} />;
  }
  return (props) => (
    <ErrorBoundary fallback={<LoadFailure />}>
      <Loaded {...props} />
    </ErrorBoundary>
  );
}

const timeToHydrate = loadOnce<void, void>(() => new Promise<void>(whenEngaged).then(loadLazyParts));

const neverChanges = () => (): void => {};

/** Whether this component began as the server's HTML. React asks for the server's snapshot only there and in hydration. */
function useIsPrerendered(): boolean {
  let isAsked = false;
  useSyncExternalStore(
    neverChanges,
    () => null,
    () => {
      isAsked = true;
      return null;
    },
  );
  return useState(isAsked)[0];
}

function Gate({ onHydrated, children }: { onHydrated(): void; children: ReactNode }): ReactNode {
  // React leaves in place the HTML of a boundary that waits during hydration.
  if (useIsPrerendered() && !import.meta.env.SSR) use(timeToHydrate());
  useEffect(onHydrated, [onHydrated]);
  return children;
}

function Waiting({ children }: { children: ReactNode }): ReactNode {
  const [isHydrated, onHydrated] = useReducer(() => true, false);
  const [prerendered] = useState(children);
  // A boundary that got new props while it waited would be drawn anew, and lose the focus and whatever was typed.
  const content = isHydrated ? children : prerendered;
  const boundary = useMemo(
    () => (
      <Suspense>
        <Gate onHydrated={onHydrated}>{content}</Gate>
      </Suspense>
    ),
    [content],
  );

  // HTML that was sent for one page or language can't be hydrated as another, so it is drawn anew.
  const address = useLanguage() + useLocation()[0];
  const [firstAddress] = useState(address);
  const [isOutdated, setOutdated] = useState(false);
  if (!isHydrated && !isOutdated && address !== firstAddress) setOutdated(true);
  useEffect(() => {
    if (isHydrated || isOutdated) dispatchEvent(new Event('ready'));
  }, [isHydrated, isOutdated]);

  if (isOutdated) return <div>{children}</div>;
  return <div data-waiting={isHydrated ? undefined : ''}>{boundary}</div>;
}

/**
 * Leaves its content as the server sent it until the visitor engages with the page. The page's inline script holds
 * back whatever is pressed or typed under `data-waiting`, and does it again at `ready`.
 */
export function HydrateLater({ children }: { children: ReactNode }): ReactNode {
  return useIsPrerendered() ? <Waiting>{children}</Waiting> : children;
}
