import { randomUUID } from 'node:crypto';
import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import { addDays, DAY_MS, isWeekend, MINUTE_MS } from '@shared/rules/days';
import { holidayOn } from '@shared/rules/holidays';
import { defaultModuleConfig, MODULE_IDS, MODULES } from '@shared/rules/modules';
import { estimateCents } from '@shared/rules/pricing';
import type { RequestKind } from '@shared/rules/requests';
import { isSalesKind } from '@shared/rules/requests';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { SERVICES } from '@shared/rules/services';
import { SLOT_MINUTES, slotEnd } from '@shared/rules/slots';
import { QUOTE_STATUSES } from '@shared/rules/statuses';
import { appointments, contactRequests, cvFiles, jobApplications, socQuotes } from '@shared/schema';
import { queueCvReading } from '../../features/careers/cv-text/texts';
import { scopeColumns } from '../../features/contact/scope';
import { checksColumns } from '../../intake/checks';
import { personFor } from '../../intake/people';
import { readRequest } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { type Event, emit } from '../../platform/events';
import { readSettings } from '../../platform/settings';
import { demoChecks } from './checks';
import { cvPdf, inventCareer } from './cvs';
import { Dice } from './dice';
import type { DemoPosition } from './positions';
import { type DemoSender, inventSender, MESSAGES, SCOPES } from './senders';

/** What the requests of one demo share. */
export type Stage = {
  dice: Dice;
  now: Date;
  positions: DemoPosition[];
  senders: DemoSender[];
  takenSlots: Set<number>;
};

export const DEMO_KINDS = ['contact', 'quote', 'appointment', 'application'] as const satisfies RequestKind[];
type DemoKind = (typeof DEMO_KINDS)[number];

export type DemoRequest = { kind: DemoKind; sessionId: string | null; createdAt: Date };

type Row = DemoSender & { id: string; personId: string | null; isDemo: true; createdAt: Date; updatedAt: Date };

/** The owner has dealt with whatever is older than this. */
const RECENT_MS = 5 * DAY_MS;
const isRecent = ({ now }: Stage, { createdAt }: Row): boolean => now.getTime() - createdAt.getTime() < RECENT_MS;

function freeSlot({ dice, takenSlots }: Stage, after: Date): Date {
  for (let day = addDays(romeDay(after), dice.between(1, 8)); ; day = addDays(day, 1)) {
    const slot = romeInstant(day, '09:00').getTime() + dice.between(0, 35) * SLOT_MINUTES * MINUTE_MS;
    if (isWeekend(day) || holidayOn(day) || takenSlots.has(slot)) continue;
    takenSlots.add(slot);
    return new Date(slot);
  }
}

const checksOf = ({ email }: Row): ReturnType<typeof checksColumns> => checksColumns(demoChecks(email));

const INSERT: Record<DemoKind, (tx: Tx, stage: Stage, row: Row) => Promise<unknown>> = {
  contact(tx, stage, row) {
    const { dice } = stage;
    const service = dice.weighted([
      ['soc', 4],
      ['vapt', 3],
      ['ai', 2],
      ['generale', 1],
    ] as const);
    const status = dice.oneOf(
      isRecent(stage, row) ? (['new', 'new', 'in_progress'] as const) : (['answered', 'closed'] as const),
    );
    const message = dice.oneOf(MESSAGES[service]);
    const scope = scopeColumns(SCOPES[service]?.[MESSAGES[service].indexOf(message)] ?? null);
    return tx.insert(contactRequests).values({ ...row, service, status, message, ...scope, ...checksOf(row) });
  },
  async quote(tx, stage, row) {
    const { dice } = stage;
    const selectedModules = MODULE_IDS.filter((id) => id === 'edr' || dice.chance(0.4)).map((id) => ({
      id,
      name: MODULES[id].name.it,
      selected: true,
      config: defaultModuleConfig(id),
    }));
    const step = isRecent(stage, row)
      ? { status: dice.oneOf(QUOTE_STATUSES.slice(0, -1)) }
      : ({ status: 'closed', closedFrom: 'quoted', outcome: dice.chance(0.3) ? 'won' : 'lost' } as const);
    const endpoints = dice.between(5, 110);
    const priced = {
      endpoints: String(endpoints),
      estimateCents: estimateCents(endpoints, (await readSettings(tx)).pricing),
    };
    return tx.insert(socQuotes).values({ ...row, ...step, ...priced, ...checksOf(row), selectedModules });
  },
  appointment(tx, stage, row) {
    const { dice, now } = stage;
    const appointmentDate = freeSlot(stage, row.createdAt);
    const outcome = dice.weighted([
      ['completed', 8],
      ['cancelled', 1],
      ['no_show', 1],
    ] as const);
    const status = appointmentDate > now ? 'scheduled' : outcome;
    return tx.insert(appointments).values({
      ...row,
      ...checksOf(row),
      appointmentDate,
      endsAt: slotEnd(appointmentDate),
      status,
      serviceType: dice.oneOf(SERVICES),
    });
  },
  async application(tx, stage, row) {
    const { dice, positions } = stage;
    const [position, email] = [dice.oneOf(positions), row.email.replace(/@.*/, '@posta.example')];
    const career = inventCareer(new Dice(row.createdAt.getTime()), row.createdAt.getUTCFullYear(), 3);
    const content = await cvPdf(`${row.firstName} ${row.lastName}`, email, career);
    await tx.insert(jobApplications).values({
      ...row,
      email,
      jobPositionId: position.id,
      position: position.title,
      experience: dice.oneOf(EXPERIENCE_RANGES),
      cvFileName: `CV ${row.firstName} ${row.lastName}.pdf`,
      cvFileSize: content.length,
      status: isRecent(stage, row)
        ? 'new'
        : dice.weighted([
            ['rejected', 16],
            ['interview', 1],
          ] as const),
    });
    await tx.insert(cvFiles).values({ applicationId: row.id, contentType: 'application/pdf', content });
    await queueCvReading(tx);
  },
};

/** Stores a request as a form would, with its person, conversion and history, but without its mail. */
export async function addRequest(
  tx: Tx,
  ctx: Context,
  stage: Stage,
  { kind, sessionId, createdAt }: DemoRequest,
): Promise<void> {
  const { dice, senders } = stage;
  const isReturning = isSalesKind(kind) && senders.length > 0 && dice.chance(0.25);
  const sender = isReturning ? dice.oneOf(senders.slice(-10)) : inventSender(dice);
  if (isSalesKind(kind)) senders.push(sender);
  const id = randomUUID();
  const personId = isSalesKind(kind) ? await personFor(tx, sender, createdAt) : null;
  await INSERT[kind](tx, stage, { ...sender, id, personId, isDemo: true, createdAt, updatedAt: createdAt });
  const request = await readRequest(tx, kind, id);
  await emit(tx, ctx, 'request.received', {
    kind,
    request,
    source: 'form',
    sessionId,
    at: createdAt,
  } as Event<'request.received'>);
}
