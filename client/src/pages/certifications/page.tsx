import type { ReactNode } from 'react';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';
import { Figures } from '@/ui/figures';
import { Points } from '@/ui/points';
import { Register } from '@/ui/register';
import { Hero, Section, SectionHeading } from '@/ui/section';
import { Certificates } from './certificates';

const FIGURES = ['certifications', 'training', 'conferences', 'updates'] as const;

export function Page(): ReactNode {
  const { head, hero, heroWithoutList, expertise, learning, closing } = useTexts('certifications');
  const { figures, certifications } = useSite();
  // An empty list backs neither a count nor the talk of exams.
  const hasList = certifications.items.length > 0;
  const { title, lead } = hasList ? hero : heroWithoutList;
  const shown = FIGURES.filter((name) => hasList || name !== 'certifications');
  usePageHead(head);
  return (
    <>
      <Hero title={title} lead={lead}>
        <Figures className="mt-10" items={shown.map((name) => ({ value: figures[name], label: hero[name] }))} />
      </Hero>
      <Certificates />
      <Section id="expertise" band>
        <SectionHeading title={expertise.title} lead={expertise.lead} />
        <div className="grid gap-x-8 gap-y-10 sm:grid-cols-2 lg:grid-cols-4">
          {expertise.areas.map(({ id, category, skills }) => (
            <article key={id}>
              <h3 className="mb-4 border-b border-line-strong pb-3 font-semibold">{category}</h3>
              <Points items={skills} className="text-base text-muted" />
            </article>
          ))}
        </div>
      </Section>
      <Section id="learning" className="grid gap-8 lg:grid-cols-12">
        <h2 className="type-h2 lg:col-span-4">{learning.title}</h2>
        <Register entries={learning.entries} className="lg:col-span-8" />
      </Section>
      <ClosingCall title={closing.title} text={closing.text}>
        <ContactButton>{closing.write}</ContactButton>
        <LinkButton variant="secondary" href="/about">
          {closing.about}
        </LinkButton>
      </ClosingCall>
    </>
  );
}
