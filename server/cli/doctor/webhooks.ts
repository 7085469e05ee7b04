import { WEBHOOKS_SCREEN } from '@shared/rules/webhooks';
import type { Webhook } from '@shared/schema';
import { type Finding, failure, fine, warning } from './finding';

function checkWebhook({ host, isPaused, latest }: Webhook): Finding {
  const subject = `The webhook to ${host}`;
  if (isPaused) return warning(`${subject} is paused.`, `Resume or delete it at ${WEBHOOKS_SCREEN}.`);
  if (!latest) return fine(`${subject} has sent nothing lately.`);
  if (!latest.failure) return fine(`${subject} delivered its latest message.`);
  const cause = latest.httpStatus ? `HTTP ${latest.httpStatus}` : latest.failure.replace('_', ' ');
  const mend =
    latest.failure === 'private_address'
      ? 'If the receiver is on your own network, set WEBHOOK_ALLOW_PRIVATE=true.'
      : `Read its log and test it at ${WEBHOOKS_SCREEN}.`;
  return failure(`${subject} did not deliver its latest message (${cause}).`, mend);
}

/** From the log alone: a test would post a message in somebody's channel. */
export function checkWebhooks(webhooks?: Webhook[]): Finding[] {
  if (!webhooks) return [];
  return webhooks.length > 0 ? webhooks.map(checkWebhook) : [fine('There are no webhooks.')];
}
