import type { ReactNode } from 'react';
import { useQuestionMessages } from './messages';

const TICKS_PER_QUESTION = 5;

/** A measured line with one stretch for each question. `index` counts from 0. */
export function Progress({ index, count }: { index: number; count: number }): ReactNode {
  const t = useQuestionMessages();
  const length = count * TICKS_PER_QUESTION;
  const ticks = Array.from({ length: length + 1 }, (_, at) => `M${at} 2v${at % TICKS_PER_QUESTION ? 5 : 12}`);
  return (
    <div>
      <p id="nis2-progress" className="mb-3 flex justify-between gap-4 text-sm">
        <span className="font-semibold">{t.number(index + 1)}</span>{' '}
        <span className="text-muted">{t.left(count - index - 1)}</span>
      </p>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${length} 14`}
        preserveAspectRatio="none"
        className="h-3.5 w-full overflow-visible"
      >
        <path d={`M0 2H${length}${ticks.join('')}`} vectorEffect="non-scaling-stroke" className="stroke-line-strong" />
        <rect width={(index + 1) * TICKS_PER_QUESTION} height="4" className="fill-accent-ink" />
      </svg>
    </div>
  );
}
