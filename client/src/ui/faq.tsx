import type { ReactNode } from 'react';
import { Icon } from './icon';
import { Section } from './section';

type Props = { title: string; items: { id: string; question: string; answer: string }[] };

/** Questions that open one by one, with or without JavaScript. */
export function Faq({ title, items }: Props): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section id="faq" className="grid gap-8 lg:grid-cols-12">
      <h2 className="type-h2 lg:col-span-4">{title}</h2>
      <div className="min-w-0 border-t lg:col-span-8">
        {items.map(({ id, question, answer }) => (
          <details key={id} className="group border-b">
            <summary className="flex list-none items-start justify-between gap-6 py-5 font-semibold transition-colors hover:text-accent-ink [&::-webkit-details-marker]:hidden">
              {question}
              <Icon name="chevron-down" className="mt-1 transition-transform group-open:rotate-180" />
            </summary>
            <p className="max-w-prose pb-6 text-muted">{answer}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}
