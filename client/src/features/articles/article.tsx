import { ARTICLES_PATH } from '@shared/rules/articles';
import type { ReactNode } from 'react';
import { useHasArticles } from '@/lib/articles';
import { cx } from '@/lib/class-names';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useTexts } from '@/lib/texts';
import { Link } from '@/ui/link';
import { Picture } from '@/ui/picture';
import { Container } from '@/ui/section';
import { topicOf } from './article-line';
import { isBanner } from './banner';
import { Body, textOf } from './body';
import type { Piece } from './markup';
import { useArticleMessages } from './messages';
import { NewestList } from './newest-articles';
import { NextStep } from './next-step';

/** Past this many characters, a title in display type would fill a phone's screen. */
const LONG_TITLE = 80;
const MIN_CONTENTS = 3;

function CaseFacts({ piece }: { piece: Piece }): ReactNode {
  const t = useArticleMessages().facts;
  const facts = (['sector', 'size', 'result'] as const).filter((fact) => piece[fact]);
  if (facts.length === 0) return null;
  return (
    <dl className="mt-10 grid grid-cols-2 gap-x-8 gap-y-5 border-t border-line-strong pt-5 md:grid-cols-4">
      {facts.map((fact) => (
        <div key={fact} className={cx(fact === 'result' && 'col-span-2')}>
          <dt className="text-sm text-muted">{t[fact]}</dt>
          <dd className={cx('mt-1', fact === 'result' ? 'type-figure' : 'font-semibold')}>{piece[fact]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Byline({ piece: { author, publishedAt, minutes } }: { piece: Piece }): ReactNode {
  const t = useArticleMessages();
  const language = useLanguage();
  return (
    <div className="grid gap-3 text-sm">
      {author && (
        <div className="flex items-center gap-3">
          {author.picture && (
            <Picture
              picture={{ ...author.picture, alt: '' }}
              sizes="64px"
              className="size-12 shrink-0 border object-cover object-[50%_25%]"
            />
          )}
          <p className="text-muted">
            <span className="block text-base font-semibold text-text">{author.name}</span>
            {author.role}
          </p>
        </div>
      )}
      <p className="text-muted">
        <time dateTime={publishedAt}>{formatDate(publishedAt, language)}</time>
        {` · ${t.minutes(minutes)}`}
      </p>
    </div>
  );
}

function Contents({ piece }: { piece: Piece }): ReactNode {
  const t = useArticleMessages();
  const headings = piece.body.flatMap((node) =>
    typeof node === 'object' && node.type === 'heading' && node.level === 2 ? node : [],
  );
  if (headings.length < MIN_CONTENTS) return null;
  return (
    <nav
      aria-label={t.contents}
      className="sticky top-24 mt-8 max-h-[80dvh] overflow-y-auto border-t pt-5 text-sm max-lg:hidden"
    >
      <p className="mb-2 font-semibold">{t.contents}</p>
      <ol>
        {headings.map((heading) => (
          <li key={heading.id}>
            <Link
              href={`#${heading.id}`}
              className="block py-1.5 text-muted -outline-offset-2 transition-colors hover:text-text"
            >
              {textOf(heading)}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** An article or a case, down to the next step. */
export function Article({ piece }: { piece: Piece }): ReactNode {
  const t = useArticleMessages();
  const { more } = useTexts('articles');
  const language = useLanguage();
  const hasIndex = useHasArticles();
  const { title, summary, cover } = piece;
  const banner = cover && isBanner(cover) ? cover : null;
  return (
    <>
      <article className="pt-6 pb-8 wrap-anywhere md:pt-14 md:pb-14">
        <Container>
          <p className="flex min-h-11 flex-wrap items-center gap-x-5 text-base text-muted">
            {hasIndex && (
              <Link href={ARTICLES_PATH} className="link inline-flex min-h-11 items-center">
                {t.all}
              </Link>
            )}
            {topicOf(piece, language)}
          </p>
          <div lang={piece.language}>
            <h1 className={cx('mt-2 max-w-5xl text-balance', title.length > LONG_TITLE ? 'type-h2' : 'type-display')}>
              {title}
            </h1>
            {summary && <p className="type-lead mt-6 max-w-3xl">{summary}</p>}
          </div>
          {piece.kind === 'case' && <CaseFacts piece={piece} />}
          {banner && (
            <Picture
              picture={banner}
              sizes="min(100vw - 40px, 1200px)"
              isEager
              className="mt-8 aspect-2/1 w-full border object-cover md:mt-12 lg:aspect-7/3"
            />
          )}
          <div
            className={cx('mt-8 grid grid-cols-1 gap-8 md:mt-12 lg:grid-cols-4', !banner && 'border-t pt-8 md:pt-12')}
          >
            <div className="lg:pr-4">
              <Byline piece={piece} />
              <Contents piece={piece} />
            </div>
            <div lang={piece.language} className="lg:col-span-3">
              <Body nodes={piece.body} cover={banner ? null : cover} />
            </div>
          </div>
        </Container>
      </article>
      <NewestList place="home" title={more} all={t.all} exceptId={piece.id} />
      <NextStep service={piece.service} />
    </>
  );
}
