import type { Service } from '@shared/rules/services';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Sender } from '@/lib/booking';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { apiQuery } from '@/lib/query';
import { useSite } from '@/lib/site';
import { BookingButton } from '../action-buttons';
import { Button } from '../button';
import { Icon } from '../icon';
import { afterDialogs } from './after-dialogs';
import { IfWordsLoad, Steps } from './steps';

export type SentRequest = { service: Service; sender: Sender };

type Props = SentRequest & {
  onAgain(): void;
  /** It comes back from an earlier visit, and so leaves the focus alone. */
  isRestored?: boolean;
  /** What the visitor came for, such as a document. The call then takes second place, and no offer is promised. */
  children?: ReactNode;
};

/** Takes the place of a form that was sent: what happens next, and the offer of a call. */
export function RequestSent({ service, sender, onAgain, isRestored, children }: Props): ReactNode {
  const { sent } = useCommonMessages();
  const { mailEnabled } = useSite();
  const replyTime = useQuery(apiQuery(`/api/proof/${useLanguage()}/booking`)).data?.replyTime;
  const [isBooked, setBooked] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    if (isRestored) return;
    return afterDialogs(() => {
      heading.current?.focus({ preventScroll: true });
      heading.current?.parentElement?.scrollIntoView({ block: 'center' });
    });
  }, [isRestored]);

  return (
    // The second click of a double click on "send" may land on a button here.
    <div data-sent className="max-w-2xl" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <h2 ref={heading} tabIndex={-1} className="type-h3 flex items-center gap-2 outline-none">
        <Icon name="check" className="size-7 text-success" />
        {sent.title}
      </h2>
      {children}
      <IfWordsLoad>
        {(t) => (
          <>
            <Steps
              heading={t.heading}
              steps={[
                mailEnabled && t.receipt,
                t.reply(String(sender.email).trim()) + (replyTime ? `\n${t.replyTime}: ${replyTime}` : ''),
                !children && t.outcome[service],
              ]}
            />
            <p className="mt-6 text-base text-muted">{isBooked ? t.booked : t.call}</p>
          </>
        )}
      </IfWordsLoad>
      <div className="mt-4 flex flex-col gap-3 sm:flex-row sm:flex-wrap">
        {!isBooked && (
          <BookingButton
            service={service}
            sender={sender}
            onBooked={() => setBooked(true)}
            variant={children ? 'secondary' : 'primary'}
          />
        )}
        <Button variant={isBooked ? 'secondary' : 'ghost'} onClick={onAgain}>
          {sent.again}
        </Button>
      </div>
    </div>
  );
}
