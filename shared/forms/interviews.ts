import * as z from 'zod';
import { CLASHES } from '../rules/bookings';
import { INTERVIEW_MINUTES, INTERVIEW_STATES } from '../rules/interviews';
import { clearable, expected, instant, webAddress } from './fields';

export const interviewInvitationForm = z.object({ minutes: z.literal(INTERVIEW_MINUTES) });
export type InterviewInvitationForm = z.output<typeof interviewInvitationForm>;

export const interviewTimeForm = z.object({ startsAt: instant });

export const interviewStepForm = z.object({
  /** The time that the page showed, or null for none. If the candidate has changed it since, the step is refused. */
  expectedStartsAt: instant.nullable().optional(),
});
export type InterviewStepForm = z.output<typeof interviewStepForm>;

export const interviewMoveForm = interviewTimeForm.extend({
  ...interviewStepForm.shape,
  /** Takes a time that is not on offer, unless it has passed or a call or another interview holds it. */
  overrideRules: z.boolean().optional(),
});
export type InterviewMoveForm = z.output<typeof interviewMoveForm>;

export const interviewLinkForm = z.object({ meetingLink: clearable(webAddress), expected: expected(['meetingLink']) });
export type InterviewLinkForm = z.output<typeof interviewLinkForm>;

/** What the candidate's link shows. A link gets forwarded, so it holds no name, address or note. */
export const ownInterviewView = z.object({
  state: z.enum(INTERVIEW_STATES),
  minutes: z.number(),
  /** Null until it is booked. A cancelled interview keeps the time that it had. */
  startsAt: z.date().nullable(),
  /** The advert's title in the candidate's language, or null for a spontaneous application. */
  position: z.string().nullable(),
  meetingLink: z.string().nullable(),
  phone: z.string().nullable(),
});
export type OwnInterview = z.output<typeof ownInterviewView>;

export const interviewView = z.object({
  id: z.string(),
  applicationId: z.string(),
  state: z.enum(INTERVIEW_STATES),
  minutes: z.number(),
  startsAt: z.date().nullable(),
  invitedAt: z.date(),
  /** The candidate's private page, or null when it no longer opens. */
  url: z.string().nullable(),
  /** Its own link. Without one it takes place at `defaultMeetingLink`, or else by a call to `phone`. */
  meetingLink: z.string().nullable(),
  defaultMeetingLink: z.string().nullable(),
  phone: z.string().nullable(),
  /** What has come to stand in its way since it was booked. */
  clashes: z.array(z.enum(CLASHES)),
});
export type InterviewView = z.output<typeof interviewView>;

/** The latest interview of an application, and the times of those held before it. */
export const applicationInterviewView = z.object({ interview: interviewView.nullable(), earlier: z.array(z.date()) });
export type ApplicationInterview = z.output<typeof applicationInterviewView>;
