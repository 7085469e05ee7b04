import { type ScopeQuestionId, scopeQuestion } from '@shared/rules/scope';
import { type ReactNode, useId } from 'react';
import { useLanguage } from '@/lib/i18n';
import { useContactMessages } from './messages';

type Props = { id: ScopeQuestionId; chosen: string[]; onChange(chosen: string[]): void };

/** One optional question, answered in a tap. Pressing a choice again takes it back, even where only one is allowed. */
export function ScopeChoices({ id, chosen, onChange }: Props): ReactNode {
  const t = useContactMessages();
  const language = useLanguage();
  const name = useId();
  const { question, isMultiple, choices } = scopeQuestion(id);

  function toggle(choice: string): void {
    if (chosen.includes(choice)) onChange(chosen.filter((other) => other !== choice));
    else onChange(isMultiple ? [...chosen, choice] : [choice]);
  }

  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="mb-2 text-sm font-medium">
        <span className="mr-1">{question[language]}</span>{' '}
        {isMultiple && <span className="inline-block text-xs font-normal text-muted">{t.several}</span>}
      </legend>
      <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
        {Object.entries(choices).map(([choice, words]) => {
          // The browser reports no change for a radio button that is already chosen.
          const isChosenRadio = !isMultiple && chosen.includes(choice);
          return (
            <label key={choice} className="relative flex min-h-11 grow items-center justify-center px-2 py-1 sm:px-3">
              <input
                type={isMultiple ? 'checkbox' : 'radio'}
                name={name}
                checked={chosen.includes(choice)}
                onChange={() => toggle(choice)}
                onClick={() => isChosenRadio && toggle(choice)}
                onKeyUp={(event) => {
                  if (event.key !== ' ' || !isChosenRadio) return;
                  event.preventDefault();
                  toggle(choice);
                }}
                className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-control border border-line-strong bg-bg transition-colors checked:border-accent-edge checked:bg-accent hover:border-text"
              />
              <span className="pointer-events-none relative text-center text-sm leading-tight peer-checked:text-on-accent forced-colors:peer-checked:underline">
                {words[language]}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
