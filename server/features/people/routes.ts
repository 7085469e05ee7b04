import {
  correctionForm,
  createdView,
  followUpForm,
  handContactForm,
  noteEditForm,
  noteForm,
  personView,
  searchQuery,
  searchView,
} from '@shared/schema';
import { created, json, noContent } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { enterContact } from './by-hand';
import { type AddressListener, correctPerson } from './correction';
import { addNote, changeNote, setFollowUp } from './notes';
import { readPerson } from './reading';
import { searchEveryone } from './search';

export function peopleRoutes(ctx: Context, onReaddress: AddressListener[]): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/admin/search',
      summary: 'Find people and candidates by name, company, address, phone or message',
      query: searchQuery,
      answer: json(searchView),
      handle: ({ query }) => searchEveryone(ctx.db, query.q),
    }),
    route({
      method: 'post',
      path: '/api/admin/contacts',
      summary: 'Enter a contact by hand',
      body: handContactForm,
      answer: created(createdView),
      handle: ({ caller, body }) => enterContact(ctx, caller, body),
    }),
    route({
      method: 'get',
      path: '/api/admin/people/:id',
      summary: 'Read everything about one person',
      answer: json(personView),
      handle: ({ params }) => readPerson(ctx, params.id),
    }),
    route({
      method: 'patch',
      path: '/api/admin/people/:id',
      summary: 'Correct a person’s name or address, or merge them with whoever has that address',
      body: correctionForm,
      answer: json(createdView),
      handle: ({ params, body }) => correctPerson(ctx, params.id, body, onReaddress),
    }),
    route({
      method: 'put',
      path: '/api/admin/people/:id/follow-up',
      summary: 'Set or clear the day on which to follow a person up',
      body: followUpForm,
      answer: noContent,
      handle: ({ params, body }) => setFollowUp(ctx, params.id, body),
    }),
    route({
      method: 'post',
      path: '/api/admin/people/:id/notes',
      summary: 'Add a dated note about a person',
      body: noteForm,
      answer: created(createdView),
      handle: ({ caller, params, body }) => addNote(ctx, caller, params.id, body.text),
    }),
    route({
      method: 'put',
      path: '/api/admin/people/:id/notes/:note',
      summary: 'Rewrite a note',
      body: noteEditForm,
      answer: noContent,
      handle: ({ params, body }) => changeNote(ctx, params.id, params.note, body),
    }),
    route({
      method: 'delete',
      path: '/api/admin/people/:id/notes/:note',
      summary: 'Delete a note',
      answer: noContent,
      handle: ({ params }) => changeNote(ctx, params.id, params.note, null),
    }),
  ];
}
