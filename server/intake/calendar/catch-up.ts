import { type CalendarPart, outbox } from '@shared/schema';
import { and, isNotNull, type SQL, sql } from 'drizzle-orm';
import ICAL from 'ical.js';
import type { Tx } from '../../platform/database';
import { type Change, isCalledOff } from './news';

/** What one message says of a meeting. Its invitation is the record of that. */
type Version = { sequence: number; isOn: boolean; startsAt: Date; venue: string };

/** What one side knows: the last message that reached them, and the later ones that have not, oldest first. */
export type DeliveryHistory = { last: Version | undefined; missed: (Version & { mayArrive: boolean })[] };

function versionOf({ method, content }: CalendarPart): Version {
  const event = new ICAL.Event(new ICAL.Component(ICAL.parse(content)).getFirstSubcomponent('vevent') ?? undefined);
  const { sequence, startDate, location } = event;
  return { sequence, isOn: method !== 'CANCEL', startsAt: startDate.toJSDate(), venue: location };
}

/** What went only to a colleague on the same side, while the lead was theirs, counts as missed. */
export async function readDeliveryHistory(
  tx: Tx,
  isAboutIt: SQL | undefined,
  isToSide: SQL | undefined,
  isToThem: SQL = sql`true`,
): Promise<DeliveryHistory> {
  const mails = await tx
    .select({ status: outbox.status, calendar: outbox.calendar, isTheirs: sql<boolean>`coalesce(${isToThem}, false)` })
    .from(outbox)
    .where(and(isAboutIt, isNotNull(outbox.calendar), isToSide));
  const versions = mails
    .flatMap(({ calendar, ...mail }) => (calendar ? { ...versionOf(calendar), ...mail } : []))
    .sort((a, b) => a.sequence - b.sequence || Number(b.isTheirs) - Number(a.isTheirs));
  const last = versions.filter(({ status, isTheirs }) => isTheirs && status === 'sent').at(-1);
  const missed = versions
    .filter(({ sequence }) => sequence > (last?.sequence ?? -1))
    .map((version) => ({ ...version, mayArrive: version.isTheirs && version.status === 'waiting' }));
  return { last, missed };
}

/** A message replaces those that have not gone, so it tells all that changed since the last one that did. */
export function catchUp<Update extends Change>(
  update: Update,
  { last, missed }: DeliveryHistory,
  invitation: CalendarPart | undefined,
): Update {
  const [first] = missed;
  if (!first || !invitation) return update;
  const now = versionOf(invitation);
  // Before any message, a customer still knows the time that they booked.
  const known = last ?? first;
  const previously = known.isOn && +known.startsAt !== +now.startsAt ? known.startsAt : undefined;
  if (isCalledOff(update.news)) return { ...update, previously };

  const hasNewVenue = known.venue !== now.venue;
  const mayHaveInvitation = known.isOn && (last !== undefined || first.mayArrive);
  if (previously && mayHaveInvitation) return { ...update, news: 'moved', previously, hasNewVenue };
  if (!last?.isOn) return { ...update, news: 'confirmed', previously };
  const mayHearOtherwise = missed.some(
    ({ mayArrive, isOn, startsAt }) => mayArrive && (!isOn || +startsAt !== +now.startsAt),
  );
  return { ...update, news: hasNewVenue && !mayHearOtherwise ? 'link_changed' : 'restated', previously };
}
