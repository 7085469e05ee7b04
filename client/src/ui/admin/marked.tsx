import { splitAtMatches } from '@shared/rules/cv-words';
import type { ReactNode } from 'react';

/** A passage, with the words of the search marked. */
export function Marked({ text, q }: { text: string; q: string }): ReactNode {
  return splitAtMatches(text, q).map(({ at, piece, isMatch }) =>
    isMatch ? (
      <mark key={at} className="rounded-xs bg-accent-tint px-0.5 font-semibold text-text">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}
