import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '@shared/rules/days';
import { formatNumber } from '@shared/rules/numbers';
import {
  articles,
  customerLogos,
  dailyTraffic,
  jobPositions,
  offers,
  people,
  profiles,
  quotations,
  REQUEST_TABLES,
} from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database';
import { transaction } from '../../platform/database';
import { SetupError } from '../../platform/setup-error';
import { addArticles } from './articles';
import { creditCampaign } from './campaign-requests';
import { addCompanies } from './companies';
import { decideRenewals } from './contracts';
import { addDeals } from './deals';
import { Dice } from './dice';
import { addInterviews } from './interviews';
import { addMessages } from './messages';
import { addNotes, settleActivity } from './notes';
import { addOffers } from './offers';
import { addOpinions } from './opinions';
import { addPositions } from './positions';
import { addProof } from './proof';
import { addRequest, DEMO_KINDS, type DemoRequest, type Stage } from './requests';
import { addSavedReplies } from './saved-replies';
import { addSignedCopies } from './signed-copies';
import { countVisitors, prepareBatch } from './store-traffic';
import { checkSteps, type DemoVisit, demoVisits } from './traffic';

const BATCH_VISITS = 1000;
const REQUESTS_A_VIEW = 0.01;
/** However many the views, a small firm gets no more requests than this from them in a year. */
const MAX_TRACKED_REQUESTS = 600;
const UNTRACKED_REQUESTS = 60;
const KINDS = [
  ['contact', 35],
  ['quote', 22],
  ['appointment', 30],
  ['application', 13],
] as const;

async function refuseUnlessEmpty(db: Db): Promise<void> {
  for (const table of [
    ...Object.values(REQUEST_TABLES),
    people,
    offers,
    jobPositions,
    dailyTraffic,
    profiles,
    customerLogos,
    quotations,
    articles,
  ]) {
    const { rowCount } = await db.execute(sql`select from ${table} limit 1`);
    if (!rowCount) continue;
    throw new SetupError(
      'This database already holds data, and the demo fills only an empty one. Set DATA_DIR to a new folder.',
    );
  }
}

/** Requests from visitors who gave no consent, of each kind in turn. They crowd the last days, so that some wait for an answer. */
function untrackedRequests(now: Date): DemoRequest[] {
  return Array.from({ length: UNTRACKED_REQUESTS }, (_, index) => ({
    kind: DEMO_KINDS[index % DEMO_KINDS.length] ?? 'contact',
    sessionId: null,
    createdAt: new Date(now.getTime() - Math.round((1 - index / UNTRACKED_REQUESTS) ** 2 * 360 * DAY_MS)),
  }));
}

/** Fills an empty database, and answers how many requests it made. */
export async function fillDemo(ctx: Context, totalViews: number, progress: (line: string) => void): Promise<number> {
  const { db } = ctx;
  await refuseUnlessEmpty(db);
  const [dice, checkDice, now] = [new Dice(), new Dice(), ctx.clock.now()];
  const stage: Stage = { dice, now, positions: await addPositions(db, now), senders: [], takenSlots: new Set() };
  const requestsAView = Math.min(REQUESTS_A_VIEW, MAX_TRACKED_REQUESTS / totalViews);
  const requests = untrackedRequests(now);
  let batch: DemoVisit[] = [];
  let storing: Promise<void> = Promise.resolve();
  let [made, tenthsShown] = [0, 0];

  await addProof(db, now);
  progress('Making up a year of visits…');
  for (const visit of demoVisits(dice, totalViews, now)) {
    batch.push(visit);
    made += visit.views.length;
    const hasRequest = dice.chance(requestsAView * visit.views.length);
    visit.steps.push(...checkSteps(checkDice, visit, hasRequest));
    if (hasRequest) requests.push({ kind: dice.weighted(KINDS), sessionId: visit.sessionId, createdAt: visit.endedAt });
    // Yields to the event loop, or the previous batch would not be sent meanwhile.
    if (batch.length % 50 === 0) await Promise.race([storing, nextTurn()]);
    if (batch.length < BATCH_VISITS && made < totalViews) continue;
    const store = prepareBatch(db, batch);
    await storing;
    storing = store();
    batch = [];
    const tenths = Math.floor((10 * made) / totalViews);
    if (tenths > tenthsShown) progress(`${formatNumber(made, 'en')} of ${formatNumber(totalViews, 'en')} page views`);
    tenthsShown = tenths;
  }
  await storing;
  await Promise.all([countVisitors(db), db.execute(sql`vacuum (analyze) visits`)]);

  progress('Adding the requests and offers…');
  requests.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  await transaction(db, async (tx) => {
    for (const request of requests) await addRequest(tx, ctx, stage, request);
    await addOffers(tx, ctx, stage);
    await addSignedCopies(tx, stage.now);
    await addCompanies(tx, now);
    await addNotes(tx, stage);
    await settleActivity(tx);
    await addDeals(tx, now);
    await addMessages(tx, now);
    await addSavedReplies(tx);
    await addOpinions(tx, ctx.config, now);
    await addInterviews(tx, stage);
  });
  await decideRenewals(ctx);
  await transaction(db, (tx) => addArticles(tx, now));
  await creditCampaign(db);
  await db.execute(
    sql`vacuum (analyze) daily_traffic, site_visits, conversions, contact_requests, soc_quotes, appointments, offers`,
  );
  return requests.length;
}
