import type { ComponentProps, ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { HydrateLater } from './hydrate-later';

/** The 1200 px column that everything sits in. */
export function Container({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cx('mx-auto box-content max-w-page px-5 sm:px-8', className)} {...props} />;
}

type SectionProps = ComponentProps<'section'> & {
  /** A band of the surface colour, from edge to edge. */
  band?: boolean;
};

/** One part of a page, with the space around it. `className` goes on the column inside. */
export function Section({ band, className, children, ...props }: SectionProps): ReactNode {
  return (
    <section
      className={cx(
        '-scroll-mt-4',
        band
          ? 'my-8 border-y bg-surface py-16 last:mb-0 last:border-b-0 md:my-14 md:py-24'
          : 'py-8 last:pb-16 md:py-14 md:last:pb-28',
      )}
      {...props}
    >
      <HydrateLater>
        <Container className={className}>{children}</Container>
      </HydrateLater>
    </section>
  );
}

type HeadingProps = { title: ReactNode; lead?: ReactNode; className?: string };

/** A section's title with its lead beside it, or below it where the column is narrow. */
export function SectionHeading({ title, lead, className }: HeadingProps): ReactNode {
  return (
    <div className={cx('@container mb-8 md:mb-12', className)}>
      <div className="grid gap-x-8 gap-y-4 @4xl:grid-cols-12 @4xl:items-end">
        <h2 className="type-h2 max-w-[24ch] @4xl:col-span-7">{title}</h2>
        {lead && <p className="max-w-[52ch] text-muted @4xl:col-span-5">{lead}</p>}
      </div>
    </div>
  );
}

type HeroProps = {
  id?: string;
  title: ReactNode;
  lead: ReactNode;
  actions?: ReactNode;
  /** The drawing, in the five columns to the right. */
  figure?: ReactNode;
  /** Below the actions, such as `Figures`. */
  children?: ReactNode;
};

/** The top of a page, with its only `h1`. */
export function Hero({ id, title, lead, actions, figure, children }: HeroProps): ReactNode {
  return (
    <section id={id} className="pt-10 pb-8 md:pt-20 md:pb-14">
      <Container className="grid items-center gap-x-8 gap-y-10 lg:grid-cols-12">
        <div className={cx('min-w-0', figure ? 'lg:col-span-7' : 'lg:col-span-10')}>
          <h1 className="type-display">{title}</h1>
          <p className="type-lead mt-6">{lead}</p>
          {actions && <div className="mt-8 flex flex-col gap-3 sm:flex-row sm:flex-wrap">{actions}</div>}
          {children}
        </div>
        {figure && <div className="mx-auto w-full min-w-0 max-w-lg lg:col-span-5 lg:max-w-none">{figure}</div>}
      </Container>
    </section>
  );
}
