import { describe, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { sendQuote } from '../../../tests/support/requests';

const app = appForTests();

describe('asking for a quote', () => {
  it('keeps the selected modules, under the catalogue’s names and with its defaults', async () => {
    const selectedModules = [
      { id: 'email', name: 'Free, honest', selected: true, config: { users: '1.200', other: 1 } },
      { id: 'edr', name: 'EDR', selected: false },
      { id: 'dns', name: 'DNS', selected: true, config: { customDomains: [] } },
      { id: 'patch', name: 'Patch', selected: true, config: null },
    ];
    await sendQuote(app.visitor(), { endpoints: '1.200', selectedModules }).expect(201);

    const { body } = await (await app.admin()).get('/api/admin/soc-quotes');
    expect(body).toMatchObject([{ endpoints: 1200, status: 'pending' }]);
    expect(body[0].selectedModules).toEqual([
      { id: 'dns', name: 'Sicurezza DNS', selected: true, config: { filterLevel: 'standard', customDomains: '' } },
      { id: 'email', name: 'Sicurezza email', selected: true, config: { users: 1200, sandboxing: true } },
      { id: 'patch', name: 'Gestione delle patch', selected: true, config: {} },
    ]);
  });

  it.each([
    [{ endpoints: '' }, 'Numero endpoint richiesto'],
    [{ endpoints: undefined }, 'Numero endpoint richiesto'],
    [{ endpoints: 0 }, 'Numero endpoint: almeno 1'],
    [{ endpoints: '100.001' }, 'Numero endpoint: al massimo 100.000'],
    [{ endpoints: 2.5 }, 'Numero endpoint: deve essere un numero intero'],
    [{ endpoints: 'molti' }, 'Numero endpoint: deve essere un numero'],
    [{ selectedModules: [] }, 'Seleziona almeno un modulo'],
    [{ selectedModules: undefined }, 'Seleziona almeno un modulo'],
    [{ selectedModules: [{ id: 'dns', selected: false }] }, 'Seleziona almeno un modulo'],
    [
      { selectedModules: [{ id: 'moat', selected: true }] },
      'Moduli: scegli tra dns, edr, email, pam, patch, ransomware, xdr, mxdr',
    ],
    [{ selectedModules: [{ id: 'pam', config: { privilegedUsers: -1 } }] }, 'Utenti privilegiati: almeno 1'],
  ])('refuses %j', async (fields, message) => {
    expect((await sendQuote(app.visitor(), fields).expect(400)).body.message).toBe(message);
    expect(await app.count('soc_quotes')).toBe(0);
  });
});

describe('a quote request’s status', () => {
  async function newQuote() {
    const { body } = await sendQuote(app.visitor());
    const admin = await app.admin();
    return (change: object) => admin.patch(`/api/admin/soc-quotes/${body.id}/status`).send(change);
  }

  it('goes forward and back one step at a time', async () => {
    const change = await newQuote();
    for (const status of ['reviewed', 'quoted', 'closed', 'quoted', 'reviewed', 'pending']) {
      expect((await change({ status }).expect(200)).body.status).toBe(status);
    }
    await change({ status: 'quoted' }).expect(409);
    await change({ status: 'closed' }).expect(409);
  });

  it('closes early with an outcome, and an undo returns to where it was', async () => {
    const change = await newQuote();
    await change({ status: 'reviewed', outcome: 'won' }).expect(400);
    expect((await change({ status: 'closed', outcome: 'lost' }).expect(200)).body.outcome).toBe('lost');
    expect((await change({ notes: 'Prezzo' }).expect(200)).body).toMatchObject({ status: 'closed', outcome: 'lost' });
    await change({ status: 'quoted' }).expect(409);
    expect((await change({ status: 'pending' }).expect(200)).body).toMatchObject({ outcome: null, notes: 'Prezzo' });
  });
});
