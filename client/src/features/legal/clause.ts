import type { ReactNode } from 'react';
import type { Entry } from '@/ui/register';

/** A string is a paragraph. */
export type Block =
  string | { points: string[] } | { entries: Entry[] } | { link: string; href: string } | { element: ReactNode };

/** `id` is the clause's anchor, the same in both languages. */
export type Clause = { id: string; title: string; blocks: Block[] };
