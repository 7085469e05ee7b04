import { MAX_ARTICLE_LENGTH as MAX } from '@shared/rules/articles';
import type { Language } from '@shared/rules/language';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useRef } from 'react';
import { useLanguage } from '@/lib/i18n';
import { TextField } from '@/ui/field';
import type { AdminArticle } from './api';
import { CampaignFields } from './campaign-fields';
import { Cover } from './cover';
import { useArticleAdminMessages } from './messages';
import { RichText } from './rich-text/rich-text';
import type { VersionDraft } from './use-version';

type LineProps = Omit<ComponentProps<'textarea'>, 'value'> & { value: string; onText(text: string): void };

/** Looks like the page's own text, and grows with it: an unseen copy gives the height. */
function GrowingLine({ className, onText, ...props }: LineProps): ReactNode {
  return (
    <div className={`writing-line ${className}`} data-text={props.value || props.placeholder}>
      <textarea
        rows={1}
        onChange={({ target }) => onText(target.value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '))}
        {...props}
      />
    </div>
  );
}

type Props = { article: AdminArticle; language: Language; draft: VersionDraft };

export function VersionForm({ article, language, draft }: Props): ReactNode {
  const t = useArticleAdminMessages();
  const own = useLanguage();
  const sheet = useRef<HTMLDivElement>(null);
  const { texts, set } = draft;

  const onEnterGoTo = (selector: string) => (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    sheet.current?.querySelector<HTMLElement>(selector)?.focus();
  };

  return (
    <div ref={sheet} className="grid grid-cols-1 gap-4">
      <Cover article={article} />
      <GrowingLine
        className="type-h2"
        lang={language}
        aria-label={t.fields.title}
        placeholder={t.fields.title}
        maxLength={MAX.title}
        autoFocus={!texts.title && !texts.body}
        value={texts.title}
        onText={(text) => set('title', text)}
        onKeyDown={onEnterGoTo('[name=summary]')}
      />
      <GrowingLine
        className="text-lg text-muted"
        name="summary"
        lang={language}
        aria-label={t.fields.summary}
        placeholder={t.placeholders.summary}
        maxLength={MAX.summary}
        value={texts.summary}
        onText={(text) => set('summary', text)}
        onKeyDown={onEnterGoTo('.tiptap')}
      />
      {article.kind === 'case' && (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          {(['sector', 'size', 'result'] as const).map((field) => (
            <TextField
              key={field}
              label={t.fields[field]}
              placeholder={t.placeholders[field]}
              maxLength={MAX.fact}
              value={texts[field]}
              onChange={({ target }) => set(field, target.value)}
            />
          ))}
        </div>
      )}
      <RichText language={language} value={texts.body} onChange={(markdown) => set('body', markdown)} />
      {article.versions[language]?.warnings.map((warning) => (
        <p key={warning.en} className="text-sm text-warning">
          {warning[own]}
        </p>
      ))}
      {article.kind === 'campaign' && <CampaignFields article={article} language={language} draft={draft} />}
    </div>
  );
}
