import { contractName } from '@shared/rules/careers';
import { payText } from '@shared/rules/pay';
import type { ReactNode } from 'react';
import { type Advert, advertText } from '@/features/careers/advert';
import { ApplyButton } from '@/features/careers/application';
import { jobPosting } from '@/features/careers/job-posting';
import { useCareersMessages } from '@/features/careers/messages';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { useSite } from '@/lib/site';
import { Link } from '@/ui/link';
import { Points } from '@/ui/points';
import { Register } from '@/ui/register';
import { Section } from '@/ui/section';

/** Past this many characters, a title in display type would fill a phone's screen. */
const LONG_TITLE = 40;

export function OpenPosition({ advert }: { advert: Advert }): ReactNode {
  const { advert: t, equalOpportunity } = useCareersMessages();
  const language = useLanguage();
  const text = advertText(advert, language);
  const contract = contractName(advert.contractType, language);
  const payRange = payText(advert, language);
  usePageHead({
    title: text.title.value,
    description: [text.title.value, advert.level, advert.location, contract, payRange].filter(Boolean).join(' · '),
    jsonLd: jobPosting(advert, language, useSite()),
  });
  const facts = [
    { term: t.location, text: advert.location },
    { term: t.contract, text: contract },
    { term: t.pay, text: payRange },
    { term: t.ccnl, text: advert.ccnl },
    { term: t.published, text: formatDate(advert.publishDate, language) },
    // It expires just before midnight in Rome, which is still that day in UTC.
    { term: t.expires, text: advert.expiryDate && formatDate(advert.expiryDate.slice(0, 10), language) },
  ];
  const lists = (['requirements', 'benefits'] as const).filter((list) => text[list].value.length > 0);
  return (
    <Section className="grid items-start gap-x-8 gap-y-10 *:min-w-0 lg:grid-cols-12">
      <div className="lg:col-span-10">
        <Link href="/careers#positions" className="link inline-flex min-h-11 items-center text-base">
          {t.all}
        </Link>
        <h1
          className={cx('mt-2', text.title.value.length > LONG_TITLE ? 'type-h2' : 'type-display')}
          lang={text.title.lang}
        >
          {text.title.value}
        </h1>
        <p className="type-lead mt-4">
          {advert.department} · {advert.level}
        </p>
      </div>
      <div className="text-base lg:col-span-4 lg:col-start-9 lg:row-start-2">
        <ApplyButton advert={advert} className="mb-6 w-full" />
        <Register entries={facts.filter((fact) => fact.text)} />
      </div>
      <div className="max-w-prose lg:col-span-7 lg:row-start-2">
        <h2 className="type-h3">{t.role}</h2>
        <p className="mt-3 whitespace-pre-line" lang={text.description.lang}>
          {text.description.value}
        </p>
        {lists.map((list) => (
          <div key={list} className="mt-10">
            <h2 className="type-h3 mb-3">{t[list]}</h2>
            <div lang={text[list].lang}>
              <Points items={[...new Set(text[list].value)].map((row) => ({ id: row, text: row }))} />
            </div>
          </div>
        ))}
        <p className="mt-10 border-t pt-4 text-sm text-muted">{equalOpportunity}</p>
      </div>
    </Section>
  );
}
