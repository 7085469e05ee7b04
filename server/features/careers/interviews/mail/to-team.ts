import { positionName } from '@shared/rules/careers';
import type { Language } from '@shared/rules/language';
import { fullName } from '@shared/rules/names';
import { requestHref } from '@shared/rules/requests';
import type { CalendarPart, Settings } from '@shared/schema';
import { invitation, withoutMarkup } from '../../../../intake/calendar/invitation';
import { type Change, isCalledOff } from '../../../../intake/calendar/news';
import { timeInWords } from '../../../../intake/calendar/words';
import { type Notice, notifyTeam } from '../../../../intake/notices';
import type { Member } from '../../../../platform/actor';
import type { Context } from '../../../../platform/context';
import type { Tx } from '../../../../platform/database';
import type { Detail } from '../../../../platform/mail/blocks';
import { type Round, venueOf } from '../interview';
import type { TimedRound } from './to-candidate';
import { WORDS } from './words';

function howFor(round: Round, settings: Settings, language: Language): Detail & { value: string } {
  const { meetingLink, phone } = venueOf(round, settings);
  const { how: label, team } = WORDS[language];
  if (meetingLink) return { label, value: meetingLink, url: meetingLink };
  return { label, value: phone ? team.call(phone) : team.addLink };
}

function rowsOf(round: TimedRound, settings: Settings, { news, previously }: Change, language: Language): Detail[] {
  const t = WORDS[language];
  const time = timeInWords(round.interview.startsAt, language);
  const position = { label: t.position, value: positionName(round.candidate.position, language) };
  const before = { label: t.previously, value: previously && timeInWords(previously, language) };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, before, position];
  const length = { label: t.length, value: t.minutes(round.interview.minutes) };
  return [{ label: t.when, value: time }, before, length, howFor(round, settings, language), position];
}

export function memberInvitation(
  ctx: Context,
  round: TimedRound,
  settings: Settings,
  method: CalendarPart['method'],
  { email: attendee, language }: Member,
): CalendarPart {
  const { id, position, email, phone } = round.candidate;
  const facts = [positionName(position, language), email, phone, ctx.config.publicUrl + requestHref('application', id)];
  return invitation(ctx, round.interview, settings, method, {
    attendee,
    summary: WORDS[language].event(fullName(round.candidate)),
    location: howFor(round, settings, language).value,
    description: withoutMarkup(facts.filter(Boolean).join('\n')),
  });
}

export function noticeOf(
  { actor }: Context,
  round: TimedRound,
  settings: Settings,
  change: Change,
  language: Language,
): Notice {
  const t = WORDS[language].team;
  const title = actor.type === 'visitor' ? `${t[change.news]} ${t.byCandidate}` : t[change.news];
  return { kind: 'interview_notice', title, rows: rowsOf(round, settings, change, language) };
}

/** The candidate has been promised a link, and there is no number to call instead. */
export function askTeamForLink(tx: Tx, ctx: Context, round: TimedRound, settings: Settings): Promise<void> {
  return notifyTeam(tx, ctx, 'application', round.candidate, ({ language }) => ({
    kind: 'interview_link_missing',
    title: WORDS[language].team.linkMissing,
    rows: rowsOf(round, settings, { news: 'confirmed' }, language),
    expiresAt: round.interview.startsAt,
  }));
}
