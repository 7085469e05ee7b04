import { companyFacts } from '@shared/rules/company';
import type { ReactNode } from 'react';
import { useHasArticles } from '@/lib/articles';
import { openCookieChoices, prepareCookieChoices } from '@/lib/consent';
import { useLanguage } from '@/lib/i18n';
import { onIntent } from '@/lib/intent';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { ContactButton } from '@/ui/action-buttons';
import { DottedLine } from '@/ui/dotted-line';
import { Link } from '@/ui/link';
import { Logo } from '@/ui/logo';
import { Container } from '@/ui/section';
import { useLayoutMessages } from './messages';

const COLUMNS = [
  ['services', ['/soc', '/vapt', '/ai']],
  ['checks', ['/nis2', '/email-check']],
  ['company', ['/about', '/articles', '/partnership', '/certifications', '/careers']],
  ['legal', ['/privacy', '/terms', '/cookie-policy']],
] as const;

const ITEM = 'flex min-h-11 items-center text-left text-base text-muted transition-colors hover:text-text lg:min-h-9';

export function Footer(): ReactNode {
  const t = useLayoutMessages().footer;
  const { summary, write, quote } = useTexts('common').footer;
  const { company, contacts } = useSite();
  const language = useLanguage();
  const hasArticles = useHasArticles();
  return (
    <footer className="border-t pt-12 pb-8 md:pt-16">
      <Container>
        <div className="grid grid-cols-2 gap-x-8 gap-y-10 sm:grid-cols-4 lg:grid-cols-12">
          <div className="col-span-full lg:col-span-4">
            <Logo />
            <p className="mt-4 max-w-[40ch] text-base text-muted">{summary}</p>
            <div className="mt-6 flex flex-wrap gap-3">
              <ContactButton variant="secondary">{write}</ContactButton>
              <ContactButton variant="secondary">{quote}</ContactButton>
            </div>
          </div>
          {COLUMNS.map(([name, paths]) => (
            <nav key={name} aria-label={t[name]} className="lg:col-span-2">
              <p className="mb-2 text-base font-semibold">{t[name]}</p>
              <ul>
                {paths
                  .filter((path) => path !== '/articles' || hasArticles)
                  .map((path) => (
                    <li key={path}>
                      <Link href={path} className={ITEM}>
                        {t.links[path]}
                      </Link>
                    </li>
                  ))}
                {name === 'legal' && (
                  <li>
                    <button
                      type="button"
                      aria-haspopup="dialog"
                      className={ITEM}
                      {...onIntent(prepareCookieChoices)}
                      onClick={openCookieChoices}
                    >
                      {t.cookieChoices}
                    </button>
                  </li>
                )}
              </ul>
            </nav>
          ))}
        </div>
        <p className="mt-12 border-t pt-6 text-xs text-muted">
          <DottedLine
            items={[...companyFacts(company, language), contacts.email].map((fact, index) =>
              index ? fact : `© ${fact}`,
            )}
          />
        </p>
      </Container>
    </footer>
  );
}
