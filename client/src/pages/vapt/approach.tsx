import type { ReactNode } from 'react';
import { BASTION, onSide, PLAN, trace } from '@/ui/fort-plan';

/** A besieger's trench zigzags towards the wall. Each turn is a step, with its name on the free side. */
const STATIONS = [
  { x: 48, y: 48, labelX: 76, labelY: 38, anchor: 'start' },
  { x: 440, y: 124, labelX: 458, labelY: 88, anchor: 'end' },
  { x: 196, y: 214, labelX: 168, labelY: 221, anchor: 'end' },
  { x: 390, y: 361, labelX: 360, labelY: 368, anchor: 'end' },
  { x: 290, y: 482, labelX: 262, labelY: 489, anchor: 'end' },
] as const;

/** One wall of the fort, enlarged, and the way of a test up to it and through it. */
export function Approach({ steps }: { steps: string[] }): ReactNode {
  // With fewer steps the trench starts nearer, and still ends inside the wall.
  const stations = STATIONS.slice(-steps.length);
  return (
    <svg aria-hidden="true" viewBox="0 0 520 520" fill="none" className="w-full rounded-panel border">
      <g transform="translate(260 770) scale(2.2) rotate(-22.5)" strokeWidth="0.5">
        <path d={PLAN.contours + PLAN.streets} className="stroke-line" />
        <path d={PLAN.outworks} className="stroke-line" />
        <path d={trace(onSide(BASTION, 1))} className="fill-accent-tint" />
        <path d={PLAN.wall} strokeWidth="1" className="stroke-text" />
      </g>
      <path
        d={`M${stations.map(({ x, y }) => `${x} ${y}`).join(' ')}`}
        strokeWidth="2"
        strokeDasharray="7 6"
        className="stroke-accent-ink"
      />
      {stations.map(({ x, y, labelX, labelY, anchor }, step) => (
        <g key={y} className="text-[22px] font-medium sm:text-[18px]">
          <circle cx={x} cy={y} r="17" className="fill-accent stroke-accent-edge" />
          <text x={x} y={y} dy="0.35em" textAnchor="middle" className="fill-on-accent">
            {step + 1}
          </text>
          <text
            x={labelX}
            y={labelY}
            textAnchor={anchor}
            strokeWidth="8"
            strokeLinejoin="round"
            paintOrder="stroke"
            className="fill-text stroke-bg"
          >
            {steps[step]}
          </text>
        </g>
      ))}
    </svg>
  );
}
