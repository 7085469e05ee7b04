import type { ProofPlace } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { useProof } from '@/lib/proof';
import { Section } from '@/ui/section';

/** The first is set large, and the others follow beneath it in two columns. */
export function Quotations({ place }: { place: ProofPlace }): ReactNode {
  const { quotations } = useProof(place);
  if (quotations.length === 0) return null;
  return (
    <Section id="quotations" className="grid gap-x-8 gap-y-10 md:grid-cols-2 md:gap-y-14">
      {quotations.map(({ id, text, name, role, firm }, index) => (
        <figure
          key={id}
          className={cx('min-w-0 border-l border-line-strong pl-5 md:pl-8', index === 0 && 'col-span-full')}
        >
          <blockquote
            className={cx(
              'whitespace-pre-line text-pretty',
              index === 0 ? 'type-figure max-w-[32em] leading-[1.3]' : 'type-lead text-text',
            )}
          >
            {`“${text}”`}
          </blockquote>
          <figcaption className="mt-5 text-base text-muted">
            <span className="block font-semibold text-text">{name}</span>
            {[role, firm].filter(Boolean).join(', ')}
          </figcaption>
        </figure>
      ))}
    </Section>
  );
}
