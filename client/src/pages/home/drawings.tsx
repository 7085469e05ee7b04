import type { ReactNode } from 'react';
import { PLAN, toXY, trace } from '@/ui/fort-plan';

function Detail({ viewBox, children }: { viewBox: string; children: ReactNode }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox={viewBox}
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      className="h-36 w-full border-b sm:h-48 [&_path]:[vector-effect:non-scaling-stroke]"
    >
      <path d={PLAN.contours + PLAN.streets} className="stroke-line" />
      <path d={PLAN.outworks} className="stroke-line-strong" />
      <path d={PLAN.wall} strokeWidth="1.5" className="stroke-text" />
      {children}
    </svg>
  );
}

function Mark({ at: [x, y] }: { at: [number, number] }): ReactNode {
  return <path d={`M${x} ${y - 5}l5 5-5 5-5-5z`} className="fill-accent stroke-accent-edge" />;
}

/** A tester's zigzag approach to one stretch of the wall. */
export function ApproachDrawing(): ReactNode {
  return (
    <Detail viewBox="-250 -255 400 135">
      <path
        d="M-260-222-196-240-150-214-104-238-52-222-34-190-42-146"
        strokeWidth="1.5"
        strokeDasharray="5 5"
        className="stroke-accent-ink"
      />
      <Mark at={[-42, -144]} />
    </Detail>
  );
}

/** Work entering by the streets, passing through the square and leaving as one result. */
export function FlowDrawing(): ReactNode {
  const feeder = (side: number): string =>
    trace([
      [34, side * 45],
      [90, side * 45],
      [90, 270],
    ]);
  return (
    <Detail viewBox="-200 -68 400 136">
      <path d={`M-150 0H-34M34 0H150${feeder(5)}${feeder(7)}`} strokeWidth="1.5" className="stroke-accent-ink" />
      <path d={PLAN.square} strokeWidth="1.5" className="fill-accent-tint stroke-accent-ink" />
      <Mark at={[0, 0]} />
      <Mark at={toXY([150, 270])} />
      <Mark at={toXY([150, 90])} />
    </Detail>
  );
}

/** A length of wall with one bastion. Side by side, they join into one rampart. */
export function Rampart(): ReactNode {
  return (
    <svg aria-hidden="true" height="88" fill="none" className="w-full">
      <path d="M0 74h8L3 53 50 7l47 46-5 21h900" className="stroke-line" />
      <path d="M24 86 16 57l34-33 34 33-8 29z" className="fill-accent" />
      <path d="M0 86h24l-8-29 34-33 34 33-8 29h900" strokeWidth="1.5" className="stroke-text" />
    </svg>
  );
}
