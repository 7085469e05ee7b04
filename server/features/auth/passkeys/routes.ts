import {
  enrolmentOptionsView,
  newPasskeyForm,
  passkeyNameForm,
  passkeyRequirementForm,
  passkeySignInForm,
  passkeyView,
  signInOptionsView,
  teamPasskeysView,
  userView,
} from '@shared/schema';
import { created, json, noContent } from '../../../http/responses';
import { route } from '../../../http/route';
import { startSession } from '../../../http/start-session';
import { signedInMember } from '../../../platform/actor';
import { requireRecentSignIn } from '../recent-sign-in';
import { currentUser } from '../sign-in';
import { finishEnrolment, startEnrolment } from './enrolment';
import { readTeamPasskeys, setRequirement } from './requirement';
import { listPasskeys, removePasskey, renamePasskey, resetPasskeys } from './service';
import { trustSession } from './session-rule';
import { finishPasskeySignIn, startPasskeySignIn } from './sign-in';

const anyMember = { access: 'team', sessionOnly: true } as const;
const ownersOnly = { access: 'owner', sessionOnly: true } as const;

export const passkeyRoutes = [
  route({
    method: 'post',
    path: '/api/login/passkey/options',
    access: 'public',
    summary: 'Get a challenge for signing in with a passkey',
    limited: true,
    response: json(signInOptionsView),
    handle: ({ ctx }) => startPasskeySignIn(ctx),
  }),
  route({
    method: 'post',
    path: '/api/login/passkey',
    access: 'public',
    summary: 'Answer the challenge with a passkey and start the session',
    session: true,
    limited: true,
    body: passkeySignInForm,
    response: json(userView),
    async handle({ ctx, req, body }) {
      await startSession(ctx, req, await finishPasskeySignIn(ctx, body), 'passkey');
      await trustSession(req);
      return currentUser(ctx, req);
    },
  }),
  route({
    ...anyMember,
    method: 'get',
    path: '/api/admin/passkeys',
    summary: 'List one’s own passkeys',
    response: json(passkeyView.array()),
    handle: ({ ctx }) => listPasskeys(ctx, signedInMember(ctx.actor)),
  }),
  route({
    ...anyMember,
    method: 'post',
    path: '/api/admin/passkeys/options',
    summary: 'Get a challenge for adding a passkey',
    enrols: true,
    limited: true,
    response: json(enrolmentOptionsView),
    handle({ ctx, req }) {
      requireRecentSignIn(ctx, req);
      return startEnrolment(ctx, signedInMember(ctx.actor));
    },
  }),
  route({
    ...anyMember,
    method: 'post',
    path: '/api/admin/passkeys',
    summary: 'Add a passkey',
    enrols: true,
    limited: true,
    body: newPasskeyForm,
    response: created(passkeyView),
    async handle({ ctx, req, body }) {
      const passkey = await finishEnrolment(ctx, signedInMember(ctx.actor), body, req.session);
      await trustSession(req);
      return passkey;
    },
  }),
  route({
    ...anyMember,
    method: 'patch',
    path: '/api/admin/passkeys/:id',
    summary: 'Rename one’s own passkey',
    body: passkeyNameForm,
    response: json(passkeyView),
    handle: ({ ctx, params, body }) => renamePasskey(ctx, signedInMember(ctx.actor), params.id, body.name),
  }),
  route({
    ...anyMember,
    method: 'delete',
    path: '/api/admin/passkeys/:id',
    summary: 'Remove one’s own passkey',
    response: noContent,
    handle({ ctx, req, params }) {
      requireRecentSignIn(ctx, req);
      return removePasskey(ctx, signedInMember(ctx.actor), params.id);
    },
  }),
  route({
    ...ownersOnly,
    method: 'get',
    path: '/api/admin/team-passkeys',
    summary: 'Read whether passkeys are required, and how many each member has',
    response: json(teamPasskeysView),
    handle: ({ ctx }) => readTeamPasskeys(ctx.db, ctx.config),
  }),
  route({
    ...ownersOnly,
    method: 'put',
    path: '/api/admin/team-passkeys',
    summary: 'Require passkeys, or stop requiring them',
    body: passkeyRequirementForm,
    response: json(teamPasskeysView),
    async handle({ ctx, req, body }) {
      if (!body.required) requireRecentSignIn(ctx, req);
      await setRequirement(ctx, signedInMember(ctx.actor), body.required);
      // An owner who came in by mail would otherwise be signed out by their own click.
      if (body.required) await trustSession(req);
      return readTeamPasskeys(ctx.db, ctx.config);
    },
  }),
  route({
    ...ownersOnly,
    method: 'delete',
    path: '/api/admin/team-passkeys/:id',
    summary: 'Remove all the passkeys of another member, and end their sessions',
    response: noContent,
    handle: ({ ctx, params }) => resetPasskeys(ctx, signedInMember(ctx.actor), params.id),
  }),
];
