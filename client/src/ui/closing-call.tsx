import type { ReactNode } from 'react';
import { Section } from './section';

type Props = {
  title: string;
  text: string;
  /** The buttons. */
  children: ReactNode;
};

/** The last section of a page: the next step. */
export function ClosingCall({ title, text, children }: Props): ReactNode {
  return (
    <Section band className="grid gap-8 lg:grid-cols-12 lg:items-center">
      <div className="min-w-0 lg:col-span-8">
        <h2 className="type-h2 max-w-[24ch]">{title}</h2>
        <p className="type-lead mt-4">{text}</p>
      </div>
      <div className="flex flex-col gap-3 sm:flex-row lg:col-span-4 lg:flex-col">{children}</div>
    </Section>
  );
}
