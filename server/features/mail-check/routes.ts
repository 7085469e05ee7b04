import { mailCheckForm, mailCheckView } from '@shared/schema';
import { type Allowance, countAttempt } from '../../http/attempts';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { checkMailDomain } from './check';
import { publicDomain } from './public-names';

const CHECKS: Allowance = { max: 30, of: { it: 'verifiche', en: 'checks' } };

export const mailCheckRoutes = [
  route({
    method: 'post',
    path: '/api/checks/email',
    access: 'public',
    summary: 'Find out from DNS whether strangers can send mail in a domain’s name. Nothing is stored',
    onlyReads: true,
    // A check may wait seconds for DNS, and holds no database connection meanwhile.
    atOnce: 64,
    body: mailCheckForm.extend({ domain: mailCheckForm.shape.domain.pipe(publicDomain) }),
    response: json(mailCheckView),
    async handle({ ctx, body, caller }) {
      await countAttempt(ctx, `mail-check:${caller.addressHash}`, CHECKS);
      return checkMailDomain(body.domain, ctx.config.dnsServers, ctx.clock.now());
    },
  }),
];
