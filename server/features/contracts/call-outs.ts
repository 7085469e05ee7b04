import { CALL_OUT_DAYS, daysLeft, expiryInWords } from '@shared/rules/contracts';
import { addDays, type Day } from '@shared/rules/days';
import { nameWithCompany } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { type ContractRow, contracts, isContractRenewing } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { readersOf } from '../../intake/notices';
import type { Context } from '../../platform/context';
import { only, type Tx, transaction } from '../../platform/database';
import { longDate } from '../../platform/dates';
import { emit } from '../../platform/events';
import type { Job } from '../../platform/jobs/job';
import { button, details, heading, paragraph } from '../../platform/mail/blocks';
import { supersedeMail } from '../../platform/mail/outbox';
import { mailMembers } from '../../platform/mail/staff';
import { describeContracts } from './reading';
import { CALL_OUT_MAIL, lockContract } from './store';

const WORDS = {
  it: {
    title: (expiry: string) => `Il contratto ${expiry}`,
    customer: 'Cliente',
    contract: 'Contratto',
    lastDay: 'Ultimo giorno',
    fee: 'Canone annuo, IVA esclusa',
    next: {
      none: 'Prepara il rinnovo, oppure chiudi il contratto indicando il motivo.',
      draft: 'La bozza del rinnovo è pronta, ma non è ancora stata inviata.',
      sent: 'L’offerta di rinnovo è stata inviata e aspetta una risposta.',
    },
    open: 'Apri il contratto',
  },
  en: {
    title: (expiry: string) => `Contract ${expiry}`,
    customer: 'Customer',
    contract: 'Contract',
    lastDay: 'Last day',
    fee: 'Yearly fee, before VAT',
    next: {
      none: 'Draft the renewal, or end the contract with a reason.',
      draft: 'The renewal has been drafted, but not sent yet.',
      sent: 'The renewal offer has been sent, and is waiting for an answer.',
    },
    open: 'Open the contract',
  },
};

/** The mail is about the contract's offer, so that it is copied and erased with the customer's other mail. */
async function mailCallOut(tx: Tx, ctx: Context, row: ContractRow, today: Day): Promise<void> {
  const contract = only(await describeContracts(tx, [row], today));
  const { renewal, endDate } = contract;
  const customer = nameWithCompany(contract);
  const next = renewal?.state === 'draft' || renewal?.state === 'sent' ? renewal.state : 'none';
  await mailMembers(tx, ctx, await readersOf(tx, ctx, 'sales', row), 'sales', ({ language }) => {
    const t = WORDS[language];
    const title = t.title(expiryInWords(contract.daysLeft, language));
    return {
      kind: CALL_OUT_MAIL,
      subject: `${title}: ${customer}`,
      blocks: [
        heading(title),
        details([
          { label: t.customer, value: customer },
          { label: t.contract, value: contract.title },
          { label: t.lastDay, value: longDate(endDate, language) },
          { label: t.fee, value: formatEuros(contract.yearlyCents, language) },
        ]),
        paragraph(t.next[next]),
        button(t.open, `${ctx.config.publicUrl}/admin/contracts?id=${row.id}`),
      ],
      about: { kind: 'offer', row: { id: row.offerId, personId: row.personId, isSpam: false, isDemo: row.isDemo } },
      expiresAt: romeInstant(addDays(endDate, 1)),
    };
  });
}

/** The call-out that is owed today. After days of downtime, only the nearest is made. */
function owedCallOut({ endDate, endedAt, personId, calledOutDays }: ContractRow, today: Day): number | undefined {
  const days = CALL_OUT_DAYS.find((limit) => daysLeft(endDate, today) <= limit);
  return personId && !endedAt && days !== calledOutDays ? days : undefined;
}

async function callOut(tx: Tx, ctx: Context, id: string): Promise<void> {
  const [contract] = await lockContract(tx, id);
  const at = ctx.clock.now();
  const days = contract && owedCallOut(contract, romeDay(at));
  if (!contract || !days) return;
  await tx.update(contracts).set({ calledOutDays: days }).where(eq(contracts.id, id));
  await supersedeMail(tx, contract.offerId, [CALL_OUT_MAIL], at);
  await mailCallOut(tx, ctx, contract, romeDay(at));
  await emit(tx, ctx, 'contract.renewal_due', { contract, days, at });
}

export const callOutRenewals: Job = {
  name: 'call-out-renewals',
  schedule: { dailyAt: '07:15' },
  async run(ctx, _payload, signal) {
    const today = romeDay(ctx.clock.now());
    const renewing = await ctx.db.select().from(contracts).where(isContractRenewing(today));
    for (const { id } of renewing.filter((contract) => owedCallOut(contract, today))) {
      signal.throwIfAborted();
      await transaction(ctx.db, (tx) => callOut(tx, ctx, id));
    }
  },
};
