import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';
import { BASTION, onSide, PLAN, SIDES, toXY, trace } from './fort-plan';

type Props = {
  /** Which bastions are filled, from 0 at the top, clockwise: the order of `MODULE_IDS`. */
  filled?: readonly number[];
  /** A short name for each bastion, in the same order. */
  labels?: readonly string[];
  /** Another outline for the wall. */
  wall?: string;
  className?: string;
  /** More SVG, drawn over the plan. */
  children?: ReactNode;
};

const LABEL_RADIUS = 296;

/** The plan of the star fort. It is decoration: whatever it shows, the page also says in words. */
export function Fort({ filled = [], labels, wall = PLAN.wall, className, children }: Props): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox={labels ? '-330 -310 660 620' : '-280 -280 560 560'}
      fill="none"
      className={cx('w-full', className)}
    >
      <path d={PLAN.contours + PLAN.streets} className="stroke-line" />
      <path d={PLAN.outworks} className="stroke-line-strong" />
      <g className="fill-accent *:transition-opacity *:duration-200">
        {SIDES.map((side) => (
          <path key={side} d={trace(onSide(BASTION, side))} opacity={filled.includes(side) ? 1 : 0} />
        ))}
      </g>
      <g strokeWidth="1.5" className="stroke-text">
        <path d={wall} pathLength="1" className="animate-draw" />
        <path d={PLAN.square} />
      </g>
      <g textAnchor="middle" className="text-[22px] sm:text-[17px]">
        {labels?.map((label, side) => {
          const [x, y] = toXY([LABEL_RADIUS + (side % 4 ? 8 : -4), side * 45]);
          return (
            <text key={label} x={x} y={y + 6} className={filled.includes(side) ? 'fill-text' : 'fill-muted'}>
              {label}
            </text>
          );
        })}
      </g>
      {children}
    </svg>
  );
}
