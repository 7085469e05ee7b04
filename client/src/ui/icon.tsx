import type { ReactNode } from 'react';
import { cx } from '@/lib/class-names';

/** Strokes on a 20-unit grid. */
const PATHS = {
  'arrow-right': 'M3 10h13M11 5l5 5-5 5',
  'arrow-left': 'M17 10H4M9 5l-5 5 5 5',
  'arrow-down': 'M10 3v13M5 11l5 5 5-5',
  'chevron-down': 'M5 8l5 5 5-5',
  'chevron-right': 'M8 5l5 5-5 5',
  check: 'M4 10.5l4 4 8-9',
  close: 'M5 5l10 10M15 5L5 15',
  plus: 'M10 4v12M4 10h12',
  question: 'M6.5 7a3.5 3.5 0 1 1 5.2 3c-1.1.6-1.7 1.2-1.7 2.5M10 16v.2',
  minus: 'M4 10h12',
  menu: 'M3 6h14M3 14h14',
  alert: 'M10 3l8 14H2zM10 8.5v3M10 14v.2',
  search: 'M14 9A5 5 0 1 1 4 9a5 5 0 0 1 10 0zM13 13l4 4',
  download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  upload: 'M10 13V4M6 7.5l4-4 4 4M4 17h12',
  sun: 'M13 10a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM10 2.5v1M10 16.5v1M2.5 10h1M16.5 10h1M4.7 4.7l.7.7M14.6 14.6l.7.7M4.7 15.3l.7-.7M14.6 5.4l.7-.7',
  moon: 'M16.5 12A7 7 0 1 1 8 3.5a6.5 6.5 0 0 0 8.5 8.5z',
  screen: 'M3 4h14v9H3zM7 17h6M10 13v4',
};

export type IconName = keyof typeof PATHS;

/** Decoration: the control around it carries the name. */
export function Icon({ name, className }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 20 20" width="20" height="20" className={cx('icon', className)}>
      <path d={PATHS[name]} />
    </svg>
  );
}
