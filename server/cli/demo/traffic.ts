import { randomUUID } from 'node:crypto';
import { CHECK_FUNNELS, FORM_FUNNELS } from '@shared/rules/analytics';
import { addDays, type Day, isWeekend } from '@shared/rules/days';
import { holidayOn } from '@shared/rules/holidays';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import type { StepEvent, ViewEvent } from '../../features/analytics/store/events';
import { AGENTS, arrivalsOn, COUNTRIES, PAGES, VIEWS_IN_A_VISIT } from './audience';
import type { Dice } from './dice';

const DAYS = 365;

export type DemoVisit = { sessionId: string; endedAt: Date; views: ViewEvent[]; steps: StepEvent[] };

/** Rising ids keep an index appending, which is much faster than random ones. */
const serialId = (serial: number): string => `${serial.toString(16).padStart(8, '0')}-de30-4000-8000-000000000000`;

/** Traffic grows over the year, and sinks on days off and in August. */
function weightOf(dice: Dice, day: Day, index: number): number {
  const isOff = isWeekend(day) || holidayOn(day) !== null;
  return (
    (0.7 + (0.6 * index) / DAYS) *
    (isOff ? 0.35 : 1) *
    (day.slice(5, 7) === '08' ? 0.55 : 1) *
    (0.8 + 0.4 * dice.next())
  );
}

/** Some visits take a self-check, and those that end in a request more often than the rest. */
export function checkSteps(dice: Dice, { sessionId, endedAt }: DemoVisit, hasRequest: boolean): StepEvent[] {
  return CHECK_FUNNELS.filter(() => dice.chance(hasRequest ? 0.3 : 0.08)).map((funnel) => ({
    type: 'step',
    sessionId,
    funnel,
    step: hasRequest || dice.chance(0.7) ? 'chosen' : 'opened',
    timestamp: endedAt,
  }));
}

/** Visits of the 365 days up to now, a day at a time, with exactly this many views in all. */
export function* demoVisits(dice: Dice, totalViews: number, now: Date): Generator<DemoVisit> {
  const days = Array.from({ length: DAYS }, (_, index) => {
    const day = addDays(romeDay(now), index + 1 - DAYS);
    const [start, end] = [romeInstant(day).getTime(), romeInstant(addDays(day, 1)).getTime()];
    const length = Math.min(end, now.getTime()) - start;
    return {
      start,
      length,
      arrivals: arrivalsOn(Number(day.slice(5, 7)) - 1, DAYS - 1 - index),
      weight: (weightOf(dice, day, index) * length) / (end - start),
    };
  });
  const totalWeight = days.reduce((sum, { weight }) => sum + weight, 0);
  let [made, visitors, weightSoFar] = [0, 0, 0];

  for (const { start, length, arrivals, weight } of days) {
    weightSoFar += weight;
    const due = Math.round((totalViews * weightSoFar) / totalWeight);
    while (made < due) {
      const stays = Array.from({ length: Math.min(dice.weighted(VIEWS_IN_A_VISIT), due - made) }, () =>
        dice.between(6, 150),
      );
      // The mean of two throws crowds visits into the middle of a day. The greater one crowds today's towards now.
      const [one, other] = [dice.next(), dice.next()];
      let time = Math.floor(
        start + length * (start + length === now.getTime() ? Math.max(one, other) : (one + other) / 2),
      );
      time = Math.min(time, now.getTime() - stays.reduce((sum, seconds) => sum + seconds * 1000, 0));
      const sessionId = randomUUID();
      const visitorId = serialId(dice.chance(0.25) ? dice.between(Math.floor(visitors * 0.98), visitors) : ++visitors);
      const [arrival, agent, country] = [dice.weighted(arrivals), dice.weighted(AGENTS), dice.weighted(COUNTRIES)];

      const views = stays.map((timeOnPage, index): ViewEvent => {
        const from = index === 0 ? arrival : {};
        const page = from.page ?? dice.weighted(PAGES);
        const timestamp = new Date(time);
        time += timeOnPage * 1000;
        return {
          type: 'view',
          id: serialId(made++),
          sessionId,
          visitorId,
          timestamp,
          timeOnPage,
          country,
          page: country === 'IT' ? page : `/en${from.englishPage ?? (page === '/' ? '' : page)}`,
          referrer: from.referrer ?? null,
          utmSource: from.source ?? null,
          utmMedium: from.medium ?? null,
          utmCampaign: from.campaign ?? null,
          device: agent.device,
          browser: agent.browser,
          userAgent: null,
          address: null,
        };
      });
      const endedAt = new Date(time);
      const steps = FORM_FUNNELS.filter(() => dice.chance(0.05)).map(
        (funnel): StepEvent => ({
          type: 'step',
          sessionId,
          funnel,
          step: dice.chance(0.35) ? 'chosen' : 'opened',
          timestamp: endedAt,
        }),
      );
      yield { sessionId, endedAt, views, steps };
    }
  }
}
