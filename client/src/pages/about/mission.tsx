import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { Fort } from '@/ui/fort';
import { onSide, type Polar, SIDES, trace } from '@/ui/fort-plan';
import { Section } from '@/ui/section';

/** From the flank of one bastion, along the face of the next and past its tip; and the same the other way. */
const SIGHTS: Polar[][] = [
  [
    [150, 10],
    [268, 51.5],
  ],
  [
    [150, 35],
    [268, -6.5],
  ],
];
const SIGHT_LINES = SIDES.flatMap((side) => SIGHTS.map((line) => trace(onSide(line, side)))).join('');

export function Mission(): ReactNode {
  const t = useTexts('about').mission;
  return (
    <Section id="mission" band className="grid items-center gap-x-8 gap-y-10 lg:grid-cols-12">
      <div className="min-w-0 lg:col-span-6 lg:col-start-7">
        <h2 className="type-h2">{t.title}</h2>
        {t.paragraphs.map(({ id, text }) => (
          <p key={id} className="mt-5 max-w-prose text-muted">
            {text}
          </p>
        ))}
      </div>
      <figure className="mx-auto w-full max-w-lg lg:col-span-5 lg:row-start-1">
        <Fort>
          <path d={SIGHT_LINES} strokeWidth="1.5" strokeDasharray="5 4" className="stroke-accent-ink" />
        </Fort>
        <figcaption className="mt-3 text-center text-sm text-muted">{t.caption}</figcaption>
      </figure>
    </Section>
  );
}
