import type { ReactNode } from 'react';
import { People } from '@/features/proof/people';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { Section, SectionHeading } from '@/ui/section';

const CERTIFICATIONS_SHOWN = 6;

export function TeamSection(): ReactNode {
  const t = useTexts('home').team;
  const certifications = useSite().certifications.items.slice(0, CERTIFICATIONS_SHOWN);
  return (
    <Section id="team">
      <SectionHeading title={t.title} lead={t.lead} />
      <People place="home" className="mb-10 md:mb-14 xl:grid-cols-4" />
      <div className="grid gap-x-8 gap-y-10 lg:grid-cols-12">
        <div className="flex min-w-0 flex-col lg:col-span-7 lg:pr-12">
          <h3 className="border-b border-line-strong pb-3 text-base font-semibold">{t.sectorsTitle}</h3>
          <dl className="grid grow">
            {t.sectors.map(({ id, name, text }) => (
              <div key={id} className="grid items-center gap-x-6 gap-y-1 border-b py-4 sm:grid-cols-3">
                <dt className="type-h3">{name}</dt>
                <dd className="text-base text-muted sm:col-span-2">{text}</dd>
              </div>
            ))}
          </dl>
          <ArrowLink href="/about" className="mt-3 self-start">
            {t.aboutLink}
          </ArrowLink>
        </div>
        {certifications.length > 0 && (
          <div className="flex min-w-0 flex-col lg:col-span-5">
            <h3 className="border-b border-line-strong pb-3 text-base font-semibold">{t.certificationsTitle}</h3>
            <ul className="grid grow">
              {certifications.map(({ name, issuer }) => (
                <li
                  key={`${issuer} ${name}`}
                  className="flex min-w-0 items-center justify-between gap-4 border-b py-3 text-base"
                >
                  <span className="min-w-0 font-medium">{name}</span>
                  <span className="min-w-0 text-right text-sm text-muted">{issuer}</span>
                </li>
              ))}
            </ul>
            <ArrowLink href="/certifications" className="mt-3 self-start">
              {t.certificationsLink}
            </ArrowLink>
          </div>
        )}
      </div>
    </Section>
  );
}
