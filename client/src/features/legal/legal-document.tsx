import { Fragment, type ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Link } from '@/ui/link';
import { Points } from '@/ui/points';
import { Register } from '@/ui/register';
import { Container } from '@/ui/section';
import type { Block, Clause } from './clause';
import { useLegalMessages } from './messages';

const LAST_UPDATED = '2025-09-01';

function renderBlock(block: Block): ReactNode {
  if (typeof block === 'string') return <p>{block}</p>;
  if ('points' in block) return <Points items={block.points} />;
  if ('entries' in block) return <Register entries={block.entries} className="text-base" />;
  if ('element' in block) return block.element;
  return (
    <p>
      <Link href={block.href} className="link">
        {block.link}
      </Link>
    </p>
  );
}

type Props = { title: string; summary: string; clauses: Clause[] };

/** Numbered clauses, with their index beside them. */
export function LegalDocument({ title, summary, clauses }: Props): ReactNode {
  const t = useLegalMessages();
  const language = useLanguage();
  return (
    <Container className="pt-10 pb-16 md:pt-20 md:pb-28">
      <h1 className="type-display">{title}</h1>
      <p className="type-lead mt-6">{summary}</p>
      <p className="mt-6 text-sm text-muted">{t.updated(formatDate(LAST_UPDATED, language))}</p>
      {t.translation && <p className="text-sm text-muted">{t.translation}</p>}
      <div className="mt-10 grid gap-x-8 gap-y-10 border-t pt-10 md:mt-14 md:pt-14 lg:grid-cols-12">
        <nav aria-label={t.contents} className="self-start lg:sticky lg:top-24 lg:col-span-4">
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
          {clauses.map(({ id, title, blocks }, index) => (
            <section key={id} id={id} className="space-y-4">
              <h2 className="type-h3">{`${index + 1}. ${title}`}</h2>
              {blocks.map((block, position) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a clause's blocks never move
                <Fragment key={position}>{renderBlock(block)}</Fragment>
              ))}
            </section>
          ))}
        </div>
      </div>
    </Container>
  );
}
