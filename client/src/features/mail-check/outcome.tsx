import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { scrollToSection } from '@/lib/scroll';
import { useStore } from '@/lib/store';
import { Button } from '@/ui/button';
import { lazyPart } from '@/ui/hydrate-later';
import { Container } from '@/ui/section';
import { type Attempt, attemptStore, checkDomain } from './attempt';
import { useMailCheckMessages } from './messages';

const Report = lazyPart(() => import('./report/report').then((m) => m.Report));

const ID = 'result';
/** Tall enough to move what follows out of view at the press of the button, and not later when the answer comes. */
const PANEL = 'flex min-h-72 flex-col items-start justify-center rounded-panel border p-5 sm:p-10';

function Waiting({ domain }: { domain: string }): ReactNode {
  const t = useMailCheckMessages();
  return (
    <div className={`${PANEL} border-dashed border-line-strong`}>
      <p className="type-h3 wrap-anywhere">{t.waiting(domain)}</p>
      <p className="mt-2 text-muted">{t.waitingNote}</p>
    </div>
  );
}

function Failure({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const t = useMailCheckMessages();
  return (
    <div role="alert" className={`${PANEL} border-danger`}>
      <h2 className="type-h3">{t.failed}</h2>
      <p className="mt-2 mb-6 text-muted">{errorSentence(error, t.offline)}</p>
      <Button variant="secondary" onClick={onRetry}>
        {useCommonMessages().retry}
      </Button>
    </div>
  );
}

/** Brings an answer into view as it arrives. One that was already there, as after Back, leaves the page where it is. */
function Reveal({ attempt, earlier }: { attempt: Attempt; earlier: Attempt | null }): ReactNode {
  useEffect(() => {
    if (attempt === earlier || attempt.state === 'waiting') return;
    // After it has been painted: a scroll in the same frame would count as a shift of the sections below.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => scrollToSection(ID));
    });
    return () => cancelAnimationFrame(frame);
  }, [attempt, earlier]);
  return null;
}

/** What became of the latest check. `children` is the next step, which the report shows under its findings. */
export function Outcome({ children }: { children: ReactNode }): ReactNode {
  const t = useMailCheckMessages();
  const attempt = useStore(attemptStore);
  const earlier = useRef(attempt).current;

  function retry(domain: string): void {
    // The button that was pressed is about to go.
    scrollToSection(ID);
    void checkDomain(domain);
  }

  return (
    <>
      <p role="status" className="sr-only">
        {attempt?.state === 'waiting' && t.waiting(attempt.domain)}
      </p>
      {attempt && attempt.state !== 'refused' && (
        <section id={ID} aria-label={t.result} className="pb-8 md:pb-14">
          <Container>
            <Suspense fallback={<Waiting domain={attempt.domain} />}>
              {attempt.state === 'waiting' && <Waiting domain={attempt.domain} />}
              {attempt.state === 'failed' && <Failure error={attempt.error} onRetry={() => retry(attempt.domain)} />}
              {attempt.state === 'done' && (
                <Report check={attempt.check} onRetry={() => retry(attempt.domain)}>
                  {children}
                </Report>
              )}
              <Reveal attempt={attempt} earlier={earlier} />
            </Suspense>
          </Container>
        </section>
      )}
    </>
  );
}
