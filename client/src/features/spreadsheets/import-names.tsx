import { MAX_LENGTH } from '@shared/rules/limits';
import { type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import type { Preview } from './api';
import { useSpreadsheetMessages } from './messages';

const MORE_ROWS = 20;

type Name = { firstName: string; lastName: string };
type Props = { preview: Preview; onConfirm(names: Record<number, Name>): void; onShow(count: number): void };

/** The whole names that have no certain split, each filled in with the likeliest one. */
export function ImportNames({ preview, onConfirm, onShow }: Props): ReactNode {
  const t = useSpreadsheetMessages();
  const [edits, setEdits] = useState<Record<number, Partial<Name>>>({});
  const [shown, setShown] = useState(MORE_ROWS);
  const questions = preview.nameQuestions.slice(0, shown).map((question) => ({ ...question, ...edits[question.row] }));
  const complete = questions.filter(({ firstName, lastName }) => firstName.trim() && lastName.trim());
  if (questions.length === 0) return null;

  return (
    <section>
      <h3 className="text-base font-semibold text-warning">{t.nameQuestions(preview.counts.nameQuestions)}</h3>
      <p className="mt-1 mb-2 text-sm text-muted">{t.namesHint}</p>
      <div className="border-t">
        {questions.map((question) => (
          <fieldset
            key={question.row}
            className="grid min-w-0 grid-cols-2 items-end gap-3 border-b py-3 md:grid-cols-3"
          >
            <legend className="float-left col-span-2 flex min-w-0 gap-3 text-sm md:col-span-1 md:pb-3">
              <span className="w-20 shrink-0 text-muted tabular-nums">{t.row(question.row)}</span>
              <span className="min-w-0 break-words">{question.text}</span>
            </legend>
            {(['firstName', 'lastName'] as const).map((field) => (
              <TextField
                key={field}
                label={t.fields[field]}
                autoComplete="off"
                maxLength={MAX_LENGTH.name}
                value={question[field]}
                onChange={({ target }) =>
                  setEdits({ ...edits, [question.row]: { ...edits[question.row], [field]: target.value } })
                }
              />
            ))}
          </fieldset>
        ))}
      </div>
      <div className="mt-3 flex flex-wrap gap-3">
        <Button
          variant="secondary"
          disabled={complete.length === 0}
          onClick={() =>
            onConfirm(
              Object.fromEntries(complete.map(({ row, firstName, lastName }) => [row, { firstName, lastName }])),
            )
          }
        >
          {t.confirmNames(complete.length)}
        </Button>
        {preview.counts.nameQuestions > shown && (
          <Button
            variant="ghost"
            onClick={() => {
              setShown(shown + MORE_ROWS);
              onShow(shown + MORE_ROWS);
            }}
          >
            {t.more(preview.counts.nameQuestions - shown)}
          </Button>
        )}
      </div>
    </section>
  );
}
