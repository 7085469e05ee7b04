import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { HydrateLater, lazyPart } from '@/ui/hydrate-later';
import { Container } from '@/ui/section';
import { Body } from './body';
import { useFormWords } from './form-words';
import type { Piece } from './markup';
import { useArticleMessages } from './messages';

const CampaignForm = lazyPart(() => import('./campaign-form').then((m) => m.CampaignForm));

/** The form stays beside the text. On a phone it ends the page, and a button under the title leads to it. */
export function Campaign({ piece, isPreview }: { piece: Piece; isPreview?: boolean }): ReactNode {
  const t = useArticleMessages();
  const { button } = useFormWords(piece);
  return (
    <Container className="grid grid-cols-1 items-start gap-x-16 gap-y-12 pt-10 pb-16 md:pt-16 md:pb-28 lg:grid-cols-2">
      <article lang={piece.language} className="wrap-anywhere">
        <h1 className="type-display text-balance lg:text-5xl">{piece.title}</h1>
        {piece.summary && <p className="type-lead mt-6">{piece.summary}</p>}
        <LinkButton href="#campaign-form" className="mt-8 max-sm:w-full lg:hidden">
          {button}
        </LinkButton>
        <div className="mt-10">
          <Body nodes={piece.body} cover={piece.cover} />
        </div>
      </article>
      {/* It sticks only where all of it fits on the screen. */}
      <div
        id="campaign-form"
        className="top-24 rounded-panel border bg-surface p-5 outline-none sm:p-8 lg:[@media(height>=46rem)]:sticky"
      >
        {isPreview && <p className="mb-4 text-sm text-warning">{t.preview.form}</p>}
        <fieldset disabled={isPreview} className="min-w-0">
          <HydrateLater>
            <CampaignForm key={piece.id} piece={piece} />
          </HydrateLater>
        </fieldset>
      </div>
    </Container>
  );
}
