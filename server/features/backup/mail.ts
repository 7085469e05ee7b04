import { DAY_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { romeDay, romeTime } from '@shared/rules/rome-time';
import { type BackupStatus, outbox } from '@shared/schema';
import { and, between, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { button, details, note, paragraph, quote } from '../../platform/mail/blocks';
import { mailMembers, type StaffMail } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';

const KIND = 'backup_missed';

const it = {
  subject: { backup: 'Manca il backup del sito', copy: 'Manca la copia esterna del backup' },
  text: {
    backup: 'Il backup notturno non è stato salvato sul server.',
    copy: 'Il backup notturno non è arrivato all’archivio esterno: se il server si guastasse ora, i dati successivi all’ultima copia andrebbero persi. Il sito riprova ogni ora.',
  },
  lastBackup: 'Ultimo backup',
  lastCopy: 'Ultima copia esterna',
  forward: 'Inoltra questo messaggio a chi gestisce il server: il comando doctor dice come rimediare.',
  open: 'Vedi lo stato dei backup',
  repeats: 'Questo avviso si ripete una volta al giorno, finché il problema resta.',
};

const en: typeof it = {
  subject: { backup: 'The site’s backup is missing', copy: 'The backup’s off-site copy is missing' },
  text: {
    backup: 'The nightly backup was not saved on the server.',
    copy: 'The nightly backup did not reach the off-site store: if the server failed now, everything since the last copy would be lost. The site tries again every hour.',
  },
  lastBackup: 'Last backup',
  lastCopy: 'Last off-site copy',
  forward: 'Pass this message on to whoever runs the server: the doctor command says how to mend it.',
  open: 'See the state of backups',
  repeats: 'This warning is repeated once a day, for as long as the problem lasts.',
};

/** A store that doesn't answer for a moment has missed nothing. */
const isMissed = (part: { state: string } | null): boolean => part?.state === 'failed' || part?.state === 'overdue';

const when = (instant?: Date | null): string | null => (instant ? `${romeDay(instant)} ${romeTime(instant)}` : null);

function write({ config, clock }: Context, status: BackupStatus, language: Language): StaffMail {
  const t = { it, en }[language];
  const missed = isMissed(status) ? 'backup' : 'copy';
  const reasons = new Set([status.failure, status.copy?.failure].flatMap((reason) => reason ?? []));
  return {
    kind: KIND,
    subject: t.subject[missed],
    blocks: [
      paragraph(t.text[missed]),
      details([
        { label: t.lastBackup, value: when(status.lastAt) },
        { label: t.lastCopy, value: when(status.copy?.lastAt) },
      ]),
      paragraph(t.forward),
      ...[...reasons].map(quote),
      button(t.open, `${config.publicUrl}/admin/settings/backups`),
      note(t.repeats),
    ],
    about: null,
    expiresAt: new Date(clock.now().getTime() + DAY_MS),
  };
}

/** Tells the owners of a missed backup or copy, once a day. */
export async function warnOwners(ctx: Context, status: BackupStatus): Promise<void> {
  if (!isMissed(status) && !isMissed(status.copy)) return;
  await transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, KIND);
    const now = ctx.clock.now();
    const isRecent = between(outbox.createdAt, new Date(now.getTime() - DAY_MS), now);
    if ((await tx.$count(outbox, and(eq(outbox.kind, KIND), isRecent))) > 0) return;
    const owners = await listMembers(tx, ctx.config, 'owner');
    await mailMembers(tx, ctx, owners, 'owner', ({ language }) => write(ctx, status, language));
  });
}
