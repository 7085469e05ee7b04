import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '../error-boundary';
import { useNextStepMessages } from './messages';

type Words = ReturnType<typeof useNextStepMessages>;

function Loaded({ children }: { children(t: Words): ReactNode }): ReactNode {
  return children(useNextStepMessages());
}

/** Shows nothing while the words are missing: the request has arrived, and a failed download must not say otherwise. */
export function IfWordsLoad({ children }: { children(t: Words): ReactNode }): ReactNode {
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>
        <Loaded>{children}</Loaded>
      </Suspense>
    </ErrorBoundary>
  );
}

/** What happens next, in order. A step that doesn't apply is `false`. */
export function Steps({ heading, steps }: { heading: string; steps: (string | false)[] }): ReactNode {
  const shown = steps.filter((step) => step !== false);
  return (
    <div className="mt-5">
      <h3 className="text-sm font-medium text-muted">{heading}</h3>
      <ol className="mt-2 border-t text-base">
        {shown.map((step, index) => (
          <li key={step} className="flex gap-4 border-b py-3">
            {shown.length > 1 && (
              <span aria-hidden="true" className="font-semibold text-accent-ink tabular-nums">
                {index + 1}
              </span>
            )}
            <span className="min-w-0 whitespace-pre-line wrap-anywhere">{step}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
