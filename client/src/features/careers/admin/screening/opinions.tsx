import { VERDICTS, type Verdict } from '@shared/rules/screening';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { adminQuery } from '@/lib/admin/query';
import { useMember } from '@/lib/admin/team';
import { useDrawerKeys } from '@/lib/admin/use-drawer-keys';
import { Choice } from '@/ui/admin/choices';
import { ErrorState } from '@/ui/states';
import { useScreeningMessages } from './messages';
import { OpinionNote } from './opinion-note';
import { opinionsPath, useOpinionChange } from './use-opinion';
import { useVerdictName, VerdictIcon } from './verdict';

type Props = { applicationId: string };

function VerdictButtons({ applicationId, stored }: Props & { stored: Verdict | null }): ReactNode {
  const t = useScreeningMessages().opinions;
  const verdictName = useVerdictName();
  const change = useOpinionChange(applicationId);
  const group = useRef<HTMLFieldSetElement>(null);
  const chosen = change.isPending ? change.variables.verdict : stored;

  useDrawerKeys(group, ({ key, repeat }) => {
    const verdict = VERDICTS[Number(key) - 1];
    if (verdict && !repeat) change.mutate({ verdict });
  });

  return (
    <fieldset ref={group} className="grid min-w-0 grid-cols-3 gap-2">
      <legend className="mb-2 text-sm font-semibold">{t.mine}</legend>
      {VERDICTS.map((verdict, index) => (
        <Choice
          key={verdict}
          isChosen={verdict === chosen}
          aria-keyshortcuts={`${index + 1}`}
          // The second click of a double click would withdraw what the first gave.
          onClick={({ detail }) => detail < 2 && change.mutate({ verdict: verdict === chosen ? null : verdict })}
        >
          <VerdictIcon verdict={verdict} />
          {verdictName(verdict)}
          <kbd
            aria-hidden
            className="rounded-control border px-1 font-sans text-xs font-normal text-muted max-lg:hidden"
          >
            {index + 1}
          </kbd>
        </Choice>
      ))}
    </fieldset>
  );
}

/** The member's own yes, maybe or no with their note, and then their colleagues'. */
export function Opinions({ applicationId }: Props): ReactNode {
  const t = useScreeningMessages().opinions;
  const [me, nameOf, verdictName] = [useMember(), useAuthorName(), useVerdictName()];
  const { data, error, refetch } = useQuery(adminQuery(opinionsPath(applicationId)));
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;
  const own = data?.find(({ memberId }) => memberId === me?.id);
  const others = data?.filter((opinion) => opinion !== own) ?? [];
  return (
    <section key={applicationId} aria-label={t.title} className="grid grid-cols-1 gap-2">
      <VerdictButtons applicationId={applicationId} stored={own?.verdict ?? null} />
      {/* Typing before the stored note has arrived would replace it unseen. */}
      <fieldset disabled={!data} className="min-w-0">
        <OpinionNote applicationId={applicationId} stored={own?.note ?? ''} />
      </fieldset>
      {others.length > 0 && (
        <ul className="mt-1 border-t text-sm">
          {others.map(({ memberId, verdict, note }) => (
            <li key={memberId} className="border-b py-2.5">
              <p className="flex items-center justify-between gap-3 font-medium">
                <span className="truncate">{nameOf(memberId)}</span>
                {verdict && (
                  <span className="flex items-center gap-1">
                    <VerdictIcon verdict={verdict} />
                    {verdictName(verdict)}
                  </span>
                )}
              </p>
              {note && <p className="mt-0.5 whitespace-pre-wrap text-muted">{note}</p>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
