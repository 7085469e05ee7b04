import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Faq } from '@/ui/faq';
import { Register } from '@/ui/register';
import { Section } from '@/ui/section';

/** NIS2 in Italy, for whoever would rather read than answer questions. */
export function Explanation(): ReactNode {
  const { scope, size, duties, faq } = useTexts('nis2');
  return (
    <>
      {Object.entries({ scope, size, duties }).map(([part, { title, lead, items }]) => (
        <Section key={part} id={part} band={part === 'scope'} className="grid gap-8 lg:grid-cols-12">
          <div className="min-w-0 lg:col-span-4">
            <h2 className="type-h2">{title}</h2>
            {lead && <p className="mt-4 text-muted">{lead}</p>}
          </div>
          <Register
            entries={items.map(({ id, name, text }) => ({ id, term: name, text }))}
            className="self-start lg:col-span-8"
          />
        </Section>
      ))}
      <Faq {...faq} />
    </>
  );
}
