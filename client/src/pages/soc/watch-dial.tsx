import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { PLAN, toXY, trace } from '@/ui/fort-plan';

const DEGREES_AN_HOUR = 15;
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const at = (radius: number, hour: number): string => toXY([radius, hour * DEGREES_AN_HOUR]).join(' ');

/** One hour's piece of the ring, with a gap on either side. */
const segment = (hour: number): string =>
  `M${at(262, hour + 0.06)} ${at(262, hour + 0.94)} ${at(244, hour + 0.94)} ${at(244, hour + 0.06)}Z`;

const OFFICE_HOURS = trace(HOURS.slice(9, 19).map((hour) => [228, hour * DEGREES_AN_HOUR]));

/** The fort as a 24-hour dial: the office covers nine hours of it, the watch all of them. */
export function WatchDial(): ReactNode {
  const t = useTexts('soc').hero;
  return (
    <div aria-hidden="true">
      <svg aria-hidden="true" viewBox="-320 -310 640 620" fill="none" className="w-full">
        <path d={HOURS.map(segment).join('')} className="fill-accent stroke-accent-edge" />
        <path d={OFFICE_HOURS} strokeWidth="6" className="stroke-text" />
        <g transform="scale(.9)">
          <path d={PLAN.streets} className="stroke-line" />
          <path d={PLAN.outworks} className="stroke-line-strong" />
          <path d={PLAN.wall + PLAN.square} strokeWidth="1.5" pathLength="1" className="animate-draw stroke-text" />
        </g>
        <g textAnchor="middle" className="fill-muted text-[22px] sm:text-[17px]">
          {HOURS.filter((hour) => hour % 3 === 0).map((hour) => {
            const [x, y] = toXY([290, hour * DEGREES_AN_HOUR]);
            return (
              <text key={hour} x={x} y={y + 6}>
                {String(hour).padStart(2, '0')}
              </text>
            );
          })}
        </g>
      </svg>
      <p className="mt-2 flex items-center justify-center gap-2 text-sm text-muted">
        <span className="h-1 w-5 bg-text" />
        {t.office}
        <span className="ml-4 h-3 w-5 border border-accent-edge bg-accent" />
        {t.watch}
      </p>
    </div>
  );
}
