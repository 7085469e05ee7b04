import { sendBooking } from '../../tests/support/requests';
import { inParallel, tally } from './measures';
import type { Scenario } from './scenario';
import { freeSlots } from './submissions';

export const scenario: Scenario = {
  description: 'fill the calendar under aliases of one mailbox, then from one IPv6 /56',
  async run(stage) {
    const slots = await freeSlots(stage);
    const book = async (email: string, address?: string): Promise<number> =>
      (await sendBooking(stage.visitor(address), { email, appointmentDate: slots.pop() })).status;
    const taken = (statuses: number[]): number => statuses.filter((status) => status === 201).length;
    const aliases = await inParallel(40, 8, (index) => book(`one+${index}@example.com`));
    const network = await inParallel(40, 8, (index) => book(`v${index}@example.com`, `2001:db8:ffff:${index}::1`));

    const warnings = await stage.sql(`select from outbox where kind = 'burst_notice'`);
    const admin = stage.visitor().set('Cookie', await stage.signIn());
    const { burst } = (await admin.get('/api/admin/call-alerts')).body as { burst: { id: string }[] };
    await admin.post('/api/admin/call-alerts/burst').send({ spam: burst.map(({ id }) => id), genuine: [] });
    const left = (await stage.visitor().get('/api/appointments/booked-slots')).body.length;
    return [
      { promise: 'Aliases of one mailbox share its 3 calls', seen: tally(aliases), holds: taken(aliases) === 3 },
      { promise: 'One IPv6 /48 shares 10 bookings a day', seen: tally(network), holds: taken(network) === 10 },
      {
        promise: 'A burst warns the owner once, who frees its slots in one call',
        seen: `${warnings.length} warning; ${burst.length} calls named; ${left} slots still taken`,
        holds: warnings.length === 1 && left === 0,
      },
    ];
  },
};
