import type { TextPageSummary } from '@shared/schema';
import { type Finding, warning } from './finding';

/** Edits that a release has left without a place on their page. */
export function checkTexts(pages: TextPageSummary[] = []): Finding[] {
  return pages
    .filter(({ orphans }) => orphans > 0)
    .map(({ name, orphans }) =>
      warning(
        `${name.en}: edited texts that this release no longer shows: ${orphans}.`,
        'Open the page under Sito, copy what you still need, and dismiss them.',
      ),
    );
}
