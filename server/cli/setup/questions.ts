import type { Readable, Writable } from 'node:stream';
import * as prompts from '@clack/prompts';
import { SetupError } from '../../platform/setup-error';
import { describeFailure } from '../failure';

export type Terminal = { input: Readable; output: Writable };

type Question = {
  message: string;
  /** What Enter accepts. */
  initialValue?: string;
  isOptional?: boolean;
  /** Throws a SetupError to refuse an answer, which is then asked again. */
  check?(typed: string): unknown;
};

export const stopped = (): SetupError => new SetupError('Stopped. Nothing was written.');

async function answered<Value>(prompt: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const answer = await prompt;
  if (prompts.isCancel(answer)) throw stopped();
  return answer as Exclude<Value, symbol>;
}

export async function askText(terminal: Terminal, { isOptional, check, ...question }: Question): Promise<string> {
  function validate(typed = ''): string | undefined {
    if (typed.trim() === '') return isOptional ? undefined : 'This one is needed.';
    try {
      check?.(typed.trim());
      return undefined;
    } catch (error) {
      return describeFailure(error);
    }
  }
  return (await answered(prompts.text({ ...terminal, ...question, validate }))).trim();
}

export async function askSecret(terminal: Terminal, message: string): Promise<string> {
  return (await answered(prompts.password({ ...terminal, message }))) ?? '';
}

export function askWhether(terminal: Terminal, message: string, initialValue = true): Promise<boolean> {
  return answered(prompts.confirm({ ...terminal, message, initialValue }));
}

export function askWhich(terminal: Terminal, message: string, labels: Record<string, string>): Promise<string> {
  const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return answered(prompts.select({ ...terminal, message, options }));
}
