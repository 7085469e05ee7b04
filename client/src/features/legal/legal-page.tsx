import type { Edition } from '@shared/forms/texts';
import type { LegalPageName } from '@shared/texts';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { Link } from '@/ui/link';
import { LegalDocument, type LegalWords } from './legal-document';
import { useLegalMessages } from './messages';

function EarlierVersions({ page, versions }: { page: LegalPageName; versions: Edition['earlier'] }): ReactNode {
  const t = useLegalMessages();
  const language = useLanguage();
  return (
    <section id="versions">
      <h2 className="type-h3 mb-4">{t.earlier}</h2>
      <ul className="border-t text-base">
        {versions.map(({ number, since, until }) => (
          <li key={number} className="flex flex-wrap justify-between gap-x-8 border-b py-3">
            <Link href={`/${page}/versions/${number}`} className="link">
              {t.version(number)}
            </Link>
            <span className="text-muted">{t.inForce(formatDate(since, language), formatDate(until, language))}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The version in force, with its date and the way to the earlier ones. */
export function LegalPage({ page, endings }: { page: LegalPageName; endings?: Record<string, ReactNode> }): ReactNode {
  const t = useLegalMessages();
  const language = useLanguage();
  const words = useTexts(page) as LegalWords as LegalWords & { edition: Edition };
  const { since, earlier } = words.edition;
  usePageHead(words.head);
  const dating = (
    <p className="flex flex-wrap gap-x-4 text-sm text-muted">
      <span>{t.updated(formatDate(since, language))}</span>
      {earlier.length > 0 && (
        <Link href="#versions" className="link">
          {t.earlier}
        </Link>
      )}
    </p>
  );
  return (
    <LegalDocument words={words} dating={dating} endings={endings}>
      {earlier.length > 0 && <EarlierVersions page={page} versions={earlier} />}
    </LegalDocument>
  );
}
