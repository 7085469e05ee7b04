import { DAY_MS } from '@shared/rules/days';

/** The variables that set a real process's clock so many days ahead. PostgreSQL keeps the real time. */
export function clockAhead(days: number): { NODE_OPTIONS: string } {
  const preload = `
    const { now } = Date;
    Date.now = () => now() + ${days * DAY_MS};
    globalThis.Date = new Proxy(Date, {
      construct: (real, parts, target) => Reflect.construct(real, parts.length > 0 ? parts : [Date.now()], target),
    });`;
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(preload)}` };
}
