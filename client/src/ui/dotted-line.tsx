import { Fragment, type ReactNode } from 'react';

/** Short facts with dots between. A line breaks between two of them, and inside one only if it is wider than the line. */
export function DottedLine({ items }: { items: string[] }): ReactNode {
  return items.map((item, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: plain text, which may repeat
    <Fragment key={index}>
      <span className="inline-block">{index < items.length - 1 ? `${item} ·` : item}</span>{' '}
    </Fragment>
  ));
}
