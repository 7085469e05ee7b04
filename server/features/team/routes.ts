import { colleagueView, invitationForm, profileForm, profileView, roleForm, teamMemberView } from '@shared/schema';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { listColleagues } from '../../platform/members';
import { readProfile, saveProfile } from './profile';
import { changeRole, inviteMember, listTeam, removeMember, resendInvitation } from './service';

const managing = { access: 'owner', sessionOnly: true } as const;

export const teamRoutes = [
  route({
    method: 'get',
    path: '/api/admin/colleagues',
    access: 'team',
    summary: 'List the names and roles of everyone who is or was on the team',
    response: json(colleagueView.array()),
    handle: ({ ctx }) => listColleagues(ctx.db, ctx.config),
  }),
  route({
    ...managing,
    method: 'get',
    path: '/api/admin/team',
    summary: 'List the whole team, oldest first',
    response: json(teamMemberView.array()),
    handle: ({ ctx }) => listTeam(ctx.db, ctx),
  }),
  route({
    ...managing,
    method: 'post',
    path: '/api/admin/team',
    summary: 'Add someone to the team, and mail them how to get in',
    body: invitationForm,
    response: created(teamMemberView),
    handle: ({ ctx, caller, body }) => inviteMember(ctx, caller, body),
  }),
  route({
    ...managing,
    method: 'post',
    path: '/api/admin/team/:id/invitation',
    summary: 'Mail a member’s invitation again',
    response: json(teamMemberView),
    handle: ({ ctx, caller, params }) => resendInvitation(ctx, caller, params.id),
  }),
  route({
    ...managing,
    method: 'patch',
    path: '/api/admin/team/:id',
    summary: 'Change a member’s role',
    body: roleForm,
    response: json(teamMemberView),
    handle: ({ ctx, params, body }) => changeRole(ctx, params.id, body),
  }),
  route({
    ...managing,
    method: 'delete',
    path: '/api/admin/team/:id',
    summary: 'Remove a member, ending their access at once',
    response: noContent,
    handle: ({ ctx, params }) => removeMember(ctx, params.id),
  }),
  route({
    method: 'get',
    path: '/api/admin/account',
    access: 'team',
    summary: 'Read your own name, role and mail language',
    response: json(profileView),
    handle: ({ ctx }) => readProfile(ctx.db, ctx),
  }),
  route({
    method: 'patch',
    path: '/api/admin/account',
    access: 'team',
    sessionOnly: true,
    summary: 'Change your own name or mail language',
    body: profileForm,
    response: json(profileView),
    handle: ({ ctx, body }) => saveProfile(ctx, body),
  }),
];
