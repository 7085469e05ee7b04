import type { Piece } from './markup';
import { useArticleMessages } from './messages';

/** The editor's words for a campaign's form, or else ours. */
export function useFormWords({ formHeading, formButton, document }: Piece): { heading: string; button: string } {
  const t = useArticleMessages().form;
  return {
    heading: formHeading || (document ? t.documentHeading : t.heading),
    button: formButton || (document ? t.documentSubmit : t.submit),
  };
}
