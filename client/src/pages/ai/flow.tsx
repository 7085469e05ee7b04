import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useTexts } from '@/lib/texts';
import { PLAN } from '@/ui/fort-plan';
import { Container } from '@/ui/section';

/** The streets leave the drawing at the middle of each third, where the lists' own lines meet them. */
const STREETS_IN = 'M-150-100h50L-24-24M-150 0H-34M-150 100h50L-24 24';
const STREETS_OUT = 'M24-24 100-100h50M34 0H150M24 24l76 76h50';
const ARROWS = [-100, 0, 100].map((y) => `M-134 ${y - 5}l5 5-5 5M132 ${y - 5}l5 5-5 5`).join('');

type EndsProps = { label: string; items: { id: string; name: string; example: string }[]; side: 'in' | 'out' };

function Ends({ label, items, side }: EndsProps): ReactNode {
  return (
    <ul aria-label={label} className="grid grid-cols-3 md:grid-cols-1 md:grid-rows-3">
      {items.map(({ id, name, example }) => (
        <li
          key={id}
          className={cx(
            'flex min-w-0 items-center justify-end gap-2 md:gap-5',
            side === 'in' ? 'flex-col md:flex-row' : 'flex-col-reverse md:flex-row-reverse',
          )}
        >
          <p
            className={cx(
              'px-1 text-center text-sm md:px-0 md:text-lg',
              side === 'in' ? 'md:text-left' : 'md:text-right',
            )}
          >
            <strong>{name}</strong>
            <span className="hidden text-base text-muted md:block">{example}</span>
          </p>
          <span
            className={cx(
              'h-3 border-l md:h-0 md:min-w-4 md:grow md:border-t md:border-l-0',
              side === 'in' ? 'border-text' : 'border-accent-ink',
            )}
          />
        </li>
      ))}
    </ul>
  );
}

/** The fort's inner streets, read as a flow: left to right, or top to bottom on a phone. */
export function Flow(): ReactNode {
  const t = useTexts('ai').flow;
  return (
    <Container className="pb-8 md:pb-14">
      <figure>
        <div className="mx-auto grid max-w-sm md:max-w-none md:grid-cols-3">
          <Ends side="in" label={t.inputsLabel} items={t.inputs} />
          <div className="relative grid place-items-center">
            <svg aria-hidden="true" viewBox="-150 -150 300 300" fill="none" className="w-full rotate-90 md:rotate-0">
              <path d={PLAN.streets} vectorEffect="non-scaling-stroke" className="stroke-line" />
              <path d={STREETS_IN} vectorEffect="non-scaling-stroke" className="stroke-text" />
              <path d={STREETS_OUT} vectorEffect="non-scaling-stroke" className="stroke-accent-ink" />
              <path d={ARROWS} className="stroke-text" />
              <path d={PLAN.square} transform="scale(1.25)" className="fill-accent stroke-accent-edge" />
            </svg>
            <p className="absolute bg-accent text-sm font-semibold text-on-accent lg:text-lg">{t.agent}</p>
          </div>
          <Ends side="out" label={t.resultsLabel} items={t.results} />
        </div>
        <figcaption className="mt-6 text-center text-sm text-muted">{t.caption}</figcaption>
      </figure>
    </Container>
  );
}
