import type { ReactNode } from 'react';
import { ArrowLink } from './arrow-link';
import { Section } from './section';

type Words = { title: string; text: string; link: string };
type Props = { title: string; lead: string; nis2: Words; mail: Words };

/** The way in to both self-checks: two stations on a measured line. */
export function SelfChecks({ title, lead, nis2, mail }: Props): ReactNode {
  return (
    <Section id="checks" className="grid gap-8 md:grid-cols-2 lg:grid-cols-3">
      <div className="min-w-0 md:col-span-2 lg:col-span-1">
        <h2 className="type-h2">{title}</h2>
        <p className="mt-4 text-muted">{lead}</p>
      </div>
      {Object.entries({ '/nis2': nis2, '/email-check': mail }).map(([href, words]) => (
        <div key={href} className="relative flex min-w-0 flex-col items-start">
          <svg aria-hidden="true" height="28" fill="none" className="w-full">
            <path d="M0 24h900" strokeWidth="6" strokeDasharray="1 11" className="stroke-line-strong" />
            <path d="M0 20.5h900" className="stroke-line-strong" />
            <path d="M9 2l8 8-8 8-8-8z" className="fill-accent stroke-accent-edge" />
          </svg>
          <h3 className="type-h3 mt-4">{words.title}</h3>
          <p className="mt-3 mb-4 grow text-muted">{words.text}</p>
          <ArrowLink href={href} className="after:absolute after:inset-0">
            {words.link}
          </ArrowLink>
        </div>
      ))}
    </Section>
  );
}
