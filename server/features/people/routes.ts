import {
  addressForm,
  assignmentForm,
  assignmentView,
  correctionForm,
  createdView,
  followUpForm,
  noteEditForm,
  noteForm,
  personView,
  searchQuery,
  searchView,
} from '@shared/schema';
import { created, json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import { assign, readAssignment } from '../../intake/assignment';
import { addAddress, removeAddress } from './addresses';
import { correctPerson } from './correction';
import { addNote, changeNote, setFollowUp } from './notes';
import { readPerson } from './reading';
import { searchEverything } from './search';

export const peopleRoutes = [
  route({
    method: 'get',
    path: '/api/admin/search',
    access: 'team',
    summary: 'Find people and candidates by name, company, address, phone or message, and articles by title',
    query: searchQuery,
    response: json(searchView),
    handle: ({ ctx, query }) => searchEverything(ctx, query.q),
  }),
  route({
    method: 'get',
    path: '/api/admin/people/:id',
    access: 'sales',
    summary: 'Read everything about one person',
    response: json(personView),
    handle: ({ ctx, params }) => readPerson(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/people/:id',
    access: 'sales',
    summary: 'Correct a person’s name or address, or merge them with whoever has that address',
    body: correctionForm,
    response: json(createdView),
    handle: ({ ctx, params, body }) => correctPerson(ctx, params.id, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/people/:id/addresses',
    access: 'sales',
    summary: 'Add another address that a person writes from',
    body: addressForm,
    response: noContent,
    handle: ({ ctx, params, body }) => addAddress(ctx, params.id, body.email),
  }),
  route({
    method: 'post',
    path: '/api/admin/people/:id/addresses/remove',
    access: 'sales',
    summary: 'Take away one of a person’s other addresses. What came from it stays',
    body: addressForm,
    response: noContent,
    handle: ({ ctx, params, body }) => removeAddress(ctx, params.id, body.email),
  }),
  route({
    method: 'get',
    path: '/api/admin/people/:id/assignee',
    access: 'sales',
    summary: 'Read who a person is assigned to',
    response: json(assignmentView),
    handle: ({ ctx, params }) => readAssignment(ctx, 'person', params.id),
  }),
  route({
    method: 'put',
    path: '/api/admin/people/:id/assignee',
    access: 'sales',
    summary: 'Assign a person, with all that is theirs, to a member or to nobody',
    body: assignmentForm,
    response: json(assignmentView),
    handle: ({ ctx, params, body }) => assign(ctx, 'person', params.id, body),
  }),
  route({
    method: 'put',
    path: '/api/admin/people/:id/follow-up',
    access: 'sales',
    summary: 'Set or clear the day on which to follow a person up',
    body: followUpForm,
    response: noContent,
    handle: ({ ctx, params, body }) => setFollowUp(ctx, params.id, body),
  }),
  route({
    method: 'post',
    path: '/api/admin/people/:id/notes',
    access: 'sales',
    summary: 'Add a dated note about a person',
    body: noteForm,
    response: created(createdView),
    handle: ({ ctx, caller, params, body }) => addNote(ctx, caller, params.id, body.text),
  }),
  route({
    method: 'put',
    path: '/api/admin/people/:id/notes/:note',
    access: 'sales',
    summary: 'Rewrite a note',
    body: noteEditForm,
    response: noContent,
    handle: ({ ctx, params, body }) => changeNote(ctx, params.id, params.note, body),
  }),
  route({
    method: 'delete',
    path: '/api/admin/people/:id/notes/:note',
    access: 'sales',
    summary: 'Delete a note',
    response: noContent,
    handle: ({ ctx, params }) => changeNote(ctx, params.id, params.note, null),
  }),
];
