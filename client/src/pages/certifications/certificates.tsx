import { inLanguage } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ArrowLink } from '@/ui/arrow-link';
import { Section, SectionHeading } from '@/ui/section';

export function Certificates(): ReactNode {
  const t = useTexts('certifications').register;
  const { items } = useSite().certifications;
  const language = useLanguage();
  if (items.length === 0) return null;
  return (
    <Section id="certificates">
      <SectionHeading title={t.title} />
      <div className="border-y border-line-strong">
        {items.map(({ name, issuer, description, level, category, verificationUrl }) => (
          <article
            key={`${name} ${issuer}`}
            className="grid gap-x-8 gap-y-3 border-t py-6 *:min-w-0 first:border-t-0 lg:grid-cols-12"
          >
            <div className="lg:col-span-4">
              <h3 className="type-h3">{name}</h3>
              <p className="text-base text-muted">{`${t.issuedBy} ${issuer}`}</p>
              {verificationUrl && (
                <ArrowLink href={verificationUrl} rel="noreferrer" className="-mb-2">
                  {t.verify}
                  <span className="sr-only">{name}</span>
                </ArrowLink>
              )}
            </div>
            <p className="lg:col-span-4">{inLanguage(description, language)}</p>
            <dl className="grid grid-cols-3 gap-x-8 text-base *:min-w-0 lg:col-span-4">
              <div className="col-span-2">
                <dt className="text-sm text-muted">{t.category}</dt>
                <dd>{inLanguage(category, language)}</dd>
              </div>
              <div className="-ml-4">
                <dt className="text-sm text-muted">{t.level}</dt>
                <dd>{inLanguage(level, language)}</dd>
              </div>
            </dl>
          </article>
        ))}
      </div>
    </Section>
  );
}
