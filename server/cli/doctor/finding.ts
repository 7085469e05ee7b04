export type Finding = { level: 'ok' | 'warn' | 'FAIL'; text: string; mend?: string };

export const fine = (text: string): Finding => ({ level: 'ok', text });

/** The site works, but is not ready for the public. */
export const warning = (text: string, mend: string): Finding => ({ level: 'warn', text, mend });

/** Something that is set up does not work. */
export const failure = (text: string, mend: string): Finding => ({ level: 'FAIL', text, mend });

export function formatSection(title: string, findings: Finding[]): string {
  const lines = findings.flatMap(({ level, text, mend }) => [
    `  ${level.padEnd(4)}  ${text}`,
    ...(mend ? [`        → ${mend}`] : []),
  ]);
  return [title, ...lines, ''].join('\n');
}

/** Why a call over the network failed, in the few words of its innermost error. */
export function networkCause(error: unknown): string {
  const { cause, code, message } = error as NodeJS.ErrnoException;
  if (cause instanceof Response) return `HTTP ${cause.status}`;
  return cause instanceof Error ? networkCause(cause) : message || String(code);
}
