import type { TextsOf } from '@shared/texts';
import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { Container } from '@/ui/section';
import { ClauseBody } from './clause-body';
import { useLegalMessages } from './messages';

export type LegalWords = TextsOf<'terms'>;

type Props = {
  words: LegalWords;
  /** Says when these words were in force. */
  dating: ReactNode;
  /** What the site itself adds at the end of a clause, by the clause's id. */
  endings?: Record<string, ReactNode>;
  /** Below the last clause. */
  children?: ReactNode;
};

/** Numbered clauses, with their index beside them. A clause's id is its anchor, the same in both languages. */
export function LegalDocument({ words: { head, summary, clauses }, dating, endings, children }: Props): ReactNode {
  const t = useLegalMessages();
  return (
    <Container className="pt-10 pb-16 md:pt-20 md:pb-28">
      <h1 className="type-display">{head.title}</h1>
      <p className="type-lead my-6">{summary}</p>
      {dating}
      {t.translation && <p className="text-sm text-muted">{t.translation}</p>}
      <div className="mt-10 grid gap-x-8 gap-y-10 border-t pt-10 md:mt-14 md:pt-14 lg:grid-cols-12">
        <nav
          aria-label={t.contents}
          className="min-w-0 self-start lg:sticky lg:top-24 lg:col-span-4 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto lg:-m-1 lg:p-1"
        >
          <ol>
            {clauses.map(({ id, title }, index) => (
              <li key={id}>
                <Link href={`#${id}`} className="flex py-2.5 text-base text-muted hover:text-text lg:py-1">
                  <span className="w-8 shrink-0 tabular-nums">{index + 1}.</span>
                  {title}
                </Link>
              </li>
            ))}
          </ol>
        </nav>
        <div className="min-w-0 max-w-prose space-y-12 lg:col-span-8">
          {clauses.map(({ id, title, body }, index) => (
            <section key={id} id={id} className="space-y-4">
              <h2 className="type-h3">{`${index + 1}. ${title}`}</h2>
              <ClauseBody body={body} />
              {endings?.[id]}
            </section>
          ))}
          {children}
        </div>
      </div>
    </Container>
  );
}
