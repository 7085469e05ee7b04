import { bookedSlotView, interviewTimeForm, ownInterviewView } from '@shared/schema';
import { download, json } from '../../../http/responses';
import { route } from '../../../http/route';
import {
  bookOwnInterview,
  calendarFile,
  cancelOwnInterview,
  listSlotsClosedTo,
  readOwnInterview,
} from './by-candidate';

/** What the candidate's link gives. Mail scanners open links, so no GET changes anything. */
export const candidateRoutes = [
  route({
    method: 'get',
    path: '/api/interview/:token',
    access: 'public',
    summary: 'Read one’s own interview',
    response: json(ownInterviewView),
    handle: ({ ctx, params }) => readOwnInterview(ctx, params.token),
  }),
  route({
    method: 'get',
    path: '/api/interview/:token/calendar',
    access: 'public',
    summary: 'Download one’s own interview as a calendar file',
    response: download('text/calendar'),
    handle: ({ ctx, params }) => calendarFile(ctx, params.token),
  }),
  route({
    method: 'get',
    path: '/api/interview/:token/booked-slots',
    access: 'public',
    summary: 'List the slots on offer at which one’s own interview can’t start',
    response: json(bookedSlotView.array()),
    handle: ({ ctx, params }) => listSlotsClosedTo(ctx, params.token),
  }),
  route({
    method: 'patch',
    path: '/api/interview/:token',
    access: 'public',
    summary: 'Choose or change the time of one’s own interview',
    limited: true,
    body: interviewTimeForm,
    response: json(ownInterviewView),
    handle: ({ ctx, params, body }) => bookOwnInterview(ctx, params.token, body.startsAt),
  }),
  route({
    method: 'post',
    path: '/api/interview/:token/cancel',
    access: 'public',
    summary: 'Cancel one’s own interview',
    limited: true,
    response: json(ownInterviewView),
    handle: ({ ctx, params }) => cancelOwnInterview(ctx, params.token),
  }),
];
