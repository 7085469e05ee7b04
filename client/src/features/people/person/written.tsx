import type { ReactNode } from 'react';

export function Written({ text }: { text: string | null }): ReactNode {
  return text && <p className="max-w-prose whitespace-pre-wrap text-base">{text}</p>;
}
