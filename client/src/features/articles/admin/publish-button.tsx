import { DAY_MS } from '@shared/rules/days';
import { LANGUAGES, type Language } from '@shared/rules/language';
import { romeDay, romeInstant, romeTime } from '@shared/rules/rome-time';
import { type ReactNode, useState } from 'react';
import { api } from '@/lib/api';
import { Choice, Choices } from '@/ui/admin/choices';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Checkbox } from '@/ui/toggle';
import { type AdminArticle, type AdminVersion, adminArticlePath } from './api';
import { useArticleAdminMessages } from './messages';
import type { Drafts } from './save-status';
import { useArticleChange } from './use-article-change';

type Props = { article: AdminArticle; language: Language; drafts: Drafts };

/** Its own date if it has one, or else tomorrow morning. */
function suggestedDate(version: AdminVersion | null): { day: string; time: string } {
  const date = version?.publishedAt && new Date(version.publishedAt);
  if (date) return { day: romeDay(date), time: romeTime(date) };
  return { day: romeDay(new Date(Date.now() + DAY_MS)), time: '09:00' };
}

function PublishDialog({ article, language, drafts, onClose }: Props & { onClose(): void }): ReactNode {
  const { publish: t, languages: names } = useArticleAdminMessages();
  const version = article.versions[language];
  const lackOf = (each: Language): 'title' | 'body' | undefined =>
    (['title', 'body'] as const).find((field) => !drafts[each].texts[field].trim());
  const [ticked, setTicked] = useState({ it: false, en: false, [language]: true });
  // Updating a scheduled piece must not put it on the site early.
  const [isDated, setDated] = useState(version?.status === 'scheduled');
  const [{ day, time }, setDate] = useState(() => suggestedDate(version));
  const [wasTried, setTried] = useState(false);

  const languages = LANGUAGES.filter((each) => ticked[each] && !lackOf(each));
  const at = isDated && /^[12]\d{3}-/.test(day) && time ? romeInstant(day, time) : undefined;
  const isFuture = at !== undefined && at > new Date();
  const isLive = version?.status === 'published';
  const problem = (languages.length === 0 && t.noLanguage) || (isDated && !at && t.noDate);
  const verb = isLive ? t.update : t.open;

  const publish = useArticleChange(article, {
    send(_, { versions }): Promise<AdminArticle> {
      const expected = Object.fromEntries(languages.map((each) => [each, versions[each]?.revision ?? 0]));
      return api(`${adminArticlePath(article.id)}/publish`, { body: { languages, at: at?.toISOString(), expected } });
    },
    needsText: true,
    success: () => ({ title: isFuture ? t.scheduled : t.published }),
    failure: t.failure,
    onSuccess: onClose,
  });

  return (
    <Dialog
      open
      onOpenChange={onClose}
      variant="narrow"
      title={t.title}
      footer={
        <Button busy={publish.isPending} onClick={() => (problem ? setTried(true) : publish.mutate())}>
          {isFuture ? t.schedule : verb}
        </Button>
      }
    >
      <div className="grid grid-cols-1 gap-5">
        <fieldset className="min-w-0">
          <legend className="text-sm text-muted">{t.languages}</legend>
          {LANGUAGES.filter((each) => each === language || article.versions[each]).map((each) => {
            const lack = lackOf(each);
            return (
              <Checkbox
                key={each}
                label={names[each]}
                hint={lack ? t.lacks[lack] : drafts[each].texts.title}
                disabled={lack !== undefined}
                checked={languages.includes(each)}
                onChange={({ target }) => setTicked({ ...ticked, [each]: target.checked })}
              />
            );
          })}
        </fieldset>
        <Choices label={t.when}>
          <Choice isChosen={!isDated} onClick={() => setDated(false)}>
            {isLive ? t.keepDate : t.now}
          </Choice>
          <Choice isChosen={isDated} onClick={() => setDated(true)}>
            {t.later}
          </Choice>
        </Choices>
        {isDated && (
          <div className="grid grid-cols-2 gap-2">
            <TextField
              type="date"
              label={t.day}
              value={day}
              onChange={({ target }) => setDate({ day: target.value, time })}
            />
            <TextField
              type="time"
              label={t.time}
              value={time}
              onChange={({ target }) => setDate({ day, time: target.value })}
            />
          </div>
        )}
        {at && !isFuture && <p className="text-sm text-muted">{t.past}</p>}
        {wasTried && problem && (
          <p role="alert" className="text-sm text-danger">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function PublishButton(props: Props): ReactNode {
  const t = useArticleAdminMessages().publish;
  const [isOpen, setOpen] = useState(false);
  const version = props.article.versions[props.language];
  const isDraft = !version || version.status === 'draft';
  const hasNews = isDraft || version.hasChanges || props.drafts[props.language].isUnsaved;
  return (
    <>
      <Button variant={hasNews ? 'primary' : 'secondary'} size="sm" onClick={() => setOpen(true)}>
        {isDraft ? t.open : t.update}
      </Button>
      {isOpen && <PublishDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
