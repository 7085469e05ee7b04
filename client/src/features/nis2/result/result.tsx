import { localizedPath } from '@shared/rules/language';
import { MODULE_IDS } from '@shared/rules/modules';
import { assessNis2, type Nis2Answers, type Nis2Question } from '@shared/rules/nis2/assess';
import { toFragment } from '@shared/rules/nis2/fragment';
import { helpfulModules } from '@shared/rules/nis2/measures';
import { describeNis2, RESULT_NAMES } from '@shared/rules/nis2/words';
import { romeDay } from '@shared/rules/rome-time';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { rememberCheck } from '@/lib/checks';
import { useConfiguratorLink } from '@/lib/configurator-link';
import { trackStep } from '@/lib/funnel';
import { useLanguage } from '@/lib/i18n';
import { BookingButton } from '@/ui/action-buttons';
import { ArrowLink } from '@/ui/arrow-link';
import { LinkButton } from '@/ui/button';
import { Fort } from '@/ui/fort';
import { BASTION_LABELS } from '@/ui/fort-plan';
import { Answers, FindOut } from './answers';
import { Dates } from './dates';
import { Letterhead } from './letterhead';
import { Measures } from './measures';
import { useResultMessages } from './messages';
import { Part } from './part';
import { Reasons } from './reasons';
import { Share } from './share';

type Props = {
  answers: Nis2Answers;
  onChange(question: Nis2Question): void;
  onRestart(): void;
};

/** The report on a finished check. It reads the clock and the address, so it is never prerendered. */
export function Nis2Result({ answers, onChange, onRestart }: Props): ReactNode {
  const t = useResultMessages();
  const language = useLanguage();
  const assessment = assessNis2(answers);
  const { result, atLeast } = assessment;
  const { lines } = describeNis2(answers, language);
  const today = romeDay(new Date());
  const modules = helpfulModules(result);
  // Only what was asked, so that a reader who changes an answer gets the questions that then matter.
  const fragment = toFragment(Object.fromEntries(lines.map(({ question }) => [question, answers[question]])));

  const onShown = useEffectEvent(() => {
    rememberCheck({ nis2: answers });
    trackStep('nis2', 'chosen');
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the fragment stands for the answers, whose object may be new
  useEffect(() => onShown(), [fragment]);

  const configuratorLink = useConfiguratorLink(modules);
  const actions = (
    <div className="flex flex-col gap-3 sm:flex-row sm:flex-wrap print:hidden">
      {result === 'unsure' && <BookingButton service="soc" />}
      <LinkButton href={configuratorLink} variant={result === 'unsure' ? 'secondary' : 'primary'}>
        {t.configure}
      </LinkButton>
      {result !== 'unsure' && <BookingButton service="soc" variant="secondary" />}
    </div>
  );

  return (
    <article data-report aria-label={t.title}>
      <Letterhead today={today} />
      <div className="grid items-center gap-8 pb-10 lg:grid-cols-12 print:pb-5">
        <div className="min-w-0 lg:col-span-8">
          <h2 tabIndex={-1} className="outline-none">
            <span className="mb-2 block text-base text-muted">{t.title}</span>{' '}
            <span className="type-display block print:text-4xl">{RESULT_NAMES[result][language]}</span>
          </h2>
          <p className="mt-5 mb-8 max-w-2xl text-lg print:mt-2 print:mb-0 print:max-w-none">
            {atLeast ? t.atLeast[atLeast] : t.verdicts[result]}
          </p>
          {actions}
          <ArrowLink href="#share" className="mt-2 -mb-3 print:hidden">
            {t.toShare}
          </ArrowLink>
        </div>
        <figure className="col-span-4 hidden lg:block print:hidden">
          <Fort filled={modules.map((id) => MODULE_IDS.indexOf(id))} labels={BASTION_LABELS} />
          <figcaption className="mt-2 text-center text-xs text-muted">
            {t.figure(modules.length, MODULE_IDS.length)}
          </figcaption>
        </figure>
      </div>
      {result === 'unsure' && <FindOut assessment={assessment} onChange={onChange} />}
      <Reasons assessment={assessment} />
      <Answers lines={lines} onChange={onChange} onRestart={onRestart} />
      <Dates assessment={assessment} today={today} />
      <Measures result={result} />
      <Share link={`${location.origin}${localizedPath('/nis2', language)}#${fragment}`} />
      <Part title={t.next.title} className="print:hidden!">
        {actions}
        <ArrowLink href="/vapt" className="mt-2 -mb-3">
          {t.next.vapt}
        </ArrowLink>
      </Part>
    </article>
  );
}
