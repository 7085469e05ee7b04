import type { ReactNode } from 'react';

/** A titled part of a drawer. */
export function DrawerSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h3 className="mb-2 text-sm font-semibold">{title}</h3>
      {children}
    </section>
  );
}

/** Names beside their values. Its children are `Fact`s. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="border-t text-sm">{children}</dl>;
}

/** Left out when it has no value. */
export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div className="flex items-baseline gap-4 border-b py-2.5">
      <dt className="w-24 shrink-0 text-muted sm:w-32">{name}</dt>
      <dd className="min-w-0 grow">{children}</dd>
    </div>
  );
}

/** What someone wrote, with their line breaks. Left out when they wrote nothing. */
export function WrittenText({ title, text }: { title: string; text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <DrawerSection title={title}>
      <p className="whitespace-pre-wrap border-l-2 border-line-strong pl-4">{text}</p>
    </DrawerSection>
  );
}
